/* A map's preview: its visible layers of tiles and images, at their first frame and without
 * parallax. */
#include "tiled.h"

#include <string.h>

enum { WORK_MAX = 1 << 30 }; /* pixels laid */

typedef struct {
  const tiled_map *map;
  const tiled_layer *layer;
  int64_t work;
} previewer;

static void lay_tile(previewer *view, int tile, th_point cell) {
  const tiled_map *map = view->map;
  const tiled_art *art = tiled_art_of(map->library, tile);
  if (art->frame_count) art = tiled_art_of(map->library, art->frames[0]);
  const picture *image = art->pixels;
  if (!image) return;
  if ((view->work += (int64_t)image->width * image->height) > WORK_MAX) {
    import_refuse(map->job, "its tiles overlap too much for a preview");
  }
  int left = cell.x + art->corner.x, top = cell.y + view->layer->cell_height + art->corner.y;
  for (int y = th_max(top, 0); y < th_min(top + image->height, map->size.y); y++) {
    for (int x = th_max(left, 0); x < th_min(left + image->width, map->size.x); x++) {
      picture_pixel pixel = image->pixels[(y - top) * image->width + x - left];
      pixel.alpha = (uint8_t)(pixel.alpha * view->layer->opacity);
      preview_blend(map->job, x, y, pixel);
    }
  }
}

/* Where cells start along one axis, and how many there are. */
static void repeat(int32_t *start, int32_t *count, int cell_size, int map_size) {
  *start = th_wrap(*start, cell_size) - cell_size;
  *count = map_size / cell_size + 2;
}

static void lay_layer(previewer *view) {
  const tiled_map *map = view->map;
  const tiled_layer *layer = view->layer;
  const char *order = tiled_text(map->tree, "renderorder");
  bool leftward = strstr(order, "left"), upward = strstr(order, "up");
  th_area grid = {layer->offset.x, layer->offset.y, layer->columns, layer->rows};
  if (layer->is_image && tiled_real(map->job, layer->tree, "repeatx", 0) != 0) {
    repeat(&grid.x, &grid.width, layer->cell_width, map->size.x);
  }
  if (layer->is_image && tiled_real(map->job, layer->tree, "repeaty", 0) != 0) {
    repeat(&grid.y, &grid.height, layer->cell_height, map->size.y);
  }
  for (int down = 0; down < grid.height; down++) {
    for (int across = 0; across < grid.width; across++) {
      int column = leftward ? grid.width - 1 - across : across;
      int row = upward ? grid.height - 1 - down : down;
      int tile = layer->tiles[layer->is_image ? 0 : row * layer->columns + column];
      th_point cell = {grid.x + column * layer->cell_width, grid.y + row * layer->cell_height};
      if (tile) lay_tile(view, tile, cell);
    }
  }
}

void tiled_preview(const tiled_map *map) {
  if (!preview_begin(map->job, map->size.x, map->size.y)) return;
  for (previewer view = {map, map->layers}; view.layer < map->layers + map->layer_count;
       view.layer++) {
    if (view.layer->visible && view.layer->tiles) lay_layer(&view);
  }
}
