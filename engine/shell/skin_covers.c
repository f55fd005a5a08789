/* The covers of the console's own rows, and of games that bring none. */
#include "skin_covers.h"

#include "engine/play/modes.h"
#include "engine/port.h"
#include "shell.h"
#include "skin_full.h"

static const th_game *game_of(int item) { return th_port_game(item - TH_ITEM_FIRST_GAME); }

th_color th_skin_cover_color(int item) {
  static const th_color colors[] = {TH_RGB(0xE05868), TH_RGB(0xE08838), TH_RGB(0x48B068),
                                    TH_RGB(0x30A8B8), TH_RGB(0x5078E8), TH_RGB(0xA860D8)};
  if (item < TH_ITEM_FIRST_GAME)
    return item == TH_ITEM_SCORES ? TH_RGB(0x9858D0) : TH_RGB(0x4868B8);
  const th_game *game = game_of(item);
  if (th_showcase_of(game)->color) return game->showcase->color;
  return colors[th_record_key(game->name) % TH_COUNT(colors)];
}

/* Turning rays, over a gradient of the row's colour. */
static void draw_rays(th_cover cover, th_color color) {
  enum { RAYS = 8, STEP = 65536 / RAYS, TURN = 40 };
  th_gradient(0, 0, cover.width, cover.height, color, th_mix(color, TH_SHELL_NIGHT, 22));
  th_opacity(3);
  for (int ray = 0; ray < RAYS; ray++) {
    th_angle angle = (th_angle)(ray * STEP + cover.ticks / 4 * 4 * TURN);
    int reach = cover.width + cover.height;
    const th_point corners[] = {{0}, th_polar(angle, reach), th_polar(angle + STEP / 2, reach)};
    th_polygon(cover.width / 2, cover.height / 2, corners, TH_COUNT(corners), TH_WHITE);
  }
  th_opacity(TH_OPAQUE);
}

static void draw_initial(th_cover cover, const char *name) {
  char initial[] = {*name >= 'a' && *name <= 'z' ? (char)(*name - 'a' + 'A') : *name, '\0'};
  if (*initial <= ' ' || *initial > 'Z') *initial = '*';
  int scale = th_clamp(cover.height / 13, 1, 12);
  th_skin_heading(cover.width / 2, (cover.height - TH_CAPITAL_ROWS * scale) / 2, scale, initial,
                  TH_SHELL_GOLD);
}

static void draw_cup(th_cover cover) {
  static const th_color gold[] = {TH_RGB(0xB06818), TH_RGB(0xFFC840), TH_RGB(0xFFF4C0)};
  // clang-format off
  static const uint8_t rows[] = {
      TH_ROW16("...3333332222..."),
      TH_ROW16(".22132222222122."),
      TH_ROW16("2..3322232221..2"),
      TH_ROW16("2..3223333321..2"),
      TH_ROW16("2..3222333221..2"),
      TH_ROW16(".2.3222323221.2."),
      TH_ROW16("..223222222112.."),
      TH_ROW16("....32222211...."),
      TH_ROW16(".....222211....."),
      TH_ROW16(".......21......."),
      TH_ROW16(".......21......."),
      TH_ROW16("......3221......"),
      TH_ROW16("....33222221...."),
      TH_ROW16("....11111111...."),
  };
  // clang-format on
  static const th_sprite cup = TH_PACKED_SPRITE(16, 14, gold, rows);
  int scale = th_min(cover.height / 20, cover.width / 24);
  int x = (cover.width - cup.width * scale) / 2, y = (cover.height - cup.height * scale) / 2;
  th_draw_as(&cup, 0, x + scale, y + scale,
             (th_look){.scale = (uint8_t)scale, .solid = true, .color = TH_SHELL_NIGHT});
  th_draw_as(&cup, 0, x, y, (th_look){.scale = (uint8_t)scale});
}

static void draw_sliders(th_cover cover) {
  int knob = th_min(cover.height, cover.width) / 12, length = cover.width * 3 / 5;
  int left = (cover.width - length) / 2;
  for (int row = -1; row <= 1; row++) {
    th_angle phase = (th_angle)(cover.ticks * 200 + (uint32_t)row * 19000);
    int y = cover.height / 2 + row * knob * 3, at = length / 2 + th_wave(phase, length / 3);
    th_rounded(left, y - knob / 2, length, knob, knob / 2, TH_SHELL_NIGHT);
    th_rounded(left, y - knob / 2, at, knob, knob / 2, TH_SHELL_GOLD);
    th_disc(left + at, y, knob, TH_SHELL_TEXT);
  }
}

static void draw_torch(th_cover cover) {
  int unit = cover.height / 12, x = cover.width * 2 / 5, y = cover.height / 2;
  const th_point beam[] = {
      {0, -2 * unit}, {cover.width, -8 * unit}, {cover.width, 8 * unit}, {0, 2 * unit}};
  const th_point head[] = {{-2 * unit, -unit}, {0, -2 * unit}, {0, 2 * unit}, {-2 * unit, unit}};
  th_polygon(x, y, beam, TH_COUNT(beam), TH_RGB(0xFFF4C0));
  th_polygon(x, y, head, TH_COUNT(head), TH_SHELL_GOLD);
  th_rect(x - 7 * unit, y - unit, 5 * unit, 2 * unit, TH_SHELL_NIGHT);
}

void th_skin_cover(int item, th_cover cover) {
  if (item >= TH_ITEM_FIRST_GAME && th_showcase_of(game_of(item))->draw_cover) {
    game_of(item)->showcase->draw_cover(cover);
    return;
  }
  draw_rays(cover, th_skin_cover_color(item));
  if (item >= TH_ITEM_FIRST_GAME) {
    draw_initial(cover, th_shell_item_name(item));
  } else if (item == TH_ITEM_SCORES) {
    draw_cup(cover);
  } else {
    (item == TH_ITEM_FLASHLIGHT ? draw_torch : draw_sliders)(cover);
  }
}
