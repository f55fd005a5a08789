/* The built-in font beyond ASCII: Latin-1's and Latin Extended-A's letters, those that Romanian,
 * Welsh, Sami, Livonian and Azerbaijani add, and common signs. Most are a letter and an accent. */
#include "engine/bytes.h"
#include "engine/draw/font_sheet.h"
#include "letters.h"

void (*th_on_missing_letter)(uint32_t code, const th_font *font);

#define ROW(text)                                                                                  \
  (DOT(text, 0, 0) | DOT(text, 1, 1) | DOT(text, 2, 2) | DOT(text, 3, 3) | DOT(text, 4, 4))
#define OVER(top, middle, bottom) {ROW(top), ROW(middle), ROW(bottom)}, 0
#define UNDER(row) {0}, ROW(row)

typedef struct {
  uint16_t code;                    /* of the combining form */
  uint8_t over[TH_HEADROOM], under; /* the rows just above a letter, and the one below it */
  const uint16_t *letters, *bases;
} accent;

// clang-format off
static const uint16_t drawn_letters[] =
    u"\uFFFD¡¿¢£¥€§©"
    u"«»°±×÷·•…"
    u"—„ªº²³µ♥Æ"
    u"æŒœØøÐðđÞ"
    u"þßẞĦħıĲĳĸ"
    u"ĿŀŁłĽľďťŉ"
    u"ŊŋŦŧſƏəƷʒ";

static const uint8_t drawn[TH_COUNT(drawn_letters) - 1][TH_GLYPH_COLUMNS] = {
    NINE("##### ..... ..... ..#.. ..### #...# ..### .#### .###.",
         "#...# ..##. ...#. .#### .#... #...# .#... #.... #...#",
         "#...# ..... ..... #.#.. .#... .#.#. ####. .###. #.###",
         "#...# ..##. ...#. #.#.. ####. ##### .#... #...# #.#.#",
         "#...# ..##. .###. #.#.. .#... ..#.. ####. .###. #.###",
         "#...# ..##. #.... .#### .#... ##### .#... ....# #...#",
         "##### ..##. #.... ..#.. ##### ..#.. ..### ####. .###.",
         "..... ..##. .#### ..... ..... ..... ..... ..... ....."),
    NINE("..... ..... .##.. ..#.. ..... ..... ..... ..... .....",
         "..... ..... #..#. ..#.. #...# ..#.. ..... ..... .....",
         ".#..# #..#. #..#. ##### .#.#. ..... ..... .###. .....",
         "#..#. .#..# .##.. ..#.. ..#.. ##### ..#.. .###. .....",
         "#..#. .#..# ..... ..#.. .#.#. ..... ..... .###. .....",
         ".#..# #..#. ..... ..... #...# ..#.. ..... ..... .....",
         "..... ..... ..... ##### ..... ..... ..... ..... #.#.#",
         "..... ..... ..... ..... ..... ..... ..... ..... ....."),
    NINE("..... ..... .###. .##.. ###.. ###.. ..... ..... .####",
         "..... ..... #..#. #..#. ...#. .###. ..... ##.## #.#..",
         "..... ..... #..#. #..#. .##.. ...#. #...# ##### #.#..",
         "##### ..... .###. .##.. ####. ###.. #...# ##### #####",
         "..... ..... ..... ..... ..... ..... #...# .###. #.#..",
         "..... .#..# ####. ####. ..... ..... ##..# ..#.. #.#..",
         "..... .#..# ..... ..... ..... ..... #.##. ..... #.###",
         "..... #..#. ..... ..... ..... ..... #.... ..... ....."),
    NINE("..... .#### ..... .##.# ..... .###. .##.# ...#. #....",
         "..... #.#.. ..... #..#. ....# .#..# ...#. ..### ####.",
         "##.#. #.#.. .#.#. #..## .###. .#..# ..#.# ...#. #...#",
         "..#.# #.### #.#.# #.#.# #..## ###.# .#### .###. #...#",
         ".#### #.#.. #.### ##..# #.#.# .#..# #...# #..#. #...#",
         "#.#.. #.#.. #.#.. .#..# ##..# .#..# #...# #..#. ####.",
         ".#.## .#### .#.## #.##. .###. .###. .###. .###. #....",
         "..... ..... ..... ..... #.... ..... ..... ..... ....."),
    NINE("#.... .##.. .#### .#.#. .#... ..... #...# #..#. .....",
         "#.... #..#. #...# ##### ###.. ..... #...# ..... .....",
         "####. #..#. #..#. .#.#. .#... .##.. #...# #..#. #...#",
         "#...# #.##. #.##. .###. .###. ..#.. #...# #..#. #..#.",
         "#...# #...# #...# .#.#. .#..# ..#.. #...# #..#. ###..",
         "#...# #...# #...# .#.#. .#..# ..#.. ....# #..#. #..#.",
         "####. #.##. #.##. .#.#. .#..# .#### .###. ...#. #...#",
         "#.... ..... ..... ..... ..... ..... ..... .##.. ....."),
    NINE("#.... ##... .#... .##.. #..#. ##..# ..#.# .#..# #....",
         "#.... .#... .#... ..#.. #..#. .#..# ..#.# .#..# #....",
         "#.... .#... .#.#. ..#.# #.#.. .#... .##.. ###.. .###.",
         "#..#. .#..# .##.. ..##. #.... .#... #.#.. .#... .#..#",
         "#.... .#... ##... .##.. #.... .#... #.#.. .#... .#..#",
         "#.... .#... .#... ..#.. #.... .#... #.#.. .#... .#..#",
         "##### ..##. .#### ...## ##### ..##. .##.. ..### .#..#",
         "..... ..... ..... ..... ..... ..... ..... ..... ....."),
    NINE("#.##. ..... ##### .#... ..### .###. ..... ##### .....",
         "##..# ..... ..#.. .#... .#... #...# ..... ...#. .....",
         "#...# ####. ..#.. ##### ##... ....# ####. ..#.. #####",
         "#...# #...# .###. .#... .#... ##### ....# .###. ...#.",
         "#...# #...# ..#.. ####. .#... #...# ##### ....# ..##.",
         "#...# #...# ..#.. .#... .#... #...# #...# ....# ....#",
         "#...# #...# ..#.. ..### .#... .###. .###. ####. ....#",
         "..##. ..##. ..... ..... ..... ..... ..... ..... ####."),
};

/* Each of the first is drawn as the one under it. */
static const uint16_t twins[] =      u"Đ–‐‑−‘’ʼ´“”‚‹›↑↓←→\u00A0\u202FǤǥ";
static const uint16_t twin_shapes[] = u"Ð----''''\"\",<>\034\035\036\037  Gg";

static const accent accents[] = {
    {0x300, OVER(".#...", "..#..", "....."),
     u"ÀÈÌÒÙàèìòùẀẁỲỳ",
     u"AEIOUaeiouWwYy"},
    {0x301, OVER("...#.", "..#..", "....."),
     u"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźẂẃ",
     u"AEIOUYaeiouyCcLlNnRrSsZzWw"},
    {0x302, OVER("..#..", ".#.#.", "....."),
     u"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ",
     u"AEIOUaeiouCcGgHhJjSsWwYy"},
    {0x303, OVER(".##.#", "#..#.", "....."),
     u"ÃÑÕãñõĨĩŨũ",
     u"ANOanoIiUu"},
    {0x304, OVER(".....", ".###.", "....."),
     u"ĀāĒēĪīŌōŪūȲȳ",
     u"AaEeIiOoUuYy"},
    {0x306, OVER("#...#", ".###.", "....."),
     u"ĂăĔĕĞğĬĭŎŏŬŭ",
     u"AaEeGgIiOoUu"},
    {0x307, OVER(".....", "..#..", "....."),
     u"ĊċĖėĠġİŻżȮȯ",
     u"CcEeGgIZzOo"},
    {0x308, OVER(".....", ".#.#.", "....."),
     u"ÄËÏÖÜäëïöüÿŸẄẅ",
     u"AEIOUaeiouyYWw"},
    {0x30A, OVER("..#..", ".#.#.", "..#.."),
     u"ÅåŮů",
     u"AaUu"},
    {0x30B, OVER(".#..#", "#..#.", "....."),
     u"ŐőŰű",
     u"OoUu"},
    {0x30C, OVER(".#.#.", "..#..", "....."),
     u"ČčĎĚěŇňŘřŠšŤŽžǦǧǨǩǮǯģ",
     u"CcDEeNnRrSsTZzGgKkƷʒg"},
    {0x326, UNDER("..#.."),
     u"ȘșȚț",
     u"SsTt"},
    {0x327, UNDER(".##.."),
     u"ÇçĢĶķĻļŅņŖŗŞşŢţḐḑ",
     u"CcGKkLlNnRrSsTtDd"},
    {0x328, UNDER("...##"),
     u"ĄąĘęĮįŲų",
     u"AaEeIiUu"},
};
// clang-format on

_Static_assert(sizeof twins == sizeof twin_shapes, "each twin has a shape");

static int place_in(const uint16_t *letters, uint32_t code) {
  for (int i = 0; letters[i]; i++) {
    if (letters[i] == code) return i;
  }
  return -1;
}

static bool copy_shape(uint32_t code, th_tall_glyph *shape) {
  int place = code < 0x80 ? 0 : place_in(drawn_letters, code);
  *shape = (th_tall_glyph){0};
  th_copy(shape->columns, code < 0x80 ? th_glyph((char)code) : drawn[th_max(place, 0)],
          TH_GLYPH_COLUMNS);
  return code < 0x80 || place > 0;
}

enum { SMALL_TOP = 2, TALL_ROWS = (1 << SMALL_TOP) - 1 };

/* Takes the dot off an i or a j, and without headroom rows 1 and 5 out of any other tall letter.
 * Returns the letter's top row. */
static int make_room(uint32_t base, bool has_headroom, uint8_t columns[TH_GLYPH_COLUMNS]) {
  bool is_dotted = base == 'i' || base == 'j';
  if (!((columns[0] | columns[1] | columns[2] | columns[3] | columns[4]) & TALL_ROWS))
    return SMALL_TOP;
  if (has_headroom && !is_dotted) return 0;
  for (int i = 0; i < TH_GLYPH_COLUMNS; i++) {
    unsigned all = columns[i];
    columns[i] = (uint8_t)(is_dotted ? all & ~TALL_ROWS
                                     : (all & 0x01) << 2 | (all & 0x1C) << 1 | (all & 0xC0));
  }
  return SMALL_TOP;
}

static void add_row(th_tall_glyph *shape, int row, unsigned bits) {
  if (row < 0) shape->rows_above[TH_HEADROOM + row] |= (uint8_t)bits;
  for (int i = 0; row >= 0 && i < TH_GLYPH_COLUMNS; i++) {
    shape->columns[i] |= (uint8_t)((bits >> i & 1) << row);
  }
}

static void add_accent(const accent *mark, uint32_t base, bool has_headroom, th_tall_glyph *shape) {
  if (mark->under) {
    add_row(shape, TH_GLYPH_HEIGHT - 1, mark->under);
    return;
  }
  int top = make_room(base, has_headroom, shape->columns) - TH_HEADROOM;
  if (!has_headroom && mark->over[0]) top = 0;
  for (int i = 0; i < TH_HEADROOM; i++) {
    add_row(shape, top + i, mark->over[i]);
  }
}

bool th_latin_accent(uint32_t code, uint32_t base, bool has_headroom, th_tall_glyph *shape) {
  for (const accent *mark = accents; mark < accents + TH_COUNT(accents); mark++) {
    if (mark->code != code) continue;
    add_accent(mark, base, has_headroom, shape);
    return true;
  }
  return false;
}

bool th_latin_glyph(uint32_t code, bool has_headroom, th_tall_glyph *shape) {
  for (const accent *mark = accents; code >= 0x80 && mark < accents + TH_COUNT(accents); mark++) {
    int place = place_in(mark->letters, code);
    if (place < 0) continue;
    copy_shape(mark->bases[place], shape);
    add_accent(mark, mark->bases[place], has_headroom, shape);
    return true;
  }
  int twin = place_in(twins, code);
  return copy_shape(twin < 0 ? code : twin_shapes[twin], shape);
}
