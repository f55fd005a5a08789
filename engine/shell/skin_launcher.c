/* The launcher's look: a ring of covers, and under the middle one its name, score and medals. */
#include "engine/draw/list.h"
#include "engine/play/modes.h"
#include "engine/view.h"
#include "launcher.h"
#include "shell.h"
#include "skin_covers.h"
#include "skin_full.h"

/* What th_cover promises, in units of its scale. */
enum { COVER_NARROWEST = 60, COVER_WIDEST = 160, COVER_LOWEST = 36, COVER_TALLEST = 72 };
enum { BORDER = 2, VEIL = 19, TURN_TICKS = TH_MS(2000) };

typedef struct {
  th_metrics metrics;
  th_area header, cover, bar, title, lines, dots, footer; /* some have no height */
  int cover_scale, pitch, title_scale, line_count;
} launcher_layout;

/* Sizes the cover for the height that the rest has left, and returns how much it does not use. */
static int size_cover(launcher_layout *page, int height) {
  th_metrics m = page->metrics;
  int peek = m.is_tall ? m.width / 18 : m.width / 9, room = m.width - 2 * peek;
  int scale = height >= 4 * COVER_LOWEST ? 3 : height >= 2 * COVER_LOWEST ? 2 : 1;
  scale = th_max(th_min(scale, room / COVER_NARROWEST), 1);
  page->cover_scale = scale;
  page->cover.height = th_clamp(height, COVER_LOWEST * scale, COVER_TALLEST * scale);
  page->cover.width = th_clamp(th_min(page->cover.height * 9 / 4, room), COVER_NARROWEST * scale,
                               COVER_WIDEST * scale);
  page->cover.x = (m.width - page->cover.width) / 2;
  page->pitch = page->cover.width + th_clamp(page->cover.x / 3, 2 * BORDER, 16);
  return th_max(height - page->cover.height, 0);
}

static th_area next_row(int *y, int x, int width, int height) {
  *y += height;
  return (th_area){x, *y - height, width, height};
}

static launcher_layout lay_out(void) {
  launcher_layout page = {th_skin_metrics()};
  th_metrics m = page.metrics;
  int text = m.most;
  bool is_roomy = m.height >= 110 * text;
  int line = is_roomy && text > 1 ? 11 * text : 9 * text + 1;
  page.title_scale = is_roomy && m.width >= 120 * text ? text + 1 : text;
  page.line_count = !is_roomy ? 1 : m.is_tall ? 3 : 2;
  int header = is_roomy ? TH_THIMBLE_SIDE * m.small + 6 + m.inset / 3 : 0;
  int gap = BORDER + text, bar = BORDER + 2 * text + 1, dots = 2 * text + (is_roomy ? 8 : 5);
  int title = (m.is_tall ? 16 : 8) * page.title_scale + 2 * text;
  int footer = is_roomy ? 9 * m.aside + 5 : 0;
  int spare = size_cover(&page, m.height - header - gap - bar - title - page.line_count * line -
                                    dots - footer - m.inset / 2);
  int width =
      th_min(th_max(page.cover.width, 132 * text), m.width - (m.is_tall ? 4 : 12) - m.inset);
  int left = (m.width - width) / 2, y = 0;
  page.header = next_row(&y, m.inset + 4, m.width - 2 * m.inset - 8, header);
  page.cover.y = y + gap + spare / 3;
  y = page.cover.y + page.cover.height;
  page.bar = next_row(&y, page.cover.x, page.cover.width, bar);
  y += spare / 6;
  page.title = m.is_tall ? next_row(&y, 3, m.width - 6, title) : next_row(&y, left, width, title);
  page.lines = next_row(&y, left, width, page.line_count * line);
  y += spare - spare / 3 - spare / 6;
  page.dots = next_row(&y, 22, m.width - 44, dots);
  page.footer = next_row(&y, 2, m.width - 4, footer);
  return page;
}

int th_skin_launcher_part_at(int x, int y) {
  launcher_layout page = lay_out();
  if (y < page.header.height) return TH_NO_ROW;
  bool is_on_game = th_shell.cursor < th_port_game_count();
  if (is_on_game && y >= page.lines.y && y < page.dots.y) return TH_ON_RECORDS;
  if (x < page.cover.x) return TH_ROWS_ABOVE;
  return x < page.cover.x + page.cover.width ? th_shell.cursor : TH_ROWS_BELOW;
}

/* ---- The covers ---- */

/* `place` counts from the cursor. */
static void draw_cover(const launcher_layout *page, int place) {
  th_area area = page->cover;
  int away = place * TH_SLIDE_WHOLE + th_launcher.slide;
  area.x += away * page->pitch / TH_SLIDE_WHOLE;
  if (area.x + area.width + BORDER <= 0 || area.x - BORDER >= page->metrics.width) return;
  /* A cover shrinks and darkens as it leaves the middle. */
  int farness = th_min(th_abs(away), TH_SLIDE_WHOLE);
  int cut = th_min(area.height / 10, (area.height - COVER_LOWEST * page->cover_scale) / 2) *
            farness / TH_SLIDE_WHOLE;
  area.y += cut;
  area.height -= 2 * cut;
  th_rounded(area.x - BORDER, area.y - BORDER, area.width + 2 * BORDER, area.height + 2 * BORDER,
             BORDER + 1,
             th_mix(TH_SHELL_TEXT, TH_SHELL_LINE, farness * TH_OPAQUE / TH_SLIDE_WHOLE));
  th_list_frame(th_box_of(area.x, area.y, area.x + area.width, area.y + area.height));
  th_skin_cover(
      th_shell_item(th_wrap(th_shell.cursor + place, th_shell_rows())),
      (th_cover){area.width, area.height, page->cover_scale, place ? 0 : th_launcher.ticks});
  th_list_frame(th_screen_box());
  th_opacity(VEIL * farness / TH_SLIDE_WHOLE);
  if (farness) th_rect(area.x, area.y, area.width, area.height, TH_SHELL_NIGHT);
  th_opacity(TH_OPAQUE);
}

/* The middle one is last, since its calls may come and go as it moves. */
static void draw_covers(const launcher_layout *page) {
  th_area area = page->cover;
  int width = page->metrics.width, reach = width / 2 / page->pitch + 2;
  for (int place = reach; place; place--) {
    draw_cover(page, -place);
    draw_cover(page, place);
  }
  int scale = page->metrics.large, y = area.y + (area.height - TH_CAPITAL_ROWS * scale) / 2;
  th_pen pen = {(uint16_t)(TH_SCALE(scale) | TH_CENTER | TH_OUTLINE), TH_SHELL_TEXT,
                TH_SHELL_NIGHT};
  if (!th_launcher.slide && area.x >= 12 * scale && area.x < area.width / 2) {
    th_label(area.x / 2 - 2 * scale, y, pen, TH_ARROW_LEFT);
    th_label(width - area.x / 2 + 2 * scale, y, pen, TH_ARROW_RIGHT);
  }
  draw_cover(page, 0);
}

/* ---- Under them ---- */

static void draw_name(const launcher_layout *page, const char *name) {
  th_area area = page->title;
  char first[TH_TEXT_MAX];
  int most = page->title_scale, scale = th_skin_fitting_scale(name, area.width, most);
  bool breaks = page->metrics.is_tall && scale < most;
  const char *rest = th_skin_break(name, breaks ? area.width / (7 * most) : TH_TEXT_MAX - 1, first);
  scale = th_min(th_skin_fitting_scale(first, area.width, most),
                 th_skin_fitting_scale(rest, area.width, most));
  int x = area.x + area.width / 2, y = area.y + (area.height - (*rest ? 16 : 8) * scale) / 2;
  th_skin_heading(x, y, scale, first, TH_SHELL_GOLD);
  th_skin_heading(x, y + 8 * scale + 1, scale, rest, TH_SHELL_GOLD);
}

/* All of them if they fit, with a dot for each that is still to earn, or else the finest and a
 * count. Returns the width that they took. */
static int draw_medals(th_area area, unsigned align, int text, const th_game *game) {
  int count = th_medal_count(game), scale = th_max((area.height + 2) / TH_MEDAL_HEIGHT, 1);
  int pitch = (TH_MEDAL_WIDTH + 1) * scale, width = count * pitch, earned = 0, finest = 0;
  th_point at = {0, area.y + (area.height - TH_MEDAL_HEIGHT * scale) / 2};
  for (int medal = 0; medal < count; medal++) {
    bool is_earned = th_launcher.medals >> medal & 1;
    earned += is_earned;
    if (is_earned) finest = medal;
    if (width > area.width) continue;
    at.x = area.x + (area.width - width) / (align == TH_CENTER ? 2 : 1) + medal * pitch + scale;
    if (is_earned) {
      th_skin_medal(game, medal, true, at, scale);
    } else {
      th_ring(at.x + TH_MEDAL_WIDTH * scale / 2, area.y + area.height / 2, 5 * scale / 2 + 1, scale,
              TH_SHELL_LINE);
    }
  }
  if (width <= area.width) return width;
  char words[8];
  th_format(words, sizeof words, "%d/%d", earned, count);
  width = th_skin_line(area, TH_SHELL_DIM, TH_ALIGN_RIGHT, text, words) + pitch + scale;
  th_skin_medal(game, finest, earned, (th_point){area.x + area.width - width, at.y}, scale);
  return width;
}

/* The best result and the medals, and how far the save has got. With one line they take turns. */
static void draw_standing(const launcher_layout *page, const th_game *game) {
  int text = page->metrics.most, count = page->line_count;
  th_area line = page->lines;
  line.height /= count;
  th_merit merit = th_launcher.best;
  char best[24];
  th_scoring scoring = th_scoring_of(game, 0);
  const char *none = scoring == TH_TIME ? "NO TIME" : scoring == TH_NO_SCORE ? "" : "NO SCORE";
  int length = th_format(best, sizeof best, "%s", merit ? "BEST " : none);
  if (merit) th_format_merit(best + length, (int)sizeof best - length, merit);
  const char *progress = th_launcher.progress;
  if (count == 1 && *progress && (!merit || th_launcher.ticks / TURN_TICKS % 2)) {
    th_skin_line(line, TH_SHELL_TEXT, TH_CENTER, text, progress);
    return;
  }
  if (!*progress && count == 2) line.y += line.height / 2;
  th_area next = {line.x, line.y + line.height, line.width, line.height};
  if (count > 1) th_skin_line(next, TH_SHELL_DIM, TH_CENTER, text, progress);
  unsigned align = TH_CENTER;
  if (count == 3) {
    if (*progress) next.y += line.height;
    draw_medals(next, TH_CENTER, text, game);
  } else if (th_medal_count(game)) {
    int taken = th_min(th_text_width(TH_SCALE(text), best) + 6, line.width * 2 / 3);
    th_area corner = {line.x + taken, line.y, line.width - taken, line.height};
    line.width -= draw_medals(corner, TH_ALIGN_RIGHT, text, game) + 4;
    align = 0;
  }
  th_skin_line(line, merit ? TH_SHELL_TEXT : TH_SHELL_DIM, align, text, best);
}

static void draw_bar(th_area area) {
  if (th_launcher.percent < 0) return;
  int height = area.height - BORDER - 2, y = area.y + BORDER + 2;
  int percent = th_min(th_min(th_launcher.percent, 100), (int)th_launcher.ticks * 5); /* it grows */
  th_rect(area.x, y, area.width, height, TH_SHELL_LINE);
  th_rect(area.x, y, area.width * percent / 100, height, TH_SHELL_GOLD);
}

/* ---- Round them ---- */

static void draw_header(const launcher_layout *page) {
  th_metrics m = page->metrics;
  th_area area = page->header;
  if (!area.height) {
    th_skin_battery(m.width - 3, page->dots.y + (page->dots.height - 7) / 2, 0);
    return;
  }
  int icon = TH_THIMBLE_SIDE * m.small, y = area.height - icon - 2, words = icon + 4 * m.small;
  int text_y = y + (icon - TH_CAPITAL_ROWS * m.small) / 2;
  th_pen pen = {(uint16_t)(TH_SCALE(m.small) | TH_BOLD), TH_SHELL_DIM};
  th_skin_thimble(area.x, y, m.small);
  th_label(area.x + words, text_y, pen, "THIMBLE");
  th_skin_battery(area.x + area.width, text_y,
                  area.width - words - th_text_width(pen.style, "THIMBLE "));
}

static void draw_footer(const launcher_layout *page, bool is_game) {
  th_metrics m = page->metrics;
  th_area area = page->footer;
  const char *purpose = is_game ? "PLAY" : "OPEN";
  if (th_port_battery_low()) {
    th_skin_line(area.height ? area : page->dots, TH_SHELL_ALERT, TH_CENTER,
                 area.height ? m.aside : 1, "BATTERY LOW");
    if (!area.height) return;
  } else if (area.height && th_port_board()->touch) {
    th_skin_line(area, TH_SHELL_DIM, TH_CENTER, m.aside, "SWIPE, OR TAP");
  } else if (area.height && th_skin_steps_by_b()) {
    th_skin_hints(area, m.aside, (th_hint){TH_A, purpose}, (th_hint){TH_B, "NEXT"});
  } else if (area.height) {
    th_skin_hints(area, m.aside, (th_hint){TH_A, purpose}, (th_hint){is_game ? TH_B : 0, "SCORES"});
  }
  th_skin_dots(page->dots, th_shell_rows(), th_shell.cursor);
}

void th_skin_draw_launcher(void) {
  launcher_layout page = lay_out();
  int item = th_shell_item(th_shell.cursor), middle = page.cover.y + page.cover.height / 2;
  th_color glow = th_mix(TH_SHELL_NIGHT, th_skin_cover_color(item), 13);
  int top = page.header.height, bottom = page.title.y + page.title.height;
  th_gradient(0, top, page.metrics.width, middle - top, TH_SHELL_NIGHT, glow);
  th_gradient(0, middle, page.metrics.width, bottom - middle, glow, TH_SHELL_NIGHT);
  draw_header(&page);
  draw_footer(&page, item >= TH_ITEM_FIRST_GAME);
  draw_name(&page, th_shell_item_name(item));
  if (item >= TH_ITEM_FIRST_GAME) draw_standing(&page, th_port_game(th_shell.cursor));
  draw_bar(page.bar);
  draw_covers(&page);
}
