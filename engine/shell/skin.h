/* The look of the shell. A board picks one. */
#ifndef THIMBLE_SKIN_H
#define THIMBLE_SKIN_H

#include "engine/board.h"

enum {
  TH_NO_ROW = -1,
  TH_ROWS_ABOVE = -2, /* or in the launcher, to the left */
  TH_ROWS_BELOW = -3,
  TH_ON_RECORDS = -4, /* the launcher's score and medals */
  TH_ON_MODE = -5,    /* of the title */
  TH_ON_BACK = -6,    /* of the title and the game-over screen */
};

struct th_skin {
  /* The whole picture, the game's included. */
  void (*draw)(void);
  /* For boards with arenas. */
  void (*draw_progress)(const th_game *game, int done, int total);
  /* For boards with touch: the list's row at a point of the screen, or one of the above. */
  int (*row_at)(int x, int y);
};

/* Draws the running game on its canvas, and leaves the whole screen to draw on. */
void th_skin_draw_game(bool as_title);

#define TH_SHELL_NIGHT TH_RGB(0x10142C)
#define TH_SHELL_CARD TH_RGB(0x202850)
#define TH_SHELL_LINE TH_RGB(0x3C4880)
#define TH_SHELL_DIM TH_RGB(0x98A4D4)
#define TH_SHELL_TEXT TH_RGB(0xF0F0F8)
#define TH_SHELL_GOLD TH_RGB(0xFFC840)
#define TH_SHELL_ALERT TH_RGB(0xFF6858)

#endif
