/* What plain text and labels share. */
#ifndef THIMBLE_TEXT_H
#define THIMBLE_TEXT_H

#include "engine/bytes.h"
#include "engine/helpers/numbers.h"
#include "engine/port.h"
#include "font.h"

/* Whether text is UTF-8 in lines. Elsewhere a byte is a letter, and the rest is not linked. */
TH_INLINE bool th_text_is_unicode(void) { return th_port_board()->display.lowercase; }

/* One line of ASCII, which takes the short way. */
bool th_text_is_simple(const char *text);

/* In a label, a letter that is not ASCII is this byte and then a th_tall_glyph. */
enum { TH_SPELLED = 0x80, TH_SPELLED_BYTES = 1 + sizeof(th_tall_glyph) };

/* Lists a line of `letters` letters, placed as by th_label. `words` is `size` bytes, 2-byte
 * aligned: a th_pen, the letters and an end mark. */
void th_label_list(int x, int y, const void *words, unsigned size, int letters, int rows_above);

static inline int th_text_scale(unsigned style) { return (int)(style & TH_SCALE(16)) + 1; }
static inline int th_text_outline(unsigned style) {
  return style & TH_OUTLINE ? (th_text_scale(style) + 3) / 4 : 0;
}
static inline int th_text_shadow(unsigned style) {
  return style & TH_SHADOW ? (th_text_scale(style) + 1) / 2 : 0;
}

/* The left edge of text that is `width` wide and placed at `x`. */
static inline int th_text_left(int x, unsigned style, int width) {
  return th_wrapping_difference(x, style & TH_CENTER        ? width / 2
                                   : style & TH_ALIGN_RIGHT ? width
                                                            : 0);
}

#endif
