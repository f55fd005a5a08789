/* A tile map that changes, walls that stop the player, and a camera that follows. */
#include "thimble.h"

enum { TILE = 8, COLUMNS = 32, ROWS = 18, SIZE = 6 /* of the player */ };

// clang-format off
static const char level[ROWS * COLUMNS + 1] =
    "################################"
    "#.......#....*...~~~~~....#...*#"
    "#..,....#........~~~~~..,.#....#"
    "#....*..#..##.,...~~~.....#.,..#"
    "#..........##......~~..........#"
    "#.,................==....####..#"
    "####..###....,.....~~....#*....#"
    "#.......#.........~~~....#.....#"
    "#..*..,.#..~~~...~~~~..,.#######"
    "#.......#.~~~~~~~~~~...........#"
    "#..###....~~~*~~~~......,...*..#"
    "#....#....~~~=~~....###........#"
    "#.,..#.......,......#*#...,....#"
    "#....#..............#.#....#####"
    "#.*..####..,..##...............#"
    "#.............##...,.....,...*.#"
    "#...,..........................#"
    "################################";

static const th_palette inks = {
    ['g'] = TH_RGB(0x78C058), ['G'] = TH_RGB(0x48A048), ['H'] = TH_RGB(0x287040),
    ['k'] = TH_RGB(0x184030), ['b'] = TH_RGB(0x4090E0), ['B'] = TH_RGB(0x90D0F8),
    ['p'] = TH_RGB(0xC89050), ['P'] = TH_RGB(0x885830), ['y'] = TH_RGB(0xFFD840),
    ['r'] = TH_RGB(0xE84858), ['w'] = TH_WHITE};
static const th_sprite tiles = TH_SPRITE(TILE, TILE, inks,
    "ggGGGGgg" "gGgGGGHg" "GgGGGHGH" "GGGGHGHH" "GHGGGHHH" "HGHHHHHk" "gHHHHHkg" "ggkkkkgg"
    "bbbbbbbb" "bBBbbbbb" "bbbbbbbb" "bbbbbbbb" "bbbbbbbb" "bbbbbBBb" "bbbbbbbb" "bbbbbbbb"
    "PPPPPPPP" "pppPpppP" "pppPpppP" "pppPpppP" "pppPpppP" "pppPpppP" "pppPpppP" "PPPPPPPP"
    "........" "..w....." ".wyw...." "..w....." "..G...G." ".....GG." "........" "........"
    "...GH..." "..rrrr.." ".rwrrrr." ".rrrryr." ".ryrrrr." "..rrrr.." "...rr..." "..GGGG..");
static const th_sprite rabbit = TH_SPRITE(SIZE, 9, inks,
    ".w..w." ".w..w." ".wwww." "wkwwkw" "wwrrww" ".wwww." "wwwwww" "wwwwww" ".HHHH.");
// clang-format on

/* Tile n is frame n - 1. Any other character is tile 0, which is empty. */
static const uint8_t legend[256] = {['#'] = 1, ['~'] = 2, ['='] = 3, [','] = 4, ['*'] = 5};
static const uint8_t kinds[256] = {['#'] = TH_WALL, ['~'] = TH_WALL};
static const th_note munch[] = {TH_PLUCK, TH_TICKS(4), TH_G5, TH_C6, TH_END};

typedef struct {
  th_body player;
  th_follower camera;
  int32_t berries_left;
  uint8_t cells[ROWS * COLUMNS]; /* a copy of the level, so that berries can go */
} meadow;

static th_map map_of(const meadow *game) {
  return (th_map){game->cells, COLUMNS, ROWS, &tiles, legend};
}

static void follow(meadow *game) {
  th_follow(&game->camera, game->player.x, game->player.y,
            (th_following){.bounds = {0, 0, COLUMNS * TILE, ROWS * TILE}, .softness = 8});
}

static void start(void *state) {
  meadow *game = state;
  game->player = (th_body){TH_FIX(9 * TILE), TH_FIX(5 * TILE), SIZE, SIZE, .slip = 2};
  follow(game);
  for (int i = 0; i < TH_COUNT(game->cells); i++) {
    game->cells[i] = level[i];
    game->berries_left += level[i] == '*';
  }
}

static void update(void *state, const th_input *input) {
  meadow *game = state;
  th_map map = map_of(game);
  th_walls walls = th_map_walls(&map, kinds);
  th_move(&game->player, TH_FIX(input->x / 60), TH_FIX(input->y / 60), &walls);
  follow(game);

  th_area box = th_body_area(&game->player);
  int column = (box.x + SIZE / 2) / TILE, row = (box.y + SIZE / 2) / TILE;
  uint8_t *underfoot = &game->cells[row * COLUMNS + column];
  if (*underfoot != '*') return;
  *underfoot = '.';
  th_add_score(10);
  th_sound(munch);
  if (--game->berries_left == 0) th_win("FULL UP!");
}

static void draw(const void *state, void *scratch) {
  const meadow *game = state;
  (void)scratch;
  th_background(inks['g']);
  th_camera(game->camera.x, game->camera.y);
  th_map map = map_of(game);
  th_tiles(&map, 0, 0);
  th_draw(&rabbit, 0, th_whole(game->player.x), th_whole(game->player.y) + SIZE - rabbit.height);
  th_camera(0, 0); /* back to the canvas, for the HUD */
  th_card((th_area){2, 2, 51, 13}, 3, 1, TH_WHITE, inks['k']);
  th_label(7, 5, (th_pen){.color = TH_WHITE}, "%2d LEFT", (int)game->berries_left);
}

const th_game tiles_game = {
    .name = "tiles",
    .title = "TILES",
    .home = "xiao-s3",
    .least = {128, 96},
    .greatest = {184, ROWS *TILE},
    .actions = (const th_action[]){{TH_STEER, "HOP"}, {0}},
    .state_size = sizeof(meadow),
    .start = start,
    .update = update,
    .draw = draw,
};
