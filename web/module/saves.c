/* The saves in the browser's storage, which holds a save file: keeping, mending and importing. */
#include "web.h"

#include "host/saves/save_import.h"
#include "host/saves/save_scoreboard.h"

#include <stdlib.h>
#include <string.h>

static save_verdict read_stored(save_contents *contents) {
  size_t size;
  uint8_t *bytes = page_read_saves(&size);
  save_verdict verdict = save_decode(bytes, size, contents);
  free(bytes);
  if (verdict != SAVE_WHOLE) save_contents_clear(contents);
  return verdict;
}

static void hand_over(const save_contents *contents, void (*take)(const void *bytes, size_t size)) {
  size_t size;
  uint8_t *bytes = save_encode(contents, &size);
  take(bytes, size);
  free(bytes);
}

/* ---- As a keeper's storage. The page mends it first, or says why it cannot be used. ---- */

static bool has_changed(save_storage *self) {
  (void)self;
  return page_saves_changed();
}

static bool read_storage(save_storage *self, save_contents *contents, host_error *error) {
  (void)self, (void)error;
  read_stored(contents);
  return true;
}

static bool edit_storage(save_storage *self, save_editor *editor, void *data, host_error *error) {
  (void)self;
  save_contents contents;
  save_verdict verdict = read_stored(&contents);
  bool changed = verdict == SAVE_WHOLE && editor(&contents, data);
  if (contents.newest.count > SAVE_RECORDS_MAX) verdict = SAVE_TOO_MANY_RECORDS;
  if (changed && verdict == SAVE_WHOLE) hand_over(&contents, page_write_saves);
  save_contents_clear(&contents);
  return verdict == SAVE_WHOLE ||
         host_error_set(error, "Not saved: what this browser holds %s.", save_complaint(verdict));
}

save_storage web_storage = {has_changed, read_storage, edit_storage};

static void edit_or_fail(save_editor *editor, void *data) {
  host_error error;
  if (!edit_storage(&web_storage, editor, data, &error)) host_fail("%s", error.text);
}

/* ---- Mending ---- */

WEB_EXPORT(save_verdict, check_saves, const uint8_t *bytes, size_t size) {
  save_contents contents;
  save_verdict verdict = save_decode(bytes, size, &contents);
  save_contents_clear(&contents);
  return verdict;
}

WEB_EXPORT(const char *, saves_complaint, save_verdict verdict) { return save_complaint(verdict); }

/* Stores what can be found in the bytes, and returns how many games' saves that is. */
WEB_EXPORT(int, salvage_saves, const uint8_t *bytes, size_t size) {
  save_contents contents;
  save_salvage(bytes, size, &contents);
  hand_over(&contents, page_write_saves);
  int count = 0;
  for (size_t i = 0; i < contents.newest.count; i++) {
    const th_record *record = contents.newest.records[i];
    count += save_is_of_a_game(record) && !save_is_scoreboard(record);
  }
  save_contents_clear(&contents);
  return count;
}

/* ---- Importing. Each takes a file that check_saves calls whole or damaged. ---- */

/* Makes a piece of file for each difference: its fields, in order, between tabs. */
WEB_EXPORT(void, compare_saves, const uint8_t *bytes, size_t size) {
  save_contents here, there;
  read_stored(&here);
  save_decode(bytes, size, &there);
  size_t count;
  save_difference *rows = save_compare(&here.newest, &there.newest, &count);
  for (const save_difference *row = rows; row < rows + count; row++) {
    char *line = host_format("%s\t%s\t%s\t%s\t%d\t%d", row->title, row->here, row->there,
                             row->merged, row->is_new, row->merge_changes);
    page_file(line, strlen(line));
    free(line);
  }
  free(rows);
  save_contents_clear(&here);
  save_contents_clear(&there);
}

typedef struct {
  save_contents there, undo;
  bool replaces;
} importing;

static bool import_into(save_contents *contents, void *data) {
  importing *job = data;
  return save_import(contents, &job->there.newest, job->replaces, &job->undo);
}

/* Makes the file for undo_import, if any game's save has changed. */
WEB_EXPORT(void, import_saves, const uint8_t *bytes, size_t size, bool replaces) {
  importing job = {.replaces = replaces};
  save_decode(bytes, size, &job.there);
  edit_or_fail(import_into, &job);
  if (job.undo.newest.count) hand_over(&job.undo, page_file);
  save_contents_clear(&job.there);
  save_contents_clear(&job.undo);
}

static bool undo_in(save_contents *contents, void *data) { return save_undo(contents, data); }

WEB_EXPORT(void, undo_import, const uint8_t *bytes, size_t size) {
  save_contents undo;
  save_decode(bytes, size, &undo);
  edit_or_fail(undo_in, &undo);
  save_contents_clear(&undo);
}

/* ---- Looking into a save file ---- */

WEB_EXPORT(uint32_t, saved_best, const uint8_t *bytes, size_t size, const char *name) {
  save_contents contents;
  bool is_whole = save_decode(bytes, size, &contents) == SAVE_WHOLE;
  const th_record *record = is_whole ? save_set_named(&contents.newest, name) : NULL;
  uint32_t best = record ? record->best : 0;
  save_contents_clear(&contents);
  return best;
}

WEB_EXPORT(bool, saved_mute, const uint8_t *bytes, size_t size) {
  return web_saved_best(bytes, size, TH_SETTINGS_NAME) & TH_SETTING_MUTED;
}
