/* Pong's autoplayers: they work out where the ball will arrive, and meet it off-centre for a steep
 * return. */
#include "pong.h"

enum { AIM = 8 * PONG_PIXEL, CLOSE_ENOUGH = 2 * PONG_PIXEL };

/* The sloppy player reads some shots wrongly, and sees that only when the ball has crossed the net.
 * Each of its returns scores, so the score numbers the shots. */
static int place_for(const pong_state *pong, int arrival) {
  if (pong->ball.x > 0 && th_blunders(th_score())) return -arrival;
  return arrival + (arrival < 0 ? AIM : -AIM);
}

static th_controls buttons_toward(const pong_state *pong, int goal) {
  int distance = goal - pong->paddles[PONG_PLAYER];
  int held = distance < -CLOSE_ENOUGH ? TH_UP : distance > CLOSE_ENOUGH ? TH_DOWN : 0;
  return (th_controls){.held = held};
}

th_controls pong_autoplay_core(const void *state, void *memory) {
  const pong_state *pong = state;
  (void)memory;
  int goal = 0;
  if (pong->ball.speed_x < 0) {
    pong_ball ball = pong->ball;
    while (ball.x > -PONG_REACH)
      pong_move_ball(&ball);
    goal = place_for(pong, ball.y);
  }
  return buttons_toward(pong, goal);
}

th_controls pong_autoplay(const void *state, void *memory) {
  const pong_match *match = state;
  const pong_state *pong = &match->court;
  (void)memory;
  int goal = pong->ball.speed_x < 0 ? place_for(pong, pong_arrival(pong->ball, match->spin)) : 0;
  if (th_has_touch()) return th_finger_at(th_width() / 4, pong_on_canvas(0, goal).y);
  return buttons_toward(pong, goal);
}
