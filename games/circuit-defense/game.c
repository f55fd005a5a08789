/* Circuit Defense: the cursor, the two buttons and the order of a tick. */
#include "picture.h"

void defense_say(defense_state *game, int message) {
  game->message = (uint8_t)message;
  game->message_ticks = MESSAGE_TICKS;
}

void defense_show(defense_state *game, int kind, int value, th_point at, th_point to) {
  static const uint8_t ticks[] = {
      [BEAM] = 6, [ARC] = 9, [SPLAT] = SPLAT_TICKS, [GLINT] = 6, [COINS] = COINS_TICKS};
  defense_effect *effect = TH_POOL_TAKE(game->effects);
  if (!effect) return;
  *effect = (defense_effect){ticks[kind],   (uint8_t)kind, (int16_t)value, (int16_t)at.x,
                             (int16_t)at.y, (int16_t)to.x, (int16_t)to.y};
}

void defense_scatter(defense_state *game, th_point at, int count, th_color color) {
  th_burst burst = {
      .count = (uint8_t)count, .ticks = 16, .size = 2, .speed = 360, .colors = {color, TH_WHITE}};
  th_particles_burst(game->sparks, TH_COUNT(game->sparks), TH_FIX(at.x), TH_FIX(at.y), &burst);
}

static void move_cursor(defense_state *game, unsigned buttons) {
  static const unsigned pad[DIRECTIONS] = {TH_RIGHT, TH_DOWN, TH_LEFT, TH_UP};
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int next = defense_neighbor(game->cursor, direction);
    if (!(buttons & pad[direction]) || next == NO_CELL) continue;
    game->cursor = (int16_t)next;
    th_sound(defense_move_sound);
  }
}

static int use_tool(defense_state *game) {
  if (game->tool == SELL) return defense_sell(game, game->cursor);
  if (game->tool == CALL_WAVE) {
    int refusal = defense_call_wave(game);
    if (!refusal) game->tool = LED; /* so that the next A builds */
    return refusal;
  }
  if (game->parts[game->cursor]) return defense_upgrade(game, game->cursor);
  return defense_build(game, game->cursor, game->tool);
}

/* ---- Touch. These return true when the tool is to be used. ---- */

static bool tap_tools(defense_state *game, const th_input *input) {
  enum { REACH = 32 }; /* the row is thin, so it takes touches below the canvas too */
  for (int tool = 0; tool < TOOLS; tool++) {
    th_area area = {TOOLS_LEFT + tool * TOOL_WIDTH, defense_board_bottom(), TOOL_WIDTH, REACH};
    if (!th_finger_in(input, area)) continue;
    if (tool == game->tool) return tool == CALL_WAVE;
    game->tool = (uint8_t)tool;
    th_sound(defense_tool_sound);
  }
  return false;
}

/* The cursor follows the finger, which acts as it lifts, so that a miss can be put right. A part
 * is upgraded or sold only by a tap that begins with the cursor on it. Where the view scrolls with
 * the cursor, a first tap only moves them both. */
static bool touch_board(defense_state *game, const th_input *input) {
  bool scrolls = th_width() < CANVAS_WIDTH || th_height() < CANVAS_HEIGHT;
  th_point scroll = defense_scroll(game);
  int cell = (input->touch_y + scroll.y - BOARD_TOP) / CELL_SIZE * COLUMNS +
             (input->touch_x + scroll.x) / CELL_SIZE;
  if (input->pressed & TH_TOUCH)
    game->finger = ON_CURSOR;
  else if (scrolls)
    cell = game->cursor;
  if (!game->finger) return false;
  if (cell != game->cursor) {
    game->finger = ON_BOARD;
    game->cursor = (int16_t)cell;
    th_sound(defense_move_sound);
  }
  if (!(input->released & TH_TOUCH)) return false;
  if (game->tool != CALL_WAVE) return (!game->parts[cell] && !scrolls) || game->finger == ON_CURSOR;
  game->tool = LED;
  return false;
}

static bool read_touch(defense_state *game, const th_input *input) {
  bool is_down = (input->held | input->released) & TH_TOUCH;
  if (is_down &&
      th_finger_in(input, (th_area){0, BOARD_TOP, th_width(), defense_board_bottom() - BOARD_TOP}))
    return touch_board(game, input);
  game->finger = OFF_BOARD;
  return input->pressed & TH_TOUCH && tap_tools(game, input);
}

/* ---- A tick ---- */

static void read_controls(defense_state *game, const th_input *input) {
  move_cursor(game, input->repeated);
  if (input->pressed & TH_B) {
    game->tool = (game->tool + 1) % TOOLS;
    th_sound(defense_tool_sound);
  }
  bool is_tapped = read_touch(game, input);
  int refusal = is_tapped || input->pressed & TH_A ? use_tool(game) : ALLOWED;
  if (!refusal) return;
  defense_say(game, refusal);
  th_sound(defense_refuse_sound);
}

static void fade_effects(defense_state *game) {
  for (int i = 0; i < TH_COUNT(game->effects); i++)
    if (game->effects[i].alive) game->effects[i].alive--;
  th_particles_update(game->sparks, TH_COUNT(game->sparks));
  if (game->message_ticks) game->message_ticks--;
  if (game->chip_flash) game->chip_flash--;
}

static void start(void *state) {
  defense_state *game = state;
  defense_lay_out(game, th_mode() ? th_mode() - 1 : th_random(LAYOUTS));
  defense_award_medals(game);
  defense_begin_at(game, th_clamp(th_level(), 1, LAST_WAVE));
  game->health = FULL_HEALTH;
  game->cursor = (int16_t)(game->port + 4);
  th_music(&defense_tune);
}

static void update(void *state, const th_input *input) {
  defense_state *game = state;
  fade_effects(game);
  read_controls(game, input);
  defense_update_bugs(game);
  defense_update_parts(game);
  if (game->health)
    defense_update_waves(game);
  else
    th_lose("CHIP FRIED");
}

static int results(const void *state, th_result rows[TH_RESULTS_MAX]) {
  const defense_state *game = state;
  rows[0] = th_result_row("WAVE", "%d", th_level());
  rows[1] = th_result_row("BUGS", "%d", (int)game->kills);
  rows[2] = th_result_row("ROUTE", "%d", game->route_length);
  rows[3] = th_result_row("BEST WAVE WON", "%d", (int)game->best_wave);
  return 4;
}

static const th_action actions[] = {{TH_DPAD | TH_BY_TOUCH, "MOVE"},
                                    {TH_A | TH_BY_TOUCH, "BUILD, UPGRADE"},
                                    {TH_B | TH_BY_TOUCH, "CHOOSE PART"},
                                    {TH_TOUCH | TH_OPTIONAL, "CELLS TO BUILD"},
                                    {TH_TOUCH | TH_OPTIONAL, "PARTS TO UPGRADE"},
                                    {0}};

static void describe_save(const void *saved, char *text, int size) {
  th_format(text, size, "wave %u won", (unsigned)((const defense_state *)saved)->best_wave);
}

const th_game circuit_defense_game = {
    .name = "circuit-defense",
    .title = "CIRCUIT DEFENSE",
    .home = "xiao-s3",
    .least = {SLIM_WIDTH, 224},
    .fallback_least = {NARROW_WIDTH, 135},
    .greatest = {CANVAS_WIDTH, CANVAS_HEIGHT},
    .actions = actions,
    .state_size = sizeof(defense_state),
    .saved_size = offsetof(defense_state, field),
    .save_rules = &(const th_save_rules){th_keep_greater, describe_save},
    .autoplay_size = sizeof(defense_player),
    .rules_version = 1,
    .levels = LAST_WAVE,
    .start = start,
    .update = update,
    .draw = defense_draw,
    .autoplay = defense_autoplay,
    .draw_title = defense_draw_title,
    .results = results,
    .arena = &defense_arena,
    .showcase = &defense_showcase,
};
