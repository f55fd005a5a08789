/* The palette and the small sprites. */
#ifndef QUEST_ART_H
#define QUEST_ART_H

#include "dialogue.h"
#include "thimble.h"

/* A ramp is five inks in a row, from dark to light, so one less is one shade darker. */
enum {
  INK_GRASS = 'a',
  INK_LEAF = 'f',
  INK_EARTH = 'k',
  INK_WATER = 'p',
  INK_STONE = 'u',
  INK_RED = 'A',
  INK_GOLD = 'F',
  INK_PURPLE = 'K',
  INK_CAVE = 'P',
  INK_CREAM = 'U',
  INK_TEAL = '0',
  INK_OUTLINE = '#',
  INK_WHITE = '+',
  QUEST_SHADES = 5,
};
extern const th_palette quest_inks, quest_mist_inks;
extern const th_palette quest_fen_inks, quest_snow_inks; /* only the ramps that differ */
#define QUEST_INK(ink) (quest_inks[(uint8_t)(ink)])

enum { QUEST_WALK_FRAMES = 2 };
extern const th_sprite quest_hero_sprite; /* standing and striding: south, north, east */
extern const th_sprite quest_fallen_hero;
extern const th_sprite quest_faces; /* a frame a quest_face */

enum {
  THING_CHEST,
  THING_OPEN_CHEST,
  THING_GATE,
  THING_DOOR,
  THING_BRAZIER,
  THING_CRYSTAL,
  THING_CRATE,
  THING_SUNK_CRATE,
  THING_MIRROR
};
extern const th_sprite quest_things;

enum { ICON_HEART, ICON_MAGIC, ICON_POTION, ICON_COIN, ICON_CURSOR, ICON_MORE, ICON_ALERT };
extern const th_sprite quest_icons;

extern const th_sprite quest_flame, quest_twinkle, quest_ripple, quest_butterfly, quest_jets;

enum { DECAL_TUFT, DECAL_BLADES, DECAL_PEBBLES, DECAL_CRACK, DECAL_SHROOMS, DECAL_FLOWER };
enum { QUEST_FLOWER_KINDS = 3 };
extern const th_sprite quest_decals, quest_window, quest_house_door, quest_fence, quest_fissure,
    quest_lily;

#endif
