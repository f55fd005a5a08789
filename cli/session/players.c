/* The computer players. Their random numbers are their own, apart from the play's. */
#include "players.h"

#include "engine/console.h"

enum {
  AXIS_MAX = 100,
  RANDOM_HOLD_LEAST = TH_MS(50),
  RANDOM_HOLD_MOST = TH_MS(500),
  RANDOM_BUTTON_ODDS = 3, /* one in this many is down */
  GAME_BUTTONS = TH_DPAD | TH_A | TH_B | TH_X | TH_Y,
};

const char *const player_names[PLAYER_KINDS] = {"auto", "sloppy", "random", "idle"};

static int roll(player *who, int least, int most) {
  return least + (int)(th_noise(who->random++) % (uint32_t)(most - least + 1));
}

static void plan_lapse(player *who) {
  who->next_turn = who->ticks + roll(who, PLAYER_LAPSE_EVERY_TICKS / 2 - PLAYER_LAPSE_TICKS,
                                     PLAYER_LAPSE_EVERY_TICKS * 3 / 2 - PLAYER_LAPSE_TICKS);
}

player player_new(player_kind kind, const th_board *board, uint32_t seed) {
  player who = {kind, board, .random = th_noise(~seed), .blunder_seed = th_noise(seed)};
  if (kind == PLAYER_SLOPPY) plan_lapse(&who);
  return who;
}

static bool same_controls(th_controls a, th_controls b) {
  return a.held == b.held && a.x == b.x && a.y == b.y && a.touch_x == b.touch_x &&
         a.touch_y == b.touch_y;
}

/* A control at rest has no error. */
static int8_t with_error(player *who, int8_t axis) {
  int error = axis ? roll(who, -PLAYER_AXIS_ERROR_MAX, PLAYER_AXIS_ERROR_MAX) : 0;
  return (int8_t)th_clamp(axis + error, -AXIS_MAX, AXIS_MAX);
}

static void send_change(player *who, th_controls controls) {
  who->wanted = controls;
  controls.x = with_error(who, controls.x);
  controls.y = with_error(who, controls.y);
  uint32_t due = who->ticks + roll(who, 0, PLAYER_LATE_TICKS_MAX);
  who->last_due = due > who->last_due ? due : who->last_due + 1;
  uint32_t slot = who->last_due % TH_COUNT(who->on_the_way);
  who->on_the_way[slot].controls = controls;
  who->on_the_way[slot].waiting = true;
}

th_controls player_fumble(player *who, th_controls wanted) {
  who->ticks++;
  if (!same_controls(wanted, who->wanted)) send_change(who, wanted);
  uint32_t slot = who->ticks % TH_COUNT(who->on_the_way);
  if (who->on_the_way[slot].waiting) who->landed = who->on_the_way[slot].controls;
  who->on_the_way[slot].waiting = false;

  if (who->ticks == who->next_turn + PLAYER_LAPSE_TICKS) plan_lapse(who);
  if (who->ticks < who->next_turn) who->hands = who->landed;
  return who->hands;
}

static th_controls random_controls(player *who) {
  const th_board *board = who->board;
  th_controls controls = {0};
  for (const th_button *button = board->buttons; button->name; button++) {
    if (roll(who, 1, RANDOM_BUTTON_ODDS) == 1) controls.held |= button->control & GAME_BUTTONS;
  }
  if ((controls.held & board->pause_chord) == board->pause_chord) {
    controls.held &= (uint16_t)~board->pause_chord;
  }
  if (board->axes != TH_NO_AXES) {
    controls.x = (int8_t)roll(who, -AXIS_MAX, AXIS_MAX);
    controls.y = (int8_t)roll(who, -AXIS_MAX, AXIS_MAX);
  }
  if (board->touch && roll(who, 1, RANDOM_BUTTON_ODDS) == 1) {
    controls.held |= TH_TOUCH;
    controls.touch_x = (int16_t)roll(who, 0, board->panel.width - 1);
    controls.touch_y = (int16_t)roll(who, 0, board->panel.height - 1);
  }
  return controls;
}

static th_controls play_randomly(player *who) {
  if (who->ticks++ == who->next_turn) {
    who->hands = random_controls(who);
    who->next_turn += roll(who, RANDOM_HOLD_LEAST, RANDOM_HOLD_MOST);
  }
  return who->hands;
}

th_controls player_controls(player *who) {
  th_status status = th_console_status();
  if (status.screen == TH_SCREEN_PAUSE) {
    enum { TAP_TICKS = 4 };
    return (th_controls){.held = status.ticks / TAP_TICKS % 2 ? TH_START : 0};
  }
  switch (who->kind) {
  case PLAYER_AUTO:
    return th_console_autoplay();
  case PLAYER_SLOPPY:
    return player_fumble(who, th_console_autoplay_sloppily(who->blunder_seed));
  case PLAYER_RANDOM:
    return play_randomly(who);
  default:
    return (th_controls){0};
  }
}
