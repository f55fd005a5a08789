/* The menu on boards with an adapter: a ring of covers that slides under the cursor. */
#ifndef THIMBLE_LAUNCHER_H
#define THIMBLE_LAUNCHER_H

#include "engine/play/scoreboard.h"

enum { TH_SLIDE_WHOLE = 256, TH_PROGRESS_SIZE = 17 };

typedef struct {
  int slide;      /* how far right of their places the covers are; TH_SLIDE_WHOLE is one cover */
  uint32_t ticks; /* since the cursor moved */
  /* Of the game under the cursor. */
  th_merit best;
  unsigned medals;
  int percent; /* negative if it has none */
  char progress[TH_PROGRESS_SIZE];
  /* The finger. */
  int16_t from_x, from_y;
  bool has_swiped;
} th_launcher_state;
extern th_launcher_state th_launcher;

/* The game that was played last, or else the board's own, or else the first. */
int th_launcher_first_game(void);
void th_launcher_remember(void); /* stores th_shell.game as the last played */
void th_launcher_open(void);
/* Returns whether the row under the cursor was chosen. */
bool th_launcher_tick(const th_input *input, th_controls controls);

#endif
