/* Lets glyphs be drawn as text, nine to a sheet, for the compiler to pack. */
#ifndef THIMBLE_FONT_SHEET_H
#define THIMBLE_FONT_SHEET_H

#define DOT(row, at, bit) (((row)[at] == '#') << (bit))
#define COLUMN(at, a, b, c, d, e, f, g, h)                                                         \
  (DOT(a, at, 0) | DOT(b, at, 1) | DOT(c, at, 2) | DOT(d, at, 3) | DOT(e, at, 4) | DOT(f, at, 5) | \
   DOT(g, at, 6) | DOT(h, at, 7))
#define GLYPH(at, ...)                                                                             \
  {                                                                                                \
    COLUMN(at, __VA_ARGS__), COLUMN((at) + 1, __VA_ARGS__), COLUMN((at) + 2, __VA_ARGS__),         \
        COLUMN((at) + 3, __VA_ARGS__), COLUMN((at) + 4, __VA_ARGS__)                               \
  }
#define THREE(at, ...)                                                                             \
  GLYPH(at, __VA_ARGS__), GLYPH((at) + 6, __VA_ARGS__), GLYPH((at) + 12, __VA_ARGS__)
#define NINE(...) THREE(0, __VA_ARGS__), THREE(18, __VA_ARGS__), THREE(36, __VA_ARGS__)

#endif
