/* The monsters, and the stances that they go round. */
#ifndef QUEST_MONSTERS_H
#define QUEST_MONSTERS_H

#include "thimble.h"

/* Saves hold a bit for each: add new kinds at the end. */
typedef enum {
  QUEST_SLIME,
  QUEST_PUFFCAP,
  QUEST_TUSKER,
  QUEST_BAT,
  QUEST_GOLEM,
  QUEST_WISP,
  QUEST_KING,
  QUEST_TOAD,
  QUEST_CRAB,
  QUEST_HERON,
  QUEST_ANGLER,
  QUEST_SNOWLING,
  QUEST_OWL,
  QUEST_YETI,
  QUEST_MOTH,
  QUEST_MONSTERS,
} quest_monster_kind;

/* What a monster will do this turn. It shows before the hero chooses. */
typedef enum {
  QUEST_STRIKE,
  QUEST_DAWDLE,
  QUEST_SPORES,
  QUEST_CHARGE,
  QUEST_BITE, /* heals by the damage done */
  QUEST_SIP,
  QUEST_MIST,
  QUEST_MIRROR,
  QUEST_ECLIPSE,
  QUEST_SPENT,
  QUEST_SPINES,
  QUEST_MEND, /* heals by twice its attack */
  QUEST_FROST,
  QUEST_WAVE,
  QUEST_GALE,
  QUEST_STANCES,
} quest_stance;

/* What becomes of a blade or of fire. */
typedef enum {
  BLOW_LANDS,
  BLOW_BREAKS, /* lands, and costs the monster its move */
  BLOW_DOUBLES,
  BLOW_PRICKS, /* lands, and half comes back too */
  BLOW_PASSES,
  BLOW_RETURNS, /* half comes back instead */
} quest_blow;

typedef struct {
  const char *tell; /* @ is the monster */
  uint8_t power;    /* times its attack */
  uint8_t blade, fire;
  bool pierces, is_great; /* a great blow pierces every coat, and only a guard stops it */
  uint8_t sipped_magic;
} quest_stance_rule;
extern const quest_stance_rule quest_stances[QUEST_STANCES];

enum { QUEST_PATTERN_MAX = 7 };
typedef struct {
  uint8_t turns, stances[QUEST_PATTERN_MAX];
} quest_pattern;

typedef struct {
  const char *name, *word; /* on the screen, and in the log */
  uint16_t health;
  uint8_t attack, defense;
  uint16_t experience;
  uint8_t gold;
  quest_pattern pattern, rage; /* only a boss has a rage, from half health on */
} quest_monster;
extern const quest_monster quest_monsters[QUEST_MONSTERS];

static inline bool quest_is_boss(int monster) { return quest_monsters[monster].rage.turns > 0; }

#endif
