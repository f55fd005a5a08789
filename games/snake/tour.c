/* The core's autoplayer. It follows a tour of the whole board, down and up the columns and back
 * along the top row, and takes any short cut that passes neither the food nor its own tail. The
 * body then always lies in tour order, so the way ahead is always free. */
#include "snake.h"

static int place_on_tour(int cell) {
  unsigned columns = (unsigned)snake_columns();
  int column = (int)((unsigned)cell % columns), row = (int)((unsigned)cell / columns);
  if (row == 0) return snake_cells() - 1 - column;
  return column * (snake_rows() - 1) + (column & 1 ? snake_rows() - 1 - row : row - 1);
}

static int steps_to(const snake_state *snake, int cell) {
  int steps = place_on_tour(cell) - place_on_tour(snake->head);
  return steps < 0 ? steps + snake_cells() : steps;
}

th_controls snake_follow_tour(const void *state, void *memory) {
  const snake_state *snake = state;
  (void)memory;
  int limit = th_min(steps_to(snake, snake->food), steps_to(snake, snake->tail));
  int best = 0, best_gain = -snake_cells();
  for (int direction = TH_UP; direction <= TH_RIGHT; direction <<= 1) {
    int cell = snake_neighbor(snake->head, direction);
    if (!snake_can_enter(snake, cell)) continue;
    int gain = steps_to(snake, cell);
    if (gain > limit) gain = -gain; /* a last resort, after someone else has steered */
    if (gain > best_gain) {
      best_gain = gain;
      best = direction;
    }
  }
  return snake_controls_for(snake, best);
}
