/* The player's hands: the keyboard, game controllers and the mouse, as a board's controls. */
#ifndef THIMBLE_HANDS_H
#define THIMBLE_HANDS_H

#include "host/session/grip.h"

#include <SDL.h>

enum { HANDS_PADS_MAX = 8 };

typedef struct {
  SDL_GameController *device; /* NULL in a free slot */
  SDL_JoystickID id;
  uint32_t buttons; /* a bit for each SDL_GameControllerButton */
  int16_t x, y;
} hands_pad;

/* Set `board` and zero the rest. */
typedef struct {
  const th_board *board;
  bool turned;   /* the board is shown a quarter turn anticlockwise */
  uint32_t keys; /* a bit for each binding */
  hands_pad pads[HANDS_PADS_MAX];
  uint16_t pointed; /* what the mouse holds: a drawn button, or TH_TOUCH */
  th_point finger;  /* in panel pixels */
  uint16_t latched; /* all that went down since the last tick */
} hands;

/* Takes keys, controllers (plugging them in too) and loss of focus; ignores other events. */
void hands_event(hands *player, const SDL_Event *event);
void hands_point(hands *player, unsigned held, th_point finger);

/* What is held now, with directions as the player sees them: for lighting the drawn buttons. */
th_controls hands_as_seen(const hands *player);
/* The board's controls for a tick, with every tap since the last one. */
th_controls hands_take(hands *player);

/* The key for a control on the user's keyboard, as ASCII. Valid until the next call. */
const char *hands_key_name(unsigned control);
void hands_close(hands *player);

#endif
