/* The path for small chips: damage goes straight to the planner, and each window is painted into
 * the port's transfer buffers, one while the other is on the wire. It needs a word bus. */
#include "engine/draw/list.h"
#include "engine/panel.h"
#include "engine/port.h"
#include "path.h"
#include "planner.h"

static void damage(const th_box *box) { th_plan_add(0, box, th_port_board()->bus.window_pixels); }

static void send_piece(th_patch *piece) {
  int count = piece->width * piece->height;
  piece->pixels = th_port_panel_claim((unsigned)count);
  piece->stride = piece->width;
  th_port_phase(TH_PHASE_PAINT);
  th_fill(piece->pixels, count, th_list.background);
  th_list_paint(th_list_first(), piece);
  th_port_phase(TH_PHASE_SEND);
  th_port_panel_send((unsigned)count);
}

/* In pieces of whole rows, or of part of a row where a row is more than a buffer. */
static void send_window(const th_box *window) {
  int most = th_port_board()->bus.transfer_pixels;
  int rows = (int)((unsigned)most / (unsigned)th_min(th_box_width(window), most));
  th_port_board()->panel.driver->open(window);
  th_patch piece;
  for (piece.y = window->top; piece.y < window->bottom; piece.y += rows) {
    piece.height = th_min(rows, window->bottom - piece.y);
    for (piece.x = window->left; piece.x < window->right; piece.x += most) {
      piece.width = th_min(most, window->right - piece.x);
      send_piece(&piece);
    }
  }
}

static void send(const th_box *forced) {
  if (forced->top < forced->bottom) damage(forced);
  th_port_phase(TH_PHASE_SEND);
  const th_box *window = th_plan_windows(0);
  for (const th_box *end = window + th_plan_take(0); window < end; window++) {
    send_window(window);
  }
}

const th_path th_path_direct = {damage, send};
