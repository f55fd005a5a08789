/* What the launcher does with each press and swipe, and what it knows of each game. */
#include "launcher.h"

#include "engine/play/arena.h"
#include "engine/play/modes.h"
#include "engine/play/play.h"
#include "engine/saves/store.h"
#include "engine/view.h"
#include "records.h"
#include "shell.h"
#include "skin.h"

enum { SLIDE_MOST = TH_SLIDE_WHOLE * 3 / 2, SLIDE_LEAST_STEP = 4 };
enum { SWIPES_ACROSS = 5 }; /* a finger moves this many covers in crossing the screen */

th_launcher_state th_launcher;

static uint32_t key_of(int game) { return th_record_key(th_port_game(game)->name); }

int th_launcher_first_game(void) {
  const th_record *last = th_store_find(TH_LAST_GAME_NAME);
  int first = 0;
  for (int game = th_port_game_count(); game--;) {
    const char *home = th_port_game(game)->home;
    if (last && last->best == key_of(game)) return game;
    if (home && th_same_text(home, th_port_board()->name)) first = game;
  }
  return first;
}

void th_launcher_remember(void) {
  if (th_shell.game == th_launcher_first_game()) return;
  th_store_write(TH_LAST_GAME_NAME, 0, key_of(th_shell.game), NULL, 0);
}

static void ask_progress(const th_game *game, const void *saved) {
  th_launcher.percent =
      game->showcase->progress(saved, th_launcher.progress, sizeof th_launcher.progress);
}

/* Only the game's own `start` can begin a save, or bring an older one up to date. */
static void ask_after_start(const th_game *game) {
  th_session last = th_current;
  th_play_start(game, TH_PLAY_IMAGINED, 0, 0);
  ask_progress(game, th_play_memory(TH_STATE));
  th_current = last;
  th_arena_drop();
  th_port_board()->adapter->choose(NULL);
}

/* Finding a record takes too long to do in every frame. */
static void read_standing(void) {
  if (th_shell.cursor >= th_port_game_count()) return;
  th_launcher.best = th_stored_merit(th_port_game(th_shell.cursor), 0);
  th_launcher.medals = th_stored_medals(th_port_game(th_shell.cursor));
}

static void read_progress(void) {
  read_standing();
  th_launcher.percent = -1;
  th_launcher.progress[0] = '\0';
  if (th_shell.cursor >= th_port_game_count()) return;
  const th_game *game = th_port_game(th_shell.cursor);
  const th_record *record = th_store_find(game->name);
  if (!th_showcase_of(game)->progress) return;
  if (record && !th_record_readable(record, game->save_version)) return;
  if (record && record->version == game->save_version && record->size >= game->saved_size) {
    ask_progress(game, record + 1);
  } else {
    ask_after_start(game);
  }
}

void th_launcher_open(void) {
  th_launcher = (th_launcher_state){0};
  read_progress();
}

/* Each cover has its note, so that going round the ring plays a scale. */
static void move(int step) {
#define CLICK(note)                                                                                \
  { TH_PLUCK, TH_TICKS(3), note, TH_END }
  static const th_note clicks[][4] = {CLICK(TH_C5), CLICK(TH_D5), CLICK(TH_E5), CLICK(TH_G5),
                                      CLICK(TH_A5), CLICK(TH_C6), CLICK(TH_D6), CLICK(TH_E6)};
#undef CLICK
  th_shell.cursor = th_wrap(th_shell.cursor + step, th_shell_rows());
  th_launcher.slide = th_clamp(th_launcher.slide + step * TH_SLIDE_WHOLE, -SLIDE_MOST, SLIDE_MOST);
  th_launcher.ticks = 0;
  read_progress();
  th_sound(clicks[th_shell.cursor % TH_COUNT(clicks)]);
}

static void open_records(void) {
  if (th_shell.cursor < th_port_game_count()) th_records_open(th_shell.cursor);
}

static bool tap(int x, int y) {
  int row = th_port_board()->skin->row_at(x, y);
  TH_EVENT("tap", TH_NUMBER("x", x), TH_NUMBER("y", y), TH_NUMBER("row", th_max(row, TH_NO_ROW)));
  if (row == TH_ROWS_ABOVE || row == TH_ROWS_BELOW) move(row == TH_ROWS_BELOW ? 1 : -1);
  if (row == TH_ON_RECORDS) open_records();
  return row >= 0;
}

/* A tap counts when the finger lifts, since until then it may be a swipe. */
static bool follow_finger(const th_input *input, th_controls finger) {
  if (input->pressed & TH_TOUCH) {
    th_launcher.from_x = finger.touch_x;
    th_launcher.from_y = finger.touch_y;
    th_launcher.has_swiped = false;
  }
  int way = finger.touch_x - th_launcher.from_x, reach = th_screen_box().right / SWIPES_ACROSS;
  if (input->held & finger.held & TH_TOUCH) {
    if (th_abs(finger.touch_y - th_launcher.from_y) >= reach) th_launcher.has_swiped = true;
    if (th_abs(way) < (th_launcher.has_swiped ? reach : reach / 2)) return false;
    th_launcher.from_x = finger.touch_x;
    th_launcher.has_swiped = true;
    move(-th_sign(way));
  }
  bool is_tap = input->released & TH_TOUCH && !th_launcher.has_swiped;
  return is_tap && tap(th_launcher.from_x, th_launcher.from_y);
}

bool th_launcher_tick(const th_input *input, th_controls controls) {
  int slide = th_launcher.slide;
  th_launcher.slide = th_approach(slide, 0, th_max(th_abs(slide) / 3, SLIDE_LEAST_STEP));
  /* On a computer, another window may have saved. */
  if (++th_launcher.ticks % TH_TICKS_PER_SECOND == 0) read_standing();
  if (input->repeated & TH_DPAD) {
    move(input->repeated & (TH_UP | TH_LEFT) ? -1 : 1);
  } else if (input->pressed & TH_B) {
    open_records();
    return false;
  }
  return input->pressed & (TH_A | TH_START) || follow_finger(input, controls);
}
