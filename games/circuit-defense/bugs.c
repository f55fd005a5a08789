/* The bugs: their kinds, their walk down the distance field, and their ends. */
#include "defense.h"

enum {
  FLASH_TICKS = 2,
  CHIP_FLASH_TICKS = TH_MS(500),
  BROODS = 3, /* the queen lays one with each quarter of her health that she loses */
  BROOD_SIZE = 3,
  POINTS_PER_COIN = 10,
};

// clang-format off
const defense_species defense_bestiary[BUG_KINDS] = {
    [ANT]    = {"ant",     20, 38,  2, 26, {100, 100, 100}},
    [MITE]   = {"mite",     8, 42,  1, 11, {100, 150, 100}},
    [FLEA]   = {"flea",    13, 72,  2, 16, {100, 100, 140}},
    [BEETLE] = {"beetle",  48, 28,  4, 36, {100,  25, 100}},
    [SCARAB] = {"scarab",  20, 34,  4, 28, { 25, 100, 100}},
    [QUEEN]  = {"queen",  240, 22, 30, 90, {100, 100,  50}},
};
// clang-format on

static void send_to_port(const defense_state *game, defense_bug *bug) {
  bug->cell = game->port;
  bug->heading = EAST;
  bug->distance = TH_FIX(CELL_SIZE);
}

defense_bug *defense_hatch(defense_state *game, int kind, int wave) {
  defense_bug *bug = TH_POOL_TAKE(game->bugs);
  if (!bug) return NULL;
  bug->kind = (uint8_t)kind;
  bug->wave = (uint8_t)wave;
  bug->health = bug->full_health = defense_bestiary[kind].health * defense_toughness(wave) / 100;
  send_to_port(game, bug);
  return bug;
}

th_point defense_bug_at(const defense_bug *bug) {
  th_point middle = defense_middle(bug->cell), way = defense_directions[bug->heading];
  int distance = th_whole(bug->distance);
  return (th_point){middle.x - way.x * distance, middle.y - way.y * distance};
}

static void lay_brood(defense_state *game, defense_bug *queen) {
  queen->broods++;
  th_sound(defense_queen_sound);
  for (int i = 0; i < BROOD_SIZE; i++) {
    defense_bug *mite = defense_hatch(game, MITE, queen->wave);
    if (!mite) return;
    mite->cell = queen->cell;
    mite->heading = queen->heading;
    mite->distance = (int16_t)TH_FIX(CELL_SIZE * (i + 1) / BROOD_SIZE);
  }
}

static void squash(defense_state *game, defense_bug *bug) {
  const defense_species *species = &defense_bestiary[bug->kind];
  th_point at = defense_bug_at(bug);
  bug->alive = 0;
  game->kills++;
  game->coins += species->bounty;
  th_add_score(species->bounty * POINTS_PER_COIN);
  defense_show(game, SPLAT, bug->kind, at, at);
  if (bug->kind != MITE) defense_show(game, COINS, species->bounty, at, at);
  defense_scatter(game, at, bug->kind == QUEEN ? 20 : 3, TH_RGB(0xC8F050));
  TH_EVENT("kill", TH_WORD("kind", species->name), TH_NUMBER("coins", species->bounty));
  th_sound(bug->kind == QUEEN ? defense_cleared_sound : defense_kill_sound);
}

void defense_hurt(defense_state *game, defense_bug *bug, int part) {
  int harm = defense_bestiary[bug->kind].harm[defense_kind(part)];
  bug->health -= defense_rating_of(part)->power * harm / 100;
  if (bug->health <= 0) {
    squash(game, bug);
    return;
  }
  if (harm < 100)
    defense_show(game, GLINT, 0, defense_bug_at(bug), defense_bug_at(bug));
  else if (defense_kind(part) == CAPACITOR)
    bug->flash = FLASH_TICKS;
  int quarters_lost = (bug->full_health - bug->health) * (BROODS + 1) / bug->full_health;
  if (bug->kind == QUEEN && bug->broods < quarters_lost) lay_brood(game, bug);
}

/* The queen comes round again until she is killed. */
static void bite_chip(defense_state *game, defense_bug *bug) {
  if (game->health) game->health--;
  game->chip_flash = CHIP_FLASH_TICKS;
  defense_scatter(game, defense_bug_at(bug), 10, TH_RGB(0xFF5040));
  TH_EVENT("bite", TH_WORD("kind", defense_bestiary[bug->kind].name),
           TH_NUMBER("health", game->health));
  th_sound(defense_bite_sound);
  if (bug->kind == QUEEN) {
    send_to_port(game, bug);
  } else {
    bug->alive = 0;
    game->leaked[bug->wave - 1]++;
  }
}

static void walk(defense_state *game, defense_bug *bug) {
  int speed = TH_PER_SECOND(defense_bestiary[bug->kind].speed) * (100 - bug->slow_percent) / 100;
  bug->distance = (int16_t)(bug->distance - speed);
  if (defense_is_chip(game, bug->cell)) {
    if (bug->distance < TH_FIX(CELL_SIZE / 2)) bite_chip(game, bug);
  } else if (bug->distance <= 0) {
    bug->heading = (uint8_t)defense_way_on(game, bug->cell, bug->heading);
    bug->cell = (int16_t)defense_neighbor(bug->cell, bug->heading);
    bug->distance += TH_FIX(CELL_SIZE);
  }
}

void defense_update_bugs(defense_state *game) {
  for (defense_bug *bug = game->bugs; bug < game->bugs + TH_COUNT(game->bugs); bug++) {
    if (!bug->alive) continue;
    if (bug->flash) bug->flash--;
    if (bug->slow_ticks && !--bug->slow_ticks) bug->slow_percent = 0;
    walk(game, bug);
  }
}
