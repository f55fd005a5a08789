/* Tile maps and patterns. */
#include "cells.h"
#include "engine/bytes.h"
#include "sprite.h"

static void damage_cell(const th_call *call, const th_cells *cells, unsigned column, int top) {
  const th_box *box = &call->box;
  int left = box->left - call->skip_x + (int)(column * cells->width);
  th_box cell = th_box_of(th_max(left, box->left), th_max(top, box->top),
                          th_min(left + (int)cells->width, box->right),
                          th_min(top + (int)cells->height, box->bottom));
  th_list_damage(&cell);
}

/* The first byte from `i` on that differs from the one kept, or `size`. */
TH_APART static unsigned next_change(const uint8_t *kept, const uint8_t *row, unsigned i,
                                     unsigned size) {
  const uint8_t *byte = row + i, *end = row + size;
  if (byte == end) return size;
  for (kept += i; *byte == *kept++ && ++byte != end;) {
  }
  return (unsigned)(byte - row);
}

/* Makes the open call's patches count from the cell that its box begins in. */
static void skip_whole_cells(th_call *call, unsigned width, unsigned height) {
  call->skip_x = (uint16_t)((unsigned)th_list.skip.x % width);
  call->skip_y = (uint16_t)((unsigned)th_list.skip.y % height);
}

void th_cells_close(const th_cells *cells) {
  th_call *call = &th_list.open;
  skip_whole_cells(call, cells->width, cells->height);
  unsigned columns = ((unsigned)th_box_width(&call->box) + call->skip_x - 1) / cells->width + 1;
  unsigned rows = ((unsigned)th_box_height(&call->box) + call->skip_y - 1) / cells->height + 1;
  unsigned first_cell = (unsigned)th_list.skip.y / cells->height * cells->columns +
                        (unsigned)th_list.skip.x / cells->width;
  unsigned row_bytes = columns * cells->cell_bytes;
  const uint8_t *row = cells->bytes + first_cell * cells->cell_bytes, *legend = cells->legend;
  uint8_t *kept = th_list_reserve(rows * row_bytes);
  call->style = (uint16_t)columns;
  bool all_damaged = th_list_close();

  for (int top = call->box.top - call->skip_y; top < call->box.bottom; top += (int)cells->height) {
    for (unsigned i = 0; (i = legend ? i : next_change(kept, row, i, row_bytes)) < row_bytes; i++) {
      uint8_t byte = legend ? legend[row[i]] : row[i];
      if (byte == kept[i]) continue;
      kept[i] = byte;
      if (!all_damaged) damage_cell(call, cells, i / cells->cell_bytes, top);
    }
    kept += row_bytes;
    row += cells->columns * cells->cell_bytes;
  }
}

static void paint_tiles(const th_call *call, const th_patch *patch) {
  const th_sprite *tiles = call->source;
  unsigned row = (unsigned)patch->y / tiles->height, column = (unsigned)patch->x / tiles->width;
  const uint8_t *cells = (const uint8_t *)call->data + call->style * row + column;
  int first_left = (int)(column * tiles->width);
  for (int top = (int)(row * tiles->height); top < patch->y + patch->height;
       top += tiles->height, cells += call->style) {
    const uint8_t *cell = cells;
    for (int left = first_left; left < patch->x + patch->width; left += tiles->width) {
      unsigned frame = *cell++ - 1U;
      if (frame >= tiles->frames) continue;
      th_patch part;
      th_patch_cut(&part, patch, left, top, left + tiles->width, top + tiles->height);
      th_sprite_paint(tiles, frame, &part);
    }
  }
}

void th_tiles(const th_map *map, int x, int y) {
  if (map->tileset) {
    map->tileset->draw(map, x, y);
    return;
  }
  const th_sprite *tiles = map->tiles;
  th_call *call =
      th_list_open(x, y, map->columns * tiles->width, map->rows * tiles->height, paint_tiles);
  if (!call) return;
  th_sprite_attach(call, tiles);
  th_cells_close(
      &(th_cells){map->cells, map->legend, map->columns, 1, tiles->width, tiles->height});
}

void th_pattern(const th_sprite *sprite, int x, int y, int width, int height) {
  th_call *call = th_list_open(x, y, width, height, th_sprite_paint_call);
  if (!call || !sprite->width || !sprite->height) return;
  th_sprite_attach(call, sprite);
  skip_whole_cells(call, sprite->width, sprite->height);
  th_list_close();
}
