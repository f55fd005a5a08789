/* The save: each level's records, the medals that follow from them, and two copies of it. */
#include "gear_hop.h"

/* Where the first release's levels stand now. */
static const uint8_t first_levels[HOP_FIRST_LEVELS] = {1, 2, 8, 9, 15, 20};

static int renumbered(int first_level) {
  return first_levels[th_clamp(first_level, 1, HOP_FIRST_LEVELS) - 1];
}

static void improve(hop_record *record, hop_record other) {
  record->ticks = (uint16_t)th_best_time(record->ticks, other.ticks);
  record->gears = (uint8_t)th_max(record->gears, other.gears);
  record->has_jewel = (uint8_t)th_max(record->has_jewel, other.has_jewel);
}

static void go_further(hop_save *save, int reached, int resume) {
  if (reached <= save->reached) return;
  save->reached = (uint8_t)reached;
  save->resume = (uint8_t)resume;
}

static hop_save carried_over(const hop_save *stored) {
  const hop_first_save *first = &stored->first;
  hop_save save = *stored;
  for (int i = 0; i < HOP_FIRST_LEVELS; i++) {
    improve(&save.records[first_levels[i] - 1],
            (hop_record){first->best_ticks[i], first->best_gears[i], false});
  }
  bool won = first->best_ticks[HOP_FIRST_LEVELS - 1];
  if (first->reached) {
    go_further(&save, won ? HOP_LEVELS : renumbered(first->reached), renumbered(first->resume));
  }
  save.first = (hop_first_save){0};
  return save;
}

typedef struct {
  int cleared, gears, jewels;
} totals;

static totals add_up(const hop_save *save) {
  totals sum = {0};
  for (const hop_record *record = save->records; record < save->records + HOP_LEVELS; record++) {
    sum.cleared += record->ticks > 0;
    sum.gears += record->gears;
    sum.jewels += record->has_jewel > 0;
  }
  return sum;
}

static void award_medals(hop_state *game) {
  const hop_save *save = &game->save;
  for (int level = 1; level <= HOP_LEVELS; level++) {
    int gears = save->records[level - 1].gears;
    if (gears && gears >= hop_gears_in(level)) game->full_sets |= 1U << (level - 1);
  }
  if (game->full_sets) th_award(HOP_MEDAL_GEARS);
  if (add_up(save).jewels >= HOP_JEWELS) th_award(HOP_MEDAL_ALL_JEWELS);
}

void hop_open_save(hop_state *game) {
  hop_save *save = &game->save;
  if (save->first.best_ticks[HOP_FIRST_LEVELS - 1]) th_award(HOP_MEDAL_CLOCK);
  *save = carried_over(save);
  save->reached = (uint8_t)th_clamp(save->reached, 1, HOP_LEVELS);
  award_medals(game);
}

void hop_keep_records(hop_state *game) {
  hop_save *save = &game->save;
  hop_record *record = &save->records[game->level - 1];
  game->new_best_time = !record->ticks || game->level_ticks < record->ticks;
  improve(record, (hop_record){game->level_ticks, game->gears, game->has_jewel});
  save->reached = th_clamp(game->level + 1, save->reached, HOP_LEVELS);
  save->resume = game->level % HOP_LEVELS + 1;
  award_medals(game);
  th_save();
}

/* Flags count for two thirds, and jewels for the rest. */
int hop_progress(const void *saved, char *text, int size) {
  hop_save save = carried_over(saved);
  totals sum = add_up(&save);
  th_format(text, size, "LEVEL %d/%d", th_clamp(save.reached, 1, HOP_LEVELS), HOP_LEVELS);
  return th_min(100 * (2 * sum.cleared + sum.jewels) / (2 * HOP_LEVELS + HOP_JEWELS), 100);
}

static void merge(void *saved, const void *other) {
  hop_save *ours = saved, theirs = carried_over(other);
  *ours = carried_over(ours);
  for (int i = 0; i < HOP_LEVELS; i++) {
    improve(&ours->records[i], theirs.records[i]);
  }
  go_further(ours, theirs.reached, theirs.resume);
}

static void describe(const void *saved, char *text, int size) {
  hop_save save = carried_over(saved);
  totals sum = add_up(&save);
  int length = th_format(text, size, "level %d, %d gears", th_max(save.reached, 1), sum.gears);
  if (sum.jewels) th_format(text + length, size - length, ", jewels %d", sum.jewels);
}

const th_save_rules hop_save_rules = {merge, describe};
