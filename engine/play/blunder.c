/* The sloppy player's wrong choices, in games that wait for the player. */
#include "engine/console.h"

enum { BLUNDER_ODDS = 5 };

static uint32_t blunder_seed; /* 0 unless the sloppy player is asking the autoplayer */

th_controls th_console_autoplay_sloppily(uint32_t seed) {
  blunder_seed = seed | 1;
  th_controls controls = th_console_autoplay();
  blunder_seed = 0;
  return controls;
}

bool th_blunders(uint32_t choice) {
  return blunder_seed && th_noise(th_noise(blunder_seed) + choice) % BLUNDER_ODDS == 0;
}
