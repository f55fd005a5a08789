/* The ladder's rivals: how each moves its paddle, and what it does to the ball. */
#include "pong.h"

enum { SMASH_SPEED = 78, STEEPEST = 54 };

// clang-format off
static const pong_rival rivals[PONG_RIVALS] = {
    {"MOSS",  "SLOW AND STEADY",    TH_RGB(0x88D848),  8},
    {"PIP",   "WAKES UP LATE",      TH_RGB(0xFFD840), 14, .dozes = true},
    {"BRICK", "HAS A LONG PADDLE",  TH_RGB(0xB0B8D0),  8, .extra_paddle = 5},
    {"ZIG",   "LOVES THE WALLS",    TH_RGB(0xFF8838), 16, PONG_STEEP},
    {"HOP",   "SURGES AT THE NET",  TH_RGB(0x40D8A0), 18, PONG_SURGE},
    {"WISP",  "HIDES THE BALL",     TH_RGB(0xD8D0FF), 21, PONG_VANISH},
    {"CURL",  "BENDS EVERY SHOT",   TH_RGB(0xC070F8), 24, PONG_CURVE},
    {"BOLT",  "HITS VERY HARD",     TH_RGB(0xFF5058), 30, PONG_SMASH},
    {"SAGE",  "SEES IT COMING",     TH_RGB(0xD8A060), 20, PONG_STEEP, .doubt = 56},
    {"REX",   "KNOWS EVERY TRICK",  TH_RGB(0xFF70B0), 24, PONG_ANY_TRICK, .doubt = 52},
};
// clang-format on

const pong_rival *pong_rival_at(int level) { return &rivals[level - 1]; }

void pong_spin_ball(pong_ball *ball, pong_spin spin) {
  if (spin.trick == PONG_CURVE)
    ball->speed_y = th_clamp(ball->speed_y + spin.bend, -STEEPEST, STEEPEST);
  bool has_just_crossed = ball->x <= 0 && ball->x > ball->speed_x;
  if (spin.trick != PONG_SURGE || !has_just_crossed) return;
  ball->x += ball->speed_x; /* so that it surges only once */
  ball->speed_x = th_max(2 * ball->speed_x, -SMASH_SPEED);
}

int pong_arrival(pong_ball ball, pong_spin spin) {
  while (ball.x * th_sign(ball.speed_x) < PONG_REACH) {
    pong_spin_ball(&ball, spin);
    pong_move_ball(&ball);
  }
  return ball.y;
}

/* One that looks ahead makes up its mind once, and misjudges a fast ball more, and a long rally. */
void pong_rival_reads(pong_match *match) {
  pong_state *court = &match->court;
  int doubt = pong_rival_at(th_level())->doubt * court->ball.speed_x / PONG_PIXEL;
  int error = doubt + match->rally;
  match->spin = (pong_spin){PONG_PLAIN};
  if (doubt)
    court->computer_aim = pong_arrival(court->ball, match->spin) + th_random_between(-error, error);
}

void pong_move_rival(pong_match *match) {
  pong_state *court = &match->court;
  const pong_rival *rival = pong_rival_at(th_level());
  int goal = rival->doubt ? court->computer_aim : court->ball.y - court->computer_aim;
  if (court->ball.speed_x < 0 || (rival->dozes && court->ball.x < 0)) goal = 0;
  pong_move_paddle(&court->paddles[PONG_COMPUTER], goal - court->paddles[PONG_COMPUTER],
                   rival->speed);
}

void pong_rival_strikes(pong_match *match) {
  static const th_note crack[] = {TH_NOISE, TH_SLIDE_DOWN, TH_TICKS(8), TH_C6, TH_END};
  pong_ball *ball = &match->court.ball;
  int trick = pong_rival_at(th_level())->trick, way = ball->speed_y < 0 ? -1 : 1;
  if (trick == PONG_ANY_TRICK) trick = th_random_between(PONG_STEEP, PONG_SMASH);
  match->spin = (pong_spin){trick, -way};
  if (trick == PONG_STEEP) ball->speed_y = way * th_min(-ball->speed_x, STEEPEST);
  if (trick == PONG_SURGE) ball->speed_x = ball->speed_x * 3 / 5;
  if (trick != PONG_SMASH) return;
  ball->speed_x = -SMASH_SPEED;
  th_sound(crack);
}
