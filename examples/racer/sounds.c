/* Samples for the car, RTTTL jingles for the laps, and a MIDI tune for the title. */
#include "art/bump.h"
#include "art/engine.h"
#include "art/finish.h"
#include "art/lap.h"
#include "art/squeal.h"
#include "art/theme.h"
#include "art/whoosh.h"
#include "racer.h"

const th_tune racer_theme = {{theme_notes, theme_notes_2, theme_notes_3}};

void racer_sound(int sound) {
  static const th_note beat[] = {TH_TICKS(10), TH_A4, TH_END}, go[] = {TH_TICKS(28), TH_A5, TH_END};
  static const struct {
    const th_note *notes;
    const th_sample *sample;
    int volume;
  } sounds[] = {
      [SOUND_BEAT] = {.notes = beat},
      [SOUND_GO] = {.notes = go},
      [SOUND_LAP] = {.notes = lap_notes},
      [SOUND_FINISH] = {.notes = finish_notes},
      [SOUND_BUMP] = {.sample = &bump_sample, .volume = 7},
      [SOUND_SQUEAL] = {.sample = &squeal_sample, .volume = 3},
      [SOUND_BOOST] = {.sample = &whoosh_sample, .volume = 6},
  };
  if (sounds[sound].notes) {
    th_sound(sounds[sound].notes);
  } else { /* never twice at quite the same pitch */
    th_sound_sample(sounds[sound].sample, TH_ONE + th_random_between(-24, 24),
                    sounds[sound].volume);
  }
}

/* The pitch climbs through each gear, and drops at the change to the next. */
void racer_engine_sound(int speed) {
  enum { GEARS = 3, GEAR_SPEED = TOP_SPEED / 4 };
  int gear = th_min(speed / GEAR_SPEED, GEARS - 1);
  int revs = (speed - gear * GEAR_SPEED) * TH_ONE / GEAR_SPEED;
  th_hum(&engine_sample, TH_ONE * 3 / 4 + gear * TH_ONE / 4 + revs * 2 / 3, 3);
}
