/* UTF-8 text in lines, in the built-in font or an imported one. */
#ifndef THIMBLE_LINES_H
#define THIMBLE_LINES_H

#include <stdarg.h>

#include "thimble.h"

/* ---- lines.c: the built-in font ---- */

typedef struct {
  th_pen pen;
  char text[TH_WRITE_MAX + 5]; /* room to see that a text is a letter too long */
} th_formatted;
/* Returns the text's length. A text that is too long is an error. */
int th_lines_format(th_formatted *words, const char *format, va_list arguments);

void th_lines_draw(int x, int y, th_pen pen, const char *text); /* as th_label places it */
void th_line_draw(int x, int y, th_pen pen, const char *text, const char *end); /* one line */
int th_lines_longest(const char *text);                                         /* in letters */

/* ---- imported_font.c ---- */

const th_letter *th_font_letter(const th_font *font, uint32_t code); /* the box if it has none */
/* From the start of a letter to the start of the next, in the font's own pixels. */
static inline int th_font_advance(const th_letter *letter, unsigned style) {
  return letter->advance + (letter->advance && style & TH_BOLD);
}
/* One line, whose top left is (x, y) whatever the pen's alignment. */
void th_font_line_draw(const th_font *font, int x, int y, th_pen pen, const char *text,
                       const char *end);

#endif
