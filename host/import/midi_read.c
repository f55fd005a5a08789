/* Reads the notes of a Standard MIDI File, with their times in our ticks. */
#include "tune.h"

#include <stdlib.h>
#include <string.h>

enum {
  EVENTS_MAX = 1000000,
  KEYS = 128,
  CHUNK_HEAD = 8,
  NOTE_OFF = 0x80,
  NOTE_ON = 0x90,
  PROGRAM = 0xC0,
  PRESSURE = 0xD0,
  SYSTEM = 0xF0,
  ESCAPE = 0xF7,
  META = 0xFF,
  META_END = 0x2F,
  META_TEMPO = 0x51,
  SEQUENTIAL_FORMAT = 2,
  DEFAULT_TEMPO = 500000, /* microseconds a beat */
};

typedef struct {
  uint64_t time;  /* in the file's divisions */
  uint32_t order; /* as read, to keep the sort stable */
  uint32_t tempo; /* of a META_TEMPO */
  uint8_t status, data[2];
} midi_event;

typedef struct {
  const uint8_t *at, *end;
  bool overrun;
} byte_reader;

typedef struct {
  import_job *job;
  midi_event *events;
  int count;
} event_list;

/* Past the end it gives zeros. */
static uint32_t take(byte_reader *in, int bytes) {
  uint32_t value = 0;
  for (; bytes; bytes--) {
    in->overrun |= in->at == in->end;
    value = value << 8 | (in->overrun ? 0 : *in->at++);
  }
  return value;
}

static uint32_t take_varying(byte_reader *in) {
  uint32_t value = 0, byte = 0x80;
  for (int i = 0; i < 4 && byte & 0x80; i++) {
    byte = take(in, 1);
    value = value << 7 | (byte & 0x7F);
  }
  return value;
}

/* Editors often write a wrong length for the last chunk, so it may end early. */
static byte_reader take_part(byte_reader *in, size_t size) {
  size_t left = (size_t)(in->end - in->at);
  byte_reader part = {in->at, in->at + (size < left ? size : left)};
  in->at = part.end;
  return part;
}

static void add_event(event_list *list, midi_event event) {
  if (list->count == EVENTS_MAX) {
    import_refuse(list->job, "more events than the limit of %d", EVENTS_MAX);
  }
  event.order = (uint32_t)list->count;
  list->events[list->count++] = event;
}

/* Returns the time of its end. */
static uint64_t read_track(event_list *list, byte_reader in, uint64_t time) {
  uint8_t running = 0;
  while (in.at < in.end) {
    time += take_varying(&in);
    if (in.at == in.end) break;
    midi_event event = {time, .status = *in.at & 0x80 ? *in.at++ : running};
    if (!event.status) import_refuse(list->job, "a track is damaged: data comes before any event");
    if (event.status == META) {
      uint32_t kind = take(&in, 1);
      byte_reader data = take_part(&in, take_varying(&in));
      if (kind == META_END) break;
      event.tempo = kind == META_TEMPO ? take(&data, 3) : 0;
      if (event.tempo && !data.overrun) add_event(list, event);
    } else if (event.status == SYSTEM || event.status == ESCAPE) {
      take_part(&in, take_varying(&in));
    } else if (event.status < SYSTEM) {
      running = event.status;
      int kind = running & SYSTEM;
      event.data[0] = take(&in, 1) % KEYS;
      if (kind != PROGRAM && kind != PRESSURE) event.data[1] = take(&in, 1) % KEYS;
      if (!in.overrun && (kind <= NOTE_ON || kind == PROGRAM)) add_event(list, event);
    }
  }
  if (in.overrun) import_note(list->job, "a track is cut short");
  add_event(list, (midi_event){time, .status = META});
  return time;
}

static int by_time(const void *a, const void *b) {
  const midi_event *first = a, *second = b;
  if (first->time != second->time) return first->time < second->time ? -1 : 1;
  return first->order < second->order ? -1 : 1;
}

/* A division with its top bit set is frames a second, negated, and parts of a frame. */
static double seconds_a_division(unsigned division, uint32_t tempo) {
  if (!(division & 0x8000)) return tempo / 1e6 / division;
  int frames = 256 - (int)(division >> 8);
  return 1 / ((frames == 29 ? 29.97 : frames) * (division & 0xFF));
}

typedef struct {
  midi_song song;
  midi_note *held[MIDI_CHANNELS][KEYS];
  /* A key was struck again while held, and the first note's release is still to come. */
  bool restruck[MIDI_CHANNELS][KEYS];
  uint8_t programs[MIDI_CHANNELS];
} performer;

static void perform(performer *player, const midi_event *event, int tick) {
  uint8_t channel = event->status % MIDI_CHANNELS, key = event->data[0];
  if ((event->status & SYSTEM) == PROGRAM) {
    player->programs[channel] = key;
    return;
  }
  midi_note **held = &player->held[channel][key];
  bool *restruck = &player->restruck[channel][key];
  bool strikes = (event->status & SYSTEM) == NOTE_ON && event->data[1];
  bool is_late_release = !strikes && *restruck && *held && (*held)->start == tick;
  *restruck = strikes && *held;
  if (is_late_release) return;
  if (*held) (*held)->end = th_max(tick, (*held)->start + 1);
  *held = strikes ? &player->song.notes[player->song.count++] : NULL;
  if (*held) **held = (midi_note){tick, 0, channel, key, player->programs[channel]};
}

static midi_song song_of(const event_list *list, unsigned division) {
  performer *player = import_zeroed(list->job, 1, sizeof *player);
  midi_song *song = &player->song;
  song->notes = import_zeroed(list->job, (size_t)list->count + 1, sizeof *song->notes);
  uint32_t tempo = DEFAULT_TEMPO;
  uint64_t time = 0;
  double ticks = 0.5; /* so that it rounds to the nearest */
  for (const midi_event *event = list->events; event < list->events + list->count; event++) {
    ticks +=
        (double)(event->time - time) * seconds_a_division(division, tempo) * TH_TICKS_PER_SECOND;
    time = event->time;
    song->ticks = ticks < TUNE_TICKS_MAX ? (int)ticks : TUNE_TICKS_MAX;
    if (song->ticks == TUNE_TICKS_MAX) {
      import_note(list->job, "it is cut at ten minutes");
      break;
    }
    if (event->tempo) tempo = event->tempo;
    if (event->status != META) perform(player, event, song->ticks);
  }
  for (midi_note *note = song->notes; note < song->notes + song->count; note++) {
    if (!note->end) note->end = th_max(song->ticks, note->start + 1); /* never released */
  }
  return *song;
}

/* The header chunk comes first, or after a short wrapper such as RIFF's or MacBinary's. */
static byte_reader find_header(import_job *job, import_bytes file) {
  enum { WRAPPER_MAX = 128 };
  for (size_t at = 0; at <= WRAPPER_MAX && at + CHUNK_HEAD <= file.size; at++) {
    if (memcmp(file.bytes + at, "MThd", 4) != 0) continue;
    return (byte_reader){file.bytes + at + 4, file.bytes + file.size};
  }
  import_refuse(job, "it is not a MIDI file");
}

midi_song midi_read(import_job *job, import_bytes file) {
  byte_reader in = find_header(job, file);
  byte_reader header = take_part(&in, take(&in, 4));
  unsigned format = take(&header, 2);
  take(&header, 2); /* the number of tracks, which is not always true */
  unsigned division = take(&header, 2);
  if (header.overrun || !(division & (division & 0x8000 ? 0xFF : 0x7FFF))) {
    import_refuse(job, "its MIDI header is damaged");
  }
  size_t room = file.size < EVENTS_MAX ? file.size : EVENTS_MAX;
  event_list list = {job, import_zeroed(job, room, sizeof(midi_event))};
  uint64_t start = 0;
  while (in.end - in.at >= CHUNK_HEAD) {
    bool is_track = memcmp(take_part(&in, 4).at, "MTrk", 4) == 0;
    byte_reader chunk = take_part(&in, take(&in, 4));
    if (!is_track) continue;
    uint64_t end = read_track(&list, chunk, start);
    if (format == SEQUENTIAL_FORMAT) start = end;
  }
  qsort(list.events, (size_t)list.count, sizeof *list.events, by_time);
  return song_of(&list, division);
}
