/* Plain text and numbers. */
#include "text.h"

#include "engine/bytes.h"
#include "engine/helpers/format.h"
#include "engine/text/lines.h"
#include "engine/view.h"
#include "font.h"
#include "list.h"

static void paint_text(const th_call *call, const th_patch *patch) {
  int scale = call->style, width = patch->width;
  th_color *out = patch->pixels;
  for (int row = 0; row < patch->height; row++, out += patch->stride) {
    unsigned row_bit = 1U << (unsigned)(patch->y + row) / (unsigned)scale;
    const char *text = call->data;
    for (int left = -patch->x; left < width; left += TH_GLYPH_WIDTH * scale, text++) {
      if (left + TH_GLYPH_WIDTH * scale <= 0) continue;
      const uint8_t *column = th_glyph(*text), *end = column + TH_GLYPH_COLUMNS;
      for (int x = left; column < end; column++, x += scale) {
        if (!(*column & row_bit)) continue;
        int each = x;
        do {
          if ((unsigned)each < (unsigned)width) out[each] = call->color;
        } while (++each < x + scale);
      }
    }
  }
}

bool th_text_is_simple(const char *text) {
  while (*text && (uint8_t)*text < TH_SPELLED && *text != '\n') {
    text++;
  }
  return !*text;
}

void th_text(int x, int y, th_color color, unsigned style, const char *text) {
  if (th_text_is_unicode() && !th_text_is_simple(text)) {
    th_pen pen = {(uint16_t)(style & (TH_SCALE(16) | TH_CENTER | TH_ALIGN_RIGHT)), color};
    th_lines_draw(x, y, pen, text);
    return;
  }
  int length = th_text_length(text), scale = th_text_scale(style);
  if (th_list_is_strict && length > TH_TEXT_MAX) th_port_fail("characters in a text", TH_TEXT_MAX);
  int width = (length * TH_GLYPH_WIDTH - 1) * scale;
  th_call *call = th_list_open_text(th_view_snap(th_text_left(x, style, width)), th_view_snap(y),
                                    width, TH_GLYPH_HEIGHT * scale, paint_text);
  if (!call) return;
  call->color = color;
  call->style = (uint16_t)scale;
  /* The box ends with the last letter, so the text needs no end mark. */
  th_list_keep(text, (unsigned)length);
  th_list_close();
}

void th_number(int x, int y, th_color color, unsigned style, uint32_t number) {
  char digits[TH_DIGITS_SIZE];
  th_text(x, y, color, style, th_digits(digits, number));
}
