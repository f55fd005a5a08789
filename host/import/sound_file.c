/* Decodes WAV, Ogg, FLAC, MP3 and AIFF, and brings them to one channel at a rate for the boards. */
#include "tune.h"

#include "engine/audio/synth.h"

#include <math.h>
#include <samplerate.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

enum {
  SECONDS_MAX = 10 * 60,
  FRAMES_MAX = 32 << 20,
  RATE_MIN = 1000,
  RATE_MAX = 384000,
  SHORT_SECONDS = 10, /* a longer sound always gets half the rate */
  CHUNK_VALUES = 1 << 14,
};
static const double treble_share = 0.01; /* of the energy; with less, half the rate will do */

typedef struct {
  import_bytes file;
  sf_count_t at;
  SNDFILE *sound;
  float *values;
} decoder;

static sf_count_t size_of(void *context) { return (sf_count_t)((decoder *)context)->file.size; }
static sf_count_t tell(void *context) { return ((decoder *)context)->at; }

// NOLINTNEXTLINE(bugprone-easily-swappable-parameters): libsndfile's callback
static sf_count_t seek(sf_count_t offset, int whence, void *context) {
  decoder *in = context;
  sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? in->at : size_of(in);
  if (offset < -from) return -1;
  return in->at = offset > size_of(in) - from ? size_of(in) : from + offset;
}

static sf_count_t read_bytes(void *bytes, sf_count_t count, void *context) {
  decoder *in = context;
  if (count > size_of(in) - in->at) count = size_of(in) - in->at;
  if (count <= 0) return 0;
  memcpy(bytes, in->file.bytes + in->at, (size_t)count);
  in->at += count;
  return count;
}

static void release_decoder(void *thing) {
  decoder *in = thing;
  if (in->sound) sf_close(in->sound);
  free(in->values);
}

/* The length in a header is often a guess, so this reads until the sound ends. */
static sample_wave decode(import_job *job, import_bytes file) {
  decoder *in = import_own(job, import_zeroed(job, 1, sizeof *in), release_decoder);
  in->file = file;
  SF_VIRTUAL_IO calls = {size_of, seek, read_bytes, NULL, tell};
  SF_INFO info = {0};
  in->sound = sf_open_virtual(&calls, SFM_READ, &info, in);
  if (!in->sound) import_refuse(job, "it cannot be read as a sound: %s", sf_strerror(NULL));
  if (info.samplerate < RATE_MIN || info.samplerate > RATE_MAX) {
    import_refuse(job, "its rate is %d Hz; it must be %d to %d", info.samplerate, RATE_MIN,
                  RATE_MAX);
  }
  float *chunk = import_zeroed(job, CHUNK_VALUES, sizeof *chunk);
  size_t count = 0, most = (size_t)th_min(info.samplerate * SECONDS_MAX, FRAMES_MAX);
  for (sf_count_t frames;
       (frames = sf_readf_float(in->sound, chunk, CHUNK_VALUES / info.channels)) > 0;) {
    if (count + (size_t)frames > most) {
      import_refuse(job, "it is over the limit of %zu seconds", most / (size_t)info.samplerate);
    }
    for (const float *value = chunk; frames--;) {
      float sum = 0;
      for (int channel = 0; channel < info.channels; channel++, value++) {
        if (fabsf(*value) < INT32_MAX / 2.0F) sum += *value; /* a float may be no number */
      }
      in->values = host_grow(in->values, count, sizeof(float));
      in->values[count++] = sum / (float)info.channels;
    }
  }
  if (!count) import_refuse(job, "it holds no sound");
  if (info.channels > 1) import_note(job, "%d channels mixed to one", info.channels);
  return (sample_wave){in->values, count, info.samplerate};
}

/* A loop is stretched to a whole number of values and filtered across its join, so that the join
 * makes no click. */
static sample_wave resampled(import_job *job, sample_wave wave, int rate) {
  enum { MARGIN = 64 }; /* output values, more than the filter reaches */
  if (wave.rate <= rate) return wave;
  size_t count = (size_t)ceil((double)wave.count * rate / wave.rate);
  double ratio = job->wanted.loop ? (double)count / (double)wave.count : (double)rate / wave.rate;
  size_t margin = (size_t)lround(MARGIN / ratio), padded = wave.count + 2 * margin;
  float *from = import_zeroed(job, padded, sizeof(float));
  float *to = import_zeroed(job, count + MARGIN, sizeof(float));
  memcpy(from + margin, wave.values, wave.count * sizeof(float));
  for (size_t i = 0; job->wanted.loop && i < margin; i++) {
    from[margin - 1 - i] = wave.values[wave.count - 1 - i % wave.count];
    from[margin + wave.count + i] = wave.values[i % wave.count];
  }
  SRC_DATA work = {from, to, (long)padded, (long)(count + MARGIN), .src_ratio = ratio};
  int failure = src_simple(&work, SRC_SINC_FASTEST, 1);
  if (failure) import_refuse(job, "it cannot be resampled: %s", src_strerror(failure));
  return (sample_wave){to + MARGIN, count, rate};
}

static double mean_square(sample_wave wave) { return sample_energy(wave) / (double)wave.count; }

void import_sound(import_job *job, import_bytes file) {
  sample_wave whole = decode(job, file), wave = resampled(job, whole, TH_SAMPLE_RATE / 2);
  if (whole.count <= (size_t)whole.rate * SHORT_SECONDS) {
    sample_wave finer = resampled(job, whole, TH_SAMPLE_RATE);
    if (mean_square(wave) < mean_square(finer) * (1 - treble_share)) wave = finer;
  }
  if (wave.rate != whole.rate) import_note(job, "%d Hz became %d", whole.rate, wave.rate);
  sample_write(job, wave);
}
