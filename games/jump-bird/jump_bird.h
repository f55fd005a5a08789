/* Jump Bird's state, shared by its rules, drawing and autoplayer. */
#ifndef JUMP_BIRD_H
#define JUMP_BIRD_H

#include "thimble.h"

/* The world's pixels. It moves one to the left in each tick. The core's screen shows two pipes. */
enum { BIRD_SCREEN_WIDTH = 160, BIRD_SCREEN_HEIGHT = 80, BIRD_GROUND = 75 };
enum { BIRD_PIPES_MAX = 4, BIRD_PIPE_WIDTH = 16, BIRD_PIPE_SPACING = 88 };
enum { BIRD_X = 28, BIRD_SIZE = 7 }; /* the square that can be hit, a little inside the sprite */
enum { BIRD_PAST_X = BIRD_X - BIRD_PIPE_WIDTH }; /* a pipe here is behind the bird */

/* The canvas's pixels for every two of the world's. */
static inline int jump_bird_zoom(void) {
  if (th_width() >= 240 && th_height() >= 160) return 4;
  return th_width() >= 168 && th_height() >= 120 ? 3 : 2;
}
/* The world is as tall as the canvas, and a fifth of what it gains is soil. */
static inline int jump_bird_ground(void) {
  int gain = th_height() * 2 / jump_bird_zoom() - BIRD_SCREEN_HEIGHT;
  return BIRD_GROUND + gain - gain / 5;
}
/* Enough that none comes into being on the canvas. */
static inline int jump_bird_pipes(void) {
  return th_width() > BIRD_SCREEN_WIDTH ? BIRD_PIPES_MAX : 2;
}

/* A gap's top is one of `places` heights, BIRD_GAP_STEP apart. */
enum { BIRD_LEVELS = 7, BIRD_PIPES_PER_LEVEL = 8, BIRD_HIGHEST_GAP = 6, BIRD_GAP_STEP = 4 };
static inline int jump_bird_gap_size(int level) { return 40 - 2 * level; }
static inline int jump_bird_gap_places(int level) { return 7 + level / 2; }

/* The bird's height is in sixteenths of a pixel, and its speed in sixteenths a tick. */
enum { BIRD_PIXEL_BITS = 4, BIRD_PIXEL = 1 << BIRD_PIXEL_BITS, BIRD_FLAP_SPEED = -21 };
enum { BIRD_FLAP_HEIGHT = 13 }; /* pixels */

typedef struct {
  int32_t top, bottom;
} jump_bird_gap;

typedef struct {
  uint32_t most_lands; /* saved: how many milestones it has passed in one flight */
  int32_t y, speed;    /* of its top; down is positive */
  int32_t stunned;     /* it has hit a pipe and is falling */
  int32_t pipe_x;      /* of the first pipe */
  uint32_t distance;
  jump_bird_gap gaps[BIRD_PIPES_MAX];
} jump_bird_state;

static inline bool jump_bird_waits(const jump_bird_state *bird) { return !bird->distance; }

#define BIRD_INK TH_RGB(0x302040)

/* The core: rules.c, draw_core.c and autoplay.c. */
extern const th_game jump_bird_game_core;
extern const th_action jump_bird_actions[];
void jump_bird_start(void *state);
void jump_bird_update(void *state, const th_input *input);
void jump_bird_draw_core(const void *state, void *scratch);
void jump_bird_draw_small_bird(int x, int y, bool rises); /* at its square's top left */
th_controls jump_bird_autoplay(const void *state, void *memory);

/* The whole game is a journey, with a new land at each milestone. */
enum { BIRD_LANDS = 8 };
enum { BIRD_STILL_PIPES, BIRD_SWAYING_PIPES }; /* the modes */

typedef struct {
  jump_bird_state bird;
  int32_t first_land, milestones;
  int32_t land_ticks; /* since the last milestone */
  th_particle feathers[16];
} jump_bird_journey;

typedef struct {
  const char *name;
  th_scenery scenery;
  th_color pipe, turf, soil;
} jump_bird_land;

extern const th_game jump_bird_game;
const jump_bird_land *jump_bird_land_at(int place); /* they come round again */
void jump_bird_draw_large_bird(int x, int y, int wing, bool dazed, int scale); /* at its middle */
void jump_bird_draw(const void *state, void *scratch);
void jump_bird_draw_title(const void *state, void *scratch, uint32_t ticks);
void jump_bird_draw_cover(th_cover cover);

#endif
