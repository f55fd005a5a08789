/* Turns each tick's controls into the events of an input file. */
#include "recorder.h"

#include "engine/console.h"
#include "engine/play/fit.h"

#include <inttypes.h>

static void write_save(FILE *file, const th_record *record) {
  fputs("save ", file);
  for (size_t at = 0; at < save_record_size(record); at++) {
    fprintf(file, "%02x", ((const uint8_t *)record)[at]);
  }
  fputc('\n', file);
}

void recorder_begin(recorder *recording, FILE *file, const recording_start *start) {
  *recording = (recorder){file, start->board, .ignored = start->ignored};
  const char *board = start->board->recipe ? start->board->recipe : start->board->name;
  int rules = th_game_on(start->game, start->board)->rules_version;
  fprintf(file, "# A Thimble recording. Replay it with: thimble run %s --input FILE\n",
          start->game->name);
  fprintf(file, "format %d\ngame %s\nrules %d\nshell %d\nboard %s\nseed %" PRIu32 "\nlevel %d\n",
          INPUT_FORMAT, start->game->name, rules, INPUT_SHELL, board, start->seed,
          th_start_level(start->level));
  if (th_start_mode(start->level)) fprintf(file, "mode %d\n", th_start_mode(start->level));
  if (start->saves->count == 0) fputs("save none\n", file);
  for (size_t i = 0; i < start->saves->count; i++) {
    write_save(file, start->saves->records[i]);
  }
}

void recorder_saves(recorder *recording, const save_set *saves) {
  for (size_t i = 0; recording->file && i < saves->count; i++) {
    fprintf(recording->file, "%" PRIu32 " ", recording->ticks);
    write_save(recording->file, saves->records[i]);
  }
}

static void record_buttons(recorder *recording, unsigned held) {
  unsigned changed = held ^ recording->last.held;
  for (unsigned control = 1; control <= changed; control <<= 1) {
    const char *name = changed & control ? input_button_name(recording->board, control) : NULL;
    if (!name) continue;
    fprintf(recording->file, "%" PRIu32 " %s %s\n", recording->ticks,
            held & control ? "press" : "release", name);
  }
}

static void record_axes(recorder *recording, th_controls now) {
  if (now.x == recording->last.x && now.y == recording->last.y) return;
  fprintf(recording->file, "%" PRIu32 " %s %d %d\n", recording->ticks,
          recording->board->axes == TH_STICK ? "stick" : "tilt", now.x, now.y);
}

static void record_touch(recorder *recording, th_controls now) {
  th_controls last = recording->last;
  bool was_down = last.held & TH_TOUCH;
  if (!(now.held & TH_TOUCH)) {
    if (was_down) fprintf(recording->file, "%" PRIu32 " lift\n", recording->ticks);
  } else if (!was_down || now.touch_x != last.touch_x || now.touch_y != last.touch_y) {
    fprintf(recording->file, "%" PRIu32 " touch %d %d\n", recording->ticks, now.touch_x,
            now.touch_y);
  }
}

void recorder_tick(recorder *recording, th_controls controls) {
  if (!recording->file) return;
  recording->ignored &= controls.held;
  controls.held &= (uint16_t)~recording->ignored;
  record_buttons(recording, controls.held);
  if (recording->board->axes != TH_NO_AXES) record_axes(recording, controls);
  if (recording->board->touch) record_touch(recording, controls);
  recording->last = controls;
  recording->ticks++;
}

bool recorder_end(recorder *recording) {
  FILE *file = recording->file;
  if (!file) return true;
  recording->file = NULL;
  fprintf(file, "%" PRIu32 " end\n", recording->ticks);
  bool failed = ferror(file);
  return fclose(file) == 0 && !failed;
}
