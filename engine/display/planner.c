/* Greedy merging of boxes. */
#include "planner.h"

#include "engine/box.h"
#include "engine/bytes.h"
#include "engine/port.h"
#include "second.h"

enum { ANY_WASTE = 1 << 24 }; /* more pixels than any panel has */

static int counts[2];

th_box *th_plan_windows(int core) {
  return core ? th_second_own.windows : th_port_board()->display.windows;
}

TH_APART static int area(const th_box *box) { return th_box_area(box); }

TH_APART static void grow(th_box *box, const th_box *more) {
  if (more->left < box->left) box->left = more->left;
  if (more->top < box->top) box->top = more->top;
  if (more->right > box->right) box->right = more->right;
  if (more->bottom > box->bottom) box->bottom = more->bottom;
}

/* The window that `box` should join, if any. */
static th_box *partner_for(th_box *plan, int count, const th_box *box, int window_pixels) {
  bool must_merge = count == th_port_board()->display.window_count;
  int least_waste = must_merge ? ANY_WASTE : window_pixels + 1;
  /* A gap wastes at least its size times the box's side, which rules most windows out cheaply. */
  int reach_x = (int)((unsigned)least_waste / (unsigned)th_box_height(box));
  int reach_y = (int)((unsigned)least_waste / (unsigned)th_box_width(box));
  int left = box->left - reach_x, right = box->right + reach_x;
  int top = box->top - reach_y, bottom = box->bottom + reach_y;

  th_box *partner = NULL;
  for (th_box *window = plan, *end = window + count; window < end; window++) {
    if (window->right < left || window->left > right || window->bottom < top ||
        window->top > bottom)
      continue;
    th_box merged = *window;
    grow(&merged, box);
    int waste = area(&merged) - area(window) - area(box);
    if (waste >= least_waste) continue;
    least_waste = waste;
    partner = window;
  }
  return partner;
}

void th_plan_add(int core, const th_box *box, int window_pixels) {
  th_box grown = *box, *plan = th_plan_windows(core);
  int *count = &counts[core];
  for (th_box *partner; (partner = partner_for(plan, *count, &grown, window_pixels));) {
    grow(&grown, partner);
    *partner = plan[--*count];
  }
  plan[(*count)++] = grown;
}

void th_plan_settle(int core, int window_pixels) {
  int *count = &counts[core];
  if (!*count) return;
  th_box *plan = th_plan_windows(core), all = plan[0];
  int cost = 0;
  for (int i = 0; i < *count; i++) {
    th_box window = plan[i];
    cost += window_pixels + th_box_area(&window);
    grow(&all, &window);
    int place = i;
    for (; place > 0 && plan[place - 1].top > window.top; place--) {
      plan[place] = plan[place - 1];
    }
    plan[place] = window;
  }
  if (window_pixels + th_box_area(&all) <= cost) {
    plan[0] = all;
    *count = 1;
  }
}

int th_plan_take(int core) {
  int *count = &counts[core], planned = *count;
  *count = 0;
  return planned;
}
