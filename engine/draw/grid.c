/* The character grid. */
#include "cells.h"
#include "engine/play/play.h"
#include "font.h"
#include "sprite.h"

enum { CELL = 8, FIRST_SHAPE = 128, GLYPH_LEFT = 1, SIDE_MAX = INT32_MAX / CELL };

/* One row of a character, a bit a pixel from the left. */
static unsigned ink_bits(const th_sprite *shapes, unsigned character, unsigned y) {
  unsigned bits = 0;
  if (character < FIRST_SHAPE) return th_glyph_row(th_glyph((char)character), (int)y) << GLYPH_LEFT;
  unsigned frame = character - FIRST_SHAPE;
  if (!shapes || frame >= shapes->frames || y >= shapes->height) return 0;
  for (unsigned x = 0; x < CELL && x < shapes->width; x++) {
    if (th_any_sprite_ink(shapes, (frame * shapes->height + y) * shapes->width + x) >= 0)
      bits |= 1U << x;
  }
  return bits;
}

static void paint_grid(const th_call *call, const th_patch *patch) {
  const th_grid_style *style = call->source;
  for (int row = 0; row < patch->height; row++) {
    unsigned y = (unsigned)(patch->y + row), x = (unsigned)patch->x;
    const th_cell *cell = (const th_cell *)call->data + y / CELL * call->style + x / CELL;
    th_color *out = patch->pixels + row * patch->stride, *end = out + patch->width;
    for (x %= CELL; out < end; x = 0, cell++) {
      unsigned bits = ink_bits(style->shapes, cell->character, y % CELL);
      th_color ink = style->palette[cell->colors & 15], paper = style->palette[cell->colors >> 4];
      for (; x < CELL && out < end; x++) {
        *out++ = bits >> x & 1 ? ink : paper;
      }
    }
  }
}

void th_grid(const th_cell *cells, int columns, int rows, const th_grid_style *style, int x,
             int y) {
  th_call *call = th_list_open(x, y, th_clamp(columns, 0, SIDE_MAX) * CELL,
                               th_clamp(rows, 0, SIDE_MAX) * CELL, paint_grid);
  if (!call) return;
  if (style->shapes) th_sprite_attach(call, style->shapes);
  call->source = style;
  th_list.changed |= th_play_can_change(style) || th_play_can_change(style->palette);
  th_cells_close(
      &(th_cells){(const uint8_t *)cells, NULL, (unsigned)columns, sizeof *cells, CELL, CELL});
}
