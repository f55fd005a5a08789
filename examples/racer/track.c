/* What the game reads from the map. Only this file includes it, so there is one copy in flash. */
#include "art/track.h"
#include "racer.h"

const th_world *const racer_track = &track_world;
const th_walls *const racer_walls = &track_walls;

static const th_object *line(void) { return th_find_object(&track_world, "racing line"); }

int racer_laps(void) { return TH_PROPERTY(&track_world, "laps").number; }

int racer_line_points(void) { return line()->point_count; }

th_point racer_line_point(int number) {
  const th_object *loop = line();
  th_point point = loop->points[th_wrap(number, loop->point_count)];
  return (th_point){loop->area.x + point.x, loop->area.y + point.y};
}

th_angle racer_line_heading(int number) {
  th_point from = racer_line_point(number - 1), to = racer_line_point(number + 1);
  return th_atan2(to.y - from.y, to.x - from.x);
}

th_point racer_grid_slot(int place) {
  return (th_point){track_grid_spawns[place].x, track_grid_spawns[place].y};
}
