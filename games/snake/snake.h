/* Snake's state, shared by its rules, drawing and autoplayers. */
#ifndef SNAKE_H
#define SNAKE_H

#include "thimble.h"

/* The board is as many cells as fit under the score. The core's is 20 x 9. */
enum { SNAKE_SMALL_CELL = 8, SNAKE_LARGE_CELL = 12, SNAKE_CORE_CELLS = 180, SNAKE_CELLS_MAX = 800 };
static inline int snake_cell_size(void) {
  return th_width() >= 168 && th_height() >= 120 ? SNAKE_LARGE_CELL : SNAKE_SMALL_CELL;
}
/* The least that is left round the board, and over that for the score. */
static inline int snake_margin(void) {
  return th_max(th_width() >= 168 && th_height() >= 160 ? 3 : 0, th_corner_radius() / 3);
}
static inline int snake_header(void) {
  return snake_cell_size() == SNAKE_SMALL_CELL ? 8 : th_height() < 160 ? 15 : 16;
}
static inline int snake_columns(void) {
  return (th_width() - 2 * snake_margin()) / snake_cell_size();
}
static inline int snake_rows(void) {
  return (th_height() - snake_header() - 2 * snake_margin()) / snake_cell_size();
}
static inline int snake_cells(void) { return snake_columns() * snake_rows(); }

enum { SNAKE_EDGE = -1, SNAKE_GRASS = TH_DPAD, SNAKE_STONE };
enum { SNAKE_LEVELS = 7, SNAKE_FIRST_LENGTH = 3, SNAKE_APPLES_PER_LEVEL = 8 };

/* A direction is a D-pad bit. A cell of the snake holds the directions to its neighbours along
 * the body: one for the tail and two in the middle. The head holds the three sides that it may
 * leave by, and grass holds all four. So every shape has a number of its own, and the board is the
 * tile map. */
typedef struct {
  uint32_t mazes_cleared;   /* saved */
  int32_t head, tail, food; /* cells, counted row by row */
  int32_t heading;
  int32_t turn, second_turn; /* waiting for their steps, or 0 */
  int32_t ticks_to_step;
  int32_t length;
  int32_t grass;                  /* how many cells are free */
  int32_t food_lift;              /* pixels: it bobs */
  uint8_t cells[SNAKE_CELLS_MAX]; /* the core's state ends after its own */
} snake_state;

int snake_neighbor(int cell, int direction); /* or SNAKE_EDGE */
/* The tail's cell is safe, because the tail leaves it in the same step. */
static inline bool snake_can_enter(const snake_state *snake, int cell) {
  return cell != SNAKE_EDGE && (snake->cells[cell] == SNAKE_GRASS || cell == snake->tail);
}

/* `heading` after a quarter turn to `side`, which is TH_LEFT or TH_RIGHT. */
static inline int snake_turned(int heading, int side) {
  static const uint8_t to_the_left[] = {
      [TH_UP] = TH_LEFT, [TH_LEFT] = TH_DOWN, [TH_DOWN] = TH_RIGHT, [TH_RIGHT] = TH_UP};
  int left = to_the_left[heading];
  return side == TH_LEFT ? left : to_the_left[to_the_left[left]];
}

/* What an autoplayer presses to go in `direction` next. */
static inline th_controls snake_controls_for(const snake_state *snake, int direction) {
  int turn = snake->turn ? 0 : direction & ~snake->heading;
  if (th_uses_fallback() && turn)
    turn = turn == snake_turned(snake->heading, TH_LEFT) ? TH_LEFT : TH_RIGHT;
  return (th_controls){.held = (uint16_t)turn};
}

#define SNAKE_LAWN TH_RGB(0x143830)

/* The core: rules.c, draw_core.c and tour.c. */
extern const th_game snake_game_core;
extern const th_action snake_actions[];
extern const th_color snake_scales[3], snake_apple_colors[3];
extern const th_sprite snake_small_shapes, snake_small_apple;
void snake_start(void *state);
void snake_hatch(snake_state *snake, int row); /* on an empty board, heading right */
int snake_free_cell(const snake_state *snake); /* each is as likely as any other */
/* One tick, in which it may take a step. Returns whether it ate an apple. */
bool snake_advance(snake_state *snake, int pressed, int ticks_a_step);
void snake_update(void *state, const th_input *input);
void snake_draw_core(const void *state, void *scratch);
th_controls snake_follow_tour(const void *state, void *memory);

/* The whole game adds timed fruit and mazes. */
enum { SNAKE_OPEN_LAWN, SNAKE_IN_MAZES }; /* the modes */
enum { SNAKE_MAZES = 2 * SNAKE_LEVELS, SNAKE_FRUITS = 3, SNAKE_CHEER_TICKS = 45 };

typedef struct {
  snake_state snake;
  int32_t maze;        /* from 0 */
  int32_t apples_left; /* in this maze; at 0 the food is the burrow that leads out */
  int32_t maze_ticks;
  int32_t fruit, fruit_kind;
  int32_t fruit_ticks, fruit_life; /* that it has left, 0 if there is none; that it began with */
  int32_t apples, fruits;          /* eaten */
  int32_t cheer_ticks, cheer_points, cheer_cell;
  th_particle crumbs[16];
} snake_garden;

typedef struct {
  uint16_t to_food[SNAKE_CELLS_MAX], to_tail[SNAKE_CELLS_MAX], queue[SNAKE_CELLS_MAX];
  int32_t head, heading, direction; /* where it last chose, and what */
  int32_t length, hunger;           /* how long it was then, and for how many steps it has been */
} snake_mind;

extern const th_game snake_game;
extern const th_sprite snake_large_shapes, snake_large_apple;
extern const th_sprite snake_large_things, snake_small_things; /* the fruits, then a burrow */
const th_sprite *snake_stones(int maze, bool is_large);
const char *snake_maze_name(int maze);
void snake_build_maze(snake_state *snake, int maze); /* with a new snake and its food */
void snake_draw(const void *state, void *scratch);
void snake_draw_title(const void *state, void *scratch, uint32_t ticks);
void snake_draw_cover(th_cover cover);
th_controls snake_autoplay(const void *state, void *memory);

#endif
