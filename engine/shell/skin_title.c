/* The full skin's title screen: the game's picture over a card of its controls and its mode. */
#include "engine/draw/list.h"
#include "engine/play/modes.h"
#include "engine/play/play.h"
#include "engine/view.h"
#include "shell.h"
#include "skin_full.h"
#include "surround.h"

enum { LABEL_SIZE = 24, CONTROLS_MAX = 10 };
enum { FINGER = 40 }; /* in the panel's pixels: the least that is easy to hit */

static int finger_size(void) {
  return th_view_length(&th_port_board()->adapter->current()->view, FINGER);
}

typedef struct {
  struct {
    char label[LABEL_SIZE];
    const char *name;
  } entries[CONTROLS_MAX];
  int count, columns, rows, pitch, top;
  th_area mode;   /* at the top of the card; of no height if there is no choice */
  bool is_ragged; /* each label starts at its column's left, for want of room to line them up */
} controls_card;

static void add_control(controls_card *card, const char *before, const char *label,
                        const char *name) {
  if (!*label || card->count == CONTROLS_MAX) return;
  th_format(card->entries[card->count].label, LABEL_SIZE, "%s%s", before, label);
  card->entries[card->count++].name = name;
}

static controls_card lay_out_controls(void) {
  const th_board *board = th_port_board();
  const th_fit *fit = board->adapter->current();
  th_metrics m = th_skin_metrics();
  controls_card card = {.columns = m.width >= 280 * m.small ? 2 : 1, .pitch = 11 * m.small};
  for (const th_action *action = fit->actions;
       action && action->name && card.count < CONTROLS_MAX - 1; action++) {
    char label[LABEL_SIZE];
    th_fit_label(fit, board, action->controls, label, LABEL_SIZE);
    add_control(&card, "", label, action->name);
  }
  if (fit->cursor == TH_CURSOR_ALWAYS) {
    add_control(&card, "", board->axes ? "STICK" : "D-PAD", "CURSOR");
  } else if (fit->cursor == TH_CURSOR_ON_CALL) {
    add_control(&card, "", th_skin_button_label(TH_B), "CURSOR");
    if (!board->axes) add_control(&card, "HOLD ", th_skin_button_label(TH_A), "FASTER");
  }
  add_control(&card, "", board->pause_hint, "PAUSE");
  /* One long column would leave a low screen no room for the title. */
  if (m.height < 160 && m.width >= 240 && !fit->view.turned && card.count > 2) {
    card.columns = 2;
    card.is_ragged = true;
  }
  card.rows = (card.count + card.columns - 1) / card.columns;
  int mode_height = board->touch ? finger_size() * 3 / 4 : card.pitch + 3;
  if (!th_shell_offers_modes()) mode_height = 0;
  card.top = m.height - m.inset / 2 - (card.rows + 1) * card.pitch - 9 - mode_height;
  card.mode = (th_area){0, card.top + 1, m.width, mode_height};
  return card;
}

int th_title_height(void) {
  if (th_port_board()->skin != &th_skin_full) return th_height();
  return th_min(lay_out_controls().top - th_canvas_box().top, th_height());
}

/* Entries from `first` on, centred on `middle`: labels to the left of a gap, names to its right. */
static void draw_column(const controls_card *card, int first, int middle) {
  int end = th_min(first + card->rows, card->count), labels = 0, names = 0;
  unsigned style = TH_SCALE(th_skin_metrics().small);
  for (int i = first; i < end; i++) {
    labels = th_max(labels, th_text_width(style, card->entries[i].label));
    names = th_max(names, th_text_width(style, card->entries[i].name));
  }
  int gap = middle + (labels - names) / 2, half_gap = card->pitch / 3;
  for (int i = first, y = card->top + card->mode.height + 5; i < end; i++, y += card->pitch) {
    if (card->is_ragged) {
      gap = middle - th_screen_box().right / 4 + 6 + th_text_width(style, card->entries[i].label);
    }
    th_text(gap - half_gap, y, TH_SHELL_DIM, style | TH_ALIGN_RIGHT, card->entries[i].label);
    th_text(gap + half_gap, y, TH_SHELL_TEXT, style, card->entries[i].name);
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
               TH_CENTER, th_max(th_min(area.height / 12, m.most), 1),
               th_mode_name(game, th_mode()));
  th_skin_dots((th_area){area.width - side, area.y, side - 2, area.height}, count, chosen);
}

/* "PRESS A TO PLAY", or its like on this board, by turns with the best result. */
static void draw_prompt(int y) {
  th_metrics m = th_skin_metrics();
  th_pen pen = {(uint16_t)(TH_SCALE(m.small) | TH_CENTER), TH_SHELL_GOLD};
  if (th_shell_title_shows_best()) {
    char best[LABEL_SIZE];
    th_format_merit(best, sizeof best,
                    th_merit_of(th_scoring_of(th_current.game, th_mode()), th_best()));
    th_label(m.width / 2, y, pen, "BEST %s", best);
    return;
  }
  if (th_shell.ticks & TH_BLINK) pen.color = TH_SHELL_TEXT;
  if (th_port_board()->touch) {
    th_label(m.width / 2, y, pen, "TAP TO PLAY");
  } else {
    th_label(m.width / 2, y, pen, "%s%s TO PLAY", m.width < 150 * m.small ? "" : "PRESS ",
             th_skin_button_label(TH_A));
  }
}

static th_area back_button(void) {
  int side = finger_size() * 3 / 4, corner = th_skin_metrics().inset / 2 + 2;
  return (th_area){corner, corner, side, side};
}

static void draw_back_button(void) {
  th_area area = back_button();
  th_opacity(22);
  th_disc(area.x + area.width / 2, area.y + area.height / 2, area.width / 2, TH_SHELL_NIGHT);
  th_opacity(TH_OPAQUE);
  th_skin_line(area, TH_SHELL_TEXT, TH_CENTER, th_max(area.width / 14, 1), TH_ARROW_LEFT);
}

static void draw_controls(const controls_card *card) {
  int width = th_screen_box().right;
  th_rect(0, card->top, width, 1, TH_SHELL_LINE);
  th_rect(0, card->top + 1, width, th_screen_box().bottom, TH_SHELL_NIGHT);
  for (int column = 0; column < card->columns; column++) {
    draw_column(card, column * card->rows, width * (2 * column + 1) / (2 * card->columns));
  }
  if (card->mode.height) draw_mode(card->mode);
  draw_prompt(card->top + card->mode.height + 8 + card->rows * card->pitch);
}

/* For a game with no title picture. Its play is raised, so that the card hides less of it. */
static void draw_plain_title(int card_top) {
  th_metrics m = th_skin_metrics();
  th_box canvas = th_canvas_box();
  int raise = th_surround_has_heading() ? 0 : th_max(canvas.bottom - card_top, 0) * 7 / 8;
  if (!raise) th_surround_draw();
  th_list_frame(th_box_of(canvas.left, canvas.top - raise, canvas.right, canvas.bottom - raise));
  th_current.game->draw(th_play_memory(TH_STATE), th_play_memory(TH_SCRATCH));
  th_list_frame(th_screen_box());
  if (!th_surround_has_heading()) {
    int scale = th_skin_fitting_scale(th_shell_heading(), m.width - 16, 2 * m.large);
    th_skin_heading(m.width / 2, th_max((card_top - 7 * scale) / 4, 3), scale, th_shell_heading(),
                    TH_SHELL_GOLD);
  }
}

void th_skin_draw_title(void) {
  controls_card card = lay_out_controls();
  if (th_current.game->draw_title) {
    th_skin_draw_game(true);
  } else {
    draw_plain_title(card.top);
  }
  draw_controls(&card);
  if (th_port_board()->touch) draw_back_button();
}

int th_skin_title_part_at(int x, int y) {
  th_area back = back_button();
  int slip = finger_size() / 4;
  if (x < back.x + back.width + slip && y < back.y + back.height + slip) return TH_ON_BACK;
  th_area mode = lay_out_controls().mode;
  return mode.height && y >= mode.y && y < mode.y + mode.height ? TH_ON_MODE : TH_NO_ROW;
}
