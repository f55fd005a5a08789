/* The three bosses. Each shakes, attacks, and is then dazed for long enough to be stomped once.
 * Every hit makes its next attack longer or faster. */
#include "gear_hop.h"
#include "sound.h"

/* Ticks. */
enum { WINDING_TICKS = 40, DAZED_TICKS = 140, REELING_TICKS = 36, BOMB_GAP = 38, SLAM_REST = 16 };
enum {
  HIT_POINTS = 300,
  BOSS_POINTS = 2000,
  TRAP_TILES = 3, /* how far in the robot comes before the gate shuts */

  CHARGE_SPEED = TH_PER_SECOND(125),
  CHARGE_GAIN = TH_PER_SECOND(12), /* for each hit */
  CHARGE_GRIP = 30,
  HOVER_HEIGHT = 96,
  HOVER_SPEED = TH_PER_SECOND(120),
  HOVER_GRIP = 14,
  LEAP_SPEED = TH_PER_SECOND(330),
  LEAP_TICKS = 56,
  LONGEST_LEAP = TH_PER_SECOND(130),
  GRAVITY = 2 * LEAP_SPEED / LEAP_TICKS,

  ROCK_HEIGHT = 104,
  ROCK_GAP = 56,
  SHOT_GRAVITY = 1, /* sixteenths of a pixel */
  SHOT_RADIUS = 4,
  SPARK_SPEED = 2,
};

static int middle_of_robot(const hop_state *game) {
  return th_whole(game->robot.x) + HOP_ROBOT_WIDTH / 2;
}

static int middle_of(const hop_boss *boss) { return th_whole(boss->x) + HOP_BOSS_WIDTH / 2; }

static void enter_mode(hop_boss *boss, hop_boss_mode mode) {
  boss->mode = mode;
  boss->ticks = boss->strokes = 0;
  boss->speed_x = boss->speed_y = 0;
}

static int find_along(const hop_state *game, int column, int row, int step, int cell) {
  while (column > 0 && column < HOP_COLUMNS - 1 && hop_cell(game, column, row) != cell) {
    column += step;
  }
  return column;
}

void hop_add_boss(hop_state *game, int column, int row) {
  int exit = find_along(game, column, row, 1, HOP_GATE), floor = (row + 1) * HOP_TILE;
  game->boss = (hop_boss){
      .x = TH_FIX(column * HOP_TILE),
      .y = TH_FIX(floor - HOP_BOSS_HEIGHT),
      .left = (find_along(game, column, row, -1, HOP_ENTRANCE) + 1) * HOP_TILE,
      .right = exit * HOP_TILE,
      .floor = floor,
      .mode = HOP_BOSS_WAITING,
      .facing = -1,
  };
  hop_set_gate(game, exit, HOP_GATE);
}

/* ---- Shots ---- */

static void add_shot(hop_state *game, int x, int y, int speed_x) {
  hop_shot *shot = TH_POOL_TAKE(game->shots);
  if (shot) *shot = (hop_shot){.alive = 1, .speed_x = speed_x, .x = x, .y = y * 16};
}

static void send_sparks(hop_state *game, int x) {
  add_shot(game, x, game->boss.floor - SHOT_RADIUS - 1, -SPARK_SPEED);
  add_shot(game, x, game->boss.floor - SHOT_RADIUS - 1, SPARK_SPEED);
}

static void move_shots(hop_state *game) {
  const hop_boss *boss = &game->boss;
  for (hop_shot *shot = game->shots; shot < game->shots + HOP_SHOTS; shot++) {
    if (!shot->alive) continue;
    if (!shot->speed_x) shot->speed_y += SHOT_GRAVITY;
    shot->x += shot->speed_x;
    shot->y += shot->speed_y;
    th_point at = hop_shot_at(shot);
    if (at.x > boss->left && at.x < boss->right && at.y + SHOT_RADIUS < boss->floor) continue;
    shot->alive = 0;
    hop_burst(game, HOP_RUBBLE, at.x, at.y);
    bool bursts = hop_setting_of(game->level) == HOP_CAVES && boss->hits >= 2 && !shot->speed_x;
    if (bursts && boss->strokes % 2) send_sparks(game, at.x);
  }
}

/* ---- Attacks. Each returns true when it is over. ---- */

/* Returns true if it met a gate. */
static bool advance(hop_boss *boss) {
  th_fix wanted = boss->x + boss->speed_x;
  boss->x = th_clamp(wanted, TH_FIX(boss->left), TH_FIX(boss->right - HOP_BOSS_WIDTH));
  return boss->x != wanted;
}

/* Returns true if it is on the floor. */
static bool drop(hop_boss *boss) {
  th_fix lowest = TH_FIX(boss->floor - HOP_BOSS_HEIGHT);
  boss->speed_y += GRAVITY;
  boss->y = th_min(boss->y + boss->speed_y, lowest);
  if (boss->y == lowest) boss->speed_y = 0;
  return boss->y == lowest;
}

static void thud(hop_state *game) {
  hop_burst(game, HOP_DUST, middle_of(&game->boss), game->boss.floor - 1);
  th_sound(hop_thud_sound);
}

/* The beetle king runs from gate to gate, and each blow brings rocks down. */
static bool charge(hop_state *game) {
  hop_boss *boss = &game->boss;
  int speed = boss->facing * (CHARGE_SPEED + boss->hits * CHARGE_GAIN);
  boss->speed_x = th_approach(boss->speed_x, speed, CHARGE_GRIP);
  if (!advance(boss)) return false;
  thud(game);
  for (int rock = 0; rock < (boss->hits + 1) / 2; rock++) {
    int x = middle_of_robot(game) - rock * ROCK_GAP * boss->facing;
    add_shot(game, x, boss->floor - ROCK_HEIGHT, 0);
  }
  boss->speed_x = 0;
  boss->facing = -boss->facing;
  return ++boss->strokes == 2;
}

/* The drone queen weaves overhead and lets bombs fall, until her rotor stalls. */
static bool bombard(hop_state *game) {
  hop_boss *boss = &game->boss;
  boss->y = th_approach(boss->y, TH_FIX(boss->floor - HOVER_HEIGHT), TH_FIX(3));
  boss->facing = middle_of_robot(game) < middle_of(boss) ? -1 : 1;
  boss->speed_x = th_approach(boss->speed_x, boss->facing * HOVER_SPEED, HOVER_GRIP);
  if (advance(boss)) boss->speed_x = 0;
  if (boss->ticks % BOMB_GAP) return false;
  if (boss->strokes++ == 4 + boss->hits / 2) return true;
  add_shot(game, middle_of(boss), th_whole(boss->y) + HOP_BOSS_HEIGHT, 0);
  th_sound(hop_fire_sound);
  return false;
}

/* The jammer leaps at the robot, and each landing sends sparks along the floor. */
static bool slam(hop_state *game) {
  hop_boss *boss = &game->boss;
  if (boss->ticks < SLAM_REST) return false;
  if (boss->ticks == SLAM_REST) {
    int gap = middle_of_robot(game) - middle_of(boss);
    boss->facing = gap < 0 ? -1 : 1;
    boss->speed_x = th_clamp(TH_FIX(gap) / LEAP_TICKS, -LONGEST_LEAP, LONGEST_LEAP);
    boss->speed_y = -LEAP_SPEED;
  }
  advance(boss);
  if (!drop(boss)) return false;
  thud(game);
  send_sparks(game, middle_of(boss));
  boss->ticks = 0;
  return ++boss->strokes == 3 + boss->hits / 2;
}

/* ---- The fight ---- */

void hop_hit_boss(hop_state *game) {
  hop_boss *boss = &game->boss;
  bool beaten = ++boss->hits == HOP_BOSS_HEARTS;
  int points = beaten ? BOSS_POINTS : HIT_POINTS;
  th_add_score(points);
  hop_pop_up(game, 0, points, middle_of(boss) - HOP_TILE / 2, th_whole(boss->y));
  TH_EVENT("boss", TH_NUMBER("hearts", HOP_BOSS_HEARTS - boss->hits));
  enter_mode(boss, beaten ? HOP_BOSS_FALLING : HOP_BOSS_REELING);
  if (!beaten) return;
  TH_ZERO(game->shots);
  th_music(NULL);
  if (!game->was_hurt) th_award(HOP_MEDAL_UNHURT);
}

static void spring_trap(hop_state *game) {
  hop_boss *boss = &game->boss;
  if (th_whole(game->robot.x) < boss->left + TRAP_TILES * HOP_TILE) return;
  hop_set_gate(game, hop_tile_of(boss->left) - 1, HOP_GATE);
  enter_mode(boss, HOP_BOSS_WINDING);
  th_sound(hop_thud_sound);
  hop_play_theme(game);
}

static void fall_apart(hop_state *game) {
  enum { BURST_TICKS = 10 };
  hop_boss *boss = &game->boss;
  if (boss->ticks % BURST_TICKS) return;
  int x = th_whole(boss->x) + th_random(HOP_BOSS_WIDTH);
  hop_burst(game, HOP_SCRAP, x, th_whole(boss->y) + th_random(HOP_BOSS_HEIGHT));
  th_sound(hop_crumble_sound);
  if (boss->ticks < HOP_BOSS_FALLS) return;
  hop_set_gate(game, hop_tile_of(boss->right), HOP_TAKEN);
  enter_mode(boss, HOP_BOSS_BEATEN);
  th_sound(hop_prize_sound);
}

void hop_move_boss(hop_state *game) {
  static bool (*const attacks[HOP_SETTINGS])(hop_state *) = {charge, bombard, slam};
  hop_boss *boss = &game->boss;
  if (boss->mode == HOP_BOSS_WAITING) spring_trap(game);
  if (!hop_in_fight(game)) return;
  boss->ticks++;
  move_shots(game);
  if (boss->mode != HOP_BOSS_ATTACKING) drop(boss);
  switch (boss->mode) {
  case HOP_BOSS_WINDING:
    if (boss->ticks == WINDING_TICKS) enter_mode(boss, HOP_BOSS_ATTACKING);
    break;
  case HOP_BOSS_ATTACKING:
    if (attacks[hop_setting_of(game->level)](game)) enter_mode(boss, HOP_BOSS_DAZED);
    break;
  case HOP_BOSS_FALLING:
    fall_apart(game);
    break;
  default:
    if (boss->ticks < (boss->mode == HOP_BOSS_DAZED ? DAZED_TICKS : REELING_TICKS)) break;
    enter_mode(boss, HOP_BOSS_WINDING);
    th_sound(hop_skid_sound);
  }
}
