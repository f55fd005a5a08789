/* A game's modes, and which of them a board can offer. */
#include "modes.h"

#include "engine/port.h"
#include "fit.h"

static uint8_t chosen;

void th_choose_mode(int mode) { chosen = (uint8_t)mode; }
int th_mode(void) { return th_port_board()->adapter ? chosen : 0; }

const th_showcase *th_showcase_of(const th_game *game) {
  static const th_showcase plain = {0};
  return game->showcase ? game->showcase : &plain;
}

int th_medal_count(const th_game *game) {
  const th_medal *medals = th_showcase_of(game)->medals;
  int count = 0;
  while (medals && count < TH_MEDALS_MAX && medals[count].name) {
    count++;
  }
  return count;
}

int th_mode_count(const th_game *game) {
  const th_game_mode *modes = th_showcase_of(game)->modes;
  int count = 0;
  while (modes && count < TH_MODES_MAX && modes[count].name) {
    count++;
  }
  return th_max(count, 1);
}

static th_game_mode mode_of(const th_game *game, int mode) {
  const th_showcase *showcase = th_showcase_of(game);
  bool is_listed = showcase->modes && showcase->modes->name && mode < th_mode_count(game);
  return is_listed ? showcase->modes[mode] : (th_game_mode){"", showcase->scoring};
}

const char *th_mode_name(const th_game *game, int mode) { return mode_of(game, mode).name; }
th_scoring th_scoring_of(const th_game *game, int mode) { return mode_of(game, mode).scoring; }

bool th_mode_keeps_high_score(const th_game *game, int mode) {
  return mode == 0 && th_scoring_of(game, mode) == TH_POINTS;
}

th_game th_game_in_mode(const th_game *game, int mode) {
  th_game variant = *game;
  const th_action *actions = mode_of(game, mode).actions;
  if (actions) variant.actions = actions;
  if (actions && mode) variant.fallback_actions = NULL;
  return variant;
}

bool th_mode_fits(const th_game *game, const th_board *board, int mode) {
  if (mode == 0) return true;
  if (!board->adapter || mode >= th_mode_count(game)) return false;
  if (!mode_of(game, mode).actions) return true;
  th_game variant = th_game_in_mode(game, mode);
  th_fit fit;
  if (!th_fit_game(&variant, board, &fit, NULL) || fit.is_fallback) return false;
  unsigned needed = th_controls_marked(variant.actions, TH_OPTIONAL, false);
  if (needed & TH_STEER && !(needed & TH_DPAD)) needed |= TH_DPAD;
  for (int i = 0; i < TH_GAME_BUTTONS; i++) {
    unsigned source = fit.sources[i];
    bool is_real = source == TH_FROM_AXES ? board->axes == TH_STICK : source & ~TH_FROM_PAD;
    if (needed & 1U << i && !is_real) return false;
  }
  return true;
}

static bool is_offered(const th_game *game, int mode) {
  for (int earlier = 0; earlier < mode; earlier++) {
    bool is_namesake = th_same_text(th_mode_name(game, earlier), th_mode_name(game, mode));
    if (is_namesake && th_mode_fits(game, th_port_board(), earlier)) return false;
  }
  return th_mode_fits(game, th_port_board(), mode);
}

int th_mode_after(const th_game *game, int mode) {
  do {
    mode++;
  } while (mode < th_mode_count(game) && !is_offered(game, mode));
  return mode;
}
