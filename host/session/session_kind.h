/* Between the session and the two kinds of console. */
#ifndef THIMBLE_SESSION_KIND_H
#define THIMBLE_SESSION_KIND_H

#include "session.h"

typedef struct {
  uint32_t tick, score, best, level, state_hash;
  bool has_state; /* without it only the tick is known */
} session_ending;

struct session_kind {
  /* Sets `board`, `panel`, and the keeper's `pages.bytes` and `games`. */
  void (*connect)(session *run);
  void (*power_on)(session *run); /* optional */
  void (*tick)(session *run, th_controls hands);
  void (*pause)(session *run);
  session_ending (*end)(session *run);
  void (*close)(session *run); /* has a play write what it has earned to the flash */
};

/* The script's controls for that tick if it has a say in it, or else the hands. */
th_controls session_controls(session *run, uint32_t tick, th_controls hands);
/* Gives directions a meaning on a board that has no D-pad: in a list they move the cursor, and in
 * play they tilt, or press buttons. `fit` may be NULL. */
th_controls session_steer(session *run, th_controls hands, const th_fit *fit, bool in_list);
/* Call it between two of the console's ticks. A play that is paused is still under way. */
void session_take_news(session *run, th_screen screen);
void session_frame_sent(session *run, bus_cost cost, uint64_t busy_ns);

/* Callbacks for the port or the machine, whose context is the session. */
void session_on_log(void *context, const char *line);
void session_on_sound(void *context, const int16_t *samples, int count);
void session_on_bus_command(void *context, uint8_t command);
void session_on_bus_data(void *context, const uint8_t *bytes, size_t size);
void session_on_stored(void *context);

#endif
