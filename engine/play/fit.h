/* Fits a game to a board: its canvas to the panel and its actions to the controls. */
#ifndef THIMBLE_FIT_H
#define THIMBLE_FIT_H

#include "engine/board.h"

enum { TH_SHELL_WIDTH = 128 }; /* the least that its menus need */

enum { TH_GAME_BUTTONS = 8 }; /* TH_UP to TH_Y */

enum { TH_FACE_BUTTONS = TH_A | TH_B | TH_X | TH_Y, TH_PADS_MAX = 12 };

/* Stand-ins for a button, in th_fit.sources. */
enum { TH_FROM_AXES = TH_STEER, TH_FROM_PAD = TH_TOUCH };

/* The screen is the panel as the engine draws on it: turned, and in the game's pixels. */
typedef struct {
  uint8_t scale;
  bool halved;      /* four pixels of the screen are averaged into one of the panel */
  bool turned;      /* the player turns the board a quarter anticlockwise */
  bool is_fallback; /* only the game's `fallback_least` fits */
  th_size screen;
  th_box canvas; /* on the screen */
} th_view;

typedef enum {
  TH_NO_CURSOR,
  TH_CURSOR_ALWAYS,
  TH_CURSOR_ON_CALL, /* the directions also steer */
} th_cursor_use;

/* The screen's pixels for a length on the panel. */
static inline int th_view_length(const th_view *view, int pixels) {
  return view->halved ? 2 * pixels : pixels / view->scale;
}

/* An on-screen button. */
typedef struct {
  th_box box;        /* on the screen */
  uint16_t controls; /* buttons, or TH_STEER for the stick */
} th_pad;

typedef enum {
  TH_NO_STICK,
  TH_STICK_ANYWHERE, /* its middle is where the finger comes down */
  TH_STICK_ON_PAD,   /* the game takes the other touches */
} th_stick_use;

/* What a finger does. The masks are of the game's buttons. */
typedef struct {
  th_pad pads[TH_PADS_MAX];
  uint8_t pad_count;
  uint8_t stick; /* th_stick_use */
  uint8_t swiped, tapped, long_dragged, guarded;
  uint8_t anywhere; /* a game's only button needs no pad */
  bool is_grid;     /* two rows of pads: the upper one adds TH_A to the lower */
  bool is_direct;   /* the game reads TH_TOUCH */
} th_touch_fit;

typedef struct {
  th_view view;
  const th_action *actions;          /* the game's own or its fallback */
  uint16_t sources[TH_GAME_BUTTONS]; /* the board's control for each, or 0 */
  th_touch_fit touch;
  uint8_t cursor; /* th_cursor_use */
  bool is_fallback;
} th_fit;

/* Why a game does not fit: what it lacks, and for memory the bytes. */
typedef struct {
  const char *lack; /* "canvas", "controls", "RAM", "PSRAM", "save space", "an arena", ... */
  uint32_t needs, has;
} th_misfit;

/* The game, or its core where the board has room for no more. */
const th_game *th_game_on(const th_game *game, const th_board *board);
/* `misfit` may be NULL. */
bool th_fit_game(const th_game *game, const th_board *board, th_fit *fit, th_misfit *misfit);

/* The controls of the actions that have `mark`, or of those that lack it. */
unsigned th_controls_marked(const th_action *actions, unsigned mark, bool marked);

unsigned th_board_buttons(const th_board *board); /* all that it has, as a mask */
const char *th_board_button_label(const th_board *board, unsigned control); /* or empty */

/* The board's names for an action's controls, such as "TILT" or "FRONT/SIDE"; empty if none. */
void th_fit_label(const th_fit *fit, const th_board *board, unsigned controls, char *text,
                  int size);

struct th_adapter {
  void (*choose)(const th_game *game); /* NULL for the shell's own screens */
  const th_fit *(*current)(void);
  th_controls (*to_game)(th_controls board_controls);
  th_controls (*to_board)(th_controls game_controls);
  th_controls (*to_shell)(th_controls board_controls); /* touches on the screen */
  void (*level)(th_controls board_controls);           /* takes this tilt as flat from now on */
};

#endif
