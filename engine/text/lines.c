/* Turns UTF-8 into the lines that a label paints. Letters beyond ASCII are copied to the list as
 * their shapes, so the painter never looks one up. */
#include "lines.h"

#include "engine/draw/shape.h"
#include "engine/draw/text.h"
#include "engine/helpers/format.h"
#include "letters.h"

int th_lines_format(th_formatted *words, const char *format, va_list arguments) {
  int length = th_format_list(words->text, sizeof words->text, format, arguments);
  if (length > TH_WRITE_MAX) th_port_fail("bytes in a formatted text", TH_WRITE_MAX);
  return length;
}

static void report_missing(uint32_t code) {
  if (th_on_missing_letter) th_on_missing_letter(code, NULL);
}

static th_tall_glyph *spell(uint8_t *at, uint32_t code, bool has_headroom) {
  *at = TH_SPELLED;
  th_tall_glyph *shape = (th_tall_glyph *)(at + 1);
  if (!th_latin_glyph(code, has_headroom, shape)) report_missing(code);
  return shape;
}

static int rows_above_of(const th_tall_glyph *shape) {
  int blank = 0;
  while (blank < TH_HEADROOM && !shape->rows_above[blank]) {
    blank++;
  }
  return TH_HEADROOM - blank;
}

void th_line_draw(int x, int y, th_pen pen, const char *text, const char *end) {
  struct {
    th_pen pen;
    uint8_t bytes[(TH_TEXT_MAX + 1) * TH_SPELLED_BYTES + 1];
  } words;
  words.pen = pen;
  /* The canvas's top edge must not cut an accent off a line that is itself whole. */
  bool has_headroom =
      (unsigned)th_shape_point(x, y).y >= (unsigned)(TH_HEADROOM * th_text_scale(pen.style));
  uint8_t *at = words.bytes;
  int letters = 0, rows_above = 0;
  uint32_t base = 0;
  th_tall_glyph *shape = NULL; /* of the last letter, if it is spelled */
  while (text < end && letters <= TH_TEXT_MAX) {
    uint32_t code = th_utf8_next(&text);
    if (th_is_unseen(code) || (th_is_accent(code) && !letters)) continue;
    if (th_is_accent(code)) {
      if (!shape) shape = spell(at - 1, base, has_headroom);
      if (!th_latin_accent(code, base, has_headroom, shape)) report_missing(code);
    } else {
      base = code;
      shape = code >= TH_SPELLED && th_text_is_unicode() ? spell(at, code, has_headroom) : NULL;
      if (!shape) *at++ = (uint8_t)(code < TH_SPELLED ? code : '?');
      letters++;
    }
    if (!shape) continue;
    at = (uint8_t *)(shape + 1);
    rows_above = th_max(rows_above, rows_above_of(shape));
  }
  *at++ = '\0';
  th_label_list(x, y, &words, (unsigned)(at - (uint8_t *)&words), letters, rows_above);
}

void th_lines_draw(int x, int y, th_pen pen, const char *text) {
  for (const char *end = text;; end++) {
    if (*end && *end != '\n') continue;
    th_line_draw(x, y, pen, text, end);
    if (!*end) return;
    text = end + 1;
    y = th_wrapping_sum(y, TH_LINE_HEIGHT * th_text_scale(pen.style));
  }
}

int th_lines_longest(const char *text) {
  int longest = 0;
  for (int letters = 0; *text;) {
    uint32_t code = th_utf8_next(&text);
    letters = code == '\n' ? 0 : letters + !(th_is_unseen(code) || th_is_accent(code));
    longest = th_max(longest, letters);
  }
  return longest;
}
