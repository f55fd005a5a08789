/* What the engine asks of a panel. drivers/ has the implementations. */
#ifndef THIMBLE_PANEL_H
#define THIMBLE_PANEL_H

#include "board.h"

/* A controller can show its memory rotated along one axis. */
typedef struct {
  bool (*is_across)(void); /* that axis is the panel's x, and otherwise its y */
  /* Of the first `length` pixels on that axis, pixel n shows what was written to n + offset, modulo
   * `length`. A length of 0 stops scrolling. */
  void (*move)(int length, int offset);
} th_scroller;

struct th_panel_driver {
  /* Resets and sets up the panel, and leaves the display off over its random memory. */
  void (*start)(void);
  /* Sends every setting again and turns the display on, with no waiting. */
  void (*refresh)(void);
  /* Readies the panel for exactly the pixels of `window`, row by row. */
  void (*open)(const th_box *window);
  uint8_t alignment;           /* of a window's edges, in pixels */
  void (*sleep)(void);         /* darkens it and saves power, until the next `start` */
  const th_scroller *scroller; /* optional; needs an alignment of 1 */
};

#endif
