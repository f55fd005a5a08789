/* The voices that play samples on a speaker. The sequencer and the synthesiser reach them only
 * through this pointer, which a game's first sample sets, so other games do not link them. */
#ifndef THIMBLE_SAMPLES_H
#define THIMBLE_SAMPLES_H

#include "thimble.h"

enum { TH_WHOLE_SHARE = 1 << 12 };

typedef struct {
  void (*stop)(void);   /* the game's side: ends them all */
  void (*forget)(void); /* as at power-on */
  void (*step)(void);   /* the sounding side, once a tick */
  int32_t (*peak)(void);
  /* Adds the next `count` samples, turned down to `share` of TH_WHOLE_SHARE. */
  void (*mix)(int32_t *mix, int count, int32_t share);
} th_sample_voices;

extern const th_sample_voices *volatile th_samples;

#endif
