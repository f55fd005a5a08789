/* Writes a recording: an input file with all that a replay needs. */
#ifndef THIMBLE_RECORDER_H
#define THIMBLE_RECORDER_H

#include "input_text.h"

#include <stdio.h>

typedef struct {
  const th_game *game;
  const th_board *board;
  uint32_t seed;
  int level;             /* and the mode: th_start_at */
  const save_set *saves; /* as they were before the play started */
  uint16_t ignored;      /* buttons still down from before; left out until they are released */
} recording_start;

/* Zeroed, it is not recording, and only recorder_begin does anything. */
typedef struct {
  FILE *file;
  const th_board *board;
  uint32_t ticks;
  uint16_t ignored;
  th_controls last;
} recorder;

/* recorder_end closes the stream. */
void recorder_begin(recorder *recording, FILE *file, const recording_start *start);
void recorder_saves(recorder *recording, const save_set *saves); /* that arrive before this tick */
void recorder_tick(recorder *recording, th_controls controls);
bool recorder_end(recorder *recording); /* false if any write failed */

#endif
