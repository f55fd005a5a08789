/* Jump Bird's core: flapping, falling and the pipes. */
#include "jump_bird.h"

enum { GRAVITY = 1, FIRST_Y = 40, FIRST_PIPE_X = 136 };

static const th_note flap[] = {TH_TICKS(1), TH_D5, TH_G5, TH_B5, TH_END};
static const th_note chime[] = {TH_TICKS(4), TH_D6, TH_A6, TH_END};
static const th_note tumble[] = {TH_C3, TH_A5, TH_F5, TH_CS5, TH_A4, TH_END};

static int extra_places(void) {
  return th_max(jump_bird_ground() - BIRD_GROUND, 0) / BIRD_GAP_STEP;
}

/* A taller world has more places for a gap, but the next is never further from the last. */
static int choose_place(const jump_bird_gap *last, int places) {
  if (!extra_places()) return th_random(places);
  int from =
      last->bottom ? (last->top - BIRD_HIGHEST_GAP) / BIRD_GAP_STEP : (places + extra_places()) / 2;
  return th_random_between(th_max(from - (places - 1), 0),
                           th_min(from, extra_places()) + places - 1);
}

static void add_pipe(jump_bird_state *bird) {
  int level = th_max(th_level(), 1);
  jump_bird_gap *last = &bird->gaps[jump_bird_pipes() - 1];
  int top = BIRD_HIGHEST_GAP + BIRD_GAP_STEP * choose_place(last, jump_bird_gap_places(level));
  for (jump_bird_gap *gap = bird->gaps; gap < last; gap++)
    gap[0] = gap[1];
  *last = (jump_bird_gap){top, top + jump_bird_gap_size(level)};
}

void jump_bird_start(void *state) {
  jump_bird_state *bird = state;
  bird->y = (FIRST_Y + extra_places() * BIRD_GAP_STEP / 2) * BIRD_PIXEL;
  bird->pipe_x = FIRST_PIPE_X;
  for (int i = 0; i < jump_bird_pipes(); i++)
    add_pipe(bird);
}

static void pass_pipe(void) {
  th_add_score(1);
  th_sound(chime);
  TH_EVENT("pipe", TH_NUMBER("passed", th_score()));
  if (th_score() % BIRD_PIPES_PER_LEVEL == 0) th_level_up();
}

static void scroll(jump_bird_state *bird) {
  bird->distance++;
  if (--bird->pipe_x == BIRD_PAST_X) pass_pipe();
  if (bird->pipe_x == -BIRD_PIPE_WIDTH) {
    bird->pipe_x += BIRD_PIPE_SPACING;
    add_pipe(bird);
  }
}

static bool touches_pipe(const jump_bird_state *bird) {
  int top = bird->y >> BIRD_PIXEL_BITS;
  return bird->pipe_x > BIRD_PAST_X && bird->pipe_x < BIRD_X + BIRD_SIZE &&
         (top < bird->gaps[0].top || top + BIRD_SIZE > bird->gaps[0].bottom);
}

static void fly(jump_bird_state *bird, int pressed) {
  if (pressed & TH_A) {
    bird->speed = BIRD_FLAP_SPEED;
    th_sound(flap);
  }
  scroll(bird);
}

void jump_bird_update(void *state, const th_input *input) {
  jump_bird_state *bird = state;
  if (jump_bird_waits(bird) && !(input->pressed & TH_A)) return;
  if (!bird->stunned) fly(bird, input->pressed);
  int lowest = (jump_bird_ground() - BIRD_SIZE) * BIRD_PIXEL;
  bird->speed += GRAVITY;
  bird->y = th_clamp(bird->y + bird->speed, 0, lowest);

  bool landed = bird->y == lowest;
  if (!bird->stunned && (landed || touches_pipe(bird))) {
    bird->stunned = true;
    th_sound(tumble);
    th_event("crash");
  }
  if (landed) th_lose("BONK!");
}

const th_action jump_bird_actions[] = {{TH_A, "FLAP"}, {0}};

const th_game jump_bird_game_core = {
    .name = "jump-bird",
    .title = "JUMP BIRD",
    .least = {BIRD_SCREEN_WIDTH, BIRD_SCREEN_HEIGHT},
    .greatest = {BIRD_SCREEN_WIDTH, BIRD_SCREEN_HEIGHT},
    .actions = jump_bird_actions,
    .state_size = sizeof(jump_bird_state),
    .saved_size = sizeof(uint32_t),
    .rules_version = 1,
    .levels = BIRD_LEVELS,
    .start = jump_bird_start,
    .update = jump_bird_update,
    .draw = jump_bird_draw_core,
    .autoplay = jump_bird_autoplay,
};
