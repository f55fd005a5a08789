/* Dino Run's autoplayer: ducks under what it can, and jumps the rest as early as will clear them,
 * which leaves the most room for a late press. */
#include "dino_run.h"

enum { CLEAR_TICKS = 25 }; /* after a jump, until it has sunk to the tallest obstacle */

th_controls dino_run_autoplay(const void *state, void *memory) {
  const dino_run_state *dino = state;
  (void)memory;
  const dino_run_shape *shape = &dino_run_shapes[dino->obstacles[0].kind];
  int distance = dino->obstacles[0].x + (shape->width - DINO_X) * DINO_PIXEL;
  int held = 0;
  if (distance < CLEAR_TICKS * dino->speed) {
    if (shape->bottom >= DINO_DUCKED_HEIGHT)
      held = TH_DOWN;
    else if (!dino->height && distance > 0)
      held = TH_A;
  }
  return (th_controls){.held = held};
}
