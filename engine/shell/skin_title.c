/* The full skin's title screen: the game's picture over a card of its controls and its mode. */
#include "engine/draw/list.h"
#include "engine/play/modes.h"
#include "engine/play/play.h"
#include "engine/view.h"
#include "shell.h"
#include "skin_full.h"
#include "surround.h"

enum { LABEL_SIZE = 24, CONTROLS_MAX = 12, PAGE_TICKS = TH_MS(2000), LOWEST = 96 };
enum { FINGER = 40 }; /* in the panel's pixels: the least that is easy to hit */

typedef struct {
  char label[LABEL_SIZE];
  const char *name;
} control;

/* Controls that do not fit at once take turns, a page at a time. */
typedef struct {
  control entries[CONTROLS_MAX];
  int count, columns, rows, scale, pitch, top;
  bool shares_row;      /* the prompt takes its turn with them, on the lowest screens */
  th_area mode, prompt; /* the first has no height if there is no choice */
} controls_card;

static void add_control(controls_card *card, const char *before, const char *label,
                        const char *name) {
  if (!*label || card->count == CONTROLS_MAX) return;
  th_format(card->entries[card->count].label, LABEL_SIZE, "%s%s", before, label);
  card->entries[card->count++].name = name;
}

static void list_controls(controls_card *card) {
  enum { OF_THE_SHELL = 2 };
  const th_board *board = th_port_board();
  const th_fit *fit = th_fit_now();
  for (const th_action *action = fit->actions;
       action && action->name && card->count < CONTROLS_MAX - OF_THE_SHELL; action++) {
    char label[LABEL_SIZE];
    th_fit_label(fit, board, action->controls, label, LABEL_SIZE);
    add_control(card, "", label, action->name);
  }
  if (fit->cursor == TH_CURSOR_ALWAYS) {
    add_control(card, "", board->axes ? "STICK" : "D-PAD", "CURSOR");
  } else if (fit->cursor == TH_CURSOR_ON_CALL && !board->axes) {
    add_control(card, "HOLD ", th_skin_button_label(TH_A), "FASTER");
  }
  add_control(card, "", board->pause_hint, "PAUSE");
}

static int width_of(const control *entry, int scale) {
  return (th_text_width(0, entry->label) + TH_GLYPH_WIDTH + th_text_width(0, entry->name)) * scale;
}

/* A square of 240 pixels is about an inch across, and has the room for large letters. */
static controls_card lay_out_controls(void) {
  th_metrics m = th_skin_metrics();
  bool is_square = m.width == m.height && m.large > m.small;
  controls_card card = {.scale = is_square ? m.large : m.small};
  list_controls(&card);
  int widest = 0;
  for (int i = 0; i < card.count; i++) {
    widest = th_max(widest, width_of(&card.entries[i], card.scale));
  }
  card.columns = 2 * widest + 12 <= m.width ? 2 : 1;
  card.pitch = (m.is_low || is_square ? 9 : 11) * card.scale;
  int mode = th_port_board()->touch ? th_from_panel(FINGER) * 3 / 4 : card.pitch + 3;
  if (!th_shell_offers_modes()) mode = 0;
  card.shares_row = m.height < LOWEST;
  int prompt = card.pitch + 4, rest = mode + (card.shares_row ? 0 : prompt) + 5 + m.inset / 2;
  int most = th_max((m.height * (m.is_low ? 44 : 40) / 100 - rest) / card.pitch, 1);
  int rows = (card.count + card.columns - 1) / card.columns, pages = (rows + most - 1) / most;
  if (card.shares_row) pages = rows;
  card.rows = (rows + pages - 1) / th_max(pages, 1);
  card.top = m.height - rest - card.rows * card.pitch;
  card.mode = (th_area){0, card.top + 1, m.width, mode};
  card.prompt = (th_area){2, m.height - m.inset / 2 - prompt, m.width - 4, prompt};
  return card;
}

int th_title_height(void) {
  if (th_port_board()->skin != &th_skin_full) return th_height();
  return th_min(lay_out_controls().top - th_canvas_box().top, th_height());
}

/* Entries from `first` on: labels to the left of a gap and names to its right. The gaps line up if
 * there is the room. */
static void draw_column(const controls_card *card, int first, th_area column) {
  int end = th_min(first + card->rows, card->count), labels = 0, names = 0;
  for (int i = first; i < end; i++) {
    labels = th_max(labels, th_text_width(0, card->entries[i].label) + TH_GLYPH_WIDTH);
    names = th_max(names, th_text_width(0, card->entries[i].name));
  }
  bool lines_up = (labels + names) * card->scale <= column.width;
  for (int i = first; i < end; i++, column.y += card->pitch) {
    const control *entry = &card->entries[i];
    int scale =
        width_of(entry, card->scale) <= column.width ? card->scale : th_skin_metrics().small;
    int label = th_text_width(TH_SCALE(scale), entry->label) + TH_GLYPH_WIDTH * scale;
    int left = lines_up ? (column.width + (labels - names) * scale) / 2 - label
                        : th_max(column.width - width_of(entry, scale), 0) / 2;
    th_area line = {column.x + left, column.y, column.width - left, card->pitch};
    th_skin_line(line, TH_SHELL_DIM, 0, scale, entry->label);
    line.x += label;
    line.width -= label;
    th_skin_line(line, TH_SHELL_TEXT, 0, scale, entry->name);
  }
}

/* How it is changed, its name, and a dot for each mode. */
static void draw_mode(th_area area) {
  th_metrics m = th_skin_metrics();
  const th_game *game = th_current.game;
  int count = 0, chosen = 0, side = area.width / 5 + 8;
  for (int mode = 0; mode < th_mode_count(game); mode = th_mode_after(game, mode), count++) {
    if (mode == th_mode()) chosen = count;
  }
  const char *how = th_port_board()->touch ? "TAP"
                    : th_skin_steps_by_b() ? th_skin_button_label(TH_B)
                                           : TH_ARROW_UP TH_ARROW_DOWN;
  int used = th_text_width(TH_SCALE(m.small), how) + 8 * m.small;
  side = th_min(side, th_max(used, 8 * count));
  th_rect(area.x, area.y, area.width, area.height, TH_SHELL_CARD);
  th_skin_line((th_area){4 * m.small, area.y, used, area.height}, TH_SHELL_DIM, 0, m.small, how);
  th_skin_line((th_area){side - 2, area.y, area.width - 2 * side + 4, area.height}, TH_SHELL_GOLD,
               TH_CENTER, th_clamp(area.height / 10, 1, m.most), th_mode_name(game, th_mode()));
  th_skin_dots((th_area){area.width - side, area.y, side - 2, area.height}, count, chosen);
}

/* "PRESS A TO PLAY", or its like on this board, by turns with the best result. */
static void draw_prompt(th_area area, int scale) {
  char text[2 * LABEL_SIZE];
  const char *label = th_skin_button_label(TH_A);
  th_format(text, sizeof text, "PRESS %s TO PLAY", label);
  if (th_text_width(TH_SCALE(scale), text) > area.width) {
    th_format(text, sizeof text, "%s TO PLAY", label);
  }
  if (th_port_board()->touch) th_format(text, sizeof text, "TAP TO PLAY");
  if (th_shell_title_shows_best()) {
    int length = th_format(text, sizeof text, "BEST ");
    th_format_merit(text + length, (int)sizeof text - length,
                    th_merit_of(th_scoring_of(th_current.game, th_mode()), th_best()));
  }
  bool is_pale = th_shell.ticks & TH_BLINK && !th_shell_title_shows_best();
  th_skin_line(area, is_pale ? TH_SHELL_TEXT : TH_SHELL_GOLD, TH_CENTER, scale, text);
}

static th_area back_button(const controls_card *card) {
  return (th_area){th_skin_metrics().inset + 3, card->prompt.y, th_from_panel(FINGER),
                   card->prompt.height - 2};
}

static void draw_controls(const controls_card *card) {
  th_metrics m = th_skin_metrics();
  th_rect(0, card->top, m.width, 1, TH_SHELL_LINE);
  th_rect(0, card->top + 1, m.width, m.height, TH_SHELL_NIGHT);
  if (card->mode.height) draw_mode(card->mode);
  if (th_port_board()->touch) {
    th_area back = back_button(card);
    th_rounded(back.x, back.y, back.width, back.height, back.height / 3, TH_SHELL_LINE);
    th_skin_line(back, TH_SHELL_TEXT, TH_CENTER, card->scale, TH_ARROW_LEFT);
  }
  int each = th_max(card->rows * card->columns, 1);
  int pages = th_max((card->count + each - 1) / each, 1);
  int page = (int)(th_shell.ticks / PAGE_TICKS % (unsigned)(pages + card->shares_row));
  if (!card->shares_row || page == 0) draw_prompt(card->prompt, card->scale);
  if (card->shares_row && page == 0) return;
  int first = (page - card->shares_row) * each;
  int width = (m.width - 4) / card->columns, y = card->top + card->mode.height + 4;
  for (int column = 0; column < card->columns; column++) {
    draw_column(card, first + column * card->rows, (th_area){2 + column * width, y, width});
  }
}

/* For a game with no title picture. Its play is raised, so that the card hides less of it. */
static void draw_plain_title(int card_top) {
  th_metrics m = th_skin_metrics();
  th_box canvas = th_canvas_box();
  bool has_heading = th_surround_has_heading();
  int raise = has_heading ? 0 : th_max(canvas.bottom - card_top, 0) * 7 / 8;
  int scale = th_skin_fitting_scale(th_shell_heading(), m.width - 16, 2 * m.large);
  int y = th_max((card_top - TH_CAPITAL_ROWS * scale) / 4, 3);
  if (!raise) th_surround_draw();
  if (!has_heading) th_list_covered = th_box_of(0, 0, m.width, y + 8 * scale);
  th_list_frame(th_box_of(canvas.left, canvas.top - raise, canvas.right, canvas.bottom - raise));
  th_current.game->draw(th_play_memory(TH_STATE), th_play_memory(TH_SCRATCH));
  th_list_frame(th_screen_box());
  th_list_covered = (th_box){0};
  if (!has_heading) th_skin_heading(m.width / 2, y, scale, th_shell_heading(), TH_SHELL_GOLD);
}

void th_skin_draw_title(void) {
  controls_card card = lay_out_controls();
  if (th_current.game->draw_title) {
    th_list_covered = th_box_of(0, card.top + 1, th_screen_box().right, th_screen_box().bottom);
    th_skin_draw_game(true);
    th_list_covered = (th_box){0};
  } else {
    draw_plain_title(card.top);
  }
  draw_controls(&card);
}

int th_skin_title_part_at(int x, int y) {
  controls_card card = lay_out_controls();
  th_area back = back_button(&card), mode = card.mode;
  if (y >= mode.y && y < mode.y + mode.height) return TH_ON_MODE;
  int slip = th_from_panel(FINGER) / 2;
  return x < back.x + back.width + slip && y >= back.y - slip ? TH_ON_BACK : TH_NO_ROW;
}
