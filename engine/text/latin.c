/* The built-in font beyond ASCII: Latin-1's and Latin Extended-A's letters, those that Romanian,
 * Welsh, Sami, Livonian and Azerbaijani add, and common signs. Most are a letter and an accent. */
#include "engine/bytes.h"
#include "engine/draw/font_sheet.h"
#include "letters.h"

void (*th_on_missing_letter)(uint32_t code, const th_font *font);

/* The two rows over a small letter, and the row under it. */
#define BLANK "....."
#define ACCENT(top, second, under) GLYPH(0, top, second, BLANK, BLANK, BLANK, BLANK, BLANK, under)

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

static const struct {
  uint16_t code; /* of the combining form */
  uint8_t columns[TH_GLYPH_COLUMNS];
  const uint16_t *letters, *bases;
} accents[] = {
    {0x300, ACCENT(".#...", "..#..", "....."),
     u"ÀÈÌÒÙàèìòùẀẁỲỳ",
     u"AEIOUaeiouWwYy"},
    {0x301, ACCENT("...#.", "..#..", "....."),
     u"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźẂẃ",
     u"AEIOUYaeiouyCcLlNnRrSsZzWw"},
    {0x302, ACCENT("..#..", ".#.#.", "....."),
     u"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ",
     u"AEIOUaeiouCcGgHhJjSsWwYy"},
    {0x303, ACCENT(".##.#", "#..#.", "....."),
     u"ÃÑÕãñõĨĩŨũ",
     u"ANOanoIiUu"},
    {0x304, ACCENT(".###.", ".....", "....."),
     u"ĀāĒēĪīŌōŪūȲȳ",
     u"AaEeIiOoUuYy"},
    {0x306, ACCENT("#...#", ".#.#.", "....."),
     u"ĂăĔĕĞğĬĭŎŏŬŭ",
     u"AaEeGgIiOoUu"},
    {0x307, ACCENT("..#..", ".....", "....."),
     u"ĊċĖėĠġİŻżȮȯ",
     u"CcEeGgIZzOo"},
    {0x308, ACCENT(".#.#.", ".....", "....."),
     u"ÄËÏÖÜäëïöüÿŸẄẅ",
     u"AEIOUaeiouyYWw"},
    {0x30A, ACCENT(".###.", ".#.#.", "....."),
     u"ÅåŮů",
     u"AaUu"},
    {0x30B, ACCENT("..#.#", ".#.#.", "....."),
     u"ŐőŰű",
     u"OoUu"},
    {0x30C, ACCENT(".#.#.", "..#..", "....."),
     u"ČčĎĚěŇňŘřŠšŤŽžǦǧǨǩǮǯģ",
     u"CcDEeNnRrSsTZzGgKkƷʒg"},
    {0x326, ACCENT(".....", ".....", "..#.."),
     u"ȘșȚț",
     u"SsTt"},
    {0x327, ACCENT(".....", ".....", ".##.."),
     u"ÇçĢĶķĻļŅņŖŗŞşŢţḐḑ",
     u"CcGKkLlNnRrSsTtDd"},
    {0x328, ACCENT(".....", ".....", "...##"),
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

static bool copy_shape(uint32_t code, uint8_t columns[TH_GLYPH_COLUMNS]) {
  int place = code < 0x80 ? 0 : place_in(drawn_letters, code);
  th_copy(columns, code < 0x80 ? th_glyph((char)code) : drawn[th_max(place, 0)], TH_GLYPH_COLUMNS);
  return code < 0x80 || place > 0;
}

enum { ACCENT_ROWS = 0x03 };

static bool reaches_accent_rows(const uint8_t columns[TH_GLYPH_COLUMNS]) {
  return (columns[0] | columns[1] | columns[2] | columns[3] | columns[4]) & ACCENT_ROWS;
}

/* A tall letter loses rows 1 and 5 to make room, so that text keeps within its eight rows. */
static unsigned shortened(unsigned column) {
  return (column & 0x01) << 2 | (column & 0x1C) << 1 | (column & 0xC0);
}

static void add_accent(const uint8_t *accent, uint32_t base, uint8_t columns[TH_GLYPH_COLUMNS]) {
  bool is_in_the_way = reaches_accent_rows(accent) && reaches_accent_rows(columns);
  for (int i = 0; i < TH_GLYPH_COLUMNS; i++) {
    unsigned column = columns[i];
    if (is_in_the_way)
      column = base == 'i' || base == 'j' ? column & ~ACCENT_ROWS : shortened(column);
    columns[i] = (uint8_t)(column | accent[i]);
  }
}

bool th_latin_accent(uint32_t accent, uint32_t base, uint8_t columns[TH_GLYPH_COLUMNS]) {
  for (int i = 0; i < TH_COUNT(accents); i++) {
    if (accents[i].code != accent) continue;
    add_accent(accents[i].columns, base, columns);
    return true;
  }
  return false;
}

bool th_latin_glyph(uint32_t code, uint8_t columns[TH_GLYPH_COLUMNS]) {
  for (int i = 0; code >= 0x80 && i < TH_COUNT(accents); i++) {
    int place = place_in(accents[i].letters, code);
    if (place < 0) continue;
    copy_shape(accents[i].bases[place], columns);
    add_accent(accents[i].columns, accents[i].bases[place], columns);
    return true;
  }
  int twin = place_in(twins, code);
  return copy_shape(twin < 0 ? code : twin_shapes[twin], columns);
}
