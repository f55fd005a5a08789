/* Letters as Unicode has them: reading UTF-8, and the built-in font's shapes beyond ASCII. */
#ifndef THIMBLE_LETTERS_H
#define THIMBLE_LETTERS_H

#include "engine/draw/font.h"

enum { TH_NOT_UTF8 = 0xFFFD };

/* The next code point, which must not be the text's end. A byte that is no part of one gives
 * TH_NOT_UTF8. */
uint32_t th_utf8_next(const char **text);

/* A combining accent, which belongs to the letter before it. */
static inline bool th_is_accent(uint32_t code) { return code >= 0x300 && code < 0x370; }
/* What takes no room: a carriage return, a soft hyphen, joiners, selectors, a byte order mark. */
static inline bool th_is_unseen(uint32_t code) {
  return code == '\r' || code == 0xAD || (code >= 0x200B && code <= 0x200F) ||
         (code >= 0xFE00 && code <= 0xFE0F) || code == 0xFEFF;
}

/* Sets `shape` to a letter, or else to a box and returns false. Without `has_headroom` its accent
 * keeps within the eight rows. */
bool th_latin_glyph(uint32_t code, bool has_headroom, th_tall_glyph *shape);
/* Adds a combining accent to the letter `base` that `shape` holds; false if it is unknown. */
bool th_latin_accent(uint32_t code, uint32_t base, bool has_headroom, th_tall_glyph *shape);

/* Set on a computer: called whenever a letter is drawn as a box. `font` is NULL for the built-in.
 */
extern void (*th_on_missing_letter)(uint32_t code, const th_font *font);

#endif
