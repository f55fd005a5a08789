/* Reads each hint of each game's title as a player would, does what it says with the board's own
 * controls, and looks at what reaches the game. */
#include "engine/catalog.h"
#include "engine/play/fit.h"
#include "engine/play/modes.h"
#include "tests/support/harness.h"

#include <stdlib.h>
#include <string.h>

enum { LABEL_SIZE = 32, PRESS_TICKS = 8, FULL = 100, PAST_REST = 40 };
enum { GAME_CONTROLS = TH_DPAD | TH_FACE_BUTTONS | TH_TOUCH };

static const th_board *board;
static unsigned seen, seen_together, wanted;

static const th_fit *fit(void) { return board->adapter->current(); }

static void watch(void *state, const th_input *input) {
  (void)state;
  unsigned now = input->held | (input->x < -PAST_REST ? TH_LEFT : 0) |
                 (input->x > PAST_REST ? TH_RIGHT : 0) | (input->y < -PAST_REST ? TH_UP : 0) |
                 (input->y > PAST_REST ? TH_DOWN : 0);
  seen |= now;
  if (now & wanted & TH_DPAD && now & wanted & TH_FACE_BUTTONS) seen_together |= now;
}

static void draw_nothing(const void *state, void *scratch) { (void)state, (void)scratch; }

/* ---- Hands ---- */

static th_point way_of(int arrow) {
  static const th_point ways[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
  th_point way = ways[arrow];
  return board->adapter && fit()->view.turned ? (th_point){-way.y, way.x} : way;
}

static th_controls pushing(int arrow, bool by_axes) {
  th_point way = way_of(arrow);
  if (by_axes) return (th_controls){.x = (int8_t)(way.x * FULL), .y = (int8_t)(way.y * FULL)};
  return (th_controls){way.x ? (way.x < 0 ? TH_LEFT : TH_RIGHT) : way.y < 0 ? TH_UP : TH_DOWN};
}

static void hold(th_controls controls, th_controls beside, int ticks) {
  controls.held |= beside.held;
  controls.x = (int8_t)(controls.x + beside.x);
  controls.y = (int8_t)(controls.y + beside.y);
  harness_steer(controls, ticks);
  harness_hold(0, PRESS_TICKS);
}

static th_controls finger_on(const th_box *box) {
  th_view view = fit()->view;
  int x = (box->left + box->right) / 2 * view.scale >> view.halved;
  int y = (box->top + box->bottom) / 2 * view.scale >> view.halved;
  return view.turned ? th_finger_at(board->panel.width - 1 - y, x) : th_finger_at(x, y);
}

static void drag_each_way(const th_box *from, int reach) {
  for (int arrow = 0; arrow < 4; arrow++) {
    th_controls finger = finger_on(from);
    for (int moved = 0; moved <= reach; moved += 4) {
      harness_tick(finger);
      finger.touch_x = (int16_t)(finger.touch_x + 4 * way_of(arrow).x);
      finger.touch_y = (int16_t)(finger.touch_y + 4 * way_of(arrow).y);
    }
    hold(finger, (th_controls){0}, PRESS_TICKS);
  }
}

static bool use_finger(const char *word, th_controls beside) {
  const th_touch_fit *touch = &fit()->touch;
  const th_box *canvas = &fit()->view.canvas;
  if (!strcmp(word, "TAP") || !strcmp(word, "TOUCH")) {
    hold(finger_on(canvas), beside, 3);
  } else if (!strcmp(word, "SWIPE") || !strcmp(word, "DRAG") || !strcmp(word, "DRAG FAR")) {
    drag_each_way(canvas, strchr(word, ' ') ? 100 : 36);
  } else if (!strcmp(word, "STICK")) {
    drag_each_way(&touch->pads[touch->pad_count - 1].box, 28);
  } else if (!strcmp(word, "PAD") || !strcmp(word, "HOLD PAD")) {
    for (int pad = 0; pad < touch->pad_count; pad++) {
      hold(finger_on(&touch->pads[pad].box), beside, strchr(word, ' ') ? 70 : PRESS_TICKS);
    }
  } else {
    return false;
  }
  return true;
}

static unsigned button_called(const char *word) {
  for (const th_button *button = board->buttons; button->name; button++) {
    if (!strcmp(button->label, word)) return button->control;
  }
  fail_msg("%s has nothing called '%s'", board->name, word);
  return 0;
}

/* ---- Reading ---- */

/* Cuts the text at the first `joint`, and returns what follows, or NULL. */
static char *split(char *text, const char *joint) {
  char *at = strstr(text, joint);
  if (at) *at = '\0';
  return at ? at + strlen(joint) : NULL;
}

/* One control, or some directions with the control that follows them after a plus. */
static void follow(char *words, th_controls beside) {
  char *with = split(words, "+"), *axes = split(words, " AND ");
  if (axes) with = words, words = axes;
  bool by_axes = board->axes && (!strncmp(words, "TILT", 4) || !strncmp(words, "STICK", 5));
  const char *arrows = strpbrk(words, TH_ARROW_UP TH_ARROW_DOWN TH_ARROW_LEFT TH_ARROW_RIGHT);
  if (by_axes && !arrows) arrows = TH_ARROW_UP TH_ARROW_DOWN TH_ARROW_LEFT TH_ARROW_RIGHT;
  if (!arrows) {
    if (board->touch && use_finger(words, beside)) return;
    beside.held |= button_called(words);
    if (with) beside.held |= button_called(with);
    hold(beside, (th_controls){0}, PRESS_TICKS);
  }
  for (; arrows && *arrows; arrows++) {
    int arrow = *arrows - TH_ARROW_UP[0];
    th_controls push = pushing(arrow, by_axes);
    if (!with || !board->touch || !use_finger(with, push)) {
      hold(push, (th_controls){with ? (uint16_t)button_called(with) : 0}, PRESS_TICKS);
    }
    if (!(seen & 1U << arrow)) seen = 0; /* the wrong arrow spoils the whole hint */
  }
}

/* Every way that the label names must work by itself. Returns what they gave between them. */
static unsigned follow_label(char *label, const th_action *action) {
  unsigned given = 0;
  for (char *way = label, *next; way; way = next) {
    next = split(way, "/");
    th_console_play(0, 1, 0);
    seen = seen_together = 0;
    bool is_own_gesture = action->controls & TH_BY_DRAG && !strcmp(way, "DRAG");
    for (char *step = way, *then; step; step = then) {
      then = split(step, " THEN ");
      follow(step, (th_controls){0});
    }
    if (is_own_gesture && seen & TH_TOUCH) seen |= wanted;
    if (wanted & TH_DPAD && wanted & TH_FACE_BUTTONS) seen = seen_together;
    if (!(seen & wanted)) return 0;
    given |= seen & wanted;
  }
  return given;
}

static void check_title(const th_game *real, int mode) {
  static th_game game;
  th_game variant = th_game_in_mode(real, mode);
  game = (th_game){"hinted",
                   .least = real->least,
                   .greatest = real->greatest,
                   .fallback_least = real->fallback_least,
                   .actions = variant.actions,
                   .fallback_actions = variant.fallback_actions,
                   .update = watch,
                   .draw = draw_nothing};
  harness_start_on(board, &game, 1, 0);
  for (const th_action *action = fit()->actions; action && action->name; action++) {
    char label[LABEL_SIZE], words[LABEL_SIZE];
    th_control_label(label, sizeof label, action->controls);
    if (!*label || !strcmp(label, "AUTO")) continue;
    wanted = action->controls & GAME_CONTROLS;
    if (action->controls & TH_STEER) wanted |= TH_DPAD;
    memcpy(words, label, sizeof words);
    if (!follow_label(words, action)) {
      fail_msg("%s on %s: '%s' does not %s", real->name, board->name, label, action->name);
    }
  }
}

TEST(every_hint_of_every_title_does_what_it_says) {
  for (int i = 0; i < th_board_count * th_game_count; i++) {
    const th_game *game = th_games[i % th_game_count];
    board = th_boards[i / th_game_count];
    th_fit unused;
    if (!board->adapter || !th_fit_game(game, board, &unused, NULL)) continue;
    for (int mode = 0; mode < th_mode_count(game); mode++) {
      if (th_mode_fits(game, board, mode)) check_title(game, mode);
    }
  }
}

TEST(every_board_pauses_as_its_hint_says) {
  static const th_game game = {"paused", .update = watch, .draw = draw_nothing};
  for (int i = 0; i < th_board_count; i++) {
    board = th_boards[i];
    char hint[LABEL_SIZE];
    th_format(hint, sizeof hint, "%s", board->pause_hint);
    char *held = strncmp(hint, "HOLD ", 5) ? NULL : hint + 5;
    unsigned buttons = held && !strcmp(held, "BOTH") ? th_board_buttons(board) : 0;
    for (char *word = buttons ? NULL : held ? held : hint, *next; word; word = next) {
      next = split(word, "+");
      buttons |= button_called(word);
    }
    harness_start_on(board, &game, 1, 0);
    harness_hold(buttons, held ? TH_TICKS_PER_SECOND : 1);
    assert_int_equal(th_console_status().screen, TH_SCREEN_PAUSE);
  }
}

/* Whether holding `controls` for a while would leave the game otherwise than doing nothing. */
static bool makes_a_difference(const th_game *game, th_controls controls) {
  enum { TICKS = 20 };
  void *states[2];
  for (int i = 0; i < 2; i++) {
    th_play play = th_play_now();
    states[i] = memcpy(test_malloc(game->state_size), harness_state(), game->state_size);
    for (int tick = 0; tick < TICKS; tick++) {
      th_imagine(states[i], &play, i ? controls : (th_controls){0});
    }
  }
  bool differs = memcmp(states[0], states[1], game->state_size) != 0;
  test_free(states[0]);
  test_free(states[1]);
  return differs;
}

TEST(each_game_answers_to_every_arrow_of_its_first_hint) {
  enum { TRIES = 40, ANSWERS = 6, APART = 30 };
  board = &th_board_xiao_s3;
  for (int i = 0; i < th_game_count; i++) {
    const th_game *game = th_games[i];
    harness_start_on(board, game, 1, 0);
    char label[LABEL_SIZE];
    th_control_label(label, sizeof label, fit()->actions[0].controls);
    for (const char *letter = label; *letter; letter++) {
      int arrow = *letter - TH_ARROW_UP[0], tries = 0;
      if (arrow > 3) continue;
      for (int answers = 0; tries < TRIES && answers < ANSWERS; tries++) {
        answers += makes_a_difference(game, pushing(arrow, false));
        harness_autoplay(APART);
      }
      if (tries == TRIES) fail_msg("%s shows arrow %d, and ignores it", game->name, arrow);
    }
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_hint_of_every_title_does_what_it_says),
      cmocka_unit_test(every_board_pauses_as_its_hint_says),
      cmocka_unit_test(each_game_answers_to_every_arrow_of_its_first_hint),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
