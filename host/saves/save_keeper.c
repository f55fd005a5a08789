/* The flash mirrors the storage, so a play starts from the newest saves. A play that is under way
 * holds an older copy and writes it back; `base` tells what of that is the play's own progress. */
#include "save_keeper.h"

#include "engine/shell/settings.h"
#include "host/lookup.h"
#include "save_merge.h"
#include "save_scoreboard.h"

#include <stdlib.h>
#include <string.h>

static void copy_set(save_set *to, const save_set *from) {
  save_set_clear(to);
  save_set_put_all(to, from);
}

/* ---- What belongs in the flash. The rest stays out, so that it never fills a small board. ---- */

static void choose(const save_keeper *keeper, const th_record *record, save_set *chosen) {
  if (record && save_record_size(record) <= keeper->pages.size) save_set_put(chosen, record);
}

static void choose_game(const save_keeper *keeper, const save_set *all, const char *name,
                        save_set *chosen) {
  choose(keeper, save_set_named(all, name), chosen);
  if (keeper->board->adapter) choose(keeper, save_scoreboard_of(all, name), chosen);
}

static void choose_games(const save_keeper *keeper, const save_set *all, save_set *chosen) {
  char *names = host_format("%s", keeper->games ? keeper->games : ""), *rest;
  for (char *name = strtok_r(names, " ", &rest); name; name = strtok_r(NULL, " ", &rest)) {
    choose_game(keeper, all, name, chosen);
  }
  free(names);
  if (keeper->games && *keeper->games) return;
  game_list offer = games_on_offer();
  for (int i = 0; i < offer.count; i++) {
    if (!game_fits(offer.games[i], keeper->board)) continue;
    choose_game(keeper, all, offer.games[i]->name, chosen);
  }
  /* An image that names no games may hold a maker's. */
  for (size_t i = 0; keeper->games && i < all->count; i++) {
    const th_record *record = all->records[i];
    if (save_is_scoreboard(record) && (!keeper->board->adapter || save_scoreboard_game(record))) {
      continue;
    }
    bool may_be_its =
        record->format == TH_RECORD_FORMAT && !save_game_of(record) && !save_is_settings(record);
    if (may_be_its && chosen->count < keeper->pages.count / 2) choose(keeper, record, chosen);
  }
}

void keeper_start_from(save_keeper *keeper, const save_set *records) {
  char name[TH_SETTINGS_RECORD_NAME_SIZE];
  th_settings_record_name(keeper->board, name);
  save_set chosen = {0};
  choose_games(keeper, records, &chosen);
  choose(keeper, save_set_named(records, TH_SETTINGS_NAME), &chosen);
  if (keeper->board->adapter) choose(keeper, save_set_named(records, TH_LAST_GAME_NAME), &chosen);
  if (keeper->board->extras) choose(keeper, save_set_named(records, name), &chosen);
  keeper_install(keeper, &chosen);
  copy_set(&keeper->base, &keeper->held);
  keeper->base_is_old = false;
  save_set_clear(&chosen);
}

static void warn_of_other_editions(const save_set *records) {
  for (size_t i = 0; i < records->count; i++) {
    const th_record *record = records->records[i];
    const th_game *game = save_game_of(record);
    if (game && !th_record_readable(record, game->save_version)) {
      host_warn(
          "%s was last saved by a later version of it; that save is kept, and this version "
          "will save nothing",
          game->name);
    } else if (game && record->version == game->save_version && record->size > game->saved_size) {
      host_warn(
          "the save of %s has %d bytes, and the game now uses only the first %d at the same "
          "save_version; the rest are kept",
          game->name, record->size, game->saved_size);
    }
  }
}

bool keeper_open(save_keeper *keeper, host_error *error) {
  if (!keeper->storage) return true;
  save_contents contents = {0};
  bool opened = keeper->storage->read(keeper->storage, &contents, error);
  if (opened) {
    copy_set(&keeper->seen, &contents.newest);
    keeper_start_from(keeper, &keeper->seen);
    warn_of_other_editions(&keeper->held);
  }
  save_contents_clear(&contents);
  return opened;
}

void keeper_free(save_keeper *keeper) {
  save_set_clear(&keeper->held);
  save_set_clear(&keeper->seen);
  save_set_clear(&keeper->base);
  save_set_clear(&keeper->unkept);
}

/* ---- From the flash to the storage ---- */

/* An old file was put back, damage took the newest copy, or a tab wrote over another's write. */
static bool mend_what_went_back(save_contents *contents, const save_keeper *keeper) {
  bool changed = false;
  for (size_t i = 0; i < keeper->seen.count; i++) {
    const th_record *seen = keeper->seen.records[i], *now = save_set_find(&contents->newest, seen);
    if (seen->format != TH_RECORD_FORMAT) continue;
    if (save_record_same(now, seen) || (now && th_record_is_later(now, seen))) continue;
    /* Two copies of an unknown game's save are left for a program that has its rules. */
    bool has_rules = save_game_of(seen) || save_is_scoreboard(seen);
    if (now && !save_set_find(&keeper->held, seen) && !has_rules) continue;
    changed |= save_merge(contents, NULL, seen);
  }
  return changed;
}

typedef struct {
  const save_keeper *keeper;
  save_set result;
} storing;

static bool merge_unkept(save_contents *contents, void *data) {
  storing *job = data;
  const save_keeper *keeper = job->keeper;
  bool changed = mend_what_went_back(contents, keeper);
  for (size_t i = 0; i < keeper->unkept.count; i++) {
    const th_record *ours = keeper->unkept.records[i];
    /* A play that began with no save began from zeros. */
    th_record blank = {.format = ours->format, .version = ours->version};
    const th_record *base = save_set_find(&keeper->base, ours);
    changed |= save_merge(contents, base || save_is_settings(ours) ? base : &blank, ours);
  }
  copy_set(&job->result, &contents->newest);
  return changed;
}

static void note_writes(save_keeper *keeper) {
  save_set now = {0};
  save_set_collect(&now, keeper->pages);
  for (size_t i = 0; i < now.count; i++) {
    const th_record *ours = now.records[i];
    if (!save_record_same(ours, save_set_find(&keeper->held, ours)))
      save_set_put(&keeper->unkept, ours);
  }
  save_set_clear(&keeper->held);
  keeper->held = now;
}

static bool write_storage(save_keeper *keeper, host_error *error) {
  storing job = {keeper};
  if (!keeper->storage->edit(keeper->storage, merge_unkept, &job, error)) {
    save_set_clear(&job.result);
    return false;
  }
  save_set_clear(&keeper->seen);
  keeper->seen = job.result;
  for (size_t i = 0; i < keeper->unkept.count; i++) {
    const th_record *ours = keeper->unkept.records[i];
    if (save_is_settings(ours) || save_record_same(ours, save_set_find(&keeper->seen, ours))) {
      save_set_put(&keeper->base, ours);
    }
  }
  save_set_clear(&keeper->unkept);
  return true;
}

bool keeper_store(save_keeper *keeper, host_error *error) {
  note_writes(keeper);
  return !keeper->storage || write_storage(keeper, error);
}

/* ---- From the storage to the flash ---- */

bool keeper_look(save_keeper *keeper) {
  save_storage *storage = keeper->storage;
  if (!storage || !storage->has_changed(storage)) return false;
  save_contents contents = {0};
  host_error error; /* the next write reports it */
  /* Whoever deleted all the saves does not want them back at once. */
  if (storage->read(storage, &contents, &error) && contents.newest.count) {
    if (keeper->unkept.count || mend_what_went_back(&contents, keeper)) {
      write_storage(keeper, &error);
    } else {
      copy_set(&keeper->seen, &contents.newest);
    }
  }
  save_contents_clear(&contents);
  return true;
}

/* The console reads its board's settings only at power-on, so they are no news to it. */
save_set keeper_news(const save_keeper *keeper) {
  save_set chosen = {0}, news = {0};
  choose_games(keeper, &keeper->seen, &chosen);
  choose(keeper, save_set_named(&keeper->seen, TH_SETTINGS_NAME), &chosen);
  for (size_t i = 0; i < chosen.count; i++) {
    const th_record *record = chosen.records[i];
    if (save_set_find(&keeper->unkept, record)) continue;
    if (!save_record_same(record, save_set_find(&keeper->held, record)))
      save_set_put(&news, record);
  }
  save_set_clear(&chosen);
  return news;
}

void keeper_install(save_keeper *keeper, const save_set *news) {
  if (!news->count) return;
  save_set_put_all(&keeper->held, news);
  save_set_install(&keeper->held, keeper->pages);
  save_set_collect(&keeper->held, keeper->pages);
  keeper->base_is_old = true;
}

void keeper_rebase(save_keeper *keeper) {
  for (size_t i = 0; keeper->base_is_old && i < keeper->held.count; i++) {
    const th_record *record = keeper->held.records[i];
    if (!save_set_find(&keeper->unkept, record)) save_set_put(&keeper->base, record);
  }
  keeper->base_is_old = false;
}
