/* Computer players of differing skill, for trials and tests. They hold the board's own controls. */
#ifndef THIMBLE_PLAYERS_H
#define THIMBLE_PLAYERS_H

#include "engine/board.h"

typedef enum {
  PLAYER_AUTO,   /* the game's autoplayer */
  PLAYER_SLOPPY, /* the same with a person's faults: see player_fumble */
  PLAYER_RANDOM, /* holds random controls for a random time */
  PLAYER_IDLE,   /* touches nothing */
  PLAYER_KINDS,
} player_kind;
extern const char *const player_names[PLAYER_KINDS];

enum {
  PLAYER_LATE_TICKS_MAX = 2,
  PLAYER_AXIS_ERROR_MAX = 6,
  PLAYER_LAPSE_TICKS = TH_MS(250),
  PLAYER_LAPSE_EVERY_TICKS = TH_MS(2000), /* on average */
};

typedef struct {
  player_kind kind;
  const th_board *board;
  uint32_t random, blunder_seed;
  uint32_t ticks;
  uint32_t next_turn; /* the tick of the next lapse, or of the next random choice */
  uint32_t last_due;  /* of the latest change on its way */
  th_controls wanted, landed, hands;
  struct {
    th_controls controls;
    bool waiting;
  } on_the_way[PLAYER_LATE_TICKS_MAX + 1]; /* by the tick on which each lands */
} player;

player player_new(player_kind kind, const th_board *board, uint32_t seed);

/* The controls for the next th_console_tick; call it once a tick. It leaves a pause at once. */
th_controls player_controls(player *who);

/* What the sloppy player makes of a tick's wanted controls: each change lands up to two ticks late,
 * in order, with a small error on the axes; and about every two seconds nothing moves for 250 ms.
 */
th_controls player_fumble(player *who, th_controls wanted);

#endif
