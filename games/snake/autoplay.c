/* Snake's autoplayer for any board or maze. It takes the shortest way to the fruit or the food, but
 * only by steps that leave it plenty of room, or a way to its own tail, which always makes room. */
#include "snake.h"

static void flood_from(const snake_state *snake, int goal, uint16_t *steps, uint16_t *queue) {
  for (int cell = 0, cells = snake_cells(); cell < cells; cell++)
    steps[cell] = snake->cells[cell] == SNAKE_GRASS ? TH_FLOOD_OPEN : TH_FLOOD_WALL;
  steps[goal] = 0;
  th_flood(steps, snake_columns(), snake_rows(), queue);
}

/* A turn that is pressed late still comes in time where there is room to go straight on. */
static bool faces_room(const snake_state *snake, int cell, int direction) {
  return snake_can_enter(snake, snake_neighbor(cell, direction));
}

/* Lower is better. With no way to the food it takes the long way to its tail, which opens one. */
static int cost_of(const snake_state *snake, const snake_mind *mind, bool takes_risk,
                   int direction) {
  enum { STEP = 8, DETOUR = STEP * SNAKE_CELLS_MAX, TRAP = 4 * DETOUR };
  int cell = snake_neighbor(snake->head, direction);
  if (!snake_can_enter(snake, cell)) return INT32_MAX;
  bool has_room = takes_risk && mind->to_food[cell] < TH_FLOOD_OPEN;
  if (mind->to_tail[cell] == TH_FLOOD_OPEN && !has_room) return TRAP;
  /* A little chance keeps it from going round one loop for ever. */
  int whim = (int)(th_noise(th_ticks() + (uint32_t)direction) % 2);
  if (mind->to_food[cell] >= TH_FLOOD_OPEN) return 2 * DETOUR - STEP * mind->to_tail[cell] + whim;
  return STEP * mind->to_food[cell] + 4 * !faces_room(snake, cell, direction) +
         2 * (direction != snake->heading) + whim;
}

static int choose(const snake_garden *garden, snake_mind *mind) {
  const snake_state *snake = &garden->snake;
  flood_from(snake, garden->fruit_ticks ? garden->fruit : snake->food, mind->to_food, mind->queue);
  flood_from(snake, snake->tail, mind->to_tail, mind->queue);
  int best = snake->heading, least = INT32_MAX, room = 0;
  for (int cell = 0, cells = snake_cells(); cell < cells; cell++)
    room += mind->to_food[cell] < TH_FLOOD_OPEN;
  /* In a narrow pass its own body cuts it off from its tail, so caution alone could starve it. */
  bool takes_risk = th_mode() == SNAKE_IN_MAZES && mind->hunger > snake_columns() + snake_rows() &&
                    room > 2 * snake->length;
  for (int direction = TH_UP; direction <= TH_RIGHT; direction <<= 1) {
    int cost = cost_of(snake, mind, takes_risk, direction);
    if (cost >= least) continue;
    least = cost;
    best = direction;
  }
  return best;
}

th_controls snake_autoplay(const void *state, void *memory) {
  const snake_garden *garden = state;
  const snake_state *snake = &garden->snake;
  snake_mind *mind = memory;
  if (mind->head != snake->head || mind->heading != snake->heading) {
    mind->hunger = mind->length == snake->length ? mind->hunger + 1 : 0;
    mind->length = snake->length;
    mind->head = snake->head;
    mind->heading = snake->heading;
    mind->direction = choose(garden, mind);
  }
  return snake_controls_for(snake, mind->direction);
}
