/* Jump Bird's autoplayer: flaps as soon as the hop would fit under the top of the next gap, which
 * leaves the most room for a late press. */
#include "jump_bird.h"

enum { CLEARANCE = 3, REST_TICKS = 4 }; /* the button needs time to come up between flaps */

th_controls jump_bird_autoplay(const void *state, void *memory) {
  const jump_bird_state *bird = state;
  (void)memory;
  int top = bird->pipe_x > BIRD_PAST_X ? bird->gaps[0].top : bird->gaps[1].top;
  bool low = bird->y > (top + CLEARANCE + BIRD_FLAP_HEIGHT) * BIRD_PIXEL || jump_bird_waits(bird);
  return (th_controls){.held = low && bird->speed >= BIRD_FLAP_SPEED + REST_TICKS ? TH_A : 0};
}
