/* A line in an imported font. The list keeps the numbers of the letters that can be seen. */
#include "engine/draw/list.h"
#include "engine/draw/text.h"
#include "engine/view.h"
#include "letters.h"
#include "lines.h"

const th_letter *th_font_letter(const th_font *font, uint32_t code) {
  if (code == '\t' || code == 0xA0 || code == 0x202F) code = ' ';
  /* Most fonts have all of ASCII, straight after the box. */
  uint32_t guess = code - ' ' + 1;
  if (guess < font->letter_count && font->letters[guess].code == code) return &font->letters[guess];
  for (int low = 1, high = font->letter_count; low < high;) {
    int middle = (low + high) / 2;
    if (font->letters[middle].code == code) return &font->letters[middle];
    if (font->letters[middle].code < code) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return font->letters;
}

typedef struct {
  th_pen pen;
  int16_t x, y;       /* the first letter's start and the line's top, from the call's box */
  uint16_t letters[]; /* as many as the call's `style` */
} font_line;

/* The shadow, the outline or the letters themselves. */
typedef struct {
  const th_font *font;
  const th_patch *patch;
  int scale;
  int wider, higher; /* than a dot's own square */
  th_color top, bottom;
} layer;

static void paint_dot(const layer *ink, int x, int y, th_color color, int opacity) {
  const th_patch *patch = ink->patch;
  int left = th_max(x, 0), right = th_min(x + ink->scale + ink->wider, patch->width);
  int bottom = th_min(y + ink->scale + ink->higher, patch->height);
  for (y = th_max(y, 0); y < bottom; y++) {
    th_color *row = patch->pixels + y * patch->stride;
    for (int each = left; each < right; each++) {
      row[each] = opacity == TH_OPAQUE ? color : th_mix(row[each], color, opacity);
    }
  }
}

static th_color color_of_row(const layer *ink, int row) {
  if (ink->top == ink->bottom) return ink->top;
  int last = th_max(ink->font->baseline - 1, 1);
  return th_mix(ink->top, ink->bottom, th_clamp(row, 0, last) * TH_OPAQUE / last);
}

/* (x, y) is the top left of the letter's dots, in the patch. */
static void paint_letter(const layer *ink, const th_letter *letter, int x, int y) {
  const th_patch *patch = ink->patch;
  const uint8_t *dots = ink->font->dots;
  unsigned bits = ink->font->dot_bits, full = (1U << bits) - 1;
  int scale = ink->scale, width = letter->width;
  bool is_exact = scale == 1 && !ink->wider && x >= 0 && x + width <= patch->width;
  for (int row = 0; row < letter->height && y < patch->height; row++, y += scale) {
    if (y + scale + ink->higher <= 0) continue;
    th_color color = color_of_row(ink, letter->top + row);
    unsigned at = (letter->first_dot + (unsigned)(row * width)) * bits;
    for (int column = 0; column < width; column++, at += bits) {
      unsigned dot = dots[at / 8] >> at % 8 & full;
      if (!dot) continue;
      int opacity = dot == full ? TH_OPAQUE : (int)(2 * dot + dot / 8);
      if (is_exact) {
        th_color *out = patch->pixels + y * patch->stride + x + column;
        *out = dot == full ? color : th_mix(*out, color, opacity);
      } else {
        paint_dot(ink, x + column * scale, y, color, opacity);
      }
    }
  }
}

static void paint_layer(const th_call *call, const th_patch *patch, int offset, int grow,
                        th_color top, th_color bottom) {
  const font_line *line = call->data;
  unsigned style = line->pen.style;
  int scale = th_text_scale(style), wider = 2 * grow + (style & TH_BOLD ? scale : 0);
  layer ink = {call->source, patch, scale, wider, 2 * grow, top, bottom};
  int x = line->x + offset - grow - patch->x, y = line->y + offset - grow - patch->y;
  for (int i = 0; i < call->style; i++) {
    const th_letter *letter = &ink.font->letters[line->letters[i]];
    int left = x + letter->left * scale;
    if (left < patch->width && left + letter->width * scale + wider > 0) {
      paint_letter(&ink, letter, left, y + letter->top * scale);
    }
    x += th_font_advance(letter, style) * scale;
  }
}

static void paint_line(const th_call *call, const th_patch *patch) {
  th_pen pen = ((const font_line *)call->data)->pen;
  int outline = th_text_outline(pen.style), shadow = th_text_shadow(pen.style);
  if (shadow) paint_layer(call, patch, shadow, outline, pen.edge, pen.edge);
  if (outline) paint_layer(call, patch, 0, outline, pen.edge, pen.edge);
  paint_layer(call, patch, 0, 0, pen.color, pen.style & TH_FADE ? pen.bottom : pen.color);
}

/* Goes through a line's letters. Places count from the line's top left. */
typedef struct {
  const th_font *font;
  unsigned style;
  const char *text, *end;
  int next_x;

  uint32_t code;
  const th_letter *letter;
  int x;
  int left, top, right, bottom; /* of all that the letter may paint */
} walk;

static bool take_letter(walk *at) {
  enum { LINE_MOST = 1 << 30 };
  do {
    if (at->text >= at->end || at->next_x > LINE_MOST) return false;
    at->code = th_utf8_next(&at->text);
    at->letter = th_font_letter(at->font, at->code);
  } while (th_is_unseen(at->code));
  const th_letter *letter = at->letter;
  int scale = th_text_scale(at->style), outline = th_text_outline(at->style);
  int margin = 2 * outline + th_text_shadow(at->style);
  at->x = at->next_x;
  at->next_x += th_font_advance(letter, at->style) * scale;
  at->left = at->x + letter->left * scale - outline;
  at->top = letter->top * scale - outline;
  at->right = at->left + (letter->width + !!(at->style & TH_BOLD)) * scale + margin;
  at->bottom = at->top + letter->height * scale + margin;
  return true;
}

static th_area inked_area(walk at) {
  int left = INT32_MAX, top = INT32_MAX, right = INT32_MIN, bottom = INT32_MIN;
  while (take_letter(&at)) {
    if (at.letter == at.font->letters && th_on_missing_letter) {
      th_on_missing_letter(at.code, at.font);
    }
    if (!at.letter->width) continue;
    left = th_min(left, at.left), right = th_max(right, at.right);
    top = th_min(top, at.top), bottom = th_max(bottom, at.bottom);
  }
  return left < right ? (th_area){left, top, right - left, bottom - top} : (th_area){0};
}

void th_font_line_draw(const th_font *font, int x, int y, th_pen pen, const char *text,
                       const char *end) {
  walk at = {font, pen.style, text, end};
  th_area area = inked_area(at);
  th_call *call = th_list_open_text(th_wrapping_sum(th_view_snap(x), area.x),
                                    th_wrapping_sum(th_view_snap(y), area.y), area.width,
                                    area.height, paint_line);
  if (!call) return;

  enum { LETTERS_MAX = 256 }; /* a panel's width of the narrowest */
  uint16_t bytes[sizeof(font_line) / sizeof(uint16_t) + LETTERS_MAX];
  font_line *line = (font_line *)bytes;
  int left = area.x + th_list.skip.x, right = left + th_box_width(&call->box);
  int count = 0, seen = 0;
  while (count < LETTERS_MAX && take_letter(&at)) {
    bool is_seen = at.right > left && at.left < right;
    if (!count && !is_seen) continue;
    if (!count) line->x = (int16_t)(at.x - left);
    line->letters[count++] = (uint16_t)(at.letter - font->letters);
    if (is_seen) seen = count;
  }
  if (!seen) return;
  line->pen = pen;
  line->y = (int16_t) - (area.y + th_list.skip.y);
  call->source = font;
  call->skip_x = call->skip_y = 0;
  call->style = (uint16_t)seen;
  th_list_keep(line, sizeof *line + (unsigned)seen * sizeof(uint16_t));
  th_list_close();
}
