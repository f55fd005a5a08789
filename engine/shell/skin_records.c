/* The pages of a game's top fives and medals. */
#include "engine/play/modes.h"
#include "engine/view.h"
#include "records.h"
#include "shell.h"
#include "skin_covers.h"
#include "skin_full.h"

enum { HOW_LETTERS = 36, LINE_PITCH = 9 };

typedef struct {
  th_metrics metrics;
  th_area heading, subject, body, dots, footer; /* a low screen has no subject or footer */
  int how_scale, how_lines, medal_height;
} records_layout;

static records_layout lay_out(void) {
  records_layout page = {th_skin_metrics()};
  th_metrics m = page.metrics;
  int margin = th_max(m.width / 32, m.inset / 2), width = m.width - 2 * margin;
  int dots = 2 * m.large + 4, footer = m.is_low ? 0 : 10 * m.large;
  page.heading = (th_area){margin, m.inset / 2 + 2, width, 10 * m.most + 2};
  page.subject = (th_area){margin, page.heading.y + page.heading.height, width,
                           m.is_low ? 0 : 10 * m.large + 2};
  page.footer = (th_area){2, m.height - m.inset / 2 - footer, m.width - 4, footer};
  page.dots = (th_area){margin, page.footer.y - dots, width, dots};
  int top = page.subject.y + page.subject.height;
  page.body = (th_area){margin, top, width, page.dots.y - top};
  page.how_scale = m.aside;
  /* Breaking at words wastes some of each line. */
  int letters = (width - 20 * m.large) / (TH_GLYPH_WIDTH * page.how_scale);
  page.how_lines = letters >= HOW_LETTERS ? 1 : letters >= HOW_LETTERS * 2 / 3 - 2 ? 2 : 3;
  page.medal_height = LINE_PITCH * (m.large + page.how_lines * page.how_scale) + 3 * m.large;
  return page;
}

int th_skin_medals_on_a_page(void) {
  records_layout page = lay_out();
  return th_max(page.body.height / page.medal_height, 1);
}

void th_skin_entry(th_area row, int scale, int place, const th_entry *entry, bool is_marked) {
  char text[16];
  th_color color = is_marked ? TH_SHELL_GOLD : TH_SHELL_TEXT;
  th_color faint = is_marked ? TH_SHELL_GOLD : entry->merit ? TH_SHELL_DIM : TH_SHELL_LINE;
  bool is_stacked = th_skin_metrics().is_tall && row.height >= 3 * LINE_PITCH * scale;
  if (is_stacked) {
    row.height = row.height * 2 / 3;
    th_area under = {row.x, row.y + row.height - 2, row.width, LINE_PITCH * scale};
    th_skin_line(under, faint, TH_ALIGN_RIGHT, scale, entry->reached);
    scale = th_skin_metrics().most;
  }
  th_format(text, sizeof text, "%d", place + 1);
  int number = th_skin_line(row, faint, 0, scale, text) + 5 * scale;
  th_format_merit(text, sizeof text, entry->merit);
  int score = th_skin_line(row, entry->merit ? color : faint, TH_ALIGN_RIGHT, scale,
                           entry->merit ? text : "-");
  if (is_stacked) return;
  th_skin_line((th_area){row.x + number, row.y, row.width - number - score - 3 * scale, row.height},
               faint, 0, scale, entry->reached);
}

static void draw_top_five(const records_layout *page, const th_game *game, int mode) {
  th_area body = page->body;
  th_top_five top = th_stored_top_five(game, mode);
  int pitch = th_min(body.height / TH_TOP, 20 * page->metrics.most);
  int padding = 2 * page->metrics.large;
  int scale = th_clamp(pitch / LINE_PITCH, 1, page->metrics.large);
  for (int place = 0; place < TH_TOP; place++) {
    th_area row = {body.x, body.y + place * pitch, body.width, pitch - pitch / 10};
    th_rounded(row.x, row.y, row.width, row.height, padding, TH_SHELL_CARD);
    row.x += padding;
    row.width -= 2 * padding;
    th_skin_entry(row, scale, place, &top.entries[place], !place && top.entries[0].merit);
  }
}

static void draw_medal(const records_layout *page, const th_game *game, int medal, int y) {
  const th_medal *words = &game->showcase->medals[medal];
  bool is_earned = th_stored_medals(game) >> medal & 1;
  int large = page->metrics.large, height = page->medal_height - large;
  int icon = th_min(height / (TH_MEDAL_HEIGHT + 2), large + large / 2);
  th_area body = page->body;
  th_rounded(body.x, y, body.width, height, 2 * large, TH_SHELL_CARD);
  th_skin_medal(game, medal, is_earned,
                (th_point){body.x + (18 * large - TH_MEDAL_WIDTH * icon) / 2,
                           y + (height - TH_MEDAL_HEIGHT * icon) / 2},
                icon);
  th_area line = {body.x + 18 * large, y + large, body.width - 20 * large, LINE_PITCH * large};
  th_skin_line(line, is_earned ? TH_SHELL_GOLD : TH_SHELL_TEXT, 0, large, words->name);
  int letters = (line.width + page->how_scale) / (TH_GLYPH_WIDTH * page->how_scale);
  const char *rest = words->how ? words->how : "";
  for (int row = 1; row <= page->how_lines; row++) {
    char text[TH_TEXT_MAX];
    line.y += line.height;
    line.height = LINE_PITCH * page->how_scale;
    rest = th_skin_break(rest, row < page->how_lines ? letters : TH_TEXT_MAX - 1, text);
    th_skin_line(line, TH_SHELL_DIM, 0, page->how_scale, text);
  }
}

static void draw_medals(const records_layout *page, const th_game *game, int sheet) {
  int each = th_skin_medals_on_a_page(), first = sheet * each;
  for (int medal = first; medal < th_min(first + each, th_medal_count(game)); medal++) {
    draw_medal(page, game, medal, page->body.y + (medal - first) * page->medal_height);
  }
}

static void name_page(const th_game *game, int mode, char *text, int size) {
  if (mode < th_mode_count(game)) {
    th_format(text, size, "%s", th_mode_count(game) > 1 ? th_mode_name(game, mode) : "TOP FIVE");
    return;
  }
  int earned = 0;
  for (int medal = 0; medal < th_medal_count(game); medal++) {
    earned += (int)(th_stored_medals(game) >> medal & 1);
  }
  th_format(text, size, "MEDALS %d/%d", earned, th_medal_count(game));
}

void th_skin_draw_records(void) {
  records_layout page = lay_out();
  th_metrics m = page.metrics;
  const th_game *game = th_port_game(th_records.game);
  int item = TH_ITEM_FIRST_GAME + th_records.game, mode = th_records_mode_on(game, th_shell.cursor);
  char subject[TH_TEXT_MAX];
  name_page(game, mode, subject, sizeof subject);
  const char *heading = m.is_low ? subject : th_shell_item_name(item);
  int scale = th_skin_fitting_scale(heading, page.heading.width, m.most);
  th_gradient(0, 0, m.width, page.body.y, th_mix(TH_SHELL_NIGHT, th_skin_cover_color(item), 16),
              TH_SHELL_NIGHT);
  th_skin_heading(m.width / 2, page.heading.y + (page.heading.height - 8 * scale) / 2, scale,
                  heading, TH_SHELL_GOLD);
  if (!m.is_low) th_skin_line(page.subject, TH_SHELL_TEXT, TH_CENTER, m.large, subject);
  if (mode < th_mode_count(game)) {
    draw_top_five(&page, game, mode);
  } else {
    draw_medals(&page, game, th_shell.cursor - th_records_score_pages(game));
  }
  int pages = th_records_pages(game);
  bool is_last = th_shell.cursor == pages - 1;
  th_skin_dots(page.dots, pages, th_shell.cursor);
  if (m.is_low) return;
  if (th_port_board()->touch) {
    th_skin_line(page.footer, TH_SHELL_DIM, TH_CENTER, m.large,
                 is_last ? "TAP TO GO BACK" : "TAP FOR MORE");
  } else {
    th_skin_hints(page.footer, m.large, (th_hint){TH_A, is_last ? "BACK" : "MORE"},
                  (th_hint){is_last || th_skin_steps_by_b() ? 0 : TH_B, "BACK"});
  }
}
