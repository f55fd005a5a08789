/* The twenty waves: what is in them, when they come and what they pay. */
#include "defense.h"

enum {
  FIRST_BREAK_TICKS = TH_MS(25000),
  CATCH_UP_TICKS = TH_MS(4000), /* more time to build for each wave skipped */
  GROUP_GAP_TICKS = TH_MS(1000),
  POINTS_PER_WAVE = 100,
  POINTS_PER_EARLY_COIN = 20,
  POINTS_PER_HEALTH = 500, /* left at the end */
};

const defense_group *defense_wave(int wave) {
  // clang-format off
  static const defense_group waves[LAST_WAVE][WAVE_GROUPS] = {
      {{ANT, 8}},
      {{ANT, 12}},
      {{MITE, 18}, {ANT, 5}},
      {{FLEA, 6}, {ANT, 8}},
      {{ANT, 8}, {QUEEN, 1}},
      {{BEETLE, 6}, {MITE, 16}},
      {{SCARAB, 7}, {ANT, 10}},
      {{FLEA, 14}, {MITE, 20}},
      {{BEETLE, 7}, {SCARAB, 7}},
      {{ANT, 10}, {QUEEN, 1}, {FLEA, 8}},
      {{MITE, 30}, {SCARAB, 8}},
      {{BEETLE, 10}, {FLEA, 14}},
      {{ANT, 16}, {SCARAB, 9}, {MITE, 16}},
      {{BEETLE, 8}, {FLEA, 20}},
      {{SCARAB, 8}, {QUEEN, 1}, {BEETLE, 8}},
      {{MITE, 36}, {FLEA, 16}},
      {{BEETLE, 12}, {ANT, 18}},
      {{SCARAB, 16}, {MITE, 24}},
      {{BEETLE, 10}, {SCARAB, 10}, {FLEA, 18}},
      {{SCARAB, 10}, {QUEEN, 2}, {MITE, 30}},
  };
  // clang-format on
  return waves[wave - 1];
}

int defense_toughness(int wave) {
  int past = wave - 1;
  return 100 + 15 * past * past - past * past * past / 7;
}

int defense_wave_bonus(int wave) { return 30 + 3 * wave; }

/* A later start has the coins that every earlier wave would have paid. */
void defense_begin_at(defense_state *game, int wave) {
  game->coins = FIRST_COINS;
  for (int earlier = 1; earlier < wave; earlier++) {
    const defense_group *groups = defense_wave(earlier);
    game->coins += defense_wave_bonus(earlier);
    for (int i = 0; i < WAVE_GROUPS; i++)
      game->coins += groups[i].count * defense_bestiary[groups[i].kind].bounty;
  }
  game->launched = game->cleared = (uint8_t)(wave - 1);
  game->group = WAVE_GROUPS;
  game->countdown = (uint16_t)(FIRST_BREAK_TICKS + CATCH_UP_TICKS * (wave - 1));
}

static bool has_queen(int wave) {
  for (int i = 0; i < WAVE_GROUPS; i++)
    if (defense_wave(wave)[i].kind == QUEEN) return true;
  return false;
}

static void launch(defense_state *game) {
  game->launched++;
  game->countdown = game->entry_ticks = 0;
  game->group = game->group_entered = 0;
  if (game->launched != th_level()) th_set_level(game->launched);
  defense_say(game, WAVE_BEGUN);
  th_sound(defense_wave_sound);
  th_music(has_queen(game->launched) ? &defense_queen_tune : &defense_tune);
}

static bool all_in(const defense_state *game) { return game->group == WAVE_GROUPS; }

bool defense_can_call(const defense_state *game) {
  return all_in(game) && game->launched < LAST_WAVE;
}

/* A coin for each second of the break that is given up, and half as much again for the nerve to
 * call while bugs are still on the board. */
int defense_call_bonus(const defense_state *game) {
  int ticks = game->countdown ? th_min(game->countdown, BREAK_TICKS) : BREAK_TICKS * 3 / 2;
  return (ticks + TH_TICKS_PER_SECOND - 1) / TH_TICKS_PER_SECOND;
}

int defense_call_wave(defense_state *game) {
  if (!defense_can_call(game)) return WAVE_NOT_READY;
  int bonus = defense_call_bonus(game);
  th_point at = defense_middle(game->port + 1);
  game->coins += bonus;
  if (game->kills) th_add_score(bonus * POINTS_PER_EARLY_COIN); /* calling alone is no defense */
  defense_show(game, COINS, bonus, at, at);
  TH_EVENT("call", TH_NUMBER("wave", game->launched + 1), TH_NUMBER("coins", bonus));
  launch(game);
  return ALLOWED;
}

static void let_bugs_in(defense_state *game) {
  if (game->entry_ticks && --game->entry_ticks) return;
  const defense_group *groups = defense_wave(game->launched), *group = &groups[game->group];
  if (!defense_hatch(game, group->kind, game->launched)) return;
  int spacing = defense_bestiary[group->kind].spacing;
  game->entry_ticks = (uint16_t)th_random_between(spacing, spacing * 5 / 4);
  if (++game->group_entered < group->count) return;
  game->group_entered = 0;
  game->entry_ticks += GROUP_GAP_TICKS;
  do
    game->group++;
  while (!all_in(game) && !groups[game->group].count);
}

static bool wave_over(const defense_state *game, int wave) {
  if (wave > game->launched || (wave == game->launched && !all_in(game))) return false;
  for (int i = 0; i < TH_COUNT(game->bugs); i++)
    if (game->bugs[i].alive && game->bugs[i].wave == wave) return false;
  return true;
}

static bool was_held(const defense_state *game, int wave) {
  int bugs = 0;
  for (int i = 0; i < WAVE_GROUPS; i++)
    bugs += defense_wave(wave)[i].count;
  return 2 * game->leaked[wave - 1] < bugs;
}

/* A wave that mostly got through still pays its coins, or there would be no way back. */
static void clear_wave(defense_state *game) {
  int wave = ++game->cleared;
  game->coins += defense_wave_bonus(wave);
  bool held = was_held(game, wave);
  if (held) {
    game->best_wave = (uint32_t)th_max((int)game->best_wave, wave);
    th_add_score(POINTS_PER_WAVE * wave);
    defense_award_medals(game);
  }
  TH_EVENT(held ? "cleared" : "overrun", TH_NUMBER("wave", wave),
           TH_NUMBER("bonus", defense_wave_bonus(wave)));
  defense_say(game, held ? WAVE_CLEARED : WAVE_LOST);
  th_sound(held ? defense_cleared_sound : defense_refuse_sound);
  if (wave == LAST_WAVE) {
    th_add_score(POINTS_PER_HEALTH * game->health);
    th_win("DEBUGGED!");
  } else if (wave == game->launched) {
    game->countdown = BREAK_TICKS;
    th_music(&defense_tune);
  }
}

void defense_update_waves(defense_state *game) {
  if (game->countdown && !--game->countdown) launch(game);
  if (!all_in(game)) let_bugs_in(game);
  if (wave_over(game, game->cleared + 1)) clear_wave(game);
}
