/* Starts from the last call that hides everything behind it, or else from the background. */
#include "screen.h"

#include "engine/view.h"
#include "halve.h"

void th_fill_patch(const th_patch *area, th_color color) {
  if (area->width == area->stride) {
    th_fill(area->pixels, area->width * area->height, color);
    return;
  }
  for (int row = 0; row < area->height; row++) {
    th_fill(area->pixels + row * area->stride, area->width, color);
  }
}

static const th_call *last_cover(const th_patch *area) {
  th_box box = th_box_of(area->x, area->y, area->x + area->width, area->y + area->height);
  for (const th_call *call = th_list.next, *first = th_list_first(); call > first;) {
    call--;
    if (call->style & TH_CALL_OPAQUE && th_box_covers(&call->box, &box)) return call;
  }
  return NULL;
}

void th_paint_screen(const th_patch *area) {
  if (th_view_is_halved()) {
    th_paint_halved(area);
    return;
  }
  const th_call *cover = last_cover(area);
  if (!cover) th_fill_patch(area, th_list.background);
  th_list_paint(cover ? cover : th_list_first(), area);
}
