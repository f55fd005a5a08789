/* What a buzzer plays for a sample: its pitch, tick by tick. A tone's period is the shortest lag at
 * which the wave nearly repeats. Noise becomes notes that jump about the rate at which it crosses
 * zero, which a buzzer turns into a rasp. */
#include "tune.h"

#include <math.h>

enum {
  TICKS_MAX = 2 * TH_TICKS_PER_SECOND, /* it silences the tune meanwhile */
  LOWEST_HERTZ = 50,
  LAGS_MAX = 1024,
  LOWEST_PITCH = TH_C3, /* a buzzer only clicks below it */
  NOISE_SPREAD = 4,     /* semitones */
};
static const double periodic = 0.25; /* the most that a tone differs from itself a period later */
static const double audible = 0.01;  /* of the loudest tick's energy */

static sample_wave part_at(sample_wave wave, int tick, int ticks) {
  size_t a_tick = (size_t)wave.rate / TH_TICKS_PER_SECOND, count = a_tick * (size_t)ticks;
  size_t from = (size_t)tick * (size_t)wave.rate / TH_TICKS_PER_SECOND;
  if (count > wave.count) count = wave.count;
  if (from > wave.count - count) from = wave.count - count;
  return (sample_wave){wave.values + from, count, wave.rate};
}

static double difference(sample_wave wave, size_t lag) {
  double sum = 0;
  for (size_t i = 0; i < wave.count / 2; i++) {
    double gap = wave.values[i] - wave.values[i + lag];
    sum += gap * gap;
  }
  return sum;
}

/* In hertz, or 0 if it has no period. */
static double tone_of(sample_wave wave) {
  double gaps[LAGS_MAX] = {0}, sum = 0;
  int lags = th_min(th_min(wave.rate / LOWEST_HERTZ, (int)(wave.count / 2)), LAGS_MAX);
  for (int lag = 1; lag < lags; lag++) {
    gaps[lag] = difference(wave, (size_t)lag);
    sum += gaps[lag];
    if (lag < 3) continue;
    double before = gaps[lag - 2], at = gaps[lag - 1], after = gaps[lag];
    if (at >= before || at > after || at >= periodic * sum / lag) continue;
    /* The bottom of the parabola through the three. */
    return wave.rate / (lag - 1 + (before - after) / (2 * (before - 2 * at + after)));
  }
  return 0;
}

static double crossing_hertz(sample_wave wave) {
  int crossings = 1;
  for (size_t i = 1; i < wave.count; i++) {
    crossings += (wave.values[i] < 0) != (wave.values[i - 1] < 0);
  }
  return crossings / 2.0 * wave.rate / (double)wave.count;
}

static int pitch_at(sample_wave wave, int tick) {
  double hertz = tone_of(part_at(wave, tick, 1));
  if (!hertz) hertz = tone_of(part_at(wave, tick, 3)); /* low tones need longer */
  int jump = hertz ? 0 : (int)(th_noise((uint32_t)tick) % (2 * NOISE_SPREAD + 1)) - NOISE_SPREAD;
  if (!hertz) hertz = crossing_hertz(part_at(wave, tick, 1)) / 2;
  return tune_fold(TH_A4 + (int)lround(SEMITONES * log2(hertz / 440)) + jump, LOWEST_PITCH);
}

int stand_in_for(sample_wave wave, tune_track *track) {
  double whole_ticks = ceil((double)wave.count * TH_TICKS_PER_SECOND / wave.rate), loudest = 0;
  int ticks = (int)fmin(whole_ticks, TICKS_MAX), uses[TH_B8 + 1] = {0}, commonest = 0;
  for (int tick = 0; tick < ticks; tick++) {
    loudest = fmax(loudest, sample_energy(part_at(wave, tick, 1)));
  }
  for (int tick = 0; tick < ticks; tick++) {
    bool heard = sample_energy(part_at(wave, tick, 1)) > audible * loudest;
    int pitch = heard ? pitch_at(wave, tick) : TH_REST;
    if (heard && ++uses[pitch] > uses[commonest]) commonest = pitch;
    if (track->count && track->notes[track->count - 1].pitch == pitch) {
      track->notes[track->count - 1].ticks++;
    } else {
      tune_add(track, (tune_note){pitch, 1});
    }
  }
  if (track->count && track->notes[track->count - 1].pitch == TH_REST) track->count--;
  return commonest;
}
