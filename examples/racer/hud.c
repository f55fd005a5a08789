/* All the lettering: the title, the briefing, the countdown, and the place, lap and time. */
#include "art/atlas.h"
#include "art/big.h"
#include "art/flag.h"
#include "art/pit.h"
#include "art/sunset.h"
#include "racer.h"

#define INK TH_RGB(0x141828)
#define GOLD TH_RGB(0xFFD040)
enum { ROOMY = 200 }; /* a canvas of this width or height has room for more */
enum { WIDE = 300 };  /* and one this wide for news at twice the size */
enum { CLOCK_WIDTH = 38 };

static th_pen pen(unsigned style, th_color color) {
  return (th_pen){.style = style | TH_OUTLINE, .color = color, .edge = INK};
}

static int margin(void) { return 4 + th_corner_radius() / 3; }

/* Where the lights and the news begin: beside the place and the clock, or else under them. */
static int news_top(void) { return margin() + (th_width() >= ROOMY ? 0 : 30); }

/* Behind small lettering, which the crowd would swallow. */
static void draw_plate(int x, int y, int width, int height) {
  th_opacity(TH_OPAQUE * 3 / 4);
  th_rounded(x - 4, y - 2, width + 8, height + 4, 4, INK);
  th_opacity(TH_OPAQUE);
}

static const char *ordinal(int place) {
  return place == 1 ? "st" : place == 2 ? "nd" : place == 3 ? "rd" : "th";
}

void racer_format_time(char *text, int size, int ticks) {
  int seconds = ticks / TH_TICKS_PER_SECOND, rest = ticks % TH_TICKS_PER_SECOND;
  th_format(text, size, "%d:%02d.%02d", seconds / 60, seconds % 60,
            rest * 100 / TH_TICKS_PER_SECOND);
}

static void draw_flag(int x, int y, uint32_t ticks) {
  th_draw(&flag_sprite, th_animate(&flag_sprite, ticks, flag_ticks[0]), x, y);
}

void racer_draw_title(const void *state, void *scratch, uint32_t ticks) {
  enum { CARS_BOTTOM = 178 }; /* the row of the backdrop that should end the title's own rows */
  (void)state, (void)scratch;
  int top = th_min(th_title_height() - CARS_BOTTOM, 0);
  th_background(INK);
  th_draw(&sunset_sprite, 0, (th_width() - sunset_sprite.width) / 2, top);
  bool large = th_width() >= atlas_logo_sprite.width && th_title_height() >= CARS_BOTTOM * 3 / 4;
  const th_sprite *logo = large ? &atlas_logo_sprite : &atlas_small_logo_sprite;
  int x = (th_width() - logo->width) / 2, y = th_title_height() / 12;
  if (x >= flag_sprite.width) draw_flag(x + logo->width - 6, y + 2, ticks);
  th_draw(logo, 0, x, y);
}

/* Over every car on the grid, and then over the rivals that the player is fighting. */
static void draw_names(const racer_state *game) {
  for (int i = 0; i < game->car_count; i++) {
    bool is_close = i != PLAYER && th_abs(game->cars[i].passed - game->cars[PLAYER].passed) <= 1;
    if (game->phase != ON_THE_GRID && !is_close) continue;
    th_point at = racer_middle(&game->cars[i]);
    th_write(&pit_font, at.x, at.y - 20, pen(TH_CENTER, racer_drivers[i].color), "%s",
             racer_drivers[i].name);
  }
}

static void draw_briefing(const racer_state *game) {
  const char *words =
      th_mode() == RACE
          ? "Zoë Müller is on pole again. Keep off the grass, hit the arrows, and get her!"
      : game->ghost.ticks ? "That ghost is your best lap. Clip the kerbs and leave it behind!"
                          : "The track is all yours. Set a lap, and then race its ghost!";
  enum { PAD = 4 };
  int face = th_width() >= ROOMY ? atlas_chief_sprite.width + PAD : 0;
  int width = th_min(th_width() - 2 * margin(), 270), text_width = width - face - 3 * PAD;
  int text_height = th_measure(&pit_font, 0, text_width, 0, words).height;
  int height = th_max(text_height + 2 * PAD, face + PAD);
  th_area card = {(th_width() - width) / 2, th_height() - margin() - height, width, height};
  th_card(card, 4, 1, TH_RGB(0x8898C0), INK);
  if (face) th_draw(&atlas_chief_sprite, 0, card.x + PAD, card.y + PAD);
  th_area box = {card.x + face + PAD * 3 / 2, card.y + (height - text_height) / 2, text_width, 0};
  th_write_box(&pit_font, box, (th_pen){.color = TH_WHITE}, game->phase_ticks, words);
}

/* Three lamps light one by one, and then all turn green. */
static void draw_lights(int lit, th_color color) {
  enum { LAMPS = 3, STEP = 20 };
  int middle = th_width() / 2, y = news_top() + 12;
  th_card((th_area){middle - 33, y - 12, 67, 25}, 8, 1, TH_RGB(0x8898C0), INK);
  for (int i = 0; i < LAMPS; i++) {
    int x = middle + (i - 1) * STEP;
    th_color lamp = i < lit ? color : TH_RGB(0x383C50);
    th_disc(x, y, 8, lamp);
    th_disc(x - 3, y - 3, 2, th_mix(lamp, TH_WHITE, i < lit ? 22 : 4));
  }
}

static void draw_minimap(const racer_state *game) {
  int shrink = th_width() >= ROOMY && th_height() >= ROOMY ? 20 : 32;
  int x = margin() - 4, y = th_height() - margin() + 4 - racer_track->bounds.height / shrink;
  th_point outline[TH_POINTS_MAX];
  for (int i = 0; i < TH_POINTS_MAX; i++) {
    th_point point = racer_line_point(i * racer_line_points() / (TH_POINTS_MAX - 1));
    outline[i] = (th_point){point.x / shrink, point.y / shrink};
  }
  th_polyline(x + 1, y + 1, outline, TH_POINTS_MAX, INK);
  th_polyline(x, y, outline, TH_POINTS_MAX, TH_WHITE);
  for (int i = game->car_count - 1; i >= 0; i--) {
    th_point at = racer_middle(&game->cars[i]);
    int radius = i == PLAYER ? 3 : 2;
    th_disc(x + at.x / shrink, y + at.y / shrink, radius, i == PLAYER ? TH_WHITE : INK);
    th_disc(x + at.x / shrink, y + at.y / shrink, radius - 1, racer_drivers[i].color);
  }
}

static void draw_clock(int x, int ticks, const char *caption, th_color color) {
  char time[12];
  racer_format_time(time, sizeof time, ticks);
  draw_plate(x, margin(), CLOCK_WIDTH, 2 * pit_font.line_height);
  th_write(&pit_font, x, margin(), (th_pen){.color = TH_WHITE}, "%s", time);
  th_write(&pit_font, x, margin() + pit_font.line_height, (th_pen){.color = color}, "%s", caption);
}

static void draw_standing(const racer_state *game) {
  int edge = margin() + 2;
  char lap[12];
  th_format(lap, sizeof lap, "Lap %d/%d", (int)game->lap, racer_laps());
  draw_clock(th_width() - edge - CLOCK_WIDTH, (int)th_score(), lap, GOLD);
  if (th_mode() == RACE) {
    th_color color = game->place == 1 ? GOLD : TH_WHITE;
    th_write(&big_font, edge + 20, margin() - 1, pen(TH_ALIGN_RIGHT, color), "%d",
             (int)game->place);
    th_write(&pit_font, edge + 21, margin(), pen(0, color), "%s", ordinal(game->place));
  } else if (game->ghost.ticks) {
    draw_clock(edge, game->ghost.ticks, "Ghost", TH_RGB(0x98D0FF));
  }
}

static void draw_banner(th_color color, const char *headline, const char *detail) {
  unsigned style = TH_CENTER | TH_SCALE(th_width() >= WIDE ? 2 : 1);
  th_extent size = th_measure(&pit_font, style, 0, 0, headline);
  int middle = th_width() / 2, y = news_top();
  draw_plate(middle - size.width / 2, y, size.width,
             size.height + (*detail ? pit_font.line_height : 0));
  th_write(&pit_font, middle, y, (th_pen){.style = style, .color = color}, "%s", headline);
  th_write(&pit_font, middle, y + size.height, (th_pen){.style = TH_CENTER, .color = TH_WHITE},
           "%s", detail);
}

static void draw_news(const racer_state *game) {
  const racer_car *car = &game->cars[PLAYER];
  char time[12];
  racer_format_time(time, sizeof time, game->last_lap_ticks);
  if (game->phase == FINISHED) {
    draw_banner(GOLD, "Finished!", time);
    int x = (th_width() - flag_sprite.width) / 2, y = news_top() + (th_width() >= WIDE ? 36 : 26);
    draw_plate(x, y, flag_sprite.width, flag_sprite.height);
    draw_flag(x, y, th_ticks());
  } else if (game->phase_ticks < BEAT_TICKS) {
    draw_lights(3, TH_RGB(0x40E060));
    th_write(&big_font, th_width() / 2, news_top() + 28, pen(TH_CENTER, TH_WHITE), "GO!");
  } else if (th_abs(th_turn(car->heading, racer_line_heading(car->passed))) > TH_DEGREES(130)) {
    draw_banner(TH_RGB(0xFF6050), "Wrong way!", "");
  } else if (game->news_ticks && game->news == NEWS_TOWED) {
    draw_banner(TH_WHITE, "Towed back", "");
  } else if (game->news_ticks) {
    const char *lap = game->lap == racer_laps() ? "Last lap!" : "Lap time";
    draw_banner(GOLD, game->news == NEWS_BEST_LAP ? "Lap record!" : lap, time);
  }
}

void racer_draw_hud(const racer_state *game) {
  draw_names(game);
  th_camera(0, 0);
  draw_standing(game);
  if (game->phase == ON_THE_GRID) {
    draw_briefing(game);
    draw_lights(game->phase_ticks / BEAT_TICKS - 1, TH_RGB(0xFF3828));
  } else {
    draw_minimap(game);
    if (game->phase == RACING || game->phase_ticks < FINISHED_TICKS) draw_news(game);
  }
}
