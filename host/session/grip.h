/* From a player's keys and game controllers to a board's controls, in the window and the browser.
 */
#ifndef THIMBLE_GRIP_H
#define THIMBLE_GRIP_H

#include "engine/play/fit.h"

enum {
  HANDS_ESCAPE = 1 << 14, /* among the held buttons: Esc, which no board has */
  HANDS_SHIFT = 1 << 15,
  HANDS_CREEP = 40, /* the axes' reach while Shift is down, of 100 */
};

/* A key's place as SDL and as browsers name it. The first key of each control is the one shown. */
#define GRIP_KEYS(EACH)                                                                            \
  EACH(UP, "ArrowUp", TH_UP)                                                                       \
  EACH(DOWN, "ArrowDown", TH_DOWN)                                                                 \
  EACH(LEFT, "ArrowLeft", TH_LEFT)                                                                 \
  EACH(RIGHT, "ArrowRight", TH_RIGHT)                                                              \
  EACH(Z, "KeyZ", TH_A)                                                                            \
  EACH(SPACE, "Space", TH_A)                                                                       \
  EACH(X, "KeyX", TH_B)                                                                            \
  EACH(A, "KeyA", TH_X)                                                                            \
  EACH(S, "KeyS", TH_Y)                                                                            \
  EACH(C, "KeyC", TH_CONFIRM)                                                                      \
  EACH(Q, "KeyQ", TH_STATS)                                                                        \
  EACH(RETURN, "Enter", TH_START)                                                                  \
  EACH(KP_ENTER, "NumpadEnter", TH_START)                                                          \
  EACH(TAB, "Tab", TH_SELECT)                                                                      \
  EACH(ESCAPE, "Escape", HANDS_ESCAPE)                                                             \
  EACH(LSHIFT, "ShiftLeft", HANDS_SHIFT)                                                           \
  EACH(RSHIFT, "ShiftRight", HANDS_SHIFT)

/* A button's name in SDL, and its number in the browsers' standard layout. */
#define GRIP_PAD_BUTTONS(EACH)                                                                     \
  EACH(DPAD_UP, 12, TH_UP)                                                                         \
  EACH(DPAD_DOWN, 13, TH_DOWN)                                                                     \
  EACH(DPAD_LEFT, 14, TH_LEFT)                                                                     \
  EACH(DPAD_RIGHT, 15, TH_RIGHT)                                                                   \
  EACH(A, 0, TH_A)                                                                                 \
  EACH(B, 1, TH_B)                                                                                 \
  EACH(X, 2, TH_X)                                                                                 \
  EACH(Y, 3, TH_Y)                                                                                 \
  EACH(RIGHTSHOULDER, 5, TH_CONFIRM)                                                               \
  EACH(LEFTSHOULDER, 4, TH_STATS)                                                                  \
  EACH(START, 9, TH_START)                                                                         \
  EACH(BACK, 8, TH_SELECT)

/* A controller's `stick` reaches 32,767 either way. */
unsigned grip_pad_held(const th_board *board, unsigned held, th_point stick);
th_point grip_pad_axes(th_point stick);

/* What the board has of all that is held. Held directions steer before `axes` do. They pass even
 * where there is no D-pad or stick: session_tick knows what they mean there. */
th_controls grip_controls(const th_board *board, unsigned held, th_point axes, th_point finger);
/* The buttons that stand for directions, in play on a board with none. `fit` may be NULL. */
unsigned grip_arrows_as_buttons(const th_fit *fit, unsigned arrows, bool turned);
/* For a board that is shown a quarter turn anticlockwise. */
th_controls grip_turn_back(th_controls seen);

#endif
