/* The autoplayer: choose a heading for the job in hand, fly it in the mind, and take another if
 * that one meets a bullet, a plane or the ground. It holds only what a D-pad can. */
#include "duel.h"

enum {
  EIGHTH_TURN = TH_DEGREES(45),
  FORESIGHT_TICKS = 30,
  GROUND_MARGIN = 44, /* enough to pull out late */
  BOMBING_ROW = 175,

  FAR = WORLD_WIDTH * 4,
};

typedef struct {
  th_point offset;
  int cost;
} errand;

static void consider(errand *best, const duel_flight *me, th_point offset, int reluctance) {
  int turn = th_abs(th_turn(me->heading, th_atan2(offset.y, offset.x)));
  int cost = (int)th_length(offset.x, offset.y) + turn / 200 + reluctance;
  if (cost < best->cost) *best = (errand){offset, cost};
}

/* Attacks from far off, and otherwise opens the range for another run. */
static th_point strafe(const duel_flight *me, const duel_airship *airship) {
  enum { BREAK_OFF = AIRSHIP_HALF_WIDTH + 45, RUN_UP = 210 };
  th_point offset = duel_offset(me, airship->x, airship->y);
  bool closing = th_sign(offset.x) == th_sign(th_cos(me->heading));
  if (!th_within(offset, closing ? BREAK_OFF : RUN_UP)) return offset;
  return (th_point){offset.x > 0 ? -RUN_UP : RUN_UP, offset.y};
}

/* A plane that hides close underneath, too low to dive at, would stay there for ever. */
static th_point pursue(const duel_flight *me, const duel_plane *enemy) {
  enum { CLOSE = 48, ALONGSIDE = TH_DEGREES(25) };
  const duel_flight *them = &enemy->flight;
  th_point offset = duel_offset(me, them->x, them->y);
  bool hides = th_within(offset, CLOSE) && offset.y > th_abs(offset.x) &&
               th_abs(th_turn(me->heading, them->heading)) < ALONGSIDE &&
               duel_altitude(them->x, them->y) < GROUND_MARGIN;
  return hides ? (th_point){0, -CLOSE} : duel_aim_at(me, enemy);
}

static th_angle choose_heading(const duel_state *duel) {
  const duel_flight *me = &duel->player.flight;
  errand best = {{th_cos(me->heading) < 0 ? -100 : 100, CRUISE_ROW - th_whole(me->y)}, FAR};
  for (int i = 0; i < TH_COUNT(duel->enemies); i++)
    if (duel_flying(&duel->enemies[i])) consider(&best, me, pursue(me, &duel->enemies[i]), 0);
  if (duel->airship.alive && !duel->airship.falling)
    consider(&best, me, strafe(me, &duel->airship), 200);
  for (int i = 0; i < TH_COUNT(duel->parachutes); i++) {
    const duel_parachute *crate = &duel->parachutes[i];
    if (!crate->alive || crate->kind == PILOT) continue;
    th_point offset = duel_offset(me, crate->x, crate->y);
    if (duel_altitude(crate->x, crate->y) > GROUND_MARGIN && !th_within(offset, PLANE_RADIUS))
      consider(&best, me, offset, crate->kind == REPAIR ? 0 : 120);
  }
  /* With nothing else to do, a level run round the world passes over every target. */
  if (best.cost == FAR && duel->phase == RAID) best.offset.y = BOMBING_ROW - th_whole(me->y);
  return th_atan2(best.offset.y, best.offset.x);
}

static th_angle keep_flying(const duel_flight *me, th_angle goal) {
  if (duel_too_low(me, GROUND_MARGIN)) return duel_pitch(me, -40);
  bool slow = me->speed < TH_FIX(STALL_SPEED + 18);
  bool high = me->y < TH_FIX(THIN_AIR + 20);
  return th_sin(goal) < 0 && (slow || high) ? duel_pitch(me, 5) : goal;
}

static int shot_danger(const duel_shot *shot, const duel_flight *me, int ticks) {
  if (shot->alive < ticks || (shot->kind != ENEMY_SHOT && shot->kind != FLAK_SHELL)) return 0;
  if (shot->kind == FLAK_SHELL && shot->alive > ticks + 2) return 0;
  th_point offset =
      duel_offset(me, shot->x + shot->speed_x * ticks, shot->y + shot->speed_y * ticks);
  return th_within(offset, shot->kind == FLAK_SHELL ? FLAK_RADIUS + 4 : PLANE_RADIUS);
}

static int danger_at(const duel_state *duel, const duel_flight *me, int ticks) {
  int danger = duel_altitude(me->x, me->y) < GROUND_MARGIN / 2 ? 20 : me->stalled;
  for (int i = 0; i < TH_COUNT(duel->shots); i++)
    danger += 2 * shot_danger(&duel->shots[i], me, ticks);
  for (int i = 0; i < TH_COUNT(duel->enemies); i++) {
    const duel_flight *enemy = &duel->enemies[i].flight;
    if (!duel_flying(&duel->enemies[i])) continue;
    th_point velocity = duel_velocity(enemy);
    th_point offset = duel_offset(me, enemy->x + velocity.x * ticks, enemy->y + velocity.y * ticks);
    danger += th_within(offset, PLANE_RADIUS + 3);
  }
  return danger + 3 * duel_in_airship(&duel->airship, me->x, me->y, PLANE_RADIUS);
}

static int danger_toward(const duel_state *duel, th_angle goal) {
  duel_flight me = duel->player.flight;
  int danger = 0;
  for (int ticks = 1; ticks <= FORESIGHT_TICKS; ticks++) {
    duel_fly(&me, goal);
    if (ticks % 2 == 0) danger += danger_at(duel, &me, ticks);
  }
  return danger + (duel_too_low(&me, 4) ? 20 : 0);
}

static th_angle dodge(const duel_state *duel, th_angle goal) {
  static const int swerves[] = {-35, 35, -90, 90};
  int least = danger_toward(duel, goal);
  for (int i = 0; least && i < TH_COUNT(swerves); i++) {
    th_angle swerve = (th_angle)(duel->player.flight.heading + TH_DEGREES(swerves[i]));
    int danger = danger_toward(duel, swerve);
    if (danger >= least) continue;
    least = danger;
    goal = swerve;
  }
  return goal;
}

/* Holds the first of the eight directions at or past the goal, and lets go on reaching it. */
static th_controls steer(const duel_flight *me, th_angle goal) {
  int turn = th_clamp(th_turn(me->heading, goal), -2 * EIGHTH_TURN, 2 * EIGHTH_TURN);
  if (th_abs(turn) <= TURN_PER_TICK) return (th_controls){0};
  th_angle past = (th_angle)(me->heading + turn + (turn > 0 ? EIGHTH_TURN - 1 : 0));
  th_point push = th_polar(past / EIGHTH_TURN * EIGHTH_TURN, 100);
  return (th_controls){.x = (int8_t)push.x, .y = (int8_t)push.y};
}

static bool worth_bombing(const duel_state *duel) {
  enum { FRESH_BOMB = UINT8_MAX - TH_MS(500), TRUCK_LEAD = 18 };
  if (!duel->bombs) return false;
  for (int i = 0; i < TH_COUNT(duel->shots); i++)
    if (duel->shots[i].kind == BOMB && duel->shots[i].alive > FRESH_BOMB) return false;
  th_fix landing = duel_bomb_landing(&duel->player.flight);
  for (int i = 0; i < TH_COUNT(duel->targets); i++) {
    const duel_target *target = &duel->targets[i];
    th_fix x = target->x + (target->kind == TRUCK ? TH_FIX(target->direction * TRUCK_LEAD) : 0);
    if (duel_standing(target) && th_abs(duel_across(landing, x)) < TH_FIX(BLAST_RADIUS / 2))
      return true;
  }
  return false;
}

static th_controls with_two_buttons(const duel_state *duel, th_angle goal) {
  int turn = th_turn(duel->player.flight.heading, goal);
  if (worth_bombing(duel)) return (th_controls){TH_LEFT | TH_RIGHT};
  if (th_abs(turn) <= TURN_PER_TICK) return (th_controls){0};
  return (th_controls){turn < 0 ? TH_LEFT : TH_RIGHT};
}

th_controls duel_autoplay(const void *state, void *memory) {
  const duel_state *duel = state;
  const duel_flight *me = &duel->player.flight;
  (void)memory;
  if (!duel_flying(&duel->player)) return (th_controls){0};
  th_angle goal = duel->phase == LESSON_CLIMB ? TH_DEGREES(270)
                                              : dodge(duel, keep_flying(me, choose_heading(duel)));
  if (th_uses_fallback()) return with_two_buttons(duel, goal);
  th_controls controls = steer(me, goal);
  if (duel_has_target(duel)) controls.held |= TH_A;
  if (worth_bombing(duel)) controls.held |= TH_B;
  return controls;
}
