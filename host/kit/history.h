/* The last half minute of play, a moment for each tick, to rewind through. */
#ifndef THIMBLE_KIT_HISTORY_H
#define THIMBLE_KIT_HISTORY_H

#include "thimble.h"

enum { HISTORY_TICKS = 30 * TH_TICKS_PER_SECOND };

void history_push(void); /* the console as it is now, with a game showing */
void history_pop(void);  /* puts it back as it last was */
bool history_is_empty(void);
void history_clear(void);

#endif
