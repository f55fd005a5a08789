/* Snake's core: steering, stepping, eating and growing. */
#include "snake.h"

enum { VERTICAL = TH_UP | TH_DOWN, HORIZONTAL = TH_LEFT | TH_RIGHT };
enum { READY_TICKS = 45, FIRST_STEP_TICKS = 10, FOOD_BEAT = 16 };

static const th_note jingle[] = {TH_G4, TH_C5, TH_D5, TH_DS5, TH_D5, TH_G5, TH_TIE, TH_END};
static const th_tune opening = {{jingle}};
static const th_note gulp[] = {TH_TICKS(2), TH_E5, TH_B5, TH_E6, TH_END};
static const th_note bump[] = {TH_DS4, TH_B3, TH_G3, TH_C3, TH_TIE, TH_END};

static int axis_of(int direction) { return direction & VERTICAL ? VERTICAL : HORIZONTAL; }
static int opposite(int direction) { return direction ^ axis_of(direction); }

int snake_neighbor(int cell, int direction) {
  int columns = snake_columns(), column = (int)((unsigned)cell % (unsigned)columns);
  if (direction == TH_LEFT) return column > 0 ? cell - 1 : SNAKE_EDGE;
  if (direction == TH_RIGHT) return column < columns - 1 ? cell + 1 : SNAKE_EDGE;
  cell += direction == TH_UP ? -columns : columns;
  return (unsigned)cell < (unsigned)snake_cells() ? cell : SNAKE_EDGE;
}

void snake_hatch(snake_state *snake, int row) {
  int tail = row * snake_columns() + 2;
  snake->tail = tail;
  snake->head = tail + SNAKE_FIRST_LENGTH - 1;
  snake->food = tail + snake_columns() - 8;
  snake->heading = TH_RIGHT;
  snake->ticks_to_step = READY_TICKS;
  snake->length = SNAKE_FIRST_LENGTH;
  snake->grass = snake_cells() - SNAKE_FIRST_LENGTH;
  for (int cell = 0, cells = snake_cells(); cell < cells; cell++)
    snake->cells[cell] = SNAKE_GRASS;
  snake->cells[tail] = TH_RIGHT;
  snake->cells[tail + 1] = HORIZONTAL;
  snake->cells[tail + 2] = TH_DPAD ^ TH_LEFT;
}

void snake_start(void *state) {
  snake_hatch(state, snake_rows() * 2 / 3);
  th_music(&opening);
}

/* Only a press across the way that the snake will then be going counts, so it never reverses. */
static void steer(snake_state *snake, int pressed) {
  if (th_uses_fallback() && pressed & HORIZONTAL)
    pressed = snake_turned(snake->turn ? snake->turn : snake->heading, pressed & HORIZONTAL);
  int across = pressed & TH_DPAD & ~axis_of(snake->turn ? snake->turn : snake->heading);
  int turn = across & -across; /* one of them, if both were pressed */
  if (!snake->turn)
    snake->turn = turn;
  else if (!snake->second_turn)
    snake->second_turn = turn;
}

static void pull_tail(snake_state *snake) {
  int direction = snake->cells[snake->tail];
  snake->cells[snake->tail] = SNAKE_GRASS;
  snake->tail = snake_neighbor(snake->tail, direction);
  snake->cells[snake->tail] ^= opposite(direction);
}

int snake_free_cell(const snake_state *snake) {
  int cell = -1;
  for (int skipped = th_random((uint16_t)snake->grass); skipped >= 0;)
    if (snake->cells[++cell] == SNAKE_GRASS) skipped--;
  return cell;
}

static void eat(snake_state *snake) {
  snake->length++;
  th_add_score(1);
  th_sound(gulp);
  TH_EVENT("eat", TH_NUMBER("length", snake->length));
  if (--snake->grass)
    snake->food = snake_free_cell(snake);
  else
    th_win("FULL!");
}

static bool step(snake_state *snake) {
  if (snake->turn) snake->heading = snake->turn;
  snake->turn = snake->second_turn;
  snake->second_turn = 0;

  int next = snake_neighbor(snake->head, snake->heading);
  if (!snake_can_enter(snake, next)) {
    th_sound(bump);
    th_lose("OUCH!");
    return false;
  }
  if (next != snake->food) pull_tail(snake);
  snake->cells[snake->head] ^= TH_DPAD ^ snake->heading;
  snake->cells[next] = TH_DPAD ^ opposite(snake->heading);
  snake->head = next;
  if (next != snake->food) return false;
  eat(snake);
  return true;
}

bool snake_advance(snake_state *snake, int pressed, int ticks_a_step) {
  steer(snake, pressed);
  if (--snake->ticks_to_step > 0) {
    /* Not in the tick of a step, which has enough to paint. */
    snake->food_lift = (th_ticks() & FOOD_BEAT) != 0;
    return false;
  }
  snake->ticks_to_step = ticks_a_step;
  return step(snake);
}

void snake_update(void *state, const th_input *input) {
  snake_state *snake = state;
  if (!snake_advance(snake, input->pressed, FIRST_STEP_TICKS + 1 - th_level())) return;
  if ((snake->length - SNAKE_FIRST_LENGTH) % SNAKE_APPLES_PER_LEVEL == 0) th_level_up();
}

const th_action snake_actions[] = {{TH_DPAD | TH_RELATIVE | TH_BY_SWIPE, "TURN"}, {0}};

const th_game snake_game_core = {
    .name = "snake",
    .title = "SNAKE",
    .least = {160, 80},
    .greatest = {160, 80},
    .actions = snake_actions,
    .state_size = offsetof(snake_state, cells) + SNAKE_CORE_CELLS,
    .saved_size = sizeof(uint32_t),
    .levels = SNAKE_LEVELS,
    .start = snake_start,
    .update = snake_update,
    .draw = snake_draw_core,
    .autoplay = snake_follow_tour,
};
