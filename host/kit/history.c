/* A ring of moments. Each is the game's state and the engine's own account of the play. */
#include "history.h"

#include "engine/audio/sound.h"
#include "engine/play/play.h"
#include "engine/play/scoreboard.h"
#include "engine/port.h"
#include "engine/shell/shell.h"
#include "host/support.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  th_session play;
  th_shell_state shell;
  void *state;
} moment;

static moment moments[HISTORY_TICKS];
static int next, count;

void history_push(void) {
  moment *now = &moments[next];
  free(now->state);
  *now = (moment){th_current, th_shell,
                  host_copy(th_play_memory(TH_STATE), th_current.game->state_size)};
  next = (next + 1) % HISTORY_TICKS;
  count = th_min(count + 1, HISTORY_TICKS);
}

bool history_is_empty(void) { return count == 0; }

void history_pop(void) {
  count--;
  next = th_wrap(next - 1, HISTORY_TICKS);
  const moment *then = &moments[next];
  th_current = then->play;
  /* Or a lower score could replace the best one since. */
  th_current.best = th_port_board()->adapter
                        ? th_merit_score(th_stored_merit(th_current.game, th_mode()))
                        : th_stored_best(th_current.game);
  th_shell = then->shell;
  memcpy(th_play_memory(TH_STATE), then->state, th_current.game->state_size);
  th_sound_hold(th_shell.screen == TH_SCREEN_PAUSE);
}

void history_clear(void) { count = 0; }
