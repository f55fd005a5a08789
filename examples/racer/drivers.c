/* The rivals and the autoplayer, which all chase a point further along the racing line. */
#include "racer.h"

const racer_driver racer_drivers[CARS] = {
    {"You", TH_RGB(0xFF5040), 100, 0},   {"Zoë", TH_RGB(0x58A0FF), 95, -4},
    {"André", TH_RGB(0xF8C828), 90, 8},  {"Søren", TH_RGB(0x30D898), 86, -10},
    {"Łucja", TH_RGB(0xC888FF), 83, 12}, {"Iñigo", TH_RGB(0xF0F0F0), 80, -12},
};

enum { LOOK_AHEAD = 3 /* points of the line */, PASSING_ROOM = 16, CLOSE = 48 /* pixels */ };

/* Its own lane, unless a slower car is just ahead. */
static int choose_lane(const racer_state *game, int driver) {
  const racer_car *car = &game->cars[driver];
  th_point at = racer_middle(car);
  for (int i = 0; i < game->car_count; i++) {
    th_point other = racer_middle(&game->cars[i]), gap = {other.x - at.x, other.y - at.y};
    if (i == driver || !th_within(gap, CLOSE) || game->cars[i].speed > car->speed) continue;
    int bearing = th_turn(car->heading, th_atan2(gap.y, gap.x));
    if (th_abs(bearing) < TH_DEGREES(30)) return bearing > 0 ? -PASSING_ROOM : PASSING_ROOM;
  }
  return racer_drivers[driver].lane;
}

racer_hands racer_think(const racer_state *game, int driver) {
  const racer_car *car = &game->cars[driver];
  int target = car->passed + LOOK_AHEAD;
  th_point at = racer_middle(car), goal = racer_line_point(target);
  th_point aside = th_polar(racer_line_heading(target) + TH_DEGREES(90), choose_lane(game, driver));
  int error = th_turn(car->heading, th_atan2(goal.y + aside.y - at.y, goal.x + aside.x - at.x));
  /* Rivals ease off when well ahead and press on when behind, which keeps the race close. */
  int lag = th_clamp(game->cars[PLAYER].passed - car->passed, -14, 8);
  return (racer_hands){.steer = th_clamp(error * 100 / TH_DEGREES(24), -100, 100),
                       .power = racer_drivers[driver].power + game->form[driver] + lag,
                       .brakes = th_abs(error) > TH_DEGREES(50)};
}

th_controls racer_autoplay(const void *state, void *memory) {
  const racer_state *game = state;
  (void)memory;
  if (game->phase != RACING) return (th_controls){0};
  int steer = racer_think(game, PLAYER).steer;
  if (th_abs(steer) < 45) return (th_controls){0};
  return (th_controls){.held = steer < 0 ? TH_LEFT : TH_RIGHT};
}
