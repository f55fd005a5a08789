/* Pong's core: the ball, both paddles and the points. */
#include "pong.h"

enum {
  PADDLE_DEPTH = 5 * PONG_PIXEL, /* the ball's top speed, so that it cannot jump a paddle */
  OUT = PONG_NET + PONG_BALL_RADIUS * PONG_PIXEL,
};
enum { SERVE_SPEED = 18, SERVE_SLOPES = 24, SPEED_GAIN = 2, TOP_SPEED = 64 };
enum { COMPUTER_SPEED = 9, COMPUTER_GAIN = 5 }; /* for every two levels */
/* A hit 1 << ANGLE_BITS from the paddle's middle would leave at 45 degrees. */
enum { ANGLE_BITS = 8 };
enum { SCORE_PER_POINT = 10 };

static const th_note wall_knock[] = {TH_TICKS(2), TH_G4, TH_END};
static const th_note paddle_knock[] = {TH_TICKS(2), TH_C5, TH_G5, TH_END};
static const th_note point_tunes[PONG_SIDES][5] = {{TH_C5, TH_E5, TH_A5, TH_C6, TH_END},
                                                   {TH_A4, TH_F4, TH_D4, TH_TIE, TH_END}};

bool pong_move_ball(pong_ball *ball) {
  ball->x += ball->speed_x;
  ball->y += ball->speed_y;
  if (th_abs(ball->y) <= PONG_BALL_LIMIT) return false;
  ball->speed_y = -ball->speed_y;
  ball->y += ball->speed_y;
  return true;
}

void pong_serve(pong_state *pong) {
  pong->ball.x = pong->ball.y = 0;
  pong->ball.speed_x = -SERVE_SPEED - SPEED_GAIN * th_level();
  pong->ball.speed_y = th_random(SERVE_SLOPES) - SERVE_SLOPES / 2;
  pong->serve_ticks = PONG_SERVE_TICKS;
}

void pong_move_paddle(int32_t *paddle, int distance, int speed) {
  *paddle =
      th_clamp(*paddle + th_clamp(distance, -speed, speed), -PONG_PADDLE_LIMIT, PONG_PADDLE_LIMIT);
}

static void return_ball(pong_state *pong, int side, int offset) {
  int speed = th_min(th_abs(pong->ball.speed_x) + SPEED_GAIN, TOP_SPEED);
  pong->ball.speed_x = side == PONG_PLAYER ? speed : -speed;
  pong->ball.speed_y = offset * speed >> ANGLE_BITS;
  pong->computer_aim = th_random(PONG_COVER) - PONG_COVER / 2;
  th_add_score(side == PONG_PLAYER);
  th_sound(paddle_knock);
  TH_EVENT("hit", TH_WORD("by", side == PONG_PLAYER ? "player" : "computer"),
           TH_NUMBER("speed", speed));
}

static void award_point(pong_state *pong, int side) {
  pong->points[side]++;
  th_sound(point_tunes[side]);
  TH_EVENT("point", TH_NUMBER("player", pong->points[PONG_PLAYER]),
           TH_NUMBER("computer", pong->points[PONG_COMPUTER]));
  if (side == PONG_PLAYER) th_add_score(SCORE_PER_POINT);
}

int pong_play_ball(pong_state *pong, int cover) {
  if (pong->serve_ticks) {
    pong->serve_ticks--;
    return PONG_IN_FLIGHT;
  }
  if (pong_move_ball(&pong->ball)) th_sound(wall_knock);

  int receiver = pong_receiver(pong);
  int advance = receiver == PONG_PLAYER ? -pong->ball.x : pong->ball.x;
  int offset = pong->ball.y - pong->paddles[receiver];
  if (advance > OUT) {
    award_point(pong, !receiver);
    return PONG_OUT;
  }
  if (advance < PONG_REACH || advance >= PONG_REACH + PADDLE_DEPTH || th_abs(offset) > cover)
    return PONG_IN_FLIGHT;
  return_ball(pong, receiver, offset);
  return PONG_RETURNED;
}

static void start(void *state) { pong_serve(state); }

/* The computer follows the ball and never looks ahead, so steep, fast shots beat it. */
static void update(void *state, const th_input *input) {
  pong_state *pong = state;
  pong_move_paddle(&pong->paddles[PONG_PLAYER], pong_push(input->held, TH_UP, TH_DOWN),
                   PONG_HAND_SPEED);
  int goal = pong->ball.speed_x > 0 ? pong->ball.y - pong->computer_aim : 0;
  pong_move_paddle(&pong->paddles[PONG_COMPUTER], goal - pong->paddles[PONG_COMPUTER],
                   COMPUTER_SPEED + (COMPUTER_GAIN * th_level() >> 1));
  if (pong_play_ball(pong, PONG_COVER) != PONG_OUT) return;
  if (pong_receiver(pong) == PONG_COMPUTER) th_level_up();
  if (pong->points[PONG_PLAYER] == PONG_WINNING_POINTS) th_win("YOU WIN");
  if (pong->points[PONG_COMPUTER] == PONG_WINNING_POINTS) th_lose("YOU LOSE");
  pong_serve(pong);
}

const th_action pong_actions[] = {{TH_UP | TH_DOWN | TH_BY_DRAG, "MOVE"}, {0}};

const th_game pong_game_core = {
    .name = "pong",
    .title = "PONG",
    .least = {PONG_WIDTH, PONG_HEIGHT},
    .greatest = {PONG_WIDTH, PONG_HEIGHT},
    .actions = pong_actions,
    .state_size = sizeof(pong_state),
    .saved_size = sizeof(uint32_t),
    .rules_version = 1,
    .levels = PONG_LEVELS,
    .start = start,
    .update = update,
    .draw = pong_draw_core,
    .autoplay = pong_autoplay_core,
};
