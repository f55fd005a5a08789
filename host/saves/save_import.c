/* An undo is a save file too: its newest records are those from before the import, and its
 * previous ones what the import made of them. */
#include "save_import.h"

#include "host/support.h"
#include "save_merge.h"
#include "save_scoreboard.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_blank(const th_record *record) { return !record || !(record->size || record->best); }

bool save_is_of_a_game(const th_record *record) {
  return !is_blank(record) && record->format != SAVE_NOTE_FORMAT && !save_is_settings(record);
}

void save_title(const th_record *record, char title[SAVE_WORDS_SIZE]) {
  bool is_scoreboard = save_is_scoreboard(record);
  const th_game *game = is_scoreboard ? save_scoreboard_game(record) : save_game_of(record);
  const char *part = is_scoreboard ? " records" : "";
  if (game) {
    snprintf(title, SAVE_WORDS_SIZE, "%s%s", game->title ? game->title : game->name, part);
  } else {
    snprintf(title, SAVE_WORDS_SIZE, "Another game (%08" PRIx32 ")%s",
             is_scoreboard ? save_scoreboard_key(record) : record->key, part);
  }
}

void save_describe(const th_record *record, char words[SAVE_WORDS_SIZE]) {
  if (is_blank(record)) {
    snprintf(words, SAVE_WORDS_SIZE, "nothing");
    return;
  }
  if (save_is_scoreboard(record)) {
    save_scoreboard_describe(record, words, SAVE_WORDS_SIZE);
    return;
  }
  int length = snprintf(words, SAVE_WORDS_SIZE, "best %" PRIu32, record->best);
  const th_game *game = save_game_of(record);
  if (!game || !record->size || !game->save_rules || !game->save_rules->describe) return;
  length += snprintf(words + length, (size_t)(SAVE_WORDS_SIZE - length), ", ");
  if (record->format != TH_RECORD_FORMAT || record->version != game->save_version) {
    snprintf(words + length, (size_t)(SAVE_WORDS_SIZE - length), "from another version");
    return;
  }
  void *state = host_zeroed(game->state_size, 1);
  memcpy(state, record + 1, (size_t)th_min(record->size, game->saved_size));
  game->save_rules->describe(state, words + length, SAVE_WORDS_SIZE - length);
  free(state);
}

save_difference *save_compare(const save_set *here, const save_set *there, size_t *count) {
  save_difference *rows = host_zeroed(there->count + 1, sizeof *rows);
  *count = 0;
  for (size_t i = 0; i < there->count; i++) {
    const th_record *theirs = there->records[i], *ours = save_set_find(here, theirs);
    if (!save_is_of_a_game(theirs) || save_record_same(ours, theirs)) continue;
    save_difference *row = &rows[(*count)++];
    save_contents trial = {0};
    if (ours) save_set_put(&trial.newest, ours);
    row->is_new = is_blank(ours);
    row->merge_changes = save_merge(&trial, NULL, theirs);
    save_title(theirs, row->title);
    save_describe(ours, row->here);
    save_describe(theirs, row->there);
    save_describe(trial.newest.records[0], row->merged);
    save_contents_clear(&trial);
  }
  return rows;
}

/* A blank stands for no record, since a window that is open would put a missing one back. */
static th_record blank_like(const th_record *record) {
  th_record blank = {.format = TH_RECORD_FORMAT, .key = record->key, .owner = record->owner};
  th_record_seal(&blank);
  return blank;
}

static bool take(save_contents *contents, const th_record *theirs, bool replaces,
                 save_contents *undo) {
  bool had_one = save_set_find(&contents->newest, theirs);
  if (!(replaces ? save_contents_put(contents, theirs) : save_merge(contents, NULL, theirs))) {
    return false;
  }
  th_record blank = blank_like(theirs);
  save_set_put(&undo->newest, had_one ? save_set_find(&contents->previous, theirs) : &blank);
  save_set_put(&undo->previous, save_set_find(&contents->newest, theirs));
  return true;
}

/* Going back to a save from before there was a scoreboard goes back to having none. */
static bool drop_later_scoreboard(save_contents *contents, const save_set *there,
                                  const th_record *theirs, save_contents *undo) {
  const th_game *game = save_game_of(theirs);
  const th_record *ours = game ? save_scoreboard_of(&contents->newest, game->name) : NULL;
  if (is_blank(ours) || !is_blank(save_set_find(there, ours))) return false;
  th_record blank = blank_like(ours);
  return take(contents, &blank, true, undo);
}

bool save_import(save_contents *contents, const save_set *there, bool replaces,
                 save_contents *undo) {
  bool changed = false;
  for (size_t i = 0; i < there->count; i++) {
    const th_record *theirs = there->records[i];
    if (save_is_of_a_game(theirs)) {
      changed |= take(contents, theirs, replaces, undo);
      if (replaces) changed |= drop_later_scoreboard(contents, there, theirs, undo);
    } else if (!save_set_find(&contents->newest, theirs)) {
      changed |= save_contents_put(contents, theirs);
    }
  }
  return changed;
}

bool save_undo(save_contents *contents, const save_contents *undo) {
  bool changed = false;
  for (size_t i = 0; i < undo->newest.count; i++) {
    const th_record *before = undo->newest.records[i];
    changed |= save_merge(contents, save_set_find(&undo->previous, before), before);
  }
  return changed;
}
