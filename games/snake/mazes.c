/* The mazes, which are stretched to fit the board. */
#include "snake.h"

enum { GRID = 8 };

/* Each wall is four digits from 0 to GRID: the column and row of its top or left end, then of the
 * other. The left half of the bottom row is clear, for the snake to start on. */
// clang-format off
static const struct {
  const char *name, *walls;
} mazes[SNAKE_MAZES] = {
    {"TWO WALLS",  "2262 2666"},
    {"CROSSROADS", "4246 2464"},
    {"PILLARS",    "2222 4242 6262 2424 4444 6464 2626 4646 6666"},
    {"GATES",      "2024 6468"},
    {"CORNERS",    "2232 2223 5262 6263 2526 2636 6566 5666"},
    {"GOALPOSTS",  "2226 6266 2464"},
    {"HAIRPINS",   "0252 3686"},
    {"COURTYARD",  "2262 2226 6266 2636 6666"},
    {"WINDMILL",   "1242 6164 4676 2426 4444"},
    {"COMB",       "2025 4246 6065"},
    {"FOUR ROOMS", "4041 4346 0414 3454 7484"},
    {"LADDER",     "1232 5272 2464 1636 5676 4041"},
    {"COIL",       "1272 7276 2676 2426 2444"},
    {"THE KEEP",   "1131 5171 1113 7173 1516 7576 1636 5676 3454 4344"},
};
// clang-format on

const char *snake_maze_name(int maze) { return mazes[maze].name; }

static int stretched(char digit, int cells) {
  return ((digit - '0') * (cells - 1) + GRID / 2) / GRID;
}

static void lay_stone(snake_state *snake, int cell) {
  if (snake->cells[cell] != SNAKE_GRASS) return;
  snake->cells[cell] = SNAKE_STONE;
  snake->grass--;
}

static void lay_wall(snake_state *snake, const char *ends) {
  int columns = snake_columns(), rows = snake_rows();
  for (int row = stretched(ends[1], rows); row <= stretched(ends[3], rows); row++)
    for (int column = stretched(ends[0], columns); column <= stretched(ends[2], columns); column++)
      lay_stone(snake, row * columns + column);
}

static bool is_dead_end(const snake_state *snake, int cell) {
  int ways = 0;
  for (int direction = TH_UP; direction <= TH_RIGHT; direction <<= 1) {
    int next = snake_neighbor(cell, direction);
    ways += next != SNAKE_EDGE && snake->cells[next] != SNAKE_STONE;
  }
  return snake->cells[cell] == SNAKE_GRASS && ways < 2;
}

/* On a small board some passages narrow to nothing, and an apple in one would be a trap. */
static void fill_dead_ends(snake_state *snake) {
  for (int grass = 0; grass != snake->grass;) {
    grass = snake->grass;
    for (int cell = 0, cells = snake_cells(); cell < cells; cell++)
      if (is_dead_end(snake, cell)) lay_stone(snake, cell);
  }
}

void snake_build_maze(snake_state *snake, int maze) {
  snake_hatch(snake, snake_rows() - 1);
  snake->turn = snake->second_turn = 0;
  for (const char *wall = mazes[maze].walls;; wall += 5) {
    lay_wall(snake, wall);
    if (!wall[4]) break;
  }
  fill_dead_ends(snake);
  snake->food = snake_free_cell(snake);
}
