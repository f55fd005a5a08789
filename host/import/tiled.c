/* A Tiled map as th_maps over one sheet, which holds only the tiles in use, already flipped. */
#include "tiled.h"

#include <stdlib.h>
#include <string.h>

enum { FLIP_BITS = 3, FLIPS_MASK = (1 << FLIP_BITS) - 1 };

/* ---- Layers ---- */

/* A th_map is drawn solid, where the game puts it. */
static const char *unsupported_look(import_job *job, const json_t *layer) {
  if (tiled_real(job, layer, "opacity", 1) != 1) return "opacity";
  if (*tiled_text(layer, "tintcolor") && tiled_rgb(job, layer, "tintcolor") != 0xFFFFFF) {
    return "a tint";
  }
  if (tiled_real(job, layer, "parallaxx", 1) != 1 || tiled_real(job, layer, "parallaxy", 1) != 1) {
    return "parallax";
  }
  return *tiled_text(layer, "mode") && !tiled_is(layer, "mode", "normal") ? "a blend mode" : NULL;
}

static void check_layer(import_job *job, const tiled_layer *layer, const char *look) {
  if (tiled_is(layer->tree, "type", "objectgroup")) return;
  if (!tiled_is(layer->tree, "type", "tilelayer") && layer->visible) {
    import_refuse(job, "layer " IMPORT_QUOTED " is of type " IMPORT_QUOTED "; hide it", layer->name,
                  tiled_text(layer->tree, "type"));
  }
  if (!layer->visible) look = NULL;
  if (tiled_is(layer->tree, "type", "tilelayer") && (layer->offset.x || layer->offset.y)) {
    look = "an offset";
  }
  if (look) {
    import_refuse(job, "layer " IMPORT_QUOTED " or its group has %s, which a th_map cannot hold",
                  layer->name, look);
  }
}

// NOLINTNEXTLINE(misc-no-recursion): groups nest, and each counts toward TILED_LAYERS_MAX
static void list_layers(tiled_map *map, const tiled_layer *group, const char *group_look) {
  import_job *job = map->job;
  const json_t *list = json_object_get(group->tree, "layers");
  for (size_t i = 0; i < json_array_size(list); i++) {
    if (map->layers_seen++ == TILED_LAYERS_MAX) {
      import_refuse(job, "more layers than the limit of %d", TILED_LAYERS_MAX);
    }
    json_t *tree = json_array_get(list, i);
    tiled_layer layer = {tree, tiled_text(tree, "name")};
    layer.visible = group->visible && tiled_real(job, tree, "visible", 1) != 0;
    layer.offset.x = tiled_pixels(job, group->offset.x + tiled_real(job, tree, "offsetx", 0));
    layer.offset.y = tiled_pixels(job, group->offset.y + tiled_real(job, tree, "offsety", 0));
    const char *look = group_look ? group_look : unsupported_look(job, tree);
    if (tiled_is(tree, "type", "group")) {
      list_layers(map, &layer, look);
    } else {
      check_layer(job, &layer, look);
      map->layers[map->layer_count++] = layer;
    }
  }
}

static tiled_map *read_map(import_job *job, json_t *root) {
  if (!*tiled_text(root, "orientation")) import_refuse(job, "it is not a Tiled map");
  if (!tiled_is(root, "orientation", "orthogonal")) {
    import_refuse(job, "the map is " IMPORT_QUOTED "; a th_map is orthogonal",
                  tiled_text(root, "orientation"));
  }
  tiled_map *map = import_zeroed(job, 1, sizeof *map);
  map->job = job;
  map->templates = import_own_json(job, json_object());
  map->infinite = tiled_real(job, root, "infinite", 0) != 0;
  map->bounds.width = (int32_t)tiled_whole(job, root, "width", 1, UINT16_MAX);
  map->bounds.height = (int32_t)tiled_whole(job, root, "height", 1, UINT16_MAX);
  map->tile_width = (int)tiled_whole(job, root, "tilewidth", 1, SHEET_SIDE_MAX);
  map->tile_height = (int)tiled_whole(job, root, "tileheight", 1, SHEET_SIDE_MAX);
  tiled_list_tilesets(map, root);
  list_layers(map, &(tiled_layer){root, .visible = true}, NULL);
  tiled_read_cells(map);
  return map;
}

/* ---- The tiles in use ---- */

/* Sorted by id and then by flips. Tile n of the th_maps is keys[n - 1]. */
typedef struct {
  uint32_t keys[UINT8_MAX];
  int count;
} used_tiles;

static uint32_t key_of(uint32_t cell) {
  return (cell & TILED_ID_MASK) << FLIP_BITS | cell >> TILED_FLIPS_SHIFT;
}

static uint32_t cell_of(uint32_t key) {
  return key >> FLIP_BITS | (key & FLIPS_MASK) << TILED_FLIPS_SHIFT;
}

static int compare_keys(const void *a, const void *b) {
  uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
  return (first > second) - (first < second);
}

/* 0 if the cell is empty or its tile is not listed. */
static uint8_t tile_of(const used_tiles *used, uint32_t cell) {
  uint32_t key = key_of(cell);
  const uint32_t *found = bsearch(&key, used->keys, (size_t)used->count, sizeof key, compare_keys);
  return found ? (uint8_t)(found - used->keys + 1) : 0;
}

static void note_tiles(const tiled_map *map, const tiled_layer *layer, used_tiles *used) {
  int columns = map->bounds.width;
  for (int i = 0; layer->cells && i < columns * map->bounds.height; i++) {
    if (!(layer->cells[i] & TILED_ID_MASK) || tile_of(used, layer->cells[i])) continue;
    if (used->count == UINT8_MAX) {
      import_refuse(map->job,
                    "cell (%d, %d) of layer " IMPORT_QUOTED
                    " is one tile too many; a map has %d "
                    "different ones, flipped ones included",
                    i % columns + map->bounds.x, i / columns + map->bounds.y, layer->name,
                    UINT8_MAX);
    }
    used->keys[used->count++] = key_of(layer->cells[i]);
    qsort(used->keys, (size_t)used->count, sizeof(uint32_t), compare_keys);
  }
}

/* ---- Writing ---- */

static void add_member(json_t *classes, const char *name, int tile) {
  if (!*name) return;
  if (!json_object_get(classes, name)) json_object_set_new(classes, name, json_array());
  json_array_append_new(json_object_get(classes, name), json_integer(tile));
}

/* A table for each class of tile, and for each boolean property. */
static void write_classes(tiled_map *map, const used_tiles *used) {
  import_job *job = map->job;
  json_t *classes = import_own_json(job, json_object()), *members;
  for (int tile = 1; tile <= used->count; tile++) {
    const json_t *tree = tiled_find_tile(map, cell_of(used->keys[tile - 1])).tree;
    add_member(classes, tiled_class(tree), tile);
    const json_t *properties = json_object_get(tree, "properties"), *property;
    for (size_t i = 0; (property = json_array_get(properties, i)); i++) {
      if (tiled_is(property, "type", "bool") && tiled_real(job, property, "value", 0) != 0) {
        add_member(classes, tiled_text(property, "name"), tile);
      }
    }
  }
  const char *name;
  json_object_foreach(classes, name, members) {
    uint8_t table[UINT8_MAX + 1] = {0};
    for (size_t i = 0; i < json_array_size(members); i++) {
      table[json_integer_value(json_array_get(members, i))] = 1;
    }
    import_define(job, "bool %s[]", import_symbol(job, name, "table"));
    import_put_bytes(job, table, (size_t)used->count + 1, IMPORT_BYTES_PER_LINE);
  }
}

static sprite_sheet *write_tiles(tiled_map *map, const used_tiles *used) {
  import_job *job = map->job;
  sprite_sheet *sheet = sheet_new(job, map->tile_width, map->tile_height);
  for (int i = 0; i < used->count; i++) {
    tiled_add_tile(map, sheet, cell_of(used->keys[i]));
  }
  const char *symbol = import_own(job, host_format("%s_tiles", job->wanted.name), free);
  sheet_write(job, sheet, symbol, symbol);
  import_define(job, "uint32_t %s_tile_ids[]", job->wanted.name);
  import_put(job, "{0");
  for (int i = 0; i < used->count; i++) {
    import_put(job, ", %d", (int)(used->keys[i] >> FLIP_BITS));
  }
  import_put(job, "};\n");
  write_classes(map, used);
  return sheet;
}

static void put_map(const tiled_map *map, const char *cells) {
  import_put(map->job, "{%s, %d, %d, &%s_tiles, NULL}", cells, map->bounds.width,
             map->bounds.height, map->job->wanted.name);
}

/* Returns the symbol of its cells. */
static const char *write_layer(const tiled_map *map, const tiled_layer *layer,
                               const used_tiles *used) {
  import_job *job = map->job;
  size_t count = (size_t)map->bounds.width * (size_t)map->bounds.height;
  uint8_t *tiles = import_zeroed(job, count, 1);
  for (size_t i = 0; i < count; i++) {
    tiles[i] = tile_of(used, layer->cells[i]);
  }
  const char *cells = import_symbol(job, layer->name, "cells");
  import_define(job, "uint8_t %s[]", cells);
  import_put_bytes(job, tiles, count, (size_t)map->bounds.width);
  import_define(job, "th_map %s", import_symbol(job, layer->name, "layer"));
  put_map(map, cells);
  import_put(job, ";\n");
  return cells;
}

/* Returns how many are visible. */
static int write_layers(const tiled_map *map, const used_tiles *used) {
  import_job *job = map->job;
  const char *visible[TILED_LAYERS_MAX];
  int count = 0;
  for (const tiled_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
    if (!layer->cells) continue;
    visible[count] = write_layer(map, layer, used);
    count += layer->visible;
  }
  if (!count) return 0;
  import_define(job, "th_map %s_layers[]", job->wanted.name);
  for (int i = 0; i < count; i++) {
    import_put(job, i ? ",\n    " : "{\n    ");
    put_map(map, visible[i]);
  }
  import_put(job, ",\n};\n");
  import_define(job, "th_map %s_map", job->wanted.name);
  put_map(map, visible[0]);
  import_put(job, ";\n");
  return count;
}

/* The one symbol that every map has, so that a game can keep its maps in a table. */
static void write_whole(import_job *job, const json_t *root, int layers, int objects) {
  const char *name = job->wanted.name;
  int32_t background = tiled_rgb(job, root, "backgroundcolor");
  if (background >= 0) {
    import_define(job, "th_color %s_background", name);
    import_put(job, "0x%04X;\n", TH_RGB(background));
  }
  import_define(job, "th_tiled %s_tiled", name);
  import_put(job, "\n    {.tile_ids = %s_tile_ids, .background = 0x%04X", name,
             TH_RGB(th_max(background, 0)));
  if (layers) import_put(job, ",\n     .layers = %s_layers, .layer_count = %d", name, layers);
  if (objects) import_put(job, ",\n     .objects = %s_objects, .object_count = %d", name, objects);
  const char *cause = tiled_put_properties(job, &root, 1);
  if (cause) import_refuse(job, "the map %s", cause);
  import_put(job, "};\n");
}

static void preview_map(const tiled_map *map, const used_tiles *used, const sprite_sheet *sheet) {
  int columns = map->bounds.width, rows = map->bounds.height;
  if (!preview_begin(map->job, columns * sheet->width, rows * sheet->height)) return;
  for (const tiled_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
    for (int i = 0; layer->cells && layer->visible && i < columns * rows; i++) {
      int tile = tile_of(used, layer->cells[i]);
      if (!tile) continue;
      preview_frame(map->job, sheet, tile - 1, i % columns * sheet->width,
                    i / columns * sheet->height);
    }
  }
}

void import_tiled(import_job *job, import_bytes file) {
  json_t *root = tiled_parse(job, file);
  tiled_map *map = read_map(job, root);
  used_tiles used = {0};
  for (int i = 0; i < map->layer_count; i++) {
    note_tiles(map, &map->layers[i], &used);
  }
  const sprite_sheet *sheet = write_tiles(map, &used);
  int layers = write_layers(map, &used);
  write_whole(job, root, layers, tiled_write_objects(map));
  preview_map(map, &used, sheet);
}
