/* Moves a box through a grid of walls, one axis at a time. Every line of cells that its leading
 * edge enters is tested, so no speed carries it through a wall. */
#include "engine/draw/tileset.h"

/* Pixels along one axis. */
typedef struct {
  int start, size;
} extent;

static int cell_of(int pixel, int size) { return (pixel < 0 ? pixel - size + 1 : pixel) / size; }

/* Whether a box that covers `side` is stopped from going in `direction` into a row or a column. */
static bool line_stops(const th_walls *walls, int line, extent side, unsigned direction) {
  bool is_row = direction & (TH_UP | TH_DOWN);
  int size = is_row ? walls->cell_width : walls->cell_height;
  for (int at = cell_of(side.start, size); at * size < side.start + side.size; at++) {
    int kind = is_row ? walls->at(walls, at, line) : walls->at(walls, line, at);
    if (kind == TH_WALL || (kind == TH_LEDGE && direction == TH_DOWN)) return true;
  }
  return false;
}

bool th_in_wall(th_area area, const th_walls *walls) {
  if (area.width <= 0 || area.height <= 0) return false;
  int size = walls->cell_height;
  for (int row = cell_of(area.y, size); row * size < area.y + area.height; row++) {
    if (line_stops(walls, row, (extent){area.x, area.width}, TH_UP)) return true;
  }
  return false;
}

/* Returns the direction in which it was stopped, or 0. A box that rests against a wall is stopped
 * by the least push toward it, so one that stands on a floor is told so in every tick. */
static unsigned slide(th_body *body, th_fix distance, bool upright, const th_walls *walls) {
  th_fix *place = upright ? &body->y : &body->x;
  int length = upright ? body->height : body->width;
  int size = upright ? walls->cell_height : walls->cell_width;
  extent side = {th_whole(upright ? body->x : body->y), upright ? body->width : body->height};
  int from = th_whole(*place);
  *place += distance;
  if (distance > 0) {
    unsigned direction = upright ? TH_DOWN : TH_RIGHT;
    for (int line = cell_of(from + length - 1, size) + 1; TH_FIX(line * size - length) < *place;
         line++) {
      if (!line_stops(walls, line, side, direction)) continue;
      *place = TH_FIX(line * size - length);
      return direction;
    }
  } else if (distance < 0) {
    unsigned direction = upright ? TH_UP : TH_LEFT;
    for (int line = cell_of(from, size); TH_FIX(line * size) > *place; line--) {
      if (!line_stops(walls, line - 1, side, direction)) continue;
      *place = TH_FIX(line * size);
      return direction;
    }
  }
  return 0;
}

/* Tries the move again from each place within `slip` pixels to either side, nearest first. */
static bool slip_round(th_body *body, th_body start, th_fix distance, bool upright,
                       const th_walls *walls) {
  for (int pixels = 1; pixels <= start.slip; pixels++) {
    for (int side = -1; side <= 1; side += 2) {
      th_body tried = start;
      th_fix *across = upright ? &tried.x : &tried.y;
      *across = TH_FIX(th_whole(*across));
      if (slide(&tried, TH_FIX(side * pixels), !upright, walls)) continue;
      if (slide(&tried, distance, upright, walls)) continue;
      *body = tried;
      return true;
    }
  }
  return false;
}

unsigned th_move(th_body *body, th_fix across, th_fix down, const th_walls *walls) {
  const th_body start = *body;
  unsigned stopped = slide(body, across, false, walls);
  stopped |= slide(body, down, true, walls);
  bool straight = !across || !down;
  bool slipped = stopped && straight && slip_round(body, start, across + down, !across, walls);
  return slipped ? 0 : stopped;
}

static int map_wall(const th_walls *walls, int column, int row) {
  const th_map *map = walls->world;
  if ((unsigned)column >= map->columns || (unsigned)row >= map->rows) return TH_WALL;
  const uint8_t *kinds = walls->kinds;
  return kinds[th_cell_of(map, (unsigned)(row * map->columns + column))];
}

th_walls th_map_walls(const th_map *map, const void *kinds) {
  const th_tileset *set = map->tileset;
  return (th_walls){map_wall, map, set ? set->cell_width : map->tiles->width,
                    set ? set->cell_height : map->tiles->height, kinds};
}

/* The walls' own cells are the grid's, or single pixels if it has masks. */
int th_wall_grid_at(const th_walls *walls, int column, int row) {
  enum { PIXELS_A_BYTE = 4, FIRST_MASK = TH_LEDGE + 1 };
  const th_wall_grid *grid = walls->world;
  unsigned width = grid->masks ? grid->cell_width : 1, height = grid->masks ? grid->cell_height : 1;
  unsigned x = (unsigned)column, y = (unsigned)row;
  if (x >= grid->columns * width || y >= grid->rows * height) return TH_WALL;
  unsigned cell = grid->cells ? grid->cells[y / height * grid->columns + x / width] : TH_OPEN;
  if (cell == TH_LEDGE && y % height) return TH_OPEN;
  if (cell < FIRST_MASK || !grid->masks) return (int)cell;
  unsigned at = ((cell - FIRST_MASK) * height + y % height) * width + x % width;
  return grid->masks[at / PIXELS_A_BYTE] >> at % PIXELS_A_BYTE * 2 & 3;
}
