/* One attempt at a stage: the agent, bombs, hostages, the meter and the two endings. */
#include "stealth.h"

enum {
  FOOTSTEP_TICKS = 15,
  FOOTSTEP_RANGE = 5 * NOISE_TILE / 2, /* just past TILT_QUIET; a sprint adds 1.5 tiles */
  REACH = 17,                          /* to a hostage or the exit */
  METER_DRAIN = 14,
  UNEASE_RANGE = 3 * TILE, /* a guard this near starts the heartbeat */
  CALM_BEAT_TICKS = 56,
  PANIC_BEAT_TICKS = 15,
  ENDING_TICKS = 40,
  HOSTAGE_POINTS = 100,
  STAGE_POINTS = 10, /* times its number, and as much again for each of par and no alarm */
};

void stealth_enter(stealth_state *game, int stage) {
  game->stage = (uint16_t)stage;
  game->recipe = stealth_table[stage - 1];
  game->mission = (stealth_mission){0};
  game->attempts++;
  th_set_level(stage);
  stealth_show(game, VIEW_FIELD);
}

/* This waits for the first tick, when the arena holds the new stage. */
static void take_places(stealth_state *game, const stealth_stage *stage) {
  stealth_mission *mission = &game->mission;
  mission->agent = stealth_spot(stage->start);
  mission->facing = QUARTER;
  mission->bombs = game->recipe.bombs;
  mission->phase = MISSION_READY;
  stealth_post_guards(stage, &mission->watch);
  th_music(&stealth_tune);
}

static void sparkle(stealth_mission *mission, th_point at, th_color color) {
  th_burst burst = {10, 22, 3, TH_PER_SECOND(70), .colors = {color, TH_WHITE}};
  th_particles_burst(mission->sparks, SPARKS_MAX, at.x, at.y, &burst);
}

/* ---- The agent ---- */

static void move_agent(stealth_mission *mission, const stealth_stage *stage, int x, int y) {
  int length = (int)th_length(TH_FIX(x), TH_FIX(y));
  int lean = th_min(length, TH_FIX(TILT_FULL)) - TH_FIX(TILT_DEAD);
  mission->tilt = (uint8_t)(lean > 0 ? TILT_DEAD + th_whole(lean) : 0);
  if (mission->footstep_ticks) mission->footstep_ticks--;
  if (lean <= 0) return;

  int speed = SPRINT_SPEED * lean / TH_FIX(TILT_FULL - TILT_DEAD);
  th_point before = mission->agent;
  stealth_walk(stage, &mission->agent,
               (th_point){TH_FIX(x) * speed / length, TH_FIX(y) * speed / length});
  uint32_t moved = th_length(mission->agent.x - before.x, mission->agent.y - before.y);
  mission->walked += moved;
  mission->facing = (uint8_t)stealth_sector_of(x, y);
  mission->phase = MISSION_RUNNING;
  if (mission->tilt <= TILT_QUIET || !moved || mission->footstep_ticks) return;

  int range = FOOTSTEP_RANGE + (mission->tilt - TILT_QUIET) * 3 / 5;
  stealth_make_noise(stage, &mission->watch, stealth_cell_under(mission->agent), range);
  mission->footstep_ticks = FOOTSTEP_TICKS;
  mission->surprises++;
  th_sound(stealth_footstep);
}

static int nearest_floor(const stealth_stage *stage, int x, int y) {
  int best = stage->start, least = INT32_MAX;
  for (int cell = 0; cell < CELLS; cell++) {
    th_point center = stealth_center(cell);
    int squared = (center.x - x) * (center.x - x) + (center.y - y) * (center.y - y);
    if (stage->wall[cell] || squared >= least) continue;
    least = squared;
    best = cell;
  }
  return best;
}

static void throw_bomb(stealth_mission *mission, const stealth_stage *stage, int x, int y) {
  if (!mission->bombs || mission->watch.bomb_ticks) {
    th_sound(stealth_empty);
    return;
  }
  mission->bombs--;
  mission->surprises++;
  mission->phase = MISSION_RUNNING;
  mission->thrown_from = mission->agent;
  mission->watch.bomb_cell = (uint16_t)nearest_floor(stage, x - GRID_LEFT, y - GRID_TOP);
  mission->watch.bomb_ticks = BOMB_FLIGHT_TICKS;
  th_sound(stealth_throw);
  TH_EVENT("bomb", TH_NUMBER("x", x), TH_NUMBER("y", y), TH_NUMBER("left", mission->bombs));
}

/* ---- The guards ---- */

static void announce(stealth_mission *mission, int guard, int mode) {
  static const char *const names[] = {"patrol", "listen", "investigate",
                                      "search", "chase",  "return"};
  TH_EVENT("guard", TH_NUMBER("guard", guard + 1), TH_WORD("mode", names[mode]));
  if (mode == GUARD_LISTEN) th_sound(stealth_puzzled);
  if (mode != GUARD_CHASE) return;
  mission->alarms = (uint8_t)th_min(mission->alarms + 1, UINT8_MAX);
  th_sound(stealth_alarm);
  TH_EVENT("alarm", TH_NUMBER("guard", guard + 1));
}

static void run_guards(stealth_mission *mission, const stealth_stage *stage) {
  stealth_watch *watch = &mission->watch;
  uint8_t modes[GUARDS_MAX];
  for (int i = 0; i < GUARDS_MAX; i++) {
    modes[i] = watch->guards[i].mode;
  }
  if (watch->bomb_ticks == 1) th_sound(stealth_bang);
  stealth_step_watch(stage, watch);
  int rise = 0;
  for (int i = 0; i < stage->guard_count; i++) {
    stealth_guard *guard = &watch->guards[i];
    rise += stealth_guard_looks(stage, guard, mission->agent);
    if (guard->mode != modes[i]) announce(mission, i, guard->mode);
    if (guard->mode == GUARD_CHASE) mission->surprises++;
  }
  mission->meter = (uint16_t)th_clamp(mission->meter + (rise ? rise : -METER_DRAIN), 0, METER_FULL);
}

static void beat_heart(stealth_mission *mission, const stealth_stage *stage) {
  bool uneasy = mission->meter > 0;
  for (int i = 0; i < stage->guard_count; i++) {
    uneasy |= stealth_within(mission->watch.guards[i].at, mission->agent, UNEASE_RANGE);
  }
  if (mission->heartbeat_ticks < CALM_BEAT_TICKS) mission->heartbeat_ticks++;
  /* The root quickens it early, while there is still time to act. */
  int panic = (int)th_sqrt((uint32_t)mission->meter * METER_FULL);
  int period = CALM_BEAT_TICKS - (CALM_BEAT_TICKS - PANIC_BEAT_TICKS) * panic / METER_FULL;
  if (!uneasy || mission->heartbeat_ticks < period) return;
  mission->heartbeat_ticks = 0;
  th_sound(stealth_heartbeats[panic * HEARTBEATS / (METER_FULL + 1)]);
}

/* ---- Objectives and endings ---- */

/* A stage that is played again adds only what it does better. */
static void earn(stealth_state *game, int points) {
  uint16_t *best = &game->points[game->stage - 1];
  game->mission.points = (uint16_t)(game->mission.points + points);
  if (game->mission.points <= *best) return;
  th_add_score(game->mission.points - *best);
  *best = game->mission.points;
}

static void free_hostages(stealth_state *game, const stealth_stage *stage) {
  stealth_mission *mission = &game->mission;
  for (int i = 0; i < stage->hostage_count; i++) {
    th_point spot = stealth_spot(stage->hostages[i]);
    if (mission->freed >> i & 1 || !stealth_within(spot, mission->agent, REACH)) continue;
    mission->freed |= (uint8_t)(1 << i);
    earn(game, HOSTAGE_POINTS);
    sparkle(mission, spot, TH_RGB(0xFF70D0));
    TH_EVENT("freed", TH_NUMBER("hostage", i + 1));
    th_sound(stealth_exit_is_open(game) ? stealth_opened : stealth_freed);
    if (!stealth_exit_is_open(game)) continue;
    sparkle(mission, stealth_spot(stage->exit), TH_RGB(0x40FF80));
    th_event("exit_open");
  }
}

static void clear(stealth_state *game) {
  stealth_mission *mission = &game->mission;
  mission->phase = MISSION_CLEARED;
  game->is_record = stealth_note_time(&game->save, game->stage, mission->time);
  int feats = 1 + (mission->time <= game->recipe.par) + !mission->alarms;
  earn(game, STAGE_POINTS * game->stage * feats);
  stealth_award_medals(game);
  sparkle(mission, mission->agent, TH_RGB(0x40FF80));
  th_music(NULL);
  th_sound(stealth_cleared);
  TH_EVENT("cleared", TH_NUMBER("level", game->stage), TH_NUMBER("time", mission->time),
           TH_NUMBER("par", game->recipe.par), TH_NUMBER("alarms", mission->alarms),
           TH_NUMBER("record", game->is_record));
}

static void capture(stealth_state *game) {
  game->mission.phase = MISSION_CAUGHT;
  th_music(NULL);
  th_sound(stealth_caught);
  TH_EVENT("caught", TH_NUMBER("level", game->stage), TH_NUMBER("time", game->mission.time));
}

static void play_ending(stealth_state *game) {
  if (++game->mission.phase_ticks < ENDING_TICKS) return;
  if (game->mission.phase == MISSION_CAUGHT) {
    th_lose("CAUGHT");
  } else {
    stealth_show(game, VIEW_CLEARED);
    th_save(); /* only now, when nothing moves */
  }
}

void stealth_update_mission(stealth_state *game, const th_input *input, bool tapped) {
  const stealth_stage *stage = stealth_stage_now();
  stealth_mission *mission = &game->mission;
  if (mission->phase == MISSION_NEW) take_places(game, stage);
  mission->age++;
  th_particles_update(mission->sparks, SPARKS_MAX);
  if (mission->phase >= MISSION_CAUGHT) {
    play_ending(game);
    return;
  }
  if (tapped)
    throw_bomb(mission, stage, input->touch_x, input->touch_y + stealth_agent_scroll(game));
  move_agent(mission, stage, input->x, input->y);
  if (mission->phase == MISSION_RUNNING && mission->time < UINT16_MAX) mission->time++;
  run_guards(mission, stage);
  beat_heart(mission, stage);
  free_hostages(game, stage);
  if (mission->meter == METER_FULL) {
    capture(game);
  } else if (stealth_exit_is_open(game) &&
             stealth_within(stealth_spot(stage->exit), mission->agent, REACH)) {
    clear(game);
  }
}
