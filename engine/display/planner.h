/* Merges changed boxes into the windows that cost the bus least. Two boxes become one when the
 * unchanged pixels that this adds cost less than a window. */
#ifndef THIMBLE_PLANNER_H
#define THIMBLE_PLANNER_H

#include "engine/board.h"

/* Each `core` that paints, 0 or 1, has a plan of its own.
 *
 * `window_pixels` is what opening a window costs. The plan holds the board's window_count boxes,
 * and past that merges the cheapest pair. */
void th_plan_add(int core, const th_box *box, int window_pixels);

/* Takes one window round everything if that is cheaper, and orders the windows by their top row,
 * which neighbours then share. */
void th_plan_settle(int core, int window_pixels);

/* Returns how many of th_plan_windows hold the plan, and starts an empty one. */
int th_plan_take(int core);
th_box *th_plan_windows(int core);

#endif
