/* The runaway cog, which rolls after the robot in some levels. */
#include "gear_hop.h"
#include "sound.h"

enum {
  SPEED = TH_PER_SECOND(84), /* a little under a walk */
  HEAD_START = TH_FIX(96),   /* it never falls further behind than this */
  LAST_STRETCH = 8,          /* tiles before the flag, where it sticks */
  RUMBLE_TICKS = 40,
};

void hop_place_chaser(hop_state *game) { game->chaser_x = game->robot.x - HEAD_START; }

void hop_move_chaser(hop_state *game) {
  th_fix end = TH_FIX((game->flag_column - LAST_STRETCH) * HOP_TILE);
  if (!hop_level_of(game)->chased || game->chaser_x == end) return;
  game->chaser_x = th_clamp(game->chaser_x + SPEED, game->robot.x - HEAD_START, end);
  if (game->clock % RUMBLE_TICKS) return;
  hop_burst(game, HOP_RUBBLE, th_whole(game->chaser_x), th_whole(game->robot.y));
  th_sound(hop_crumble_sound);
}
