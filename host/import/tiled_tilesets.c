/* The files that a map names: tilesets, their images, and templates. Each is read only if the map
 * uses it. */
#include "tiled.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

tiled_tileset *tiled_add_tileset(tiled_library *library, tiled_tileset set) {
  if (library->tileset_count == TILED_TILESETS_MAX) {
    import_refuse(library->job, "more tilesets than the limit of %d", TILED_TILESETS_MAX);
  }
  library->tilesets[library->tileset_count] = set;
  return &library->tilesets[library->tileset_count++];
}

void tiled_list_tilesets(tiled_library *library, const json_t *list) {
  import_job *job = library->job;
  for (size_t i = 0; i < json_array_size(list); i++) {
    json_t *tree = json_array_get(list, i);
    uint32_t first_id = (uint32_t)tiled_whole(job, tree, "firstgid", 1, TILED_ID_MASK);
    const char *path = job->wanted.path, *source = tiled_text(tree, "source");
    if (*source) path = import_path_from(job, path, source);
    tiled_add_tileset(library, (tiled_tileset){first_id, tree, path});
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

/* JSON before Tiled 1.2 has tiles by their id, and their properties apart from them. */
static void list_old_tiles(tiled_tileset *set) {
  json_object_update(set->tiles, json_object_get(set->tree, "tiles"));
  json_t *all = json_object_get(set->tree, "tileproperties"), *properties;
  const char *id;
  json_object_foreach(all, id, properties) {
    if (!json_object_get(set->tiles, id)) json_object_set_new(set->tiles, id, json_object());
    json_object_set(json_object_get(set->tiles, id), "properties", properties);
  }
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
  list_old_tiles(set);
  job->reading = job->wanted.path;
}

tiled_tile tiled_find_tile(tiled_library *library, uint32_t cell) {
  uint32_t id = cell & TILED_ID_MASK;
  tiled_tileset *found = NULL;
  for (tiled_tileset *set = library->tilesets; set < library->tilesets + library->tileset_count;
       set++) {
    if (set->first_id <= id && (!found || set->first_id > found->first_id)) found = set;
  }
  if (!found) import_refuse(library->job, "tile id %" PRIu32 " is in no tileset", id);
  if (!found->tiles) open_tileset(library->job, found);
  uint32_t number = id - found->first_id;
  tile_key key = key_of(number);
  return (tiled_tile){found, number, json_object_get(found->tiles, key.text)};
}

/* The image of `owner`, which is the tile, its tileset or an image layer. */
static const picture *load_image(tiled_library *library, tiled_tile tile, const json_t *owner,
                                 bool needed) {
  import_job *job = library->job;
  const char *source = tiled_text(owner, "image");
  const char *base = tile.tileset ? tile.tileset->path : job->wanted.path;
  int32_t clear = tiled_rgb(job, owner, "transparentcolor");
  const char *key = import_format(job, "%s\n%s\n%x", base, source, (unsigned)clear);
  intptr_t known = (intptr_t)json_integer_value(json_object_get(library->images, key));
  if (known) return (const picture *)known; // NOLINT(performance-no-int-to-ptr)

  const char *path = import_path_from(job, base, source);
  if (!needed && access(path, F_OK) != 0) {
    import_note(job, IMPORT_QUOTED " is missing, so its objects and hidden tiles are blank",
                source);
    return NULL;
  }
  picture *image = picture_read(job, import_read(job, path));
  job->reading = job->wanted.path;
  if (clear >= 0) picture_clear_color(image, clear);
  json_object_set_new_nocheck(library->images, key, json_integer((intptr_t)image));
  return image;
}

static int size_of(import_job *job, const json_t *node, const char *key, int fallback) {
  return json_object_get(node, key) ? (int)tiled_whole(job, node, key, 0, UINT16_MAX) : fallback;
}

/* False if the tile is past the last. */
static bool place_in_grid(import_job *job, tiled_tile tile, const picture *image, th_area *area) {
  const json_t *set = tile.tileset->tree;
  int width = (int)tiled_whole(job, set, "tilewidth", 1, UINT16_MAX);
  int height = (int)tiled_whole(job, set, "tileheight", 1, UINT16_MAX);
  int margin = size_of(job, set, "margin", 0), spacing = size_of(job, set, "spacing", 0);
  int columns = (image->width - margin + spacing) / (width + spacing);
  int rows = (image->height - margin + spacing) / (height + spacing);
  int number = (int)tile.number;
  if (columns < 1 || number / columns >= rows) return false;
  *area = (th_area){margin + number % columns * (width + spacing),
                    margin + number / columns * (height + spacing), width, height};
  return true;
}

/* An LDtk IntGrid's value. */
static const picture *plain_square(import_job *job, const json_t *tile, th_area *area) {
  int32_t rgb = tiled_rgb(job, tile, "fill");
  picture *dot = picture_new(job, size_of(job, tile, "side", 1), size_of(job, tile, "side", 1));
  for (int i = 0; i < dot->width * dot->height; i++) {
    dot->pixels[i] =
        (picture_pixel){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, PICTURE_OPAQUE};
  }
  *area = (th_area){0, 0, dot->width, dot->height};
  return dot;
}

const picture *tiled_tile_picture(tiled_library *library, tiled_tile tile, bool needed,
                                  th_area *area) {
  import_job *job = library->job;
  const json_t *set = tile.tileset ? tile.tileset->tree : NULL;
  if (*tiled_text(tile.tree, "fill")) return plain_square(job, tile.tree, area);
  const json_t *owner = *tiled_text(set, "image") ? set : tile.tree;
  if (*tiled_text(owner, "image")) {
    const picture *image = load_image(library, tile, owner, needed);
    if (!image || (owner == set && place_in_grid(job, tile, image, area))) return image;
    const json_t *crop = set ? owner : json_object_get(owner, "crop");
    if (owner != set) {
      *area = (th_area){size_of(job, crop, "x", 0), size_of(job, crop, "y", 0),
                        size_of(job, crop, "width", image->width),
                        size_of(job, crop, "height", image->height)};
      return image;
    }
  }
  import_note(job,
              "tileset " IMPORT_QUOTED " has no picture for some tiles in use, which are blank",
              tiled_text(set, "name"));
  return NULL;
}

/* A template's XML has a list where its JSON has one item. */
static json_t *only_item(const json_t *root, const char *item, const char *list) {
  json_t *found = json_object_get(root, item);
  return found ? found : json_array_get(json_object_get(root, list), 0);
}

/* The id after those of the map's last tileset. */
static uint32_t next_free_id(tiled_library *library) {
  if (!library->tileset_count) return 1;
  import_job *job = library->job;
  tiled_tileset *last = &library->tilesets[library->tileset_count - 1];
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
static int64_t id_shift(tiled_library *library, json_t *own_set) {
  import_job *job = library->job;
  const char *source = tiled_text(own_set, "source"),
             *path = import_path_from(job, job->reading, source);
  if (!*source) import_refuse(job, "the template has a tile but no tileset file");
  int64_t own_first_id = tiled_whole(job, own_set, "firstgid", 1, TILED_ID_MASK);
  for (const tiled_tileset *set = library->tilesets;
       set < library->tilesets + library->tileset_count; set++) {
    if (host_same_file(path, set->path)) return set->first_id - own_first_id;
  }
  job->reading = job->wanted.path;
  uint32_t first_id = next_free_id(library);
  tiled_add_tileset(library, (tiled_tileset){first_id, own_set, path});
  return first_id - own_first_id;
}

json_t *tiled_template(tiled_library *library, const char *source) {
  import_job *job = library->job;
  json_t *object = json_object_get(library->templates, source);
  if (object) return object;
  const json_t *root =
      tiled_parse(job, import_read(job, import_path_from(job, job->wanted.path, source)));
  object = only_item(root, "object", "objects");
  if (!json_is_object(object)) import_refuse(job, "the template has no object");
  int64_t cell = tiled_whole(job, object, "gid", 0, UINT32_MAX);
  if (cell) {
    cell += id_shift(library, only_item(root, "tileset", "tilesets"));
    json_object_set_new(object, "gid", json_integer(cell));
  }
  json_object_set(library->templates, source, object);
  job->reading = job->wanted.path;
  return object;
}
