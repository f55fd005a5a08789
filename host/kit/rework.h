/* Changes a running game from outside: new code, a step back or a fresh start. The window and the
 * studio share these rules. The game is the console's only one. */
#ifndef THIMBLE_KIT_REWORK_H
#define THIMBLE_KIT_REWORK_H

#include <stdbool.h>

/* A step runs the game's code and sends a frame, so its caller must be ready for a crash. */
typedef void (*rework_step)(void);
void rework_start_play(void);
void rework_go_back(void); /* by a tick; the history must not be empty */
/* After the th_game has been replaced where it lies. Returns the step that must follow, or NULL. */
rework_step rework_take_new_code(bool keeps_state);

void rework_before_tick(void); /* adds to the history */

void rework_note_crash(void);
bool rework_has_crashed(void); /* no tick may run until a step has */
void rework_recover(void);     /* leaves the console at its menu, if it had crashed */

#endif
