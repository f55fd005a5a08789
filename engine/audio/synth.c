/* The synthesiser works in blocks of 49 samples. For each block it moves every voice's envelope on,
 * turns all voices down together if their peaks could add up past full scale, and slides each from
 * its last loudness to the new one. So no note clips or clicks, and one voice alone can be loud.
 * A voice fades out before it takes a new note, which also keeps repeated notes apart. */
#include "synth.h"

#include "engine/bytes.h"
#include "samples.h"

enum {
  BLOCK_SAMPLES = 49,
  BLOCKS_PER_SECOND = TH_SAMPLE_RATE / BLOCK_SAMPLES,
  FULL_SCALE = 32700, /* leaves room for rounding */
  WAVE_BITS = 14,     /* a wave swings between -TH_UNIT and TH_UNIT */
  FULL_LEVEL = 1 << 16,
  CUT_BLOCKS = 2,     /* the fade before another note */
  RELEASE_BLOCKS = 6, /* the fade into silence; less than a tick */
  TABLE_BITS = 6,
  TABLE_SIZE = 1 << TABLE_BITS,
  HARMONICS = 5,
  NOISE_PER_CYCLE = 16, /* random values for each cycle of the note's pitch */
  STEP_PER_SIXTEENTH = ((1 << 28) + TH_SAMPLE_RATE / 2) / TH_SAMPLE_RATE, /* a turn is 2^32 */
};
_Static_assert(TH_SAMPLE_RATE % BLOCK_SAMPLES == 0, "a second is a whole number of blocks");

/* The first shapes are tables, summed from harmonics. */
enum { ROUND, BRIGHT, PURE, DEEP, TABLES, SQUARE = TABLES, NARROW, NOISE };

static const uint8_t harmonics[TABLES][HARMONICS] = {
    [ROUND] = {100, 18, 10},
    [BRIGHT] = {100, 70, 50, 35, 25},
    [PURE] = {100},
    [DEEP] = {55, 100, 85, 40, 25},
};

typedef struct {
  uint8_t shape;
  uint8_t peak; /* in 256ths, to even out how loud the shapes sound */
  uint8_t attack_blocks;
  uint8_t decay_blocks; /* to fall by two thirds toward `sustain`; 0 fades evenly over the note */
  uint8_t sustain;      /* in 256ths */
} instrument;

static const instrument instruments[] = {
    [TH_SQUARE] = {SQUARE, 170, 1, 30, 190}, [TH_PULSE] = {NARROW, 240, 1, 30, 190},
    [TH_FLUTE] = {ROUND, 240, 12, 90, 210},  [TH_PLUCK] = {BRIGHT, 255, 1, 50, 0},
    [TH_BELL] = {PURE, 255, 1, 190, 0},      [TH_BASS] = {DEEP, 255, 2, 70, 190},
    [TH_DRUM] = {NOISE, 255, 1, 14, 0},      [TH_NOISE] = {NOISE, 255, 1, 0, 0},
};

/* Peaks for volumes 1 to 8. Three tracks at the default, 5, just fit under full scale. */
static const uint16_t volumes[] = {0, 2400, 3800, 5600, 7900, 10800, 14400, 18800, 24000};

typedef enum { SILENT, ATTACK, DECAY, RELEASE } stage;

typedef struct {
  th_tone tone; /* what sounds */
  th_tone next; /* what waits for the release to end, if it has a pitch */
  stage stage;
  int32_t level, fall;  /* the envelope, up to FULL_LEVEL, and its drop a block in a release */
  int32_t loudness;     /* the peak at the end of the last block */
  uint32_t phase, step; /* of the wave, and its advance a sample */
  int32_t noise_from, noise_to;
} voice;

static struct {
  voice voices[TH_VOICES];
  int16_t tables[TABLES][TABLE_SIZE + 1];
  bool tables_made;
  int32_t mix[BLOCK_SAMPLES];
  int samples_left; /* in `mix` */
  int until_tick;   /* in sixtieths of a block */
  uint32_t noise;
} synth;

/* ---- Waves ---- */

/* Each harmonic starts at another angle, which keeps their peaks apart and the table loud. */
static int32_t harmonic_sum(int table, int at) {
  int32_t sum = 0;
  for (int n = 1; n <= HARMONICS; n++) {
    int angle = (n * at << (16 - TABLE_BITS)) + n * (n - 1) * TH_DEGREES(180) / HARMONICS;
    sum += harmonics[table][n - 1] * th_sin((th_angle)angle);
  }
  return sum;
}

static void make_tables(void) {
  for (int table = 0; table < TABLES; table++) {
    int32_t peak = 1;
    for (int at = 0; at < TABLE_SIZE; at++) {
      peak = th_max(peak, th_abs(harmonic_sum(table, at)));
    }
    for (int at = 0; at <= TABLE_SIZE; at++) {
      synth.tables[table][at] = (int16_t)th_muldiv(harmonic_sum(table, at), TH_UNIT, peak);
    }
  }
  synth.tables_made = true;
}

/* `fraction` is the whole 32-bit range from one value to the other. */
static int32_t between(int32_t from, int32_t to, uint32_t fraction) {
  return from + ((to - from) * (int32_t)(fraction >> 20) >> 12);
}

static void table_wave(const voice *v, const int16_t *table, int32_t *wave) {
  uint32_t phase = v->phase;
  for (int i = 0; i < BLOCK_SAMPLES; i++, phase += v->step) {
    const int16_t *pair = &table[phase >> (32 - TABLE_BITS)];
    wave[i] = between(pair[0], pair[1], phase << TABLE_BITS);
  }
}

/* High for one part in `parts`, and low enough in the rest to average zero. It is a steep triangle
 * cut off at both ends: its edges take two samples, so high notes make few false tones. */
static void pulse_wave(const voice *v, int parts, int32_t *wave) {
  enum { TRIANGLE_TOP = 1 << 15, SLOPE_BITS = 4 };
  int32_t low = -TH_UNIT / (parts - 1);
  int32_t middle = (TH_UNIT + low) / 2;
  int32_t edge = TRIANGLE_TOP / parts;
  int32_t slope = ((TH_UNIT - middle) << SLOPE_BITS) / th_max((int)(v->step >> 16), 16);
  uint32_t phase = v->phase;
  for (int i = 0; i < BLOCK_SAMPLES; i++, phase += v->step) {
    int32_t triangle = th_abs((int16_t)(phase >> 16));
    wave[i] = th_clamp(middle + ((edge - triangle) * slope >> SLOPE_BITS), low, TH_UNIT);
  }
}

/* Straight lines between random values: the slower they come, the deeper it sounds. */
static void noise_wave(voice *v, int32_t *wave) {
  uint32_t phase = v->phase;
  for (int i = 0; i < BLOCK_SAMPLES; i++) {
    wave[i] = between(v->noise_from, v->noise_to, phase);
    phase += v->step;
    if (phase >= v->step) continue;
    synth.noise = synth.noise * 1664525U + 1013904223U;
    v->noise_from = v->noise_to;
    v->noise_to =
        th_clamp((int16_t)(synth.noise >> 16), -TH_UNIT, TH_UNIT); /* fuller for the cut */
  }
}

/* ---- Notes ---- */

static void tune(voice *v, th_tone tone) {
  uint32_t per_cycle = instruments[tone.instrument].shape == NOISE ? NOISE_PER_CYCLE : 1;
  uint32_t sixteenths = th_pitch_sixteenths(tone.pitch) * per_cycle;
  uint32_t most = UINT32_MAX / STEP_PER_SIXTEENTH;
  v->step = (sixteenths < most ? sixteenths : most) * STEP_PER_SIXTEENTH;
  v->tone = tone;
}

static void release(voice *v, int blocks) {
  v->stage = RELEASE;
  v->fall = v->level / blocks + 1;
}

static void take_tone(voice *v, th_tone tone) {
  bool sounding = v->stage == ATTACK || v->stage == DECAY;
  bool same_note = !tone.struck && tone.instrument == v->tone.instrument;
  if (tone.pitch && sounding && same_note) {
    tune(v, tone);
    return;
  }
  v->next = tone;
  if (sounding) release(v, tone.pitch ? CUT_BLOCKS : RELEASE_BLOCKS);
}

static int32_t decayed(const voice *v) {
  const instrument *sound = &instruments[v->tone.instrument];
  if (sound->decay_blocks == 0) {
    int blocks = th_max(v->tone.length, 1) * BLOCKS_PER_SECOND / TH_TICKS_PER_SECOND;
    return th_max(v->level - FULL_LEVEL / blocks, 0);
  }
  int32_t above = v->level - sound->sustain * (FULL_LEVEL / 256);
  return v->level - (above + sound->decay_blocks - 1) / sound->decay_blocks;
}

/* Moves the envelope on by a block, and returns the peak that the voice should reach. */
static int32_t advance(voice *v) {
  if (v->stage == SILENT && v->next.pitch) {
    tune(v, v->next);
    v->next.pitch = 0;
    v->stage = ATTACK;
  }
  if (v->stage == SILENT) return 0;
  const instrument *sound = &instruments[v->tone.instrument];
  if (v->stage == ATTACK) {
    v->level = th_min(v->level + FULL_LEVEL / sound->attack_blocks + 1, FULL_LEVEL);
    if (v->level == FULL_LEVEL) v->stage = DECAY;
  } else if (v->stage == DECAY) {
    v->level = decayed(v);
  } else {
    v->level = th_max(v->level - v->fall, 0);
    if (v->level == 0) v->stage = SILENT;
  }
  return volumes[v->tone.volume] * sound->peak / 256 * v->level / FULL_LEVEL;
}

/* ---- Mixing ---- */

static void mix_voice(voice *v, int32_t loudness) {
  enum { SLIDE_BITS = 8 };
  if (loudness == 0 && v->loudness == 0) return;
  int32_t wave[BLOCK_SAMPLES];
  int shape = instruments[v->tone.instrument].shape;
  if (shape < TABLES) {
    table_wave(v, synth.tables[shape], wave);
  } else if (shape == NOISE) {
    noise_wave(v, wave);
  } else {
    pulse_wave(v, shape == SQUARE ? 2 : 4, wave);
  }
  int32_t gain = v->loudness << SLIDE_BITS;
  int32_t slide = ((loudness << SLIDE_BITS) - gain) / BLOCK_SAMPLES;
  for (int i = 0; i < BLOCK_SAMPLES; i++, gain += slide) {
    synth.mix[i] += wave[i] * (gain >> SLIDE_BITS) >> WAVE_BITS;
  }
  v->phase += v->step * BLOCK_SAMPLES;
  v->loudness = loudness;
}

/* A sample starts at once, while the other voices take the block to make room for it. */
static void mix_samples(const th_sample_voices *samples, int32_t total) {
  samples->mix(synth.mix, BLOCK_SAMPLES, TH_WHOLE_SHARE * FULL_SCALE / th_max(total, FULL_SCALE));
  for (int i = 0; i < BLOCK_SAMPLES; i++) {
    synth.mix[i] = th_clamp(synth.mix[i], INT16_MIN, INT16_MAX);
  }
}

static void step_sequencer(void) {
  th_tone tones[TH_VOICES];
  th_sound_step(tones);
  for (int i = 0; i < TH_VOICES; i++) {
    take_tone(&synth.voices[i], tones[i]);
  }
}

static void mix_block(void) {
  if (synth.until_tick <= 0) {
    step_sequencer();
    synth.until_tick += BLOCKS_PER_SECOND;
  }
  synth.until_tick -= TH_TICKS_PER_SECOND;
  int32_t peaks[TH_VOICES];
  const th_sample_voices *samples = th_samples;
  int32_t total = samples ? samples->peak() : 0;
  for (int i = 0; i < TH_VOICES; i++) {
    peaks[i] = advance(&synth.voices[i]);
    total += peaks[i];
  }
  th_zero(synth.mix, sizeof synth.mix);
  for (int i = 0; i < TH_VOICES; i++) {
    mix_voice(&synth.voices[i], total > FULL_SCALE ? peaks[i] * FULL_SCALE / total : peaks[i]);
  }
  if (samples) mix_samples(samples, total);
  synth.samples_left = BLOCK_SAMPLES;
}

void th_synth_render(int16_t *samples, int count) {
  if (!synth.tables_made) make_tables();
  for (int i = 0; i < count; i++) {
    if (synth.samples_left == 0) mix_block();
    samples[i] = (int16_t)synth.mix[BLOCK_SAMPLES - synth.samples_left--];
  }
}

void th_synth_forget(void) { th_zero(&synth, sizeof synth); }
