/* Decides whether and how a game fits a board. */
#include "fit.h"

#include "engine/box.h"
#include "engine/saves/store.h"
#include "engine/touch/pads.h"
#include "modes.h"
#include "play.h"

enum {
  SHELL_HEIGHT = 96, /* with TH_SHELL_WIDTH: scaling stops where the shell would be cramped */
  DENSE_SIDE = 320,  /* a canvas past this both ways is drawn so large that it can be halved */
  PADS_MOST = 152,   /* their height, in the panel's pixels */
  GAME_BUTTONS = TH_DPAD | TH_FACE_BUTTONS,
};

/* ---- The canvas ---- */

static int within(int room, int greatest) { return greatest ? th_min(room, greatest) : room; }

/* Centres the canvas. With pads it sits between them and the rounded corners, if it can. */
static bool place_canvas(const th_game *game, const th_board *board, bool has_pads, th_view *view) {
  th_size least = view->is_fallback ? game->fallback_least : game->least;
  int width = view->screen.width, height = view->screen.height, scale = view->scale;
  if (width < least.width || height < least.height) return false;
  int pads = th_pads_height(view);
  int room = height - (board->panel.corner_radius * 2 / 3 + pads) / scale;
  bool shows_pads = has_pads && room >= th_max(least.height, game->least.height);
  int used_width = within(width, game->greatest.width);
  int used_height = within(shows_pads ? room : height, game->greatest.height);
  int spare = height - used_height, left = (width - used_width) / 2, top = spare / 2;
  if (shows_pads) top = spare - th_clamp(spare * 3 / 5, pads / scale, PADS_MOST / scale);
  view->canvas = th_box_of(left, top, left + used_width, top + used_height);
  return true;
}

static bool scale_screen(th_size panel, int scale, bool turned, th_view *view) {
  th_size screen = {(uint16_t)((turned ? panel.height : panel.width) / scale),
                    (uint16_t)((turned ? panel.width : panel.height) / scale)};
  *view = (th_view){.scale = (uint8_t)scale, .turned = turned, .screen = screen};
  if (panel.width % scale || panel.height % scale) return false;
  return scale == 1 || (screen.width >= TH_SHELL_WIDTH && screen.height >= SHELL_HEIGHT);
}

/* Finds the view that covers most of the panel with the board held that way, and returns how many
 * pixels that is. The fallback is tried only if nothing else fits. */
static int fit_held(const th_game *game, const th_board *board, bool has_pads, bool turned,
                    th_view *best) {
  th_size panel = {board->panel.width, board->panel.height};
  if (turned && board->held_one_way) return 0;
  int covered = 0, attempts = game->fallback_least.width ? 2 : 1;
  for (int is_fallback = 0; is_fallback < attempts && !covered; is_fallback++) {
    for (int scale = 1; scale == 1 || panel.height / scale >= SHELL_HEIGHT; scale++) {
      th_view view;
      if (!scale_screen(panel, scale, turned, &view)) continue;
      view.is_fallback = is_fallback;
      if (!place_canvas(game, board, has_pads, &view)) continue;
      int area = th_box_area(&view.canvas) * scale * scale;
      if (area <= covered) continue;
      covered = area;
      *best = view;
    }
  }
  return covered;
}

/* Where a game fits both ways, the board is turned if it is too narrow for the shell. One with
 * buttons alone, which is as good to hold either way, is also turned to fill its panel. */
static bool is_better_turned(const th_board *board, const th_view *upright, int covered,
                             int covered_turned) {
  if (!board->adapter || board->panel.width >= board->panel.height) return false;
  int whole = board->panel.width * board->panel.height;
  bool has_directions = board->touch || board->axes || th_board_buttons(board) & TH_DPAD;
  return board->panel.width < TH_SHELL_WIDTH ||
         (!has_directions && !upright->is_fallback && covered < whole && covered_turned == whole);
}

static bool fit_view(const th_game *game, const th_board *board, bool has_pads, th_view *best) {
  th_size panel = {board->panel.width, board->panel.height};
  th_view turned;
  int covered = fit_held(game, board, has_pads, false, best);
  int covered_turned = fit_held(game, board, has_pads, true, &turned);
  if (covered_turned && (!covered || is_better_turned(board, best, covered, covered_turned))) {
    covered = covered_turned;
    *best = turned;
  }
  if (!board->adapter) {
    return covered == panel.width * panel.height && best->scale == 1 && !best->turned;
  }
  if (covered) return true;
  *best = (th_view){.scale = 1,
                    .halved = true,
                    .screen = {(uint16_t)(2 * panel.width), (uint16_t)(2 * panel.height)}};
  if (th_min(game->least.width, game->least.height) <= DENSE_SIDE) return false;
  if (place_canvas(game, board, false, best)) return true;
  best->is_fallback = true;
  return game->fallback_least.width && place_canvas(game, board, false, best);
}

/* ---- The controls ---- */

unsigned th_board_buttons(const th_board *board) {
  unsigned all = 0;
  for (const th_button *button = board->buttons; button->name; button++) {
    all |= button->control;
  }
  return all;
}

/* Gives each of `buttons` the board's control of the same name, and returns those left over. */
static unsigned assign_own(unsigned buttons, const th_board *board, unsigned *free, th_fit *fit) {
  for (int i = 0; i < TH_GAME_BUTTONS; i++) {
    unsigned button = 1U << i;
    if (!(buttons & button) || fit->sources[i]) continue;
    if (*free & button) fit->sources[i] = (uint16_t)button;
    if (button & TH_DPAD && board->axes) fit->sources[i] = TH_FROM_AXES;
    if (fit->sources[i]) buttons &= ~button;
    *free &= ~button;
  }
  return buttons;
}

/* Gives each of `buttons` a button that nothing else uses, and returns those left over. */
static unsigned assign_spare(unsigned buttons, unsigned *free, th_fit *fit) {
  for (int i = 0; i < TH_GAME_BUTTONS; i++) {
    unsigned spares = *free & TH_FACE_BUTTONS, spare = spares & (0U - spares);
    if (!(buttons & 1U << i) || !spare) continue;
    fit->sources[i] = (uint16_t)spare;
    *free &= ~spare;
    buttons &= ~(1U << i);
  }
  return buttons;
}

/* The cursor takes the directions, TH_A as the finger, and TH_B to call it up. */
static bool assign_cursor(unsigned used, const th_board *board, th_fit *fit) {
  unsigned buttons = th_board_buttons(board) | (board->axes ? TH_DPAD : 0);
  unsigned taken = TH_DPAD | TH_A | TH_B;
  fit->cursor = used & TH_DPAD ? TH_CURSOR_ON_CALL : TH_CURSOR_ALWAYS;
  return board->adapter && (buttons & taken) == taken && !(used & (TH_A | TH_B));
}

unsigned th_controls_marked(const th_action *actions, unsigned mark, bool marked) {
  unsigned controls = 0;
  for (const th_action *action = actions; action && action->name; action++) {
    if (!!(action->controls & mark) == marked) controls |= action->controls;
  }
  return controls;
}

static bool fit_actions(const th_action *actions, bool is_fallback, const th_board *board,
                        th_fit *fit) {
  unsigned needed = th_controls_marked(actions, TH_OPTIONAL, false);
  unsigned optional = th_controls_marked(actions, TH_OPTIONAL, true) & ~needed;
  unsigned free = th_board_buttons(board);
  if (needed & TH_STEER && !board->adapter) return false;
  if (needed & TH_STEER) needed |= TH_DPAD;
  if (is_fallback && needed & TH_RELATIVE) needed &= ~(unsigned)(TH_UP | TH_DOWN);

  *fit = (th_fit){.actions = actions, .is_fallback = is_fallback};
  if (needed & TH_TOUCH && !board->touch && !assign_cursor(needed | optional, board, fit)) {
    return false;
  }
  unsigned by_finger = board->touch ? th_touch_assign_gestures(board, needed, fit) : 0;
  /* A lone direction, such as ducking, is quicker by finger than by tilt. */
  unsigned directions = board->touch && !fit->touch.is_direct ? needed & TH_DPAD & ~by_finger : 0;
  unsigned lone = directions & (directions - 1) ? 0 : directions;
  unsigned missing = assign_own(needed & GAME_BUTTONS & ~lone, board, &free, fit) | lone;
  if (board->adapter) missing = assign_spare(missing & ~by_finger, &free, fit);
  if (missing && !board->touch) return false;
  unsigned extras = assign_own(optional & GAME_BUTTONS, board, &free, fit);
  if (board->adapter) extras = assign_spare(extras & ~by_finger, &free, fit);
  if (board->touch) th_touch_assign_pads(missing, extras, fit);
  assign_own(GAME_BUTTONS, board, &free, fit);
  return true;
}

static bool fit_controls(const th_game *game, const th_board *board, th_fit *fit) {
  if (fit_actions(game->actions, false, board, fit)) return true;
  const th_action *fallback = game->fallback_actions ? game->fallback_actions : game->actions;
  return board->adapter && fit_actions(fallback, true, board, fit);
}

/* ---- All of it ---- */

static th_misfit find_misfit(const th_game *game, const th_board *board, th_fit *fit) {
  uint32_t ram = th_memory_needed(game, board);
  uint32_t large = game->arena ? th_arena_on(game, board)->large_size : 0;
  uint32_t save_room = board->store.page_size - sizeof(th_record);
  *fit = (th_fit){0};
  bool has_controls = fit_controls(game, board, fit);
  if (!fit_view(game, board, fit->touch.pad_count > 0, &fit->view)) return (th_misfit){"canvas"};
  th_pads_place(fit);
  if (!has_controls) return (th_misfit){"controls"};
  if (game->arena && !board->arenas) return (th_misfit){"an arena"};
  if (th_scoring_of(game, 0) == TH_TIME && !board->adapter) return (th_misfit){"a best time"};
  if (ram > board->game_memory_size) return (th_misfit){"RAM", ram, board->game_memory_size};
  if (large > board->large_arena_size) return (th_misfit){"PSRAM", large, board->large_arena_size};
  if (game->saved_size > save_room) return (th_misfit){"save space", game->saved_size, save_room};
  return (th_misfit){NULL};
}

const th_game *th_game_on(const th_game *game, const th_board *board) {
  return !board->adapter && game->showcase && game->showcase->core ? game->showcase->core : game;
}

bool th_fit_game(const th_game *game, const th_board *board, th_fit *fit, th_misfit *misfit) {
  th_misfit found = find_misfit(th_game_on(game, board), board, fit);
  if (misfit) *misfit = found;
  return !found.lack;
}
