/* `thimble run`: a game with no window, as fast as it goes. */
#include "cli/choose.h"
#include "cli/commands.h"
#include "cli/kit/guard.h"
#include "cli/progress.h"
#include "cli/session/input_file.h"
#include "cli/session/session_files.h"
#include "engine/play/fit.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

enum {
  TICKS_PER_MINUTE = 60 * TH_TICKS_PER_SECOND,
  DEFAULT_TICKS = TICKS_PER_MINUTE,
  WAITING_TICKS_MAX = 60 * TICKS_PER_MINUTE,
};

typedef struct {
  const char *game, *board, *screen, *input_path;
  option_number seed, level, mode, ticks;
  bool autoplay, full_frames;
  session_files files;
} run_options;

static const char about[] =
    "Runs a game with no window, straight from the start of play, and prints its log.\n"
    "It stops at --ticks or the first --until event. With neither, it stops at the end of\n"
    "the input file, or without one when the play ends or after a minute of play.";

static void read_options(run_options *run, int argc, const char **argv) {
  const option options[] = {
      {"board", "BOARD", "A name or a board file (the game's own)", .text = &run->board},
      {"seed", "N", "For the random numbers (1)", .number = &run->seed, 0, UINT32_MAX},
      {"level", "N", "Start at this level", .number = &run->level, 0, UINT16_MAX},
      {"mode", "N", "Play this mode of the game, counting from 0", .number = &run->mode, 0,
       TH_MODES_MAX - 1},
      {"ticks", "N", "Stop after N ticks; 60 are a second", .number = &run->ticks, 0,
       OPTION_TICKS_MAX},
      {"until", "EVENT", "Stop at this event, such as won; may be repeated",
       .words = &run->files.until},
      {"autoplay", NULL, "Let the game's autoplayer play", .flag = &run->autoplay},
      {"input", "FILE", "Play an input file or a recording", .text = &run->input_path},
      {"record", "FILE", "Write a recording", .text = &run->files.record_path},
      {"save", "FILE", "Load and keep saves in this file", .text = &run->files.save_path},
      {"screen", "NAME", "Start on the menu, title or demo", .text = &run->screen},
      {"full-frame", NULL, "Send every pixel of every frame", .flag = &run->full_frames},
      CAPTURE_OPTIONS(run->files.captures),
      {0},
  };
  run->game = options_parse(argc, argv, &(option_usage){"[GAME]", 0, 1, about, options}).words[0];
  if (!run->game) run->game = choose_this_folder("run");
  if (run->autoplay && run->input_path) options_fail("give --autoplay or --input, not both");
  const option_file files[] = {
      {"--input", run->input_path, false},
      {"--save", run->files.save_path, true},
      {"--record", run->files.record_path, true},
      CAPTURE_FILES(run->files.captures),
  };
  options_check_files(files, TH_COUNT(files));
}

static void adopt_header(run_options *run, const th_game *game, const th_board *board,
                         const input_header *header) {
  const char *path = run->input_path;
  if (header->game[0] && strcasecmp(header->game, game->name) != 0) {
    options_fail("%s is a recording of %s, not of %s", path, header->game, game->name);
  }
  if (header->board && run->board && header->board != board) {
    options_fail("%s was recorded on %s%s, but --board is %s", path, header->board->name,
                 header->board->recipe ? " as its header describes it" : "", run->board);
  }
  options_adopt(&run->seed, header->seed, "seed", path);
  options_adopt(&run->level, header->level, "level", path);
  options_adopt(&run->mode, header->mode, "mode", path);
  input_file_check_rules(header, path, game, header->board ? header->board : board);
}

static th_screen choose_screen(const run_options *run) {
  static const char *const names[] = {"menu", "title", "demo", "play"};
  static const th_screen screens[] = {TH_SCREEN_MENU, TH_SCREEN_TITLE, TH_SCREEN_DEMO,
                                      TH_SCREEN_PLAY};
  if (!run->screen) return TH_SCREEN_PLAY;
  th_screen screen = screens[options_pick("--screen", run->screen, names, TH_COUNT(names))];
  if (screen != TH_SCREEN_PLAY && (run->level.given || run->mode.given)) {
    options_fail(
        "a level or a mode, given here or in a recording, needs a start in play; leave out --screen");
  }
  return screen;
}

static uint32_t last_tick(const run_options *run, const input_file *input) {
  if (run->ticks.given) return run->ticks.value;
  if (input->end.given) return input->end.value;
  if (run->files.until.count) return input->length + WAITING_TICKS_MAX;
  return run->input_path ? input->length : DEFAULT_TICKS;
}

/* Whether the play has stopped, with nobody left to press a button. */
static bool is_stranded(const session *console, const input_file *input) {
  th_screen screen = th_console_status().screen;
  return console->play_began && screen != TH_SCREEN_PLAY && console->ticks >= input->length;
}

static void drive(run_options *run, const input_file *input) {
  const session *console = &run->files.run;
  uint32_t last = last_tick(run, input);
  bool runs_to_last = !run->files.until.count && (run->ticks.given || run->input_path);
  while (console->ticks < last && !run->files.event_came && !progress_interrupted() &&
         (runs_to_last || !is_stranded(console, input))) {
    session_files_tick(&run->files, run->autoplay ? th_console_autoplay() : (th_controls){0});
    progress_show("%s: tick %" PRIu32, run->game, console->ticks);
  }
}

static int judge(const run_options *run, const input_file *input) {
  const session *console = &run->files.run;
  if (progress_interrupted()) return EXIT_INTERRUPTED;
  bool reached_ticks = run->ticks.given && console->ticks == run->ticks.value;
  if (!run->files.until.count || run->files.event_came || reached_ticks) return EXIT_SUCCESS;
  char events[256] = "";
  for (int i = 0; i < run->files.until.count; i++) {
    host_list_add(events, sizeof events, run->files.until.words[i]);
  }
  const char *cause = is_stranded(console, input) ? "the play has stopped and no input is left"
                      : input->end.given
                          ? "the recording has ended"
                          : "an hour of play has passed; give --ticks to wait longer";
  host_fail("no event (%s) by tick %" PRIu32 ": %s", events, console->ticks, cause);
}

int cli_run(int argc, const char **argv) {
  run_options run = {.seed = {1}};
  read_options(&run, argc, argv);
  const th_game *game = choose_game(run.game);
  if (run.autoplay && !game->autoplay) host_fail("%s has no autoplayer", game->name);
  const th_board *board = choose_board(run.board, game);
  input_file input = {0};
  if (run.input_path) {
    input_file_load(&input, run.input_path, board);
    adopt_header(&run, game, board, &input.header);
    if (input.header.board) board = choose_fitting(input.header.board, game);
  }
  session_setup setup = {&session_native, .script = run.input_path ? &input : NULL, .game = game,
                         .seed = run.seed.value, .full_frames = run.full_frames};
  setup.board = board;
  setup.listener.fail = guard_fail; /* adds the line, in a maker's game */
  setup.level =
      th_start_at(choose_level(game, run.level.value), choose_mode(game, board, run.mode.value));
  setup.screen = choose_screen(&run);

  session_files_connect(&run.files, setup);
  session_files_start(&run.files);
  progress_catch_interrupts();
  drive(&run, &input);
  session_files_finish(&run.files, NULL);
  int status = judge(&run, &input);
  input_file_free(&input);
  return status;
}
