/* The hero's numbers, and the hero that each chapter starts with. */
#include "quest.h"

enum {
  BASE_HEALTH = 20,
  HEALTH_PER_LEVEL = 6,
  HEALTH_PER_SEED = 2,
  BUN_HEALTH = 4,
  BASE_MAGIC = 4,
  MAGIC_PER_LEVEL = 2,
  SCARF_MAGIC = 3,
  BASE_ATTACK = 3,
  ATTACK_PER_LEVEL = 2,
  RING_DEFENSE = 2,
  SCARF_DEFENSE = 1,
  EXPERIENCE_STEP = 6,
};

static int bonus(const quest_journey *hero, unsigned story, int amount) {
  return quest_knows(hero, story) ? amount : 0;
}

bool quest_has_bit(uint64_t bits, int number) { return (bits >> number & 1) != 0; }

int quest_count_bits(uint64_t bits) {
  int count = 0;
  for (; bits; bits &= bits - 1)
    count++;
  return count;
}

static int seeds_found(const quest_journey *hero) { return quest_count_bits(hero->seeds); }

static const quest_gear *worn(const quest_journey *hero, int slot) {
  return &quest_gears[hero->worn[slot]];
}

bool quest_wears(const quest_journey *hero, quest_gear_id gear) {
  return hero->worn[quest_gears[gear].slot] == gear;
}

bool quest_owns(const quest_journey *hero, int gear) {
  return gear < QUEST_SLOTS || quest_has_bit(hero->gear, gear);
}

void quest_wear(quest_journey *hero, int gear) {
  hero->gear |= 1 << gear;
  hero->worn[quest_gears[gear].slot] = gear;
  hero->health = th_min(hero->health, quest_max_health(hero));
  hero->magic = th_min(hero->magic, quest_max_magic(hero));
}

void quest_dress(quest_journey *hero) {
  for (int slot = 0; slot < QUEST_SLOTS; slot++) {
    int gear = hero->worn[slot];
    if (gear >= QUEST_GEAR || quest_gears[gear].slot != slot) hero->worn[slot] = slot;
  }
  if (quest_knows(hero, QUEST_HAS_SWORD) && !quest_owns(hero, GEAR_SWORD))
    quest_wear(hero, GEAR_SWORD);
}

int quest_max_health(const quest_journey *hero) {
  return BASE_HEALTH + HEALTH_PER_LEVEL * hero->level + HEALTH_PER_SEED * seeds_found(hero) +
         bonus(hero, QUEST_HAD_BUN, BUN_HEALTH) + worn(hero, SLOT_COAT)->health;
}

int quest_max_magic(const quest_journey *hero) {
  return BASE_MAGIC + MAGIC_PER_LEVEL * hero->level + bonus(hero, QUEST_HAS_SCARF, SCARF_MAGIC) +
         worn(hero, SLOT_COAT)->magic;
}

int quest_attack(const quest_journey *hero) {
  return BASE_ATTACK + ATTACK_PER_LEVEL * hero->level + worn(hero, SLOT_WEAPON)->attack +
         worn(hero, SLOT_CHARM)->attack;
}

int quest_defense(const quest_journey *hero) {
  return hero->level + bonus(hero, QUEST_HAS_RING, RING_DEFENSE) +
         bonus(hero, QUEST_HAS_SCARF, SCARF_DEFENSE) + worn(hero, SLOT_COAT)->defense +
         worn(hero, SLOT_CHARM)->defense;
}

int quest_fire_cost(const quest_journey *hero) {
  return QUEST_FIRE_COST + worn(hero, SLOT_WEAPON)->fire_cost;
}

int quest_potion_health(const quest_journey *hero) {
  return th_max(QUEST_POTION_HEALTH, quest_max_health(hero) / 2);
}

int quest_experience_needed(int level) { return EXPERIENCE_STEP * (level * level + 1); }

int quest_secrets_found(const quest_journey *hero) {
  return seeds_found(hero) + quest_knows(hero, QUEST_CAT_FOUND);
}

void quest_restore(quest_journey *hero) {
  hero->health = quest_max_health(hero);
  hero->magic = quest_max_magic(hero);
}

int quest_drink_potion(quest_journey *hero) {
  int mended = th_min(quest_potion_health(hero), quest_max_health(hero) - hero->health);
  if (hero->potions == 0 || mended == 0) return 0;
  hero->potions--;
  hero->health += mended;
  return mended;
}

void quest_add_score(quest_journey *hero, int points) {
  th_add_score(points);
  hero->score = th_score();
}

quest_journey quest_new_journey(int chapter) {
  enum {
    TO_THE_CAVE = QUEST_HAS_KEY | QUEST_HAD_BUN | QUEST_GATE_OPEN | QUEST_HAS_SWORD,
    TO_THE_FEN = TO_THE_CAVE | QUEST_HAS_RING | QUEST_MET_KING | QUEST_KING_BEATEN | QUEST_FEASTED,
    FIRST_CHESTS = 1 << QUEST_LANE | 1 << QUEST_GLADE | 1 << QUEST_MINE,
  };
  // clang-format off
  static const quest_journey beginnings[] = {
    {.level = 1, .gold = 15, .map = QUEST_VILLAGE, .x = 9, .y = 9, .facing = QUEST_SOUTH},
    {.level = 1, .gold = 5, .potions = 1, .map = QUEST_LANE, .x = 0, .y = 7, .facing = QUEST_EAST,
     .story = QUEST_HAS_KEY | QUEST_HAD_BUN, .visited = 1 << QUEST_VILLAGE},
    {.level = 5, .gold = 40, .potions = 4, .map = QUEST_HALL, .x = 9, .y = 12,
     .facing = QUEST_NORTH, .waystone = QUEST_OLD_GATE,
     .story = TO_THE_CAVE,
     .chests = 1 << QUEST_LANE | 1 << QUEST_GLADE,
     .visited = ((1 << QUEST_HALL) - 1) & ~(1 << QUEST_HOLLOW)},
    {.level = 8, .gold = 90, .potions = 5, .map = QUEST_REEDS, .x = 10, .y = 1,
     .story = TO_THE_FEN, .chests = FIRST_CHESTS, .braziers = QUEST_BRAZIERS,
     .guardians = 1 << QUEST_THRONE, .visited = ((1 << QUEST_REEDS) - 1) & ~(1 << QUEST_HOLLOW)},
    {.level = 13, .gold = 160, .potions = 6, .map = QUEST_TRACK, .x = 9, .y = 12,
     .facing = QUEST_NORTH, .chests = FIRST_CHESTS, .braziers = QUEST_BRAZIERS,
     .story = TO_THE_FEN | QUEST_SLIME_BEATEN << QUEST_ANGLER | QUEST_HAS_FLAME,
     .guardians = 1 << QUEST_THRONE | 1 << QUEST_BEACON,
     .gear = 1 << GEAR_MAIL | 1 << GEAR_ROD | 1 << GEAR_MOSS,
     .worn = {[SLOT_COAT] = GEAR_MAIL, [SLOT_CHARM] = GEAR_MOSS},
     .visited = ((1 << QUEST_TRACK) - 1) & ~(1 << QUEST_HOLLOW)},
  };
  // clang-format on
  quest_journey hero = beginnings[th_clamp(chapter, 1, TH_COUNT(beginnings)) - 1];
  quest_dress(&hero);
  quest_restore(&hero);
  return hero;
}
