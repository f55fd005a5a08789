/* The weapons, coats and charms. Past the sword, none is better than another in every way. */
#include "gear.h"
#include "dialogue.h"

// clang-format off
const quest_gear quest_gears[QUEST_GEAR] = {
  {"Lamp pole", "Good for lamps", "pole", SLOT_WEAPON, FACE_POLE},
  {"Red cloak", "Well darned", "cloak", SLOT_COAT, FACE_CLOAK},
  {"No charm", "Wren has plenty", "none", SLOT_CHARM, FACE_HERO},
  {"Iron sword", "Attack +4", "sword", SLOT_WEAPON, FACE_SWORD, SAY_GOT_SWORD, .attack = 4},
  {"Shell mail", "Defense +4, magic -6", "mail", SLOT_COAT, FACE_MAIL, SAY_GOT_MAIL,
   .defense = 4, .magic = -6},
  {"Ember rod", "Attack +2, fire 2 MP", "rod", SLOT_WEAPON, FACE_ROD, SAY_GOT_ROD,
   .attack = 2, .fire_cost = -1},
  {"Eel spear", "Attack +3, pierces", "spear", SLOT_WEAPON, FACE_SPEAR, SAY_STALL_SPEAR, 90,
   .attack = 3},
  {"Waxed coat", "Def +2, stops spores", "coat", SLOT_COAT, FACE_COAT, SAY_STALL_COAT, 70,
   .defense = 2},
  {"Glow moss", "Mends 4 each turn", "moss", SLOT_CHARM, FACE_MOSS, SAY_GOT_MOSS},
  {"Down quilt", "Health +30, def +1", "quilt", SLOT_COAT, FACE_QUILT, SAY_STALL_QUILT, 150,
   .defense = 1, .health = 30},
  {"Tinderbox", "Each hit gives 1 MP", "tinder", SLOT_CHARM, FACE_TINDER, SAY_STALL_TINDER, 120},
  {"Ice axe", "Attack +11, fire 4 MP", "axe", SLOT_WEAPON, FACE_AXE, SAY_GOT_AXE,
   .attack = 11, .fire_cost = 1},
  {"Yeti tooth", "Attack +5, def -3", "tooth", SLOT_CHARM, FACE_TOOTH, SAY_GOT_TOOTH,
   .attack = 5, .defense = -3},
};
// clang-format on
