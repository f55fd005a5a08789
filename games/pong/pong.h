/* Pong's state, shared by its rules, drawing and autoplayer. */
#ifndef PONG_H
#define PONG_H

#include "thimble.h"

/* The court's pixels, which a larger canvas stretches. The player's paddle is on the left. */
enum { PONG_WIDTH = 160, PONG_HEIGHT = 80, PONG_WALL = 2 };
enum { PONG_PADDLE_WIDTH = 4, PONG_HALF_PADDLE = 9, PONG_BALL_RADIUS = 3 };
enum { PONG_PADDLE_FACE = 9 }; /* from the side of the screen */
enum { PONG_PLAYER, PONG_COMPUTER, PONG_SIDES };
enum { PONG_WINNING_POINTS = 10, PONG_LEVELS = 10, PONG_SERVE_TICKS = 60 };

/* Positions are centres, in sixteenths of a pixel; speeds are sixteenths a tick. */
enum { PONG_PIXEL_BITS = 4, PONG_PIXEL = 1 << PONG_PIXEL_BITS };
enum { PONG_MIDDLE = PONG_HEIGHT / 2 * PONG_PIXEL, PONG_NET = PONG_WIDTH / 2 * PONG_PIXEL };
/* How far the ball is from the net when it meets a paddle. */
enum { PONG_REACH = PONG_NET - (PONG_PADDLE_FACE + PONG_BALL_RADIUS) * PONG_PIXEL };
enum {
  PONG_BALL_LIMIT = PONG_MIDDLE - (PONG_WALL + PONG_BALL_RADIUS) * PONG_PIXEL,
  PONG_PADDLE_LIMIT = PONG_MIDDLE - (PONG_WALL + PONG_HALF_PADDLE) * PONG_PIXEL,
  PONG_COVER = (PONG_HALF_PADDLE + PONG_BALL_RADIUS) * PONG_PIXEL, /* from a paddle's middle */
  PONG_HAND_SPEED = 24,                                            /* of a player's paddle */
};

typedef struct {
  int32_t x, y; /* from the middle of the court */
  int32_t speed_x, speed_y;
} pong_ball;

typedef struct {
  uint32_t beaten; /* saved: how many of the ladder's rivals */
  pong_ball ball;
  int32_t paddles[PONG_SIDES]; /* from the middle of the court */
  int32_t points[PONG_SIDES];
  int32_t computer_aim; /* where on its paddle it wants the ball */
  int32_t serve_ticks;  /* until the ball moves */
} pong_state;

static inline int pong_receiver(const pong_state *pong) {
  return pong->ball.speed_x < 0 ? PONG_PLAYER : PONG_COMPUTER;
}
static inline int pong_push(int held, int up, int down) {
  return held & up ? -PONG_HAND_SPEED : held & down ? PONG_HAND_SPEED : 0;
}

/* The core: rules.c and draw_core.c. */
extern const th_game pong_game_core;
extern const th_action pong_actions[];
bool pong_move_ball(pong_ball *ball); /* by one tick; true if it bounced off a wall */
void pong_move_paddle(int32_t *paddle, int distance, int speed);
void pong_serve(pong_state *pong); /* toward the player, who then sets the rally's first angle */
/* One tick of the ball, toward a paddle that reaches `cover` each way. A ball that is out has been
 * counted, and still has the speed that it left with. */
enum { PONG_IN_FLIGHT, PONG_RETURNED, PONG_OUT };
int pong_play_ball(pong_state *pong, int cover);
void pong_draw_core(const void *state, void *scratch);
th_controls pong_autoplay_core(const void *state, void *memory);

/* The whole game is a ladder of rivals, or a duel of two players with one of three controls. */
enum { PONG_LADDER, PONG_DUEL_BY_PAIRS, PONG_DUEL_BY_CLICKS, PONG_DUEL_BY_TOUCH }; /* the modes */
enum { PONG_RIVALS = PONG_LEVELS, PONG_LADDER_POINTS = 5, PONG_DUEL_POINTS = 7 };
enum { PONG_TRAIL = 4, PONG_MEETING_TICKS = TH_MS(2500) };

/* What a rival does to the ball. */
enum { PONG_PLAIN, PONG_STEEP, PONG_SURGE, PONG_VANISH, PONG_CURVE, PONG_SMASH, PONG_ANY_TRICK };

typedef struct {
  const char *name, *style;
  th_color color;
  uint8_t speed;
  uint8_t trick;
  uint8_t extra_paddle; /* pixels at each end */
  bool dozes;           /* until the ball has crossed the net */
  uint8_t doubt;        /* 0 to follow the ball; else it looks ahead, and more is less exactly */
} pong_rival;

typedef struct {
  int32_t trick, bend; /* on the ball now, and for a curve which way */
} pong_spin;

typedef struct {
  pong_state court;
  pong_spin spin;
  int32_t meeting_ticks;     /* left of the card that introduces a match */
  int32_t drift[PONG_SIDES]; /* with one button each, the way that a paddle is going */
  int32_t rally, longest_rally;
  th_point trail[PONG_TRAIL]; /* where the ball has been, the latest first */
  th_particle sparks[16];     /* on the canvas */
} pong_match;

static inline bool pong_is_duel(void) { return th_mode() != PONG_LADDER; }

/* Where the court is on the canvas, under the scores, and how the rules' places map to it. */
th_area pong_court(void);
th_point pong_on_canvas(int x, int y);
int pong_under_finger(int touch_y);

extern const th_game pong_game;
extern const th_sprite pong_faces; /* the rivals', then the two players' */
const pong_rival *pong_rival_at(int level);
void pong_spin_ball(pong_ball *ball, pong_spin spin); /* before each tick's move */
int pong_arrival(pong_ball ball, pong_spin spin);     /* its `y` at the paddle that it is nearing */
void pong_move_rival(pong_match *match);
void pong_rival_reads(pong_match *match);   /* the player's return */
void pong_rival_strikes(pong_match *match); /* puts its trick on its own */
void pong_draw(const void *state, void *scratch);
void pong_draw_title(const void *state, void *scratch, uint32_t ticks);
void pong_draw_cover(th_cover cover);
th_controls pong_autoplay(const void *state, void *memory);

#endif
