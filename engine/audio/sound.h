/* The sequencer: turns effects and tunes into what each voice should sound on each tick.
 *
 * The game's side only posts requests and the sounding side only reads them, so the two may run on
 * different cores with no lock. */
#ifndef THIMBLE_SOUND_H
#define THIMBLE_SOUND_H

#include "thimble.h"

enum { TH_EFFECT_VOICES = 3, TH_VOICES = TH_TRACKS + TH_EFFECT_VOICES };

typedef struct {
  uint8_t pitch;      /* a th_note, slide included; 0 is silence */
  uint8_t instrument; /* TH_SQUARE to TH_NOISE */
  uint8_t volume;     /* 1 to 8 */
  uint8_t length;     /* ticks */
  bool struck;        /* the note began on this tick */
} th_tone;

/* The game's side. */
const th_tune *th_sound_tune(void); /* the last th_music */
void th_sound_stop(void);           /* ends the tune and all effects */
void th_sound_mute(bool muted);     /* the player's setting */
bool th_sound_is_muted(void);
void th_sound_hold(bool held); /* the tune waits, as in the pause menu */
void th_sound_forget(void);    /* as at power-on */

/* What stands in for samples on a buzzer. The hum is heard while there is no tune or effect. */
enum { TH_HUM_TICKS = 8 }; /* that a hum outlasts its last call, to bridge a slow frame */
void th_buzz_in_key(const th_note *effect, int semitones);
void th_buzz_hum(unsigned hertz);

/* The sounding side: one of these, 60 times a second. Voices 0 to TH_TRACKS - 1 are the tune's. */
void th_sound_step(th_tone tones[TH_VOICES]);
unsigned th_sound_step_buzzer(void); /* hertz, or 0 */

/* A pitch's frequency in sixteenths of a hertz. */
uint32_t th_pitch_sixteenths(unsigned pitch);

#endif
