/* The three maps, and setting one up.
 *
 * Walls:  # brick  F furnace  N banner  T tech  S screen  B bronze  V vat  P pillar  D door
 * Floors: . slabs  * under a lamp  ~ grate  s a pad where enemies arrive
 * Things: @ the player  m medkit  a ammunition  g the scattergun  o barrel */
#include "raycaster.h"

// clang-format off
const ray_map ray_maps[RAY_MAPS] = {
  {"THE FOUNDRY", TH_DEGREES(270),
   "###F##F###TTTSTTSTTT"
   "#m.~..~.o#T.......aT"
   "#.s......#T..*..s..S"
   "N...*....D.........T"
   "#........#T..T..T..T"
   "#a.....*.#To...*..mS"
   "####D###F##TTTT.TTTT"
   "#o......~.~.......o#"
   "N..*............*..N"
   "#.....P..*...P.....#"
   "F~s..............s~F"
   "#.....P..*...P.....#"
   "N..*............*..N"
   "#a.......@........m#"
   "BBBBDBBBVBVBBBBDBBBB"
   "B.......~.~.......oB"
   "V.s.*..B.*.B...*.s.V"
   "B......B.g.B.......B"
   "Bm................aB"
   "BBBVBBBBBVBBBBBVBBBB"},
  {"THE COLD STORE", 0,
   "TTTSTTTTTSSTTTTTSTTT"
   "Ta....T......T....mT"
   "S.s.*.D..*.s.D.*.s.S"
   "T.....T......T.....T"
   "To....TT.TT.TT....oT"
   "TTT.TTT......TTT.TTT"
   "T.......*..*.......T"
   "S..*..P......P..*..S"
   "T.......~~~~.......T"
   "T@..*...~VV~...*..gT"
   "T.......~VV~.......T"
   "S.......~~~~.......S"
   "T..*..P......P..*..T"
   "Tm......*..*......aT"
   "BBBDBBBB.oo.####D###"
   "B......B....#......#"
   "V.s.*..D..*.D..*.s~F"
   "B......B.s..#......#"
   "Ba....oB...m#o....a#"
   "BBVBBVBBTSST##N##N##"},
  {"THE ACID VATS", TH_DEGREES(90),
   "BBBVBBBBBVBVBBBBVBBB"
   "Bm....Bo..@..B....aB"
   "V.s.*.D......D.*.s.V"
   "B.....B...*..B.....B"
   "BB.BBBB......BBBB.BB"
   "B......~....~......B"
   "B.*...~V~.*~V~...*.B"
   "V......~....~......V"
   "Ba..BB........BB..oB"
   "BBDBBV..*.g.*.VBBDBB"
   "Bo..BB........BB..mB"
   "V......~....~......V"
   "B.s...~V~.*~V~...s.B"
   "B..*...~....~...*..B"
   "###.####P..PTTTT.TTT"
   "#......#....T......T"
   "F~.*...D..*.D...*..S"
   "#...s..#....T..s...T"
   "#a....o#m..aTo....mT"
   "##N##F##BVVBTTSTTSTT"},
};
// clang-format on

static const uint8_t walls[128] = {
    ['#'] = RAY_BRICK,  ['F'] = RAY_FURNACE, ['N'] = RAY_BANNER, ['T'] = RAY_TECH,
    ['S'] = RAY_SCREEN, ['B'] = RAY_BRONZE,  ['V'] = RAY_VAT,    ['P'] = RAY_PILLAR,
};

static int ground_of(int letter, int cell) {
  if (letter == '*') return RAY_LAMP;
  if (letter == 's') return RAY_PAD;
  if (letter == '~') return RAY_GRATE;
  int row = cell / RAY_SIDE;
  return ((cell + row) % 2 ? RAY_DARK_SLAB : 0) | (row % 3 == 1 ? RAY_UNDER_GIRDER : 0);
}

static void add_door(ray_state *game, int cell) {
  ray_door *door = TH_POOL_TAKE(game->doors);
  door->column = cell % RAY_SIDE;
  door->row = cell / RAY_SIDE;
  door->across_x = game->cells[cell - RAY_SIDE] != RAY_EMPTY;
  game->cells[cell] = RAY_DOOR + (door - game->doors);
}

static void clear_map(ray_state *game) {
  for (int i = 0; i < RAY_DOORS_MAX; i++) {
    game->doors[i].alive = 0;
  }
  for (int i = 0; i < RAY_ACTORS_MAX; i++) {
    game->actors[i].alive = 0;
  }
  TH_ZERO(game->globs);
  game->pad_count = 0;
}

void ray_load_map(ray_state *game, int map) {
  clear_map(game);
  game->map = map;
  game->player.heading = ray_maps[map].heading;
  game->player.speed = (th_point){0, 0};
  for (int cell = 0; cell < RAY_CELLS; cell++) {
    uint8_t letter = ray_maps[map].cells[cell];
    game->cells[cell] = walls[letter];
    game->grounds[cell] = ground_of(letter, cell);
    if (letter == 'D') add_door(game, cell);
    if (letter == 's') game->pads[game->pad_count++] = cell;
    if (letter == 'o') ray_add_actor(game, RAY_BARREL, ray_middle_of(cell));
    if (letter == '@') game->player.at = ray_middle_of(cell);
  }
  ray_find_paths(game);
}

void ray_restock(ray_state *game) {
  for (int i = 0; i < RAY_ITEMS_MAX; i++) {
    game->items[i].alive = 0;
  }
  bool offers_gun = game->wave > 1 && !game->player.has_scattergun;
  for (int cell = 0; cell < RAY_CELLS; cell++) {
    uint8_t letter = ray_maps[game->map].cells[cell];
    if (letter == 'm') ray_add_item(game, RAY_MEDKIT, ray_middle_of(cell));
    if (letter == 'a') ray_add_item(game, RAY_CRATE, ray_middle_of(cell));
    if (letter == 'g' && offers_gun) ray_add_item(game, RAY_GUN_CASE, ray_middle_of(cell));
  }
}
