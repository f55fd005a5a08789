/* What a game can ask of an imported map. */
#include "engine/draw/tileset.h"
#include "engine/helpers/numbers.h"

const th_layer *th_find_layer(const th_world *world, const char *name) {
  for (int i = 0; i < world->layer_count; i++) {
    if (th_same_text(world->layers[i].name, name)) return &world->layers[i];
  }
  return NULL;
}

const th_object *th_find_object(const th_world *world, const char *name) {
  const th_object *of_class = NULL;
  for (int i = 0; i < world->object_count; i++) {
    const th_object *object = &world->objects[i];
    if (th_same_text(object->name, name)) return object;
    if (!of_class && th_same_text(object->type, name)) of_class = object;
  }
  return of_class;
}

static const th_tile *tile_of_layer(const th_world *world, const th_layer *layer, int x, int y) {
  const th_map *map = &layer->map;
  if (!map->cells) return world->tiles;
  unsigned column = (unsigned)th_wrapping_difference(x, layer->offset.x) / map->tileset->cell_width;
  unsigned row = (unsigned)th_wrapping_difference(y, layer->offset.y) / map->tileset->cell_height;
  if (column >= map->columns || row >= map->rows) return world->tiles;
  unsigned tile = th_cell_of(map, row * map->columns + column);
  return &world->tiles[tile <= map->tileset->count ? tile : 0];
}

const th_tile *th_tile_at(const th_world *world, const th_layer *layer, int x, int y) {
  if (layer) return tile_of_layer(world, layer, x, y);
  for (int i = world->layer_count - 1; i >= 0; i--) {
    const th_tile *tile = tile_of_layer(world, &world->layers[i], x, y);
    if (*tile->type || tile->property_count) return tile;
  }
  return world->tiles;
}

static bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

static int32_t saturated(int64_t value) {
  return value > INT32_MAX ? INT32_MAX : value < -INT32_MAX ? -INT32_MAX : (int32_t)value;
}

/* A float's word is its digits. The fraction is multiplied from its last digit, as on paper. */
int32_t th_times(th_field property, int32_t unit) {
  if (!property.word) return saturated((int64_t)property.number * unit);
  bool is_negative = *property.word == '-';
  const char *at = property.word + is_negative;
  int64_t whole = 0, halves = 0, size = unit < 0 ? -(int64_t)unit : unit;
  for (; is_digit(*at); at++) {
    whole = saturated(whole * 10 + *at - '0');
  }
  const char *last = at;
  while (*at == '.' && is_digit(last[1])) {
    last++;
  }
  for (; last > at; last--) {
    halves = (halves + 2 * size * (*last - '0')) / 10;
  }
  int64_t product = whole * size + (halves + 1) / 2;
  return saturated(is_negative != (unit < 0) ? -product : product);
}
