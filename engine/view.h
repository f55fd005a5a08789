/* The fit in force. On a board with no adapter these are constants. */
#ifndef THIMBLE_VIEW_H
#define THIMBLE_VIEW_H

#include "bytes.h"
#include "engine/play/fit.h"
#include "port.h"

/* These two need an adapter. The second gives the screen's pixels for a length on the panel. */
TH_INLINE const th_fit *th_fit_now(void) { return th_port_board()->adapter->current(); }
static inline int th_from_panel(int pixels) {
  return th_max(th_view_length(&th_fit_now()->view, pixels), 1);
}

TH_INLINE th_box th_screen_box(void) {
  const th_board *board = th_port_board();
  th_size size = {board->panel.width, board->panel.height};
  if (board->adapter) size = board->adapter->current()->view.screen;
  return (th_box){0, 0, (int16_t)size.width, (int16_t)size.height};
}

TH_INLINE bool th_view_is_halved(void) {
  const th_adapter *adapter = th_port_board()->adapter;
  return adapter && adapter->current()->view.halved;
}

/* The screen in the pixels that are compared and sent. */
TH_INLINE th_box th_sent_box(void) {
  th_box screen = th_screen_box();
  if (!th_view_is_halved()) return screen;
  return (th_box){0, 0, (int16_t)(screen.right / 2), (int16_t)(screen.bottom / 2)};
}

/* Text on whole pixels of the panel stays sharp when the screen is halved. */
TH_INLINE int th_view_snap(int position) { return th_view_is_halved() ? position & ~1 : position; }

TH_INLINE th_box th_canvas_box(void) {
  const th_adapter *adapter = th_port_board()->adapter;
  return adapter ? adapter->current()->view.canvas : th_screen_box();
}

/* The panel to drive. Its size is always the board's. */
TH_INLINE const th_panel *th_panel_in_use(void) {
  const th_board *board = th_port_board();
  return board->extras ? board->extras->panel : &board->panel;
}

#endif
