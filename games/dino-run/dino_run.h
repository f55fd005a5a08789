/* Dino Run's state, shared by its rules, drawing and autoplayer. */
#ifndef DINO_RUN_H
#define DINO_RUN_H

#include "thimble.h"

/* The world's pixels. */
enum { DINO_SCREEN_WIDTH = 160, DINO_SCREEN_HEIGHT = 80 };
/* The box that can be hit, well inside the sprite. */
enum { DINO_X = 20, DINO_WIDTH = 6, DINO_HEIGHT = 14, DINO_DUCKED_HEIGHT = 8 };
enum { DINO_WIDEST_OBSTACLE = 24, DINO_OBSTACLES_MAX = 4 };
/* Enough that none comes into being on the canvas. */
static inline int dino_run_obstacles(void) {
  return th_width() > DINO_SCREEN_WIDTH ? DINO_OBSTACLES_MAX : 2;
}

/* Positions are in sixteenths of a pixel, and speeds in sixteenths a tick. */
enum { DINO_PIXEL_BITS = 4, DINO_PIXEL = 1 << DINO_PIXEL_BITS };

enum { DINO_LEVELS = 10, DINO_OBSTACLES_PER_LEVEL = 8, DINO_KINDS = 8 };
enum { DINO_TICKS_PER_POINT = 8 };
static inline int dino_run_speed(int level) { return 22 + 4 * level; }
static inline int dino_run_kinds(int level) { return th_min(2 + level, DINO_KINDS); }
/* From one obstacle to the next, before a random extra. It leaves time to land and jump again,
 * and keeps a third obstacle off the least canvas. */
static inline int dino_run_least_spacing(int speed) { return 64 * DINO_PIXEL + 24 * speed; }

/* Pixels; heights count up from the ground. What stands on the ground is a cactus, and what does
 * not is a bird. */
typedef struct {
  uint8_t width, bottom, top;
} dino_run_shape;
extern const dino_run_shape dino_run_shapes[DINO_KINDS];

typedef struct {
  int32_t x, kind;
} dino_run_obstacle;

typedef struct {
  uint32_t most_lands;  /* saved: how many milestones it has passed in one run */
  int32_t height, rise; /* of its feet above the ground, and their speed */
  int32_t ducking;
  int32_t speed;
  uint32_t distance, passed;
  dino_run_obstacle obstacles[DINO_OBSTACLES_MAX]; /* the nearest first */
} dino_run_state;

/* How far the dino runs for one frame of its legs, and of a bird's wings. */
enum { DINO_STRIDE = 128, DINO_WING_BEAT = 512 };
static inline int dino_run_stride(const dino_run_state *dino) {
  return !dino->height && dino->distance & DINO_STRIDE;
}

#define DINO_INK TH_RGB(0x302040)

/* The core: rules.c, draw_core.c and autoplay.c. */
extern const th_game dino_run_game_core;
extern const th_action dino_run_actions[];
extern const th_sprite dino_run_small_bird;
void dino_run_start(void *state);
void dino_run_update(void *state, const th_input *input);
void dino_run_draw_core(const void *state, void *scratch);
void dino_run_draw_small_dino(const dino_run_state *dino, int y); /* with its feet on row `y` */
th_controls dino_run_autoplay(const void *state, void *memory);

/* The whole game is a trek, with a new land at each milestone. */
enum { DINO_LANDS = 10 };
enum { DINO_TREK, DINO_STAMPEDE }; /* the modes */
enum { DINO_CACTUS, DINO_FIR, DINO_CRYSTAL, DINO_TOADSTOOL, DINO_CAIRN, DINO_PLANTS };

/* The canvas's pixels for every two of the world's. At least the core's width is in view. */
static inline int dino_run_zoom(void) {
  return th_clamp(th_min(th_width() / (DINO_SCREEN_WIDTH / 2), th_height() / 40), 2, 4);
}
/* The row of the canvas that its feet run on. */
static inline int dino_run_track(void) { return th_height() * 7 / 8 - th_corner_radius() / 2; }

typedef struct {
  dino_run_state dino;
  int32_t first_land, milestones;
  int32_t land_ticks; /* since the last milestone */
  int32_t birds_ducked;
  int32_t crashed;
  th_particle dust[12];
} dino_run_trek;

typedef struct {
  const char *name;
  th_scenery scenery;
  th_color ground;
  uint8_t plant;
} dino_run_land;

typedef struct {
  int stride, scale;
  bool ducks, dazed;
} dino_run_pose;

extern const th_game dino_run_game;
extern const th_arena dino_run_arena;
extern const th_sprite dino_run_large_bird;
const th_sprite *dino_run_plant(int plant, bool is_tall); /* from the arena, at the canvas's zoom */
const dino_run_land *dino_run_land_at(int place);         /* they come round again */
void dino_run_draw_large_dino(int x, int y, dino_run_pose pose); /* between its feet */
void dino_run_draw(const void *state, void *scratch);
void dino_run_draw_title(const void *state, void *scratch, uint32_t ticks);
void dino_run_draw_cover(th_cover cover);

#endif
