/* The cells of tile layers, in each of Tiled's encodings, whole or in chunks. */
#include "tiled.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

#define SPACES " \t\r\n"

/* A whole layer, or one chunk of it. */
typedef struct {
  import_job *job;
  const tiled_layer *layer;
  const json_t *tree;
  size_t count;
  uint32_t *cells;
} piece;

static _Noreturn void refuse_data(const piece *part, const char *form) {
  import_refuse(part->job, "layer " IMPORT_QUOTED ": its %s data is damaged or is not %zu cells",
                part->layer->name, form, part->count);
}

static import_bytes decode_base64(const piece *part, const char *text) {
  static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  uint8_t *bytes = import_zeroed(part->job, strlen(text) + 1, 1);
  size_t size = 0;
  for (unsigned bits = 0, bit_count = 0; *text; text++) {
    if (strchr(SPACES "=", *text)) continue;
    const char *digit = strchr(digits, *text);
    if (!digit) refuse_data(part, "base64");
    bits = bits << 6 | (unsigned)(digit - digits);
    bit_count += 6;
    if (bit_count < 8) continue;
    bit_count -= 8;
    bytes[size++] = (uint8_t)(bits >> bit_count);
  }
  return (import_bytes){bytes, size};
}

/* NULL unless it holds exactly the piece's cells. */
static const uint8_t *decompress(const piece *part, import_bytes stream, const char *method) {
  size_t size = part->count * sizeof(uint32_t);
  if (!*method) return stream.size == size ? stream.bytes : NULL;
  if (!strcmp(method, "zlib") || !strcmp(method, "gzip")) {
    return import_inflate(part->job, stream, size);
  }
  if (strcmp(method, "zstd") != 0) import_refuse(part->job, "compression " IMPORT_QUOTED, method);
  uint8_t *bytes = import_zeroed(part->job, size, 1);
  return ZSTD_decompress(bytes, size, stream.bytes, stream.size) == size ? bytes : NULL;
}

static void read_base64(const piece *part) {
  const char *method = tiled_text(part->layer->tree, "compression");
  const uint8_t *at = decompress(part, decode_base64(part, tiled_text(part->tree, "data")), method);
  if (!at) refuse_data(part, *method ? method : "base64");
  for (size_t i = 0; i < part->count; i++, at += sizeof(uint32_t)) {
    part->cells[i] = at[0] | at[1] << 8 | at[2] << 16 | (uint32_t)at[3] << 24;
  }
}

static void read_csv(const piece *part) {
  const char *text = tiled_text(part->tree, "data");
  for (size_t i = 0; i < part->count; i++) {
    text += strspn(text, SPACES);
    char *end;
    unsigned long long cell = strtoull(text, &end, 10);
    if (!isdigit((uint8_t)*text) || cell > UINT32_MAX) refuse_data(part, "CSV");
    part->cells[i] = (uint32_t)cell;
    text = end + strspn(end, SPACES);
    text += *text == ',';
  }
  if (text[strspn(text, SPACES)]) refuse_data(part, "CSV");
}

static void read_numbers(const piece *part, const json_t *list) {
  if (json_array_size(list) != part->count) refuse_data(part, "JSON");
  for (size_t i = 0; i < part->count; i++) {
    double cell = tiled_number(part->job, json_array_get(list, i), "a cell", 0);
    if (!(cell >= 0 && cell <= UINT32_MAX) || cell != (uint32_t)cell) refuse_data(part, "JSON");
    part->cells[i] = (uint32_t)cell;
  }
}

static void read_elements(const piece *part) {
  const json_t *list = json_object_get(part->tree, "tiles");
  if (json_array_size(list) != part->count) refuse_data(part, "tile");
  for (size_t i = 0; i < part->count; i++) {
    part->cells[i] =
        (uint32_t)tiled_whole(part->job, json_array_get(list, i), "gid", 0, UINT32_MAX);
  }
}

static void read_piece(const tiled_map *map, const tiled_layer *layer, const json_t *tree,
                       th_area area) {
  piece part = {map->job, layer, tree, (size_t)area.width * (size_t)area.height};
  part.cells = import_zeroed(map->job, part.count, sizeof(uint32_t));
  const json_t *data = json_object_get(tree, "data");
  if (json_is_array(data)) {
    read_numbers(&part, data);
  } else if (tiled_is(layer->tree, "encoding", "base64")) {
    read_base64(&part);
  } else if (tiled_is(layer->tree, "encoding", "csv")) {
    read_csv(&part);
  } else {
    read_elements(&part);
  }
  th_area all = map->bounds;
  for (int row = 0; row < area.height; row++) {
    memcpy(layer->cells + (area.y - all.y + row) * all.width + area.x - all.x,
           part.cells + row * area.width, (size_t)area.width * sizeof(uint32_t));
  }
}

static th_area chunk_area(import_job *job, const json_t *chunk) {
  th_area area;
  area.x = (int32_t)tiled_whole(job, chunk, "x", -UINT16_MAX, UINT16_MAX);
  area.y = (int32_t)tiled_whole(job, chunk, "y", -UINT16_MAX, UINT16_MAX);
  area.width = (int32_t)tiled_whole(job, chunk, "width", 1, UINT16_MAX);
  area.height = (int32_t)tiled_whole(job, chunk, "height", 1, UINT16_MAX);
  return area;
}

static th_area joined(th_area a, th_area b) {
  if (!a.width) return b;
  int left = th_min(a.x, b.x), top = th_min(a.y, b.y);
  return (th_area){left, top, th_max(a.x + a.width, b.x + b.width) - left,
                   th_max(a.y + a.height, b.y + b.height) - top};
}

void tiled_check_cells(import_job *job, int64_t columns, int64_t rows, int64_t layers) {
  if (columns > UINT16_MAX || rows > UINT16_MAX || layers * columns * rows > TILED_CELLS_MAX) {
    import_refuse(job, "%d x %d tiles is over the limit of %d a side, or %d in all layers",
                  (int)columns, (int)rows, UINT16_MAX, TILED_CELLS_MAX);
  }
}

static void find_bounds(tiled_map *map) {
  th_area bounds = {0};
  int64_t tile_layers = 0;
  for (const tiled_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
    tile_layers += tiled_is(layer->tree, "type", "tilelayer");
    const json_t *chunks = json_object_get(layer->tree, "chunks");
    for (size_t i = 0; map->infinite && i < json_array_size(chunks); i++) {
      bounds = joined(bounds, chunk_area(map->job, json_array_get(chunks, i)));
    }
  }
  if (bounds.width) map->bounds = bounds;
  tiled_check_cells(map->job, map->bounds.width, map->bounds.height, tile_layers);
}

void tiled_read_cells(tiled_map *map) {
  find_bounds(map);
  size_t count = (size_t)map->bounds.width * (size_t)map->bounds.height;
  for (tiled_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
    if (!tiled_is(layer->tree, "type", "tilelayer")) continue;
    layer->columns = map->bounds.width;
    layer->rows = map->bounds.height;
    layer->cell_width = map->tile_width;
    layer->cell_height = map->tile_height;
    layer->cells = import_zeroed(map->job, count, sizeof(uint32_t));
    if (!map->infinite) {
      read_piece(map, layer, layer->tree, map->bounds);
      continue;
    }
    const json_t *chunks = json_object_get(layer->tree, "chunks");
    for (size_t i = 0; i < json_array_size(chunks); i++) {
      const json_t *chunk = json_array_get(chunks, i);
      read_piece(map, layer, chunk, chunk_area(map->job, chunk));
    }
  }
}
