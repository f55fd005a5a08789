/* How a car moves. The engine pushes along its heading, the ground's `drag` slows it, and the
 * ground's `grip` takes away a share of its sideways speed in each tick. The rest is a slide. */
#include "racer.h"

enum {
  THRUST = 160, /* speed gained in a tick; against the road's drag it gives TOP_SPEED */
  BOOST_THRUST = 170,
  BRAKING = 200,
  TURN = 440, /* of a th_angle, in a tick at full lock */
  BRAKED_TURN = 620,
  SKID = SPEED_ONE * 6 / 10,  /* the slide at which tyres smoke */
  KNOCK = SPEED_ONE * 7 / 10, /* the slowest hit that counts */
  CAR_LENGTH = 25,            /* in pixels, for meeting other cars */
  CAR_WIDTH = 14,             /* likewise */
  SHARE = 1000,               /* drag and grip are read in thousandths */
};

th_point racer_middle(const racer_car *car) {
  return (th_point){th_whole(car->body.x) + CAR_SIZE / 2, th_whole(car->body.y) + CAR_SIZE / 2};
}

void racer_place_car(racer_car *car, th_point at, th_angle heading) {
  th_body body = {TH_FIX(at.x - CAR_SIZE / 2), TH_FIX(at.y - CAR_SIZE / 2), CAR_SIZE, CAR_SIZE, 0};
  *car = (racer_car){.body = body, .heading = heading, .passed = car->passed};
}

static bool is_player(const racer_state *game, const racer_car *car) {
  return car == &game->cars[PLAYER];
}

static int part_along(th_point velocity, th_angle heading) {
  return (velocity.x * th_cos(heading) + velocity.y * th_sin(heading)) / TH_UNIT;
}

static void leave_trace(racer_trace *trace, const racer_car *car, int ticks, bool is_dust) {
  if (!trace) return;
  th_point at = racer_middle(car), back = th_polar(car->heading, -8);
  *trace = (racer_trace){ticks, is_dust, car->heading, at.x + back.x, at.y + back.y};
}

static void show_the_strain(racer_state *game, const racer_car *car, bool on_road, bool brakes) {
  if (car->speed < SPEED_ONE / 2) return;
  bool skids = on_road && (brakes || th_abs(car->slide) > SKID);
  /* Rivals leave no marks, so that the pool lasts for the player's. */
  if (skids && is_player(game, car)) {
    if (th_ticks() % 2 == 0) leave_trace(TH_POOL_TAKE(game->marks), car, MARK_TICKS, false);
    if (th_ticks() % 12 == 0) racer_sound(SOUND_SQUEAL);
  }
  if ((skids || !on_road) && th_ticks() % 4 == 0) {
    leave_trace(TH_POOL_TAKE(game->puffs), car, PUFF_TICKS, !on_road);
  }
}

static void take_boosts_and_jumps(const racer_state *game, racer_car *car, const th_tile *ground) {
  int boost = TH_PROPERTY(ground, "boost").number, jump = TH_PROPERTY(ground, "jump").number;
  if (boost && !car->boost_ticks && is_player(game, car)) racer_sound(SOUND_BOOST);
  if (boost) car->boost_ticks = boost;
  if (jump && car->speed > TOP_SPEED / 2) {
    car->air_ticks = car->jump_ticks = jump * car->speed / TOP_SPEED;
  }
}

static void roll(racer_state *game, racer_car *car, racer_hands hands) {
  th_point at = racer_middle(car);
  const th_tile *ground = th_tile_at(racer_track, th_find_layer(racer_track, "Ground"), at.x, at.y);
  int drag = th_times(TH_PROPERTY(ground, "drag"), SHARE);
  int grip = th_times(TH_PROPERTY(ground, "grip"), SHARE);

  /* A slow car still turns a little, so that it can get away from a wall. */
  int bite = th_clamp(th_abs(car->speed), SPEED_ONE / 2, SPEED_ONE);
  car->heading += (hands.brakes ? BRAKED_TURN : TURN) * car->wheel / 100 * bite / SPEED_ONE;
  th_angle right = car->heading + TH_DEGREES(90);
  car->speed = part_along(car->velocity, car->heading);
  car->slide = part_along(car->velocity, right);

  int gripped = car->slide * grip / SHARE;
  car->slide -= gripped;
  car->speed += th_abs(gripped) / 6; /* some of a slide comes back as speed */
  car->speed += THRUST * hands.power / 100 + (car->boost_ticks ? BOOST_THRUST : 0);
  car->speed -= car->speed * drag / SHARE;
  if (hands.brakes && car->speed > SPEED_ONE) car->speed -= BRAKING;

  th_point along = th_polar(car->heading, car->speed), across = th_polar(right, car->slide);
  car->velocity = (th_point){along.x + across.x, along.y + across.y};
  show_the_strain(game, car, th_same_text(ground->type, "road"), hands.brakes);
  take_boosts_and_jumps(game, car, ground);
}

static void knock(racer_state *game, const racer_car *car, int force) {
  static const th_burst sparks = {6, 16, 2, TH_FIX(2), .colors = {TH_WHITE, TH_RGB(0xFFC830)}};
  if (force < KNOCK || !is_player(game, car) || game->phase != RACING) return;
  th_point at = racer_middle(car);
  th_particles_burst(game->sparks, TH_COUNT(game->sparks), TH_FIX(at.x), TH_FIX(at.y), &sparks);
  racer_sound(SOUND_BUMP);
  game->knocks++;
}

static void move(racer_state *game, racer_car *car) {
  th_point *velocity = &car->velocity;
  int to_fix = SPEED_ONE / TH_ONE;
  unsigned hit = th_move(&car->body, velocity->x / to_fix, velocity->y / to_fix, racer_walls);
  if (hit & (TH_LEFT | TH_RIGHT)) {
    knock(game, car, th_abs(velocity->x));
    velocity->x /= -2;
  }
  if (hit & (TH_UP | TH_DOWN)) {
    knock(game, car, th_abs(velocity->y));
    velocity->y /= -2;
  }
}

void racer_drive(racer_state *game, racer_car *car, racer_hands hands) {
  car->wheel = th_approach(car->wheel, hands.steer, 20); /* so that a tap is a small correction */
  if (game->phase == ON_THE_GRID) return;
  if (car->boost_ticks) car->boost_ticks--;
  if (!car->air_ticks) {
    roll(game, car, hands);
  } else if (--car->air_ticks == 0) {
    leave_trace(TH_POOL_TAKE(game->puffs), car, PUFF_TICKS, true);
    if (is_player(game, car)) racer_sound(SOUND_BUMP);
  }
  move(game, car);
}

static void shove(racer_state *game, racer_car *car, th_angle away, int closing) {
  th_point step = th_polar(away, TH_ONE / 2), kick = th_polar(away, closing * 2 / 3);
  th_move(&car->body, step.x, step.y, racer_walls);
  car->velocity.x += kick.x;
  car->velocity.y += kick.y;
  knock(game, car, closing);
}

/* Pixels from a car's middle to its edge, in that direction. */
static int reach(const racer_car *car, th_angle way) {
  int ahead = th_cos(way - car->heading);
  return (CAR_WIDTH + ahead * ahead / TH_UNIT * (CAR_LENGTH - CAR_WIDTH) / TH_UNIT) / 2;
}

void racer_jostle(racer_state *game) {
  for (int i = 0; i < game->car_count; i++) {
    for (int j = 0; j < i; j++) {
      racer_car *a = &game->cars[i], *b = &game->cars[j];
      th_point gap = {th_whole(b->body.x - a->body.x), th_whole(b->body.y - a->body.y)};
      if (!th_within(gap, CAR_LENGTH)) continue;
      th_angle toward = th_atan2(gap.y, gap.x);
      if (!th_within(gap, reach(a, toward) + reach(b, toward))) continue;
      int closing = th_max(part_along(a->velocity, toward) - part_along(b->velocity, toward), 0);
      shove(game, a, toward + TH_DEGREES(180), closing);
      shove(game, b, toward, closing);
    }
  }
}
