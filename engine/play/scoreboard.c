/* The mode and the medals of the play in hand. */
#include "play.h"

static struct {
  uint8_t mode, medals;
} earned;

int th_mode(void) { return earned.mode; }

void th_award(int medal) {
  if (th_current.kind != TH_PLAY_REAL || medal < 0 || medal >= TH_MEDALS_MAX) return;
  earned.medals |= (uint8_t)(1U << medal);
}
