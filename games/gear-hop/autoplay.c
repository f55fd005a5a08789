/* The autoplayer. It knows nothing of the levels, and finds its way by imagining moves.
 *
 * A move lasts from one footing to the next: a few steps, or a whole jump. The plan is a chain of
 * moves that reaches a second or two ahead. At its far end every move is tried and rated, and the
 * best is added; where none is safe, the plan backs up and takes the next best. The near end is
 * played, and the plan is dropped whenever the robot is not where it was meant to be.
 *
 * Headway is measured by the shortest way round the walls to the flag. In a boss's lair it is
 * toward a safe distance from the boss, or toward the boss when it is dazed. */
#include "gear_hop.h"

enum {
  PLAN_LENGTH = 10,
  SHORTEST_PLAN = 6,   /* below this it thinks whatever that costs */
  STEPS_A_TICK = 28,   /* of th_imagine, on average */
  SAVED_STEPS = 400,   /* that it may put by for a hard place */
  MOST_STEPS = 6000,   /* in one tick */
  LONGEST_MOVE = 110,  /* ticks */
  DRIFT_TICKS = 12,    /* the length of a move in an updraft */
  PATIENCE = 240,      /* ticks without headway before it tries moves at random */
  TALLY_READING = 130, /* ticks */
  SAFE_DISTANCE = 72,  /* pixels from a boss */
  ALWAYS = 255,
};

/* Ratings. Running flat out is worth 160. */
enum {
  HEADWAY_WORTH = 64, /* for a pixel a tick */
  PRIZE_WORTH = 90,
  BOSS_PRIZES = 6, /* that a hit on a boss counts as */
  JUMP_COST = 14,
  BUMP_COST = 60,
  BRINK_COST = 50,
  WHIM = 400,
  HARMFUL = -10000,
  RULED_OUT = -30000,
};

typedef struct {
  uint16_t steering;
  uint8_t steer_from, steer_until, jump_ticks, least_ticks;
  uint8_t jump_from;
} manoeuvre;

/* They are written for going right, and are mirrored where the way leads left. */
#define DASH (TH_RIGHT | TH_B)
// clang-format off
static const manoeuvre moves[] = {
  /* steering from until   jump least */
  {DASH,      0,   ALWAYS, 0,   6},  /* run */
  {0,         0,   0,      0,   10}, /* wait */
  {DASH,      0,   ALWAYS, 22,  2},  /* long, middling and short leaps */
  {DASH,      0,   ALWAYS, 9,   2},
  {DASH,      0,   ALWAYS, 3,   2},
  {TH_RIGHT,  0,   ALWAYS, 22,  2},  /* the same at a walk */
  {TH_RIGHT,  0,   ALWAYS, 7,   2},
  {DASH,      0,   22,     22,  2},  /* leaps that pull up short */
  {DASH,      0,   8,      14,  2},
  {DASH,      14,  ALWAYS, 22,  2},  /* up, then over */
  {0,         0,   0,      22,  2},  /* straight up */
  {TH_LEFT,   0,   ALWAYS, 0,   12}, /* back off */
  {TH_LEFT,   0,   ALWAYS, 22,  2},
  {DASH,      0,   ALWAYS, 22,  2,  4},  /* with a firefly: jumps that come a little later */
  {DASH,      0,   ALWAYS, 22,  2,  12},
  {DASH,      0,   ALWAYS, 22,  2,  22},
};
// clang-format on
enum { RUN, WAIT, MOVES = TH_COUNT(moves), MOVES_ON_FOOT = MOVES - 3 };

typedef struct {
  hop_state game;
  th_play play;
} snapshot;

/* A moment of the plan, and the move that leaves it. */
typedef struct {
  snapshot world;
  int16_t ratings[MOVES];
  int rated; /* how many of the moves have been tried */
  int move, ticks;
  int way;                      /* 1 is right, -1 left */
  uint16_t trail[LONGEST_MOVE]; /* where the robot should be after each tick */
} waypoint;

typedef struct {
  waypoint ring[PLAN_LENGTH];
  union {
    snapshot trial;
    uint16_t queue[HOP_ROWS * HOP_COLUMNS];
  };
  uint16_t steps[HOP_ROWS][HOP_COLUMNS]; /* from each cell to the flag */
  int level;                             /* that `steps` is of */
  int first, length; /* the move of the first waypoint is being played; the last has none yet */
  int elapsed;       /* ticks of that move */
  int credit;        /* steps that it may still imagine */
  int nearest;       /* steps from the flag */
  uint32_t nearest_tick;
} planner;
_Static_assert(sizeof(planner) <= HOP_AUTOPLAY_BYTES, "raise HOP_AUTOPLAY_BYTES");

static waypoint *waypoint_at(planner *plan, int index) {
  return &plan->ring[(plan->first + index) % PLAN_LENGTH];
}

static th_controls controls_for(const manoeuvre *move, int way, int tick) {
  unsigned held = tick >= move->steer_from && tick < move->steer_until ? move->steering : 0;
  if (way < 0 && held) held ^= TH_LEFT | TH_RIGHT;
  bool jumping = tick >= move->jump_from && tick < move->jump_from + move->jump_ticks;
  return (th_controls){.held = held | (jumping ? TH_A : 0)};
}

static bool in_control(const hop_state *game) { return game->phase <= HOP_PLAYING; }

static uint16_t footprint(const hop_state *game) {
  return (uint16_t)th_noise(th_noise(game->robot.x) + game->robot.y + game->clock);
}

/* Plays a move on `world`, and returns how many ticks it took. `trail` may be NULL. */
static int imagine(planner *plan, snapshot *world, const manoeuvre *move, int way,
                   uint16_t *trail) {
  const hop_robot *robot = &world->game.robot;
  int ticks = 0;
  do {
    th_imagine(&world->game, &world->play, controls_for(move, way, ticks));
    if (trail) trail[ticks] = footprint(&world->game);
    ticks++;
  } while (in_control(&world->game) && !robot->bounced && ticks < LONGEST_MOVE &&
           !(robot->grounded && ticks >= move->least_ticks) &&
           !(robot->drifting && ticks % DRIFT_TICKS == 0));
  plan->credit -= ticks;
  return ticks;
}

/* ---- The way ---- */

/* It takes false walls for real ones, as a player would, until it blunders into one. */
static void survey(planner *plan, const hop_state *game) {
  for (int row = 0; row < HOP_ROWS; row++) {
    for (int column = 0; column < HOP_COLUMNS; column++) {
      int cell = game->cells[row][column];
      bool wall = (hop_is_solid(cell) && cell != HOP_GATE) || cell == HOP_FALSE_WALL;
      plan->steps[row][column] = wall || row >= HOP_ROWS - 2       ? TH_FLOOD_WALL
                                 : column == game->flag_column + 1 ? 0
                                                                   : TH_FLOOD_OPEN;
    }
  }
  th_flood((uint16_t *)plan->steps, HOP_COLUMNS, HOP_ROWS, plan->queue);
  plan->level = game->level;
  plan->nearest = TH_FLOOD_WALL;
}

static th_point middle_of(const hop_state *game) {
  th_area box = hop_robot_box(&game->robot);
  return (th_point){box.x + box.width / 2, box.y + box.height / 2};
}

/* From the cell that is `aside` columns from the robot's. */
static int steps_left(const planner *plan, const hop_state *game, int aside) {
  th_point at = middle_of(game);
  return plan->steps[th_clamp(hop_tile_of(at.y), 0, HOP_ROWS - 3)]
                    [th_clamp(hop_tile_of(at.x) + aside, 0, HOP_COLUMNS - 1)];
}

static int place_to_fight(const hop_state *game) {
  const hop_boss *boss = &game->boss;
  int x = th_whole(boss->x) + HOP_BOSS_WIDTH / 2;
  if (boss->mode == HOP_BOSS_DAZED) return x;
  if (boss->mode == HOP_BOSS_FALLING) return boss->right - HOP_TILE;
  int aside = middle_of(game).x < x ? -SAFE_DISTANCE : SAFE_DISTANCE;
  bool has_room = x + aside > boss->left + HOP_TILE && x + aside < boss->right - HOP_TILE;
  return has_room ? x + aside : x - aside;
}

static int way_of(const planner *plan, const hop_state *game) {
  if (hop_in_fight(game)) return place_to_fight(game) < middle_of(game).x ? -1 : 1;
  return steps_left(plan, game, -1) < steps_left(plan, game, 0) ? -1 : 1;
}

static int pixels_left(const planner *plan, const hop_state *game) {
  int within = middle_of(game).x % HOP_TILE - HOP_TILE / 2;
  return steps_left(plan, game, 0) * HOP_TILE - way_of(plan, game) * within;
}

static int headway_of(const planner *plan, const hop_state *before, const hop_state *after) {
  if (hop_in_fight(before)) {
    int place = place_to_fight(before);
    return th_abs(middle_of(before).x - place) - th_abs(middle_of(after).x - place);
  }
  if (th_max(steps_left(plan, before, 0), steps_left(plan, after, 0)) >= TH_FLOOD_OPEN) {
    return middle_of(after).x - middle_of(before).x;
  }
  return pixels_left(plan, before) - pixels_left(plan, after);
}

/* ---- Rating moves ---- */

/* From here a hand that is a little late would be too late. */
static bool on_the_brink(const hop_state *game) {
  enum { MARGIN = 12 };
  th_point at = middle_of(game);
  int below = hop_tile_of(at.y) + 1;
  if (!game->robot.grounded || game->robot.riding) return false;
  return !hop_is_floor(hop_cell(game, hop_tile_of(at.x + MARGIN), below)) ||
         !hop_is_floor(hop_cell(game, hop_tile_of(at.x - MARGIN / 2), below));
}

static int rate(planner *plan, const waypoint *point, int index) {
  const manoeuvre *move = &moves[index];
  const snapshot *from = &point->world;
  plan->trial = *from;
  int ticks = imagine(plan, &plan->trial, move, point->way, NULL);
  const hop_state *before = &from->game, *after = &plan->trial.game;
  int headway = TH_FIX(headway_of(plan, before, after));
  int rating = headway * HEADWAY_WORTH / TH_FIX(ticks) - (move->jump_ticks ? JUMP_COST : 0);
  if (after->phase == HOP_DYING) return 2 * HARMFUL + rating;
  if (after->hearts < before->hearts) return HARMFUL + rating;

  int prizes = after->gears - before->gears + after->play_stomps - before->play_stomps +
               after->hearts - before->hearts + after->robot.has_firefly +
               (after->boss.hits - before->boss.hits) * BOSS_PRIZES;
  rating += prizes * PRIZE_WORTH;
  if (on_the_brink(after)) rating -= BRINK_COST;
  if (index == RUN && !after->robot.speed_x) rating -= BUMP_COST;
  if (from->play.ticks - plan->nearest_tick > PATIENCE) {
    rating += (int)(th_noise(from->play.ticks * MOVES + index) % WHIM);
  }
  return rating;
}

/* Whether there is anything to jump on, over or for in the next few tiles. */
static bool worth_jumping(const hop_state *game, int way) {
  enum { AHEAD = 4, ABOVE = 5 }; /* tiles */
  if (hop_in_fight(game) || way < 0) return true;
  th_area box = hop_robot_box(&game->robot);
  int left = hop_tile_of(box.x), feet = hop_tile_of(box.y + box.height - 1);
  for (int column = left + 1; column <= left + AHEAD; column++) {
    bool close = column < left + AHEAD;
    if (close && !hop_is_floor(hop_cell(game, column, feet + 1))) return true;
    for (int row = feet - ABOVE; row <= feet; row++) {
      int cell = hop_cell(game, column, row);
      if (row < feet && (cell == HOP_GEAR || cell == HOP_GEAR_BLOCK || cell == HOP_PLANK)) {
        return true;
      }
      if (row == feet && close && (hop_is_solid(cell) || cell == HOP_SPIKES)) return true;
    }
  }
  for (int i = 0; i < HOP_ACTORS && game->actors[i].alive; i++) {
    int distance = game->actors[i].x - box.x;
    if (!game->actors[i].timer && distance > 0 && distance < AHEAD * HOP_TILE) return true;
  }
  return !game->robot.grounded || !game->robot.speed_x;
}

static void rate_moves(planner *plan, waypoint *point, int count) {
  for (; point->rated < count; point->rated++) {
    point->ratings[point->rated] = rate(plan, point, point->rated);
  }
}

/* On a clear stretch only running is tried, until that turns out badly. */
static int best_move(planner *plan, waypoint *point) {
  const hop_state *game = &point->world.game;
  point->way = way_of(plan, game);
  rate_moves(plan, point, RUN + 1);
  if (point->ratings[RUN] <= 0 || worth_jumping(game, point->way)) {
    rate_moves(plan, point, game->robot.has_firefly ? MOVES : MOVES_ON_FOOT);
  }
  int best = RUN;
  for (int i = 1; i < point->rated; i++) {
    if (point->ratings[i] > point->ratings[best]) best = i;
  }
  return best;
}

/* ---- Planning ---- */

static void add_move(planner *plan, waypoint *last, int index) {
  waypoint *next = waypoint_at(plan, plan->length++);
  next->world = last->world;
  next->rated = 0;
  last->move = index;
  last->ticks = imagine(plan, &next->world, &moves[index], last->way, last->trail);
}

/* Adds a move or takes one back. Returns false if the plan can go no further. */
static bool think(planner *plan) {
  waypoint *last = waypoint_at(plan, plan->length - 1);
  if (plan->length == PLAN_LENGTH || !in_control(&last->world.game)) return false;
  int best = best_move(plan, last);
  bool can_back_up = plan->length > (plan->elapsed ? 2 : 1);
  if (last->ratings[best] > HARMFUL / 2 || !can_back_up) {
    add_move(plan, last, best);
  } else {
    plan->length--;
    waypoint *previous = waypoint_at(plan, plan->length - 1);
    previous->ratings[previous->move] = th_max(last->ratings[best], RULED_OUT);
  }
  return true;
}

static void catch_up(planner *plan, const hop_state *game) {
  const waypoint *playing = waypoint_at(plan, 0);
  if (plan->length && playing->trail[plan->elapsed - 1] != footprint(game)) plan->length = 0;
  if (plan->length && plan->elapsed == playing->ticks) {
    plan->first = (plan->first + 1) % PLAN_LENGTH;
    plan->length--;
    plan->elapsed = 0;
  }
  if (!plan->length) {
    waypoint *now = waypoint_at(plan, plan->length++);
    now->world.game = *game;
    now->world.play = th_play_now();
    now->rated = plan->elapsed = 0;
  }
  if (steps_left(plan, game, 0) < plan->nearest || hop_in_fight(game)) {
    plan->nearest = steps_left(plan, game, 0);
    plan->nearest_tick = th_ticks();
  }
}

th_controls hop_autoplay(const void *state, void *memory) {
  const hop_state *game = state;
  planner *plan = memory;
  if (!in_control(game)) {
    plan->length = plan->level = 0;
    bool read = game->phase == HOP_TALLY && game->phase_ticks > TALLY_READING;
    return (th_controls){.held = read ? TH_A : 0};
  }
  bool in_secret = steps_left(plan, game, 0) == TH_FLOOD_WALL && game->robot.grounded;
  if (plan->level != game->level || in_secret) survey(plan, game);
  catch_up(plan, game);
  plan->credit = th_clamp(plan->credit + STEPS_A_TICK, -MOST_STEPS, SAVED_STEPS);
  int limit = plan->credit - MOST_STEPS;
  while (plan->length < 2 || plan->credit > (plan->length < SHORTEST_PLAN ? limit : 0)) {
    if (!think(plan)) break;
  }
  const waypoint *playing = waypoint_at(plan, 0);
  return controls_for(&moves[playing->move], playing->way, plan->elapsed++);
}
