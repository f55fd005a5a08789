/* The journey as it is stored, and two copies of it: the further one, whole, and the quicker times.
 */
#include "quest.h"

enum { VITALS = offsetof(quest_journey, health), BELONGINGS = offsetof(quest_journey, gear) };
_Static_assert(offsetof(quest_save, king_ticks) == 40, "where the first release left it");
_Static_assert(QUEST_MAPS <= 48, "a bit a map");

void quest_pack(quest_save *save, const quest_journey *hero) {
  save->ticks = hero->ticks;
  save->score = hero->score;
  for (int set = 0; set < QUEST_BIT_SETS; set++) {
    save->low_bits[set] = (uint16_t)hero->bit_sets[set];
    save->high_bits[set] = (uint32_t)(hero->bit_sets[set] >> 16);
  }
  __builtin_memcpy(save->vitals, (const uint8_t *)hero + VITALS, sizeof save->vitals);
  __builtin_memcpy(save->belongings, (const uint8_t *)hero + BELONGINGS, sizeof save->belongings);
}

static quest_journey as_stored(const quest_save *save) {
  quest_journey hero = {save->ticks, save->score};
  for (int set = 0; set < QUEST_BIT_SETS; set++)
    hero.bit_sets[set] = save->low_bits[set] | (uint64_t)save->high_bits[set] << 16;
  __builtin_memcpy((uint8_t *)&hero + VITALS, save->vitals, sizeof save->vitals);
  __builtin_memcpy((uint8_t *)&hero + BELONGINGS, save->belongings, sizeof save->belongings);
  return hero;
}

/* A save file may come from anyone, and these fields index tables. */
static bool can_go_on(const quest_journey *hero) {
  return hero->level > 0 && hero->level <= QUEST_LEVEL_MAX && hero->map < QUEST_MAPS &&
         quest_is_on_map(quest_here(hero)) && hero->facing < QUEST_WAYS &&
         hero->waystone < QUEST_MAPS && quest_find_tile(hero->waystone, TILE_WAYSTONE).x >= 0 &&
         hero->braziers <= QUEST_BRAZIERS && hero->score <= TH_SCORE_MAX;
}

quest_journey quest_unpack(const quest_save *save) {
  quest_journey hero = as_stored(save);
  if (!can_go_on(&hero)) return (quest_journey){0};
  quest_dress(&hero);
  return hero;
}

/* What cannot be undone or earned by walking about. */
static int deeds(const quest_journey *hero) {
  int count = quest_count_bits(hero->guardians);
  for (int set = 0; set < QUEST_BIT_SETS; set++)
    count += quest_count_bits(hero->bit_sets[set]);
  return count;
}

static bool is_further(const quest_journey *a, const quest_journey *b) {
  if (deeds(a) != deeds(b)) return deeds(a) > deeds(b);
  if (a->level != b->level) return a->level > b->level;
  if (a->victories != b->victories) return a->victories > b->victories;
  return a->steps > b->steps;
}

static void merge(void *saved, const void *other) {
  quest_save *ours = saved;
  const quest_save *theirs = other;
  quest_journey our_hero = as_stored(ours), their_hero = as_stored(theirs);
  if (is_further(&their_hero, &our_hero)) quest_pack(ours, &their_hero);
  ours->king_ticks = th_best_time(ours->king_ticks, theirs->king_ticks);
  ours->dawn_ticks = th_best_time(ours->dawn_ticks, theirs->dawn_ticks);
}

static void describe(const void *saved, char *text, int size) {
  const quest_save *save = saved;
  quest_journey hero = as_stored(save);
  int length = hero.level ? th_format(text, size, "a hero of level %d, %d places seen", hero.level,
                                      quest_count_bits(hero.visited))
                          : th_format(text, size, "no journey");
  if (!save->king_ticks && !save->dawn_ticks) return;
  length += th_format(text + length, size - length, ", %s in ",
                      save->dawn_ticks ? "finished" : "the king beaten");
  th_format_time(text + length, size - length,
                 save->dawn_ticks ? save->dawn_ticks : save->king_ticks);
}

const th_save_rules quest_save_rules = {merge, describe};
