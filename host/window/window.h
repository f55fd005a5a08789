/* The window: a drawn handheld with a board's panel in it. It knows nothing of what drives it. */
#ifndef THIMBLE_WINDOW_H
#define THIMBLE_WINDOW_H

#include "engine/board.h"
#include "host/desktop/host.h"
#include "host/session/grip.h"

typedef struct window window;

/* What the user asked of the program, apart from playing. */
enum {
  WINDOW_QUIT = 1 << 0,
  WINDOW_OVERLAY = 1 << 1,
  WINDOW_SCREENSHOT = 1 << 2,
  WINDOW_GIF = 1 << 3,
  WINDOW_FREEZE = 1 << 4,
  WINDOW_BACK = 1 << 5,
  WINDOW_FORWARD = 1 << 6,
  WINDOW_RESTART = 1 << 7,
};

typedef struct {
  const th_color *pixels; /* the panel's width by its height */
  bool turned;            /* show the board a quarter turn anticlockwise */
  const th_box *regions;  /* to mark on the panel */
  int region_count;
  const char *caption; /* ASCII; empty for none */
  const char *trouble; /* lines to lay over the rest, or NULL */
} window_view;

/* Connects to the display. False if there is none. */
bool window_connect(host_error *error);
window *window_open(const th_board *board, const char *title, host_error *error); /* or NULL */
void window_close(window *self);

/* Takes the events that have come, and returns the WINDOW_ requests among them. */
unsigned window_poll(window *self);
unsigned window_time_keys(const window *self); /* WINDOW_BACK and WINDOW_FORWARD, while held */
/* The board's controls for one tick. Esc comes as the `escape` controls. */
th_controls window_take_controls(window *self, uint16_t escape);
void window_show(window *self, const window_view *view);

#endif
