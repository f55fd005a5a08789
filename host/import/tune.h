/* Tracks of notes, as tunes and sound files become. */
#ifndef THIMBLE_IMPORT_TUNE_H
#define THIMBLE_IMPORT_TUNE_H

#include "job.h"

enum {
  SEMITONES = 12,
  TUNE_TICKS_MAX = 10 * 60 * TH_TICKS_PER_SECOND,
  TUNE_NOTES_MAX = 10000, /* with the above, keeps a track within the sequencer's 64 KB */
};

typedef struct {
  int pitch; /* or TH_REST */
  int ticks;
  int instrument; /* 0 keeps the last */
} tune_note;

typedef struct {
  int volume; /* 0 for the default */
  int count, ticks;
  tune_note notes[TUNE_NOTES_MAX];
} tune_track;

/* ---- tune.c ---- */

bool tune_add(tune_track *track, tune_note note); /* false if it is full */
int tune_fold(int pitch, int lowest);             /* by octaves, into `lowest` to TH_B8 */
void tune_write_track(import_job *job, const tune_track *track, const char *symbol, bool loops);
/* Defines NAME_tune and its tracks, the first as NAME_notes, and previews them. */
void tune_write(import_job *job, const tune_track *tracks, int count);

/* ---- midi_read.c ---- */

enum { MIDI_CHANNELS = 16, MIDI_DRUM_CHANNEL = 9 };

typedef struct {
  int start, end; /* in ticks; it lasts at least one */
  uint8_t channel, key, program;
  bool taken; /* by one of our tracks */
} midi_note;

typedef struct {
  midi_note *notes; /* in order of start */
  int count;
  int ticks; /* to the end of the longest track, at most TUNE_TICKS_MAX */
} midi_song;

midi_song midi_read(import_job *job, import_bytes file);

/* ---- sample.c ---- */

typedef struct {
  float *values; /* from -1 to 1 */
  size_t count;
  int rate;
} sample_wave;

double sample_energy(sample_wave wave); /* the sum of its squares */
void sample_write(import_job *job, sample_wave wave);

/* ---- stand_in.c ---- */

/* Follows the wave's pitch for a buzzer. Returns the pitch that it has most, or 0 if silent. */
int stand_in_for(sample_wave wave, tune_track *track);

#endif
