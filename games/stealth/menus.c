/* The buttons of each view, and the finger. A button acts when the finger lifts from it, and only a
 * finger that came down on the field can throw, so no tap on a menu ever does. */
#include "stealth.h"

enum { WIDE_LEFT = 44, WIDE = SCREEN_WIDTH - 2 * WIDE_LEFT, FOOT_TOP = 364, FOOT_HEIGHT = 60 };
enum { LETTERS = 26 };

static const char *const view_names[] = {"field", "menu", "stages", "help", "initials", "cleared"};

static const stealth_button field_buttons[] = {{{140, 0, 88, 56}, DO_VIEW, VIEW_MENU, ""}};
static const stealth_button menu_buttons[] = {
    {{WIDE_LEFT, 128, WIDE, 64}, DO_VIEW, VIEW_FIELD, "PLAY ON"},
    {{WIDE_LEFT, 202, WIDE, 64}, DO_VIEW, VIEW_STAGES, "STAGES"},
    {{WIDE_LEFT, 276, WIDE, 64}, DO_VIEW, VIEW_HELP, "HOW TO PLAY"},
    {{WIDE_LEFT, 350, WIDE, 64}, DO_VIEW, VIEW_INITIALS, "INITIALS"},
};
static const stealth_button stages_buttons[] = {
    {{120, FOOT_TOP, 128, FOOT_HEIGHT}, DO_VIEW, VIEW_MENU, "BACK"},
    {{36, FOOT_TOP, 76, FOOT_HEIGHT}, DO_PAGE, SECTORS - 1, TH_ARROW_LEFT},
    {{256, FOOT_TOP, 76, FOOT_HEIGHT}, DO_PAGE, 1, TH_ARROW_RIGHT},
};
static const stealth_button help_buttons[] = {
    {{WIDE_LEFT, FOOT_TOP + 4, WIDE, FOOT_HEIGHT}, DO_VIEW, VIEW_MENU, "GOT IT"},
};
static const stealth_button initials_buttons[] = {
    {{WIDE_LEFT, FOOT_TOP, WIDE, FOOT_HEIGHT}, DO_SIGN, 0, "DONE"},
    {{68, 104, 108, 68}, DO_LETTER_UP, 0, TH_ARROW_UP},
    {{192, 104, 108, 68}, DO_LETTER_UP, 1, TH_ARROW_UP},
    {{68, 276, 108, 68}, DO_LETTER_DOWN, 0, TH_ARROW_DOWN},
    {{192, 276, 108, 68}, DO_LETTER_DOWN, 1, TH_ARROW_DOWN},
};
static const stealth_button cleared_buttons[] = {
    {{WIDE_LEFT, 288, WIDE, 68}, DO_NEXT, 0, "NEXT"},
    {{WIDE_LEFT, FOOT_TOP, 136, FOOT_HEIGHT}, DO_STAGE, 0, "AGAIN"},
    {{188, FOOT_TOP, 136, FOOT_HEIGHT}, DO_VIEW, VIEW_STAGES, "STAGES"},
};

static const struct {
  const stealth_button *buttons;
  int count;
} views[] = {
    [VIEW_FIELD] = {field_buttons, TH_COUNT(field_buttons)},
    [VIEW_MENU] = {menu_buttons, TH_COUNT(menu_buttons)},
    [VIEW_STAGES] = {stages_buttons, TH_COUNT(stages_buttons)},
    [VIEW_HELP] = {help_buttons, TH_COUNT(help_buttons)},
    [VIEW_INITIALS] = {initials_buttons, TH_COUNT(initials_buttons)},
    [VIEW_CLEARED] = {cleared_buttons, TH_COUNT(cleared_buttons)},
};

int stealth_buttons(const stealth_state *game, stealth_button buttons[BUTTONS_MAX]) {
  enum { ACROSS = 4, LEFT = 18, TOP = 68, WIDTH = 83, HEIGHT = 58 };
  int count = views[game->view].count;
  for (int i = 0; i < count; i++) {
    buttons[i] = views[game->view].buttons[i];
  }
  for (int i = 0; game->view == VIEW_STAGES && i < STAGES_PER_SECTOR; i++) {
    th_area area = {LEFT + i % ACROSS * WIDTH, TOP + i / ACROSS * HEIGHT, WIDTH, HEIGHT};
    buttons[count++] =
        (stealth_button){area, DO_STAGE, (uint8_t)(game->page * STAGES_PER_SECTOR + i + 1)};
  }
  return count;
}

void stealth_show(stealth_state *game, int view) {
  if (view == VIEW_FIELD && game->mission.phase == MISSION_CLEARED) view = VIEW_CLEARED;
  game->view = (uint8_t)view;
  game->view_ticks = 0;
  game->pressed = game->on_field = game->mission.shows_routes = 0;
  game->page = (uint8_t)stealth_sector(game->stage);
  for (int i = 0; i < 2; i++) {
    game->letters[i] = game->save.initials[i] ? game->save.initials[i] : 'A';
  }
  TH_EVENT("screen", TH_WORD("name", view_names[view]));
}

/* The first record asks for initials. */
static void go_on(stealth_state *game) {
  if (!game->save.initials[0]) {
    stealth_show(game, VIEW_INITIALS);
  } else if (game->stage < STAGES) {
    stealth_enter(game, game->stage + 1);
  } else {
    th_win("GOT AWAY");
  }
}

static void sign(stealth_state *game) {
  bool was_asked = !game->save.initials[0] && game->mission.phase == MISSION_CLEARED;
  stealth_sign(&game->save, game->letters);
  th_save();
  if (was_asked) {
    go_on(game);
  } else {
    stealth_show(game, VIEW_MENU);
  }
}

static void act(stealth_state *game, const stealth_button *button) {
  int value = button->value;
  bool locked = button->action == DO_STAGE && value && !stealth_is_unlocked(&game->save, value);
  th_sound(locked ? stealth_empty : stealth_click);
  switch (button->action) {
  case DO_VIEW:
    stealth_show(game, value);
    break;
  case DO_STAGE:
    if (!locked) stealth_enter(game, value ? value : game->stage);
    break;
  case DO_NEXT:
    go_on(game);
    break;
  case DO_PAGE:
    game->page = (uint8_t)((game->page + value) % SECTORS);
    break;
  case DO_SIGN:
    sign(game);
    break;
  default: {
    int step = button->action == DO_LETTER_UP ? 1 : -1;
    game->letters[value] = (uint8_t)('A' + th_wrap(game->letters[value] - 'A' + step, LETTERS));
  }
  }
}

/* 1 + the button under the finger, or 0. */
static int button_under(const stealth_state *game, const th_input *input, stealth_button *found) {
  stealth_button buttons[BUTTONS_MAX];
  int scroll = game->view == VIEW_FIELD ? 0 : stealth_finger_scroll(input->touch_y);
  for (int i = 0, count = stealth_buttons(game, buttons); i < count; i++) {
    buttons[i].area.y -= scroll;
    if (!th_finger_in(input, buttons[i].area)) continue;
    *found = buttons[i];
    return i + 1;
  }
  return 0;
}

static void lift(stealth_state *game, const th_input *input, const stealth_button *button) {
  TH_EVENT("tap", TH_NUMBER("x", input->touch_x), TH_NUMBER("y", input->touch_y),
           TH_WORD("screen", view_names[game->view]), TH_NUMBER("button", game->pressed));
  if (game->pressed) act(game, button);
  game->pressed = 0;
}

bool stealth_touch(stealth_state *game, const th_input *input) {
  unsigned gesture = th_gesture_read(&game->finger, input, TH_TOUCH);
  game->mission.shows_routes = game->on_field && gesture & TH_HOLD;
  if (!((input->held | input->released) & TH_TOUCH)) return false;

  stealth_button button = {0};
  int under = button_under(game, input, &button);
  if (input->pressed & TH_TOUCH) {
    game->pressed = (uint8_t)under;
    game->on_field = game->view == VIEW_FIELD && !under && input->touch_y >= HUD_HEIGHT;
  }
  if (under != game->pressed) game->pressed = 0;
  if (game->on_field) return gesture & TH_TAP;

  bool spins = game->pressed && (button.action == DO_LETTER_UP || button.action == DO_LETTER_DOWN);
  if (spins && gesture & TH_HOLD && input->repeated & TH_TOUCH) act(game, &button);
  if (input->released & TH_TOUCH) {
    if (spins && !(gesture & TH_TAP)) game->pressed = 0;
    lift(game, input, &button);
  }
  return false;
}
