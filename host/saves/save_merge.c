/* A three-way merge. The high score and the data are settled apart, and for each a copy that has
 * not moved gives way to one that has. */
#include "save_merge.h"

#include "engine/catalog.h"
#include "engine/shell/settings.h"
#include "host/lookup.h"
#include "host/support.h"
#include "save_scoreboard.h"

#include <stdlib.h>
#include <string.h>

static const th_game *game_among(game_list list, const th_record *record) {
  for (int i = 0; i < list.count; i++) {
    if (save_record_is_named(record, list.games[i]->name)) return list.games[i];
  }
  return NULL;
}

const th_game *save_game_of(const th_record *record) {
  const th_game *game = game_among(games_on_offer(), record);
  return game ? game : game_among((game_list){th_games, th_game_count}, record);
}

bool save_is_settings(const th_record *record) {
  for (int i = 0; i < boards_on_offer(); i++) {
    char name[TH_SETTINGS_RECORD_NAME_SIZE];
    th_settings_record_name(board_on_offer(i), name);
    if (save_record_is_named(record, name)) return true;
  }
  return save_record_is_named(record, TH_SETTINGS_NAME) ||
         save_record_is_named(record, TH_LAST_GAME_NAME);
}

/* As a game loads them: what a record lacks is zero. */
static uint8_t byte_of(const th_record *record, size_t at) {
  return record && at < record->size ? ((const uint8_t *)(record + 1))[at] : 0;
}

static bool same_data(const th_record *a, const th_record *b) {
  for (size_t at = 0; at < a->size || (b && at < b->size); at++) {
    if (byte_of(a, at) != byte_of(b, at)) return false;
  }
  return !b || a->version == b->version;
}

/* The record with at least `size` bytes of data. free() it. */
static th_record *widened(const th_record *record, size_t size) {
  th_record *wide = host_zeroed(save_record_size(record) + size, 1);
  memcpy(wide, record, save_record_size(record));
  if (size > wide->size) wide->size = (uint16_t)size;
  return wide;
}

/* For a game with no rules. Bytes of the two are never mixed, since they may belong together. */
static bool got_further(const th_record *base, const th_record *ours, const th_record *theirs) {
  size_t ours_alone = 0, theirs_alone = 0;
  bool is_greater = false; /* as one little-endian number: most of what games save counts upward */
  for (size_t at = 0; at < ours->size || at < theirs->size; at++) {
    uint8_t old = byte_of(base, at), our = byte_of(ours, at), their = byte_of(theirs, at);
    ours_alone += our != old && their == old;
    theirs_alone += their != old && our == old;
    if (our != their) is_greater = our > their;
  }
  if (base && !ours_alone != !theirs_alone) return ours_alone;
  if (ours->best != theirs->best) return ours->best > theirs->best;
  if (!base && ours->sequence != theirs->sequence) return th_record_is_later(ours, theirs);
  return ours_alone != theirs_alone ? ours_alone > theirs_alone : is_greater;
}

static th_record *by_rules(const th_game *game, const th_record *ours, const th_record *theirs) {
  /* As large as the state, so that the rules may take them for one. */
  th_record *merged = widened(theirs, game->state_size), *other = widened(ours, game->state_size);
  game->save_rules->merge(merged + 1, other + 1);
  merged->size = (uint16_t)th_max(theirs->size, game->saved_size);
  free(other);
  return merged;
}

/* Each byte is a setting, and the one that was changed last counts. */
static th_record *by_setting(const th_record *base, const th_record *ours,
                             const th_record *theirs) {
  th_record *merged = widened(theirs, ours->size);
  for (size_t at = 0; at < ours->size; at++) {
    if (!base || byte_of(ours, at) != byte_of(base, at)) {
      ((uint8_t *)(merged + 1))[at] = byte_of(ours, at);
    }
  }
  merged->best = ours->best;
  return merged;
}

static th_record *merge_data(const th_record *base, const th_record *ours,
                             const th_record *theirs) {
  if (base && same_data(ours, base)) return widened(theirs, 0);
  if (base && same_data(theirs, base)) return widened(ours, 0);
  if (ours->version != theirs->version) {
    return widened(ours->version > theirs->version ? ours : theirs, 0);
  }
  const th_game *game = save_game_of(ours);
  if (game && game->save_rules && game->save_rules->merge && game->save_version == ours->version) {
    return by_rules(game, ours, theirs);
  }
  bool takes_ours =
      !same_data(ours, NULL) && (same_data(theirs, NULL) || got_further(base, ours, theirs));
  return widened(takes_ours ? ours : theirs, 0);
}

/* Fields that only a later edition of the game knows stay as they were. Frees `merged`. */
static th_record *with_tail_of(th_record *merged, const th_record *other) {
  if (other->version != merged->version || other->size <= merged->size) return merged;
  th_record *whole = widened(other, 0);
  memcpy(whole + 1, merged + 1, merged->size);
  free(merged);
  return whole;
}

/* Erasing the scores is the one way down. */
static uint32_t merge_best(const th_record *base, const th_record *ours, const th_record *theirs) {
  if (base && ours->best == base->best) return theirs->best;
  if (base && theirs->best == base->best) return ours->best;
  return ours->best > theirs->best ? ours->best : theirs->best;
}

bool save_merge(save_contents *contents, const th_record *base, const th_record *ours) {
  const th_record *theirs = save_set_find(&contents->newest, ours);
  if (!theirs || save_record_same(theirs, base)) return save_contents_put(contents, ours);
  if (save_record_same(theirs, ours)) return false;
  if (theirs->format > TH_RECORD_FORMAT || ours->format > TH_RECORD_FORMAT) return false;
  th_record *merged;
  if (save_is_scoreboard(ours) || save_is_scoreboard(theirs)) {
    if (ours->version || theirs->version) return false; /* a later release's */
    merged = save_scoreboard_merge(base, ours, theirs);
  } else if (save_is_settings(ours)) {
    merged = by_setting(base, ours, theirs);
  } else {
    merged = with_tail_of(with_tail_of(merge_data(base, ours, theirs), theirs), ours);
    merged->best = merge_best(base, ours, theirs);
  }
  if (ours->owner & TH_HAS_OWNER) merged->owner = ours->owner;
  bool changed = save_contents_put(contents, merged);
  free(merged);
  return changed;
}
