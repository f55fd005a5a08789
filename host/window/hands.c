/* Maps keys and controllers to a board's controls. Keys go by position, whatever the layout. */
#include "hands.h"

typedef struct {
  int source; /* an SDL_Scancode or an SDL_GameControllerButton */
  uint16_t control;
} binding;

#define KEY(place, web_code, control) {SDL_SCANCODE_##place, control},
static const binding keys[] = {GRIP_KEYS(KEY)};
#define PAD_BUTTON(name, web_index, control) {SDL_CONTROLLER_BUTTON_##name, control},
static const binding pad_buttons[] = {GRIP_PAD_BUTTONS(PAD_BUTTON)};

static unsigned pad_held(const hands_pad *pad, const th_board *board) {
  unsigned held = 0;
  for (int i = 0; i < TH_COUNT(pad_buttons); i++) {
    if (pad->buttons >> pad_buttons[i].source & 1) held |= pad_buttons[i].control;
  }
  return grip_pad_held(board, held, (th_point){pad->x, pad->y});
}

static unsigned all_held(const hands *player) {
  unsigned held = player->pointed;
  for (int i = 0; i < TH_COUNT(keys); i++) {
    if (player->keys >> i & 1) held |= keys[i].control;
  }
  for (int i = 0; i < HANDS_PADS_MAX; i++) {
    held |= pad_held(&player->pads[i], player->board);
  }
  return held;
}

/* ---- Events ---- */

static void set_bit(uint32_t *bits, int bit, bool on) {
  *bits = on ? *bits | 1u << bit : *bits & ~(1u << bit);
}

static void key_event(hands *player, const SDL_KeyboardEvent *key) {
  bool down = key->state == SDL_PRESSED;
  bool shortcut = key->keysym.mod & (KMOD_CTRL | KMOD_LALT | KMOD_GUI); /* such as Alt+Tab */
  if (down && shortcut) return;
  for (int i = 0; i < TH_COUNT(keys); i++) {
    if (keys[i].source == (int)key->keysym.scancode) set_bit(&player->keys, i, down);
  }
}

static hands_pad *find_pad(hands *player, SDL_JoystickID id) {
  for (hands_pad *pad = player->pads; pad < player->pads + HANDS_PADS_MAX; pad++) {
    if (pad->device && pad->id == id) return pad;
  }
  return NULL;
}

static void plug_in(hands *player, int index) {
  SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
  if (find_pad(player, id)) return;
  for (hands_pad *pad = player->pads; pad < player->pads + HANDS_PADS_MAX; pad++) {
    if (pad->device) continue;
    *pad = (hands_pad){SDL_GameControllerOpen(index), id};
    return;
  }
}

static void unplug(hands_pad *pad) {
  if (pad->device) SDL_GameControllerClose(pad->device);
  *pad = (hands_pad){0};
}

static void pad_event(hands *player, const SDL_Event *event) {
  hands_pad *pad = find_pad(player, event->cdevice.which); /* all three kinds start alike */
  if (!pad) return;
  if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
    unplug(pad);
  } else if (event->type == SDL_CONTROLLERAXISMOTION) {
    if (event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) pad->x = event->caxis.value;
    if (event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) pad->y = event->caxis.value;
  } else if (event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
    set_bit(&pad->buttons, event->cbutton.button, event->cbutton.state == SDL_PRESSED);
  }
}

static void let_go(hands *player) {
  player->keys = player->pointed = 0;
  for (hands_pad *pad = player->pads; pad < player->pads + HANDS_PADS_MAX; pad++) {
    *pad = (hands_pad){pad->device, pad->id};
  }
}

void hands_event(hands *player, const SDL_Event *event) {
  unsigned before = all_held(player);
  switch (event->type) {
  case SDL_KEYDOWN:
  case SDL_KEYUP:
    key_event(player, &event->key);
    break;
  case SDL_CONTROLLERDEVICEADDED:
    plug_in(player, event->cdevice.which);
    break;
  case SDL_CONTROLLERDEVICEREMOVED:
  case SDL_CONTROLLERAXISMOTION:
  case SDL_CONTROLLERBUTTONDOWN:
  case SDL_CONTROLLERBUTTONUP:
    pad_event(player, event);
    break;
  case SDL_WINDOWEVENT:
    if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) let_go(player);
    break;
  default:
    break;
  }
  player->latched |= all_held(player) & ~before;
}

void hands_point(hands *player, unsigned held, th_point finger) {
  player->latched |= held & ~player->pointed;
  player->pointed = (uint16_t)held;
  if (held & TH_TOUCH) player->finger = finger;
}

/* ---- Controls ---- */

static th_controls controls_from(const hands *player, unsigned held) {
  th_point axes = {0};
  for (int i = 0; i < HANDS_PADS_MAX && !axes.x && !axes.y; i++) {
    axes = grip_pad_axes((th_point){player->pads[i].x, player->pads[i].y});
  }
  return grip_controls(player->board, held, axes, player->finger);
}

th_controls hands_as_seen(const hands *player) { return controls_from(player, all_held(player)); }

th_controls hands_take(hands *player) {
  th_controls controls = controls_from(player, all_held(player) | player->latched);
  player->latched = 0;
  return player->turned ? grip_turn_back(controls) : controls;
}

const char *hands_key_name(unsigned control) {
  if (control == TH_START) return "Enter";
  for (int i = 0; i < TH_COUNT(keys); i++) {
    if (keys[i].control != control) continue;
    SDL_Scancode place = (SDL_Scancode)keys[i].source;
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(place));
    return name[0] && (uint8_t)name[0] < 0x80 ? name : SDL_GetScancodeName(place);
  }
  return "";
}

void hands_close(hands *player) {
  for (int i = 0; i < HANDS_PADS_MAX; i++) {
    unplug(&player->pads[i]);
  }
}
