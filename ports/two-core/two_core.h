/* The part of a port that is the same on every chip with two cores: start-up, the main loop, and
 * the queue to the panel. The first core plays, both paint, and the second makes the sound. They
 * feed the panel's bus by turns (turns.c), or from interrupts (sharing/).
 *
 * A port calls the functions here. It defines those of two_core_port.h and of the devices'
 * device_port.h, and of engine/port.h the buzzer, the store's pages, the log, the battery and the
 * phases. The rest of engine/port.h is defined in this folder. */
#ifndef THIMBLE_TWO_CORE_H
#define THIMBLE_TWO_CORE_H

#include "two_core_port.h"

/* ---- The first core ---- */

typedef struct {
  const th_board *board;
  const th_game *const *games; /* the menu offers those that fit the board */
  int game_count;
  void *queue;           /* the board's queue_bytes, 4-byte aligned and within reach of DMA */
  uint64_t *game_memory; /* in place of the board's, if it is not NULL */
  uint32_t game_memory_size;
} two_core_setup;

/* Starts the board and plays for ever. */
_Noreturn void two_core_run(const two_core_setup *setup);
void two_core_drain(void); /* until the last bit has left for the panel */

/* From chip_open. `spare` is RAM that nothing else uses, 8-byte aligned, or NULL. */
void two_core_share_painting(void *spare, uint32_t size);

/* Times the first core's painting. th_port_phase calls it with true for TH_PHASE_PAINT and false
 * for TH_PHASE_FIND. `now` is of any clock that wraps at 32 bits: see chip_counts_per_us. */
void two_core_painting(bool starts, uint32_t now);

/* ---- The second core ---- */

_Noreturn void two_core_take_turns(void);
/* Makes a chunk if this is the second core, the board has a speaker and the ring has `least_room`
 * samples free. */
bool two_core_make_sound(uint32_t least_room);

#endif
