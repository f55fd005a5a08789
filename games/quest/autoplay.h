/* The autoplayer's memory, and how it finds its way. */
#ifndef QUEST_AUTOPLAY_H
#define QUEST_AUTOPLAY_H

#include "quest.h"

typedef struct {
  uint8_t map, tile;
} quest_errand;

/* A puzzle after a move. */
typedef struct {
  quest_room room;
  uint16_t move; /* the cell that it left the hero on, times QUEST_WAYS, plus its way */
  uint16_t parent;
} quest_position;

enum { QUEST_POSITIONS_MAX = 800 };
typedef struct {
  quest_position positions[QUEST_POSITIONS_MAX];
  uint16_t solution; /* the position from which the errand is in reach, or 0 */
  /* The last survey: the map's tiles, the cells in reach from the nearest on, and for each cell
   * 1 + the first step toward it. */
  uint8_t tiles[QUEST_MAP_CELLS], first_step[QUEST_MAP_CELLS];
  uint16_t reached[QUEST_MAP_CELLS], reached_count;
  uint32_t plan_key, step_key;
  uint8_t way;         /* of the next step, or QUEST_WAYS if there is none */
  bool uses, is_stuck; /* that step is to something to use; the puzzle must be put back */
  uint16_t clock, reading_ticks;
} quest_player;

/* Sets the player's `way`, `uses` and `is_stuck`. */
void quest_find_way(quest_player *player, const quest_journey *hero, quest_errand errand);
th_controls quest_autoplay(const void *state, void *memory);

#endif
