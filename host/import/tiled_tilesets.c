/* The files that a map names: tilesets, their images, and templates. Each is read only if the map
 * uses it. */
#include "tiled.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *beside(import_job *job, const char *base, const char *path) {
  const char *slash = strrchr(base, '/');
  int folder_length = slash && *path != '/' ? (int)(slash + 1 - base) : 0;
  return import_own(job, host_format("%.*s%s", folder_length, base, path), free);
}

static void add_tileset(tiled_map *map, tiled_tileset set) {
  if (map->tileset_count == TILED_TILESETS_MAX) {
    import_refuse(map->job, "more tilesets than the limit of %d", TILED_TILESETS_MAX);
  }
  map->tilesets[map->tileset_count++] = set;
}

void tiled_list_tilesets(tiled_map *map, const json_t *root) {
  const json_t *list = json_object_get(root, "tilesets");
  for (size_t i = 0; i < json_array_size(list); i++) {
    json_t *tree = json_array_get(list, i);
    uint32_t first_id = (uint32_t)tiled_whole(map->job, tree, "firstgid", 1, TILED_ID_MASK);
    const char *path = map->job->wanted.path, *source = tiled_text(tree, "source");
    if (*source) path = beside(map->job, path, source);
    add_tileset(map, (tiled_tileset){first_id, tree, path});
  }
}

typedef struct {
  char text[sizeof "4294967295"];
} tile_key;

static tile_key key_of(uint32_t number) {
  tile_key key;
  snprintf(key.text, sizeof key.text, "%" PRIu32, number);
  return key;
}

static void open_tileset(import_job *job, tiled_tileset *set) {
  if (*tiled_text(set->tree, "source")) set->tree = tiled_parse(job, import_read(job, set->path));
  set->tiles = import_own_json(job, json_object());
  const json_t *list = json_object_get(set->tree, "tiles");
  for (size_t i = 0; i < json_array_size(list); i++) {
    json_t *tile = json_array_get(list, i);
    tile_key key = key_of((uint32_t)tiled_whole(job, tile, "id", 0, TILED_ID_MASK));
    json_object_set(set->tiles, key.text, tile);
  }
  job->reading = job->wanted.path;
}

tiled_tile tiled_find_tile(tiled_map *map, uint32_t cell) {
  uint32_t id = cell & TILED_ID_MASK;
  tiled_tileset *found = NULL;
  for (tiled_tileset *set = map->tilesets; set < map->tilesets + map->tileset_count; set++) {
    if (set->first_id <= id && (!found || set->first_id > found->first_id)) found = set;
  }
  if (!found) import_refuse(map->job, "tile id %" PRIu32 " is in no tileset", id);
  if (!found->tiles) open_tileset(map->job, found);
  uint32_t number = id - found->first_id;
  tile_key key = key_of(number);
  return (tiled_tile){found, number, json_object_get(found->tiles, key.text)};
}

static _Noreturn void refuse_tile(import_job *job, tiled_tile tile, const char *cause) {
  import_refuse(job, "tile %" PRIu32 " of tileset " IMPORT_QUOTED " %s", tile.number,
                tiled_text(tile.tileset->tree, "name"), cause);
}

/* The image of `owner`, which is the tile or its tileset. A collection's tiles may share one. */
static const picture *load_image(import_job *job, tiled_tile tile, const json_t *owner) {
  const char *source = tiled_text(owner, "image");
  if (!*source) refuse_tile(job, tile, "has no image file");
  int32_t clear = tiled_rgb(job, owner, "transparentcolor");
  tiled_tileset *set = tile.tileset;
  const json_t *last = set->image_owner;
  if (tiled_is(last, "image", source) && tiled_rgb(job, last, "transparentcolor") == clear) {
    return set->image;
  }
  picture *image = picture_read(job, import_read(job, beside(job, set->path, source)));
  set->image = image;
  set->image_owner = owner;
  image->what = job->reading;
  job->reading = job->wanted.path;
  for (int i = 0; clear >= 0 && i < image->width * image->height; i++) {
    if (picture_rgb(image->pixels[i]) == clear) image->pixels[i].alpha = 0;
  }
  return image;
}

static int size_of(import_job *job, const json_t *node, const char *key, int fallback) {
  return json_object_get(node, key) ? (int)tiled_whole(job, node, key, 0, UINT16_MAX) : fallback;
}

static th_area place_in_grid(import_job *job, tiled_tile tile, const picture *image) {
  const json_t *set = tile.tileset->tree;
  int width = (int)tiled_whole(job, set, "tilewidth", 1, UINT16_MAX);
  int height = (int)tiled_whole(job, set, "tileheight", 1, UINT16_MAX);
  int margin = size_of(job, set, "margin", 0), spacing = size_of(job, set, "spacing", 0);
  int columns = (image->width - margin + spacing) / (width + spacing);
  int rows = (image->height - margin + spacing) / (height + spacing);
  int number = (int)tile.number;
  if (columns < 1 || number / columns >= rows) refuse_tile(job, tile, "is outside its image");
  return (th_area){margin + number % columns * (width + spacing),
                   margin + number / columns * (height + spacing), width, height};
}

static th_area place_in_own_image(import_job *job, tiled_tile tile, const picture *image) {
  th_area area = {size_of(job, tile.tree, "x", 0), size_of(job, tile.tree, "y", 0),
                  size_of(job, tile.tree, "width", image->width),
                  size_of(job, tile.tree, "height", image->height)};
  if (area.x + area.width > image->width || area.y + area.height > image->height) {
    refuse_tile(job, tile, "is outside its image");
  }
  return area;
}

void tiled_add_tile(tiled_map *map, sprite_sheet *sheet, uint32_t cell) {
  import_job *job = map->job;
  tiled_tile tile = tiled_find_tile(map, cell);
  tiled_tileset *set = tile.tileset;
  unsigned flips = cell >> TILED_FLIPS_SHIFT;
  const json_t *offset = json_object_get(set->tree, "tileoffset");
  if (tiled_real(job, offset, "x", 0) != 0 || tiled_real(job, offset, "y", 0) != 0) {
    refuse_tile(job, tile, "has a drawing offset");
  }
  if (json_array_size(json_object_get(tile.tree, "animation"))) {
    refuse_tile(job, tile, "is animated; a map's tiles are still");
  }
  bool in_grid = *tiled_text(set->tree, "image");
  const picture *image = load_image(job, tile, in_grid ? set->tree : tile.tree);
  th_area area = (in_grid ? place_in_grid : place_in_own_image)(job, tile, image);
  if (area.width != map->tile_width || area.height != map->tile_height) {
    refuse_tile(job, tile, "is not the size of the map's tiles");
  }
  if (flips & FLIP_DIAGONAL && area.width != area.height) {
    refuse_tile(job, tile, "is rotated but not square");
  }
  sheet_add(job, sheet, image, (th_point){area.x, area.y}, flips);
}

/* A template's XML has a list where its JSON has one item. */
static json_t *only_item(const json_t *root, const char *item, const char *list) {
  json_t *found = json_object_get(root, item);
  return found ? found : json_array_get(json_object_get(root, list), 0);
}

/* The id after those of the map's last tileset. */
static uint32_t next_free_id(tiled_map *map) {
  if (!map->tileset_count) return 1;
  import_job *job = map->job;
  tiled_tileset *last = &map->tilesets[map->tileset_count - 1];
  if (!last->tiles) open_tileset(job, last);
  int64_t count = tiled_whole(job, last->tree, "tilecount", 1, TILED_ID_MASK);
  const json_t *list = json_object_get(last->tree, "tiles"), *tile;
  for (size_t i = 0; (tile = json_array_get(list, i)); i++) { /* a collection's ids have gaps */
    int64_t id = tiled_whole(job, tile, "id", 0, TILED_ID_MASK);
    if (id >= count) count = id + 1;
  }
  if (last->first_id + count > TILED_ID_MASK) import_refuse(job, "the map has no tile ids left");
  return last->first_id + (uint32_t)count;
}

/* How much higher the map numbers the tiles of the template's tileset. One that the map does not
 * list goes after the others, as Tiled puts it. */
static int64_t id_shift(tiled_map *map, json_t *own_set) {
  import_job *job = map->job;
  const char *source = tiled_text(own_set, "source"), *path = beside(job, job->reading, source);
  if (!*source) import_refuse(job, "the template has a tile but no tileset file");
  int64_t own_first_id = tiled_whole(job, own_set, "firstgid", 1, TILED_ID_MASK);
  for (const tiled_tileset *set = map->tilesets; set < map->tilesets + map->tileset_count; set++) {
    if (host_same_file(path, set->path)) return set->first_id - own_first_id;
  }
  job->reading = job->wanted.path;
  uint32_t first_id = next_free_id(map);
  add_tileset(map, (tiled_tileset){first_id, own_set, path});
  return first_id - own_first_id;
}

json_t *tiled_template(tiled_map *map, const char *source) {
  import_job *job = map->job;
  json_t *object = json_object_get(map->templates, source);
  if (object) return object;
  const json_t *root = tiled_parse(job, import_read(job, beside(job, job->wanted.path, source)));
  object = only_item(root, "object", "objects");
  if (!json_is_object(object)) import_refuse(job, "the template has no object");
  int64_t cell = tiled_whole(job, object, "gid", 0, UINT32_MAX);
  if (cell) {
    cell += id_shift(map, only_item(root, "tileset", "tilesets"));
    json_object_set_new(object, "gid", json_integer(cell));
  }
  json_object_set(map->templates, source, object);
  job->reading = job->wanted.path;
  return object;
}
