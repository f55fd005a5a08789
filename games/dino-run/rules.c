/* Dino Run's core: jumping, ducking and the obstacles. */
#include "dino_run.h"

enum { JUMP_SPEED = 62, GRAVITY = 4, DIVE_GRAVITY = 12 };
enum { FIRST_OBSTACLE_X = 320 * DINO_PIXEL }; /* three seconds away at the first level */
enum { EXTRA_SPACING = 64 * DINO_PIXEL };
enum { GRACE = 2 }; /* pixels at an obstacle's front and top that do no harm */

/* Each level adds the next one. */
const dino_run_shape dino_run_shapes[DINO_KINDS] = {
    {8, 0, 11},   /* a small cactus */
    {8, 0, 16},   /* a tall one */
    {16, 0, 11},  /* two small ones */
    {12, 10, 18}, /* a bird to duck under */
    {16, 0, 16},  /* two tall cacti */
    {12, 2, 10},  /* a bird to jump over */
    {24, 0, 11},  /* three small cacti */
    {12, 23, 31}, /* a bird that only hits a jumper */
};

static const th_note hop[] = {TH_TICKS(2), TH_A4, TH_E5, TH_END};
static const th_note milestone[] = {TH_A5, TH_CS6, TH_E6, TH_A6, TH_END};
static const th_note crash[] = {TH_F3, TH_D3, TH_A2, TH_TIE, TH_END};

static void add_obstacle(dino_run_state *dino) {
  int level = th_max(th_level(), 1);
  dino->speed = dino_run_speed(level);
  dino_run_obstacle *last = &dino->obstacles[dino_run_obstacles() - 1];
  for (dino_run_obstacle *obstacle = dino->obstacles; obstacle < last; obstacle++)
    obstacle[0] = obstacle[1];
  last->x += dino_run_least_spacing(dino->speed) + th_random(EXTRA_SPACING);
  last->kind = th_random(dino_run_kinds(level));
}

void dino_run_start(void *state) {
  dino_run_state *dino = state;
  dino->obstacles[dino_run_obstacles() - 1].x = FIRST_OBSTACLE_X;
  for (int i = 1; i < dino_run_obstacles(); i++)
    add_obstacle(dino);
}

static void move_dino(dino_run_state *dino, int held) {
  dino->ducking = held & TH_DOWN;
  if (dino->height == 0 && held & TH_A) {
    dino->rise = JUMP_SPEED;
    th_sound(hop);
  }
  dino->rise -= dino->ducking ? DIVE_GRAVITY : GRAVITY;
  dino->height += dino->rise;
  if (dino->height <= 0) dino->height = dino->rise = 0;
}

static void pass_obstacle(dino_run_state *dino) {
  dino->passed++;
  TH_EVENT("passed", TH_NUMBER("count", dino->passed), TH_NUMBER("kind", dino->obstacles[0].kind));
  if (dino->passed % DINO_OBSTACLES_PER_LEVEL == 0) {
    th_level_up();
    th_sound(milestone);
  }
  add_obstacle(dino);
}

static bool touches_obstacle(const dino_run_state *dino) {
  const dino_run_shape *shape = &dino_run_shapes[dino->obstacles[0].kind];
  int x = dino->obstacles[0].x >> DINO_PIXEL_BITS, feet = dino->height >> DINO_PIXEL_BITS;
  int head = feet + (dino->ducking ? DINO_DUCKED_HEIGHT : DINO_HEIGHT);
  return x + GRACE < DINO_X + DINO_WIDTH && x + shape->width > DINO_X &&
         feet + GRACE < shape->top && head > shape->bottom;
}

void dino_run_update(void *state, const th_input *input) {
  dino_run_state *dino = state;
  move_dino(dino, input->held);
  dino->distance += (uint32_t)dino->speed;
  for (int i = 0; i < dino_run_obstacles(); i++)
    dino->obstacles[i].x -= dino->speed;
  th_add_score(th_ticks() % DINO_TICKS_PER_POINT == 0);
  if (dino->obstacles[0].x < -DINO_WIDEST_OBSTACLE * DINO_PIXEL) pass_obstacle(dino);
  if (touches_obstacle(dino)) {
    th_sound(crash);
    th_lose("OUCH!");
  }
}

const th_action dino_run_actions[] = {{TH_A, "JUMP"}, {TH_DOWN, "DUCK"}, {0}};

const th_game dino_run_game_core = {
    .name = "dino-run",
    .title = "DINO RUN",
    .least = {DINO_SCREEN_WIDTH, DINO_SCREEN_HEIGHT},
    .greatest = {DINO_SCREEN_WIDTH, DINO_SCREEN_HEIGHT},
    .actions = dino_run_actions,
    .state_size = sizeof(dino_run_state),
    .saved_size = sizeof(uint32_t),
    .levels = DINO_LEVELS,
    .start = dino_run_start,
    .update = dino_run_update,
    .draw = dino_run_draw_core,
    .autoplay = dino_run_autoplay,
};
