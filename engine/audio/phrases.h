/* Repeats, phrases and keys in a track of notes. */
#ifndef THIMBLE_PHRASES_H
#define THIMBLE_PHRASES_H

#include "thimble.h"

/* Where a voice is in them. It starts zeroed. */
typedef struct {
  struct {
    uint16_t back_to; /* a repeat's first note, or what follows a TH_PLAY */
    uint8_t times;    /* left of a repeat; 0 for a phrase */
  } open[TH_NESTING_MAX];
  uint16_t loop_start;
  uint8_t depth;
  int8_t key;
} th_phrasing;

static inline bool th_is_mark(unsigned note) { return note > TH_B8 && note < TH_TICKS(0); }

/* Obeys the mark before `notes[*next]`, and moves `next` to what is to be read now. False if the
 * track cannot go on: the phrase is missing, or the nesting too deep. */
bool th_phrasing_obey(th_phrasing *phrasing, const th_note *notes, uint16_t *next);

/* The pitch in the present key, kept within the range of pitches. */
static inline uint8_t th_phrasing_pitch(const th_phrasing *phrasing, unsigned pitch) {
  return (uint8_t)th_clamp((int)pitch + phrasing->key, TH_C1, TH_B8);
}

#endif
