/* Thimble's font: five columns by seven rows, and an eighth row for descenders. */
#ifndef THIMBLE_FONT_H
#define THIMBLE_FONT_H

#include "thimble.h"

enum { TH_GLYPH_COLUMNS = 5 };

/* A byte a column, with the top row in bit 0. Control characters are blank, and any other that the
 * font lacks is a question mark. */
const uint8_t *th_glyph(char character);
const uint8_t *th_glyph_cased(char character, bool lowercase); /* whatever the board */

/* One row, with the left column in bit 0. */
static inline unsigned th_glyph_row(const uint8_t *glyph, int row) {
  unsigned bits = 0;
  for (int column = 0; column < TH_GLYPH_COLUMNS; column++) {
    bits |= (glyph[column] >> row & 1U) << column;
  }
  return bits;
}

/* An accent stands up to three rows above the text. */
enum { TH_HEADROOM = 3 };
typedef struct {
  uint8_t rows_above[TH_HEADROOM]; /* from the top, as th_glyph_row gives them */
  uint8_t columns[TH_GLYPH_COLUMNS];
} th_tall_glyph;

#endif
