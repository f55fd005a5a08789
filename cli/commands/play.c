/* `thimble play`: the console in a window. */
#include "cli/choose.h"
#include "cli/commands.h"
#include "cli/kit/kit.h"
#include "cli/kit/workshop.h"
#include "cli/session/session_files.h"
#include "engine/shell/shell.h"

#include <stdlib.h>
#include <time.h>

enum { US_PER_SECOND = 1000000 };

static live_tick play_tick(void *context, th_controls controls) {
  session_files *files = context;
  clock_t began = clock();
  if (files->run.setup.listener.fail) {
    workshop_tick(controls);
  } else {
    session_files_tick(files, controls);
  }
  /* This computer's processor time, with the models': other programs do not add to it. */
  th_console_pace((unsigned)((uint64_t)(clock() - began) * US_PER_SECOND / CLOCKS_PER_SEC));
  const th_game *game = th_console_status().game;
  live_tick view = session_files_view(files);
  view.game = game && th_shell_shows_game() ? game->name : NULL;
  return view;
}

/* The user's own file is ours to repair. If it cannot be used, the play goes on without saves.
 * `notice` gets what the window should say. */
static char *usable_default_save(const th_game *game, const char **notice) {
  host_error error;
  char *path = choose_save_path(game, &error);
  save_contents contents = {0};
  save_verdict verdict = SAVE_WHOLE;
  bool usable =
      path && host_can_write(path, &error) && save_file_read(path, &contents, &verdict, &error);
  save_contents_clear(&contents);
  if (verdict == SAVE_DAMAGED || verdict == SAVE_FOREIGN) {
    usable = save_file_repair(path, &error);
    *notice = "Damaged saves were repaired";
  }
  if (usable) return path;
  *notice = "Not saving: run  thimble saves";
  host_warn("%s; nothing will be saved", error.text);
  free(path);
  return NULL;
}

static const char about[] =
    "Opens the console in a window, on the menu or on GAME's title.\n\n"
    "  Arrows  steer         Enter  start, pause    F1   show what is sent   F3   GIF\n"
    "  Z, X    A and B       Esc    pause, back     F2   screenshot          F11  full screen\n\n"
    "F5 freezes time, and F7 runs a tick. GAME may be a folder with your own: then each file that\n"
    "you save shows at once, F6 goes a tick back, and F8 starts the play again.\n"
    "The window shows the keys of a board's other buttons. Game controllers work too.";

int cli_play(int argc, const char **argv) {
  const char *board_name = NULL;
  session_files console = {0};
  session_setup setup = {&session_native, .is_live = true, .seed = (uint32_t)time(NULL)};
  const option options[] = {
      {"board", "BOARD", "A name or a board file (the game's own, or " DEFAULT_BOARD ")",
       .text = &board_name},
      {"record", "FILE", "Record from the start of play, for `run --input`",
       .text = &console.record_path},
      {"save", "FILE", "Keep saves here, not in your data folder", .text = &console.save_path},
      {0},
  };
  option_words games = options_parse(argc, argv, &(option_usage){"[GAME]", 0, 1, about, options});
  const char *name = games.count ? games.words[0] : NULL;
  /* A recording could not replay a reload or a rewind. */
  bool in_workshop = name && choose_is_path(name) && !kit_is_compiled(name) && !console.record_path;
  if (name) setup.game = in_workshop ? workshop_load(name) : choose_game(name);
  setup.board = choose_board(board_name, setup.game);
  setup.screen = setup.game ? TH_SCREEN_TITLE : TH_SCREEN_MENU;
  live_require_display("`thimble run` needs none");
  const char *notice = NULL;
  char *default_save = console.save_path ? NULL : usable_default_save(setup.game, &notice);
  if (default_save) console.save_path = default_save;
  console.is_usual_save = default_save;
  const option_file files[] = {{"the save file", console.save_path, true},
                               {"--record", console.record_path, true}};
  options_check_files(files, TH_COUNT(files));

  if (in_workshop) {
    workshop_start(&console, setup);
  } else {
    session_files_connect(&console, setup);
    session_files_start(&console);
  }
  live_run(&(live_console){setup.board, "thimble", console.run.panel, &console, play_tick,
                           in_workshop ? &workshop_tools : NULL, notice});
  if (in_workshop) workshop_stop();
  session_files_finish(&console, NULL);
  free(default_save);
  return EXIT_SUCCESS;
}
