/* Finds the subcommand and runs it. */
#include "commands.h"

#include "engine/text/letters.h"
#include "game_extras.h"
#include "host/desktop/translation.h"
#include "kit/kit.h"
#include "missing_letter.h"
#include "options.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const cli_command commands[] = {
    {"list", cli_list, "Show the games and the boards"},
    {"play", cli_play, "Open the console in a window"},
    {"run", cli_run, "Run a game with no window: scripts, replays, screenshots, GIFs and sound"},
    {"trial", cli_trial, "Count the seeds on which a computer player reaches a game's goal"},
    {"bench", cli_bench, "Work out the frame times that a board would have"},
    {"emulate", cli_emulate, "Run a firmware image on its emulated board"},
    {"check", cli_check, "Put a board's real firmware through its paces in the emulator"},
    {"saves", cli_saves, "Show your saves, import a save file, undo that, or repair them"},
    {"new", cli_new, "Start a game of your own"},
    {"build", cli_build, "Compile your game, or make its firmware or its web page"},
    {"import", cli_import, "Turn a picture, a font, a map or a sound into a C header"},
    {"board", cli_board, "Check a board file of your own, and show what follows from it"},
    {"size", cli_size, "Show the flash, RAM and stack that a CH32V003 image takes"},
    {"declare", cli_declare, "Describe a game or a board file to Thimble's CMake projects"},
};

/* Our own, and then the games'. NULL past the last. */
static const cli_command *command_at(int index) {
  return index < TH_COUNT(commands) ? &commands[index] : game_commands[index - TH_COUNT(commands)];
}

static void print_help(FILE *stream) {
  fputs(
      "Thimble: a tiny engine and games for microcontroller handhelds.\n\n"
      "Usage: thimble COMMAND [OPTION...]\n\n",
      stream);
  for (int i = 0; command_at(i); i++) {
    fprintf(stream, "  %-9s%s\n", command_at(i)->name, command_at(i)->summary);
  }
  fputs(
      "\n`thimble COMMAND --help` lists a command's options. `thimble --version` gives the version,\n"
      "and `thimble --root` the folder with the manual and the engine. To start: thimble play\n",
      stream);
}

static const cli_command *find_command(const char *name) {
  char names[256] = "";
  for (int i = 0; command_at(i); i++) {
    if (strcmp(command_at(i)->name, name) == 0) return command_at(i);
    host_list_add(names, sizeof names, command_at(i)->name);
  }
  options_fail("there is no command '%s'; the commands are %s", name, names);
}

static int dispatch(int argc, const char **argv) {
  if (argc == 0) {
    print_help(stderr);
    return EXIT_USAGE;
  }
  if (strcmp(argv[0], "--version") == 0) {
    puts("thimble " THIMBLE_VERSION);
    return EXIT_SUCCESS;
  }
  if (strcmp(argv[0], "--root") == 0) {
    puts(kit_root());
    return EXIT_SUCCESS;
  }
  bool help = !strcmp(argv[0], "help") || !strcmp(argv[0], "--help") || !strcmp(argv[0], "-h");
  if (!help) return find_command(argv[0])->run(argc, argv);
  if (argc > 1) return find_command(argv[1])->run(2, (const char *[]){argv[1], "--help", NULL});
  print_help(stdout);
  return EXIT_SUCCESS;
}

int cli_main(int argc, const char **argv) {
  routine_translate_for(translation_host());
  th_on_missing_letter = missing_letter_report;
  int status = dispatch(argc - 1, argv + 1);
  if (fflush(stdout) != 0 || ferror(stdout)) {
    host_fail("cannot write to standard output: %s", strerror(errno));
  }
  return status;
}
