/* What the hero can wield and wear: one piece in each slot. */
#ifndef QUEST_GEAR_H
#define QUEST_GEAR_H

#include "thimble.h"

enum { SLOT_WEAPON, SLOT_COAT, SLOT_CHARM, QUEST_SLOTS };

/* Saves hold these numbers. The first three, a slot each, are always owned. */
typedef enum {
  GEAR_POLE,
  GEAR_CLOAK,
  GEAR_NO_CHARM,
  GEAR_SWORD,
  GEAR_MAIL,
  GEAR_ROD,
  GEAR_SPEAR, /* ignores defense */
  GEAR_COAT,  /* spores and frost do not ignore defense */
  GEAR_MOSS,  /* mends after each turn */
  GEAR_QUILT,
  GEAR_TINDER, /* a blade that lands gives magic */
  GEAR_AXE,
  GEAR_TOOTH,
  QUEST_GEAR,
} quest_gear_id;
enum { QUEST_MOSS_HEALTH = 4 };

typedef struct {
  const char *name, *promise, *word; /* `word` is for the log */
  uint8_t slot, face, speech, price;
  int8_t attack, defense, health, magic, fire_cost;
} quest_gear;
extern const quest_gear quest_gears[QUEST_GEAR];

#endif
