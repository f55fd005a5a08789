/* The monsters' numbers and patterns, and what each stance does. */
#include "monsters.h"

// clang-format off
const quest_stance_rule quest_stances[QUEST_STANCES] = {
  [QUEST_STRIKE] = {"The @ is ready to strike.", 1},
  [QUEST_DAWDLE] = {"The @ seems to be thinking about lunch.", 0},
  [QUEST_SPORES] = {"The @ swells with spores. They get under armour.", 1, .pierces = true},
  [QUEST_CHARGE] = {"The @ gathers for a double blow. Fire would turn it.", 2,
                    .fire = BLOW_BREAKS},
  [QUEST_BITE] = {"The @ looks hungry.", 1},
  [QUEST_SIP] = {"The @ eyes your magic thirstily.", 1, .sipped_magic = 2},
  [QUEST_MIST] = {"The @ thins into a cold mist.", 1, BLOW_PASSES, BLOW_BREAKS},
  [QUEST_MIRROR] = {"The @ raises a mirror of black glass.", 1, .fire = BLOW_RETURNS},
  [QUEST_ECLIPSE] = {"The @ gathers all the dark in the room...", 2, .is_great = true},
  [QUEST_SPENT] = {"The @ sags, out of breath. Now!", 0, BLOW_DOUBLES, BLOW_DOUBLES},
  [QUEST_SPINES] = {"The @ bristles with spines. Best not get close.", 0, BLOW_PRICKS},
  [QUEST_MEND] = {"The @ settles down to mend. A poke would spoil that.", 0, BLOW_BREAKS},
  [QUEST_FROST] = {"The @ draws a freezing breath. Melt it!", 1, .fire = BLOW_BREAKS,
                   .pierces = true, .sipped_magic = 3},
  [QUEST_WAVE] = {"The @ dives, and the whole fen rears up...", 2, .is_great = true},
  [QUEST_GALE] = {"The @ lifts both wings, and the air goes still...", 2, .is_great = true},
};

#define PATTERN(...) {sizeof((uint8_t[]){__VA_ARGS__}), {__VA_ARGS__}}
const quest_monster quest_monsters[QUEST_MONSTERS] = {
  /*                        health  attack  defense  experience  gold */
  {"Slime", "slime",            28,      4,       0,         13,    7,
   PATTERN(QUEST_STRIKE, QUEST_STRIKE, QUEST_DAWDLE)},
  {"Puffcap", "puffcap",        52,      5,       1,         26,   10,
   PATTERN(QUEST_STRIKE, QUEST_SPORES, QUEST_DAWDLE)},
  {"Tusker", "tusker",          96,     11,       2,         42,   14,
   PATTERN(QUEST_STRIKE, QUEST_CHARGE, QUEST_DAWDLE)},
  {"Cave Bat", "bat",           80,     12,       3,         52,   15,
   PATTERN(QUEST_STRIKE, QUEST_BITE)},
  {"Golem", "golem",           150,     19,      13,         72,   20,
   PATTERN(QUEST_STRIKE, QUEST_DAWDLE, QUEST_CHARGE)},
  {"Wisp", "wisp",             120,     17,       4,         76,   20,
   PATTERN(QUEST_SIP, QUEST_STRIKE, QUEST_MIST, QUEST_STRIKE)},
  {"Shade King", "king",       560,     21,       6,        240,   70,
   PATTERN(QUEST_STRIKE, QUEST_MIST, QUEST_STRIKE, QUEST_ECLIPSE, QUEST_SPENT),
   PATTERN(QUEST_MIRROR, QUEST_MIST, QUEST_MIRROR, QUEST_ECLIPSE, QUEST_SPENT, QUEST_CHARGE)},
  {"Bog Toad", "toad",         160,     20,       5,        130,   22,
   PATTERN(QUEST_STRIKE, QUEST_SPORES, QUEST_MEND, QUEST_DAWDLE)},
  {"Reed Crab", "crab",        220,     29,      14,        160,   26,
   PATTERN(QUEST_SPINES, QUEST_STRIKE, QUEST_DAWDLE, QUEST_CHARGE)},
  {"Heron", "heron",           210,     28,       6,        170,   28,
   PATTERN(QUEST_STRIKE, QUEST_MIST, QUEST_SIP, QUEST_CHARGE, QUEST_DAWDLE)},
  {"Angler", "angler",        1250,     33,       8,        600,  120,
   PATTERN(QUEST_BITE, QUEST_SPINES, QUEST_MIRROR, QUEST_WAVE, QUEST_SPENT, QUEST_MEND),
   PATTERN(QUEST_CHARGE, QUEST_MIRROR, QUEST_WAVE, QUEST_SPORES, QUEST_BITE, QUEST_WAVE,
           QUEST_SPENT)},
  {"Snowling", "snowling",     270,     30,       6,        230,   30,
   PATTERN(QUEST_FROST, QUEST_STRIKE, QUEST_MEND, QUEST_STRIKE)},
  {"Snow Owl", "owl",          290,     36,       8,        270,   36,
   PATTERN(QUEST_BITE, QUEST_MIST, QUEST_MIRROR, QUEST_DAWDLE)},
  {"Yeti", "yeti",             380,     43,      14,        330,   44,
   PATTERN(QUEST_STRIKE, QUEST_CHARGE, QUEST_SPINES, QUEST_DAWDLE)},
  {"Winter Moth", "moth",     2100,     41,      10,          0,    0,
   PATTERN(QUEST_FROST, QUEST_MIRROR, QUEST_SIP, QUEST_GALE, QUEST_SPENT, QUEST_MEND),
   PATTERN(QUEST_MIRROR, QUEST_GALE, QUEST_FROST, QUEST_SPINES, QUEST_CHARGE, QUEST_GALE,
           QUEST_SPENT)},
};
// clang-format on
