/* `thimble import`: its options. */
#include "host/import/import.h"
#include "cli/commands.h"
#include "cli/options.h"

#include <stdlib.h>

/* An option whose value makes a word that a file's name could also have. */
typedef struct {
  const char *name, *before, *after, *example;
  const char *value;
} valued_option;

static void take_value(import_request *request, const valued_option *given) {
  if (!given->value) return;
  char *word = host_format("%s%s%s", given->before, given->value, given->after);
  bool taken = import_take_option(request, word, IMPORT_ANY_OPTION);
  free(word);
  if (!taken) options_fail("--%s takes %s, not '%s'", given->name, given->example, given->value);
}

static import_request parse_request(int argc, const char **argv) {
  import_request request = {0};
  const char *frame = NULL;
  enum { MARGIN, SPACING, KEY, FIT, FONT, SIZE };
  valued_option valued[] = {
      [MARGIN] = {"margin", "margin-", "", "pixels, from 0 to 1000"},
      [SPACING] = {"spacing", "spacing-", "", "pixels, from 0 to 1000"},
      [KEY] = {"key", "key-", "", "a colour such as ff00ff, or 'corner'"},
      [FIT] = {"fit", "fit-", "", "a size such as 320x240"},
      [FONT] = {"font", "font-", "", "a size such as 8x8"},
      [SIZE] = {"size", "", "px", "pixels, from 1 to 200"},
  };
  bool hard_edges = false, fixed_width = false;
  const option options[] = {
      {"output", "HEADER", "The header to write", .text = &request.header_path, .letter = 'o'},
      {"preview", "PNG", "Also draw what the board will see", .text = &request.preview_path},
      {"name", "NAME", "Begin the symbols with this, not the file's name", .text = &request.name},
      {"frame", "WxH", "Cut a picture into frames of this size", .text = &frame},
      {"margin", "N", "Pixels round a sheet's frames", .text = &valued[MARGIN].value},
      {"spacing", "N", "Pixels between them", .text = &valued[SPACING].value},
      {"key", "RRGGBB", "Make this colour clear, or with 'corner' the top left one",
       .text = &valued[KEY].value},
      {"fit", "WxH", "Shrink each frame to fit this size", .text = &valued[FIT].value},
      {"hard-edges", NULL, "Make every pixel solid or clear", .flag = &hard_edges},
      {"size", "N", "A font's size in pixels", .text = &valued[SIZE].value},
      {"letters", "TEXT", "The letters that a font is to have", .text = &request.letters},
      {"font", "WxH", "The picture is a font, in cells of this size", .text = &valued[FONT].value},
      {"fixed-width", NULL, "Its letters keep their cells' width", .flag = &fixed_width},
      {"packed", NULL, "Two bits a pixel and three colours", .flag = &request.packed},
      {"layers", NULL, "Also make a sprite of each Aseprite layer", .flag = &request.layers},
      {"loop", NULL, "Repeat a tune for ever", .flag = &request.loop},
      {0},
  };
  const option_usage usage = {
      "FILE", 1, 1,
      "Turns a picture, a font, a map or a sound into a C header. If FILE is a folder,\n"
      "-o names a folder too, which gets a header for each.",
      options};
  request.path = options_parse(argc, argv, &usage).words[0];
  if (!request.header_path && !request.preview_path) {
    options_fail("`thimble import` needs -o HEADER, --preview PNG or both");
  }
  if (frame && !import_parse_frame(frame, &request.frame)) {
    options_fail("--frame takes a size such as 16x16, not '%s'", frame);
  }
  for (int i = 0; i < TH_COUNT(valued); i++) {
    take_value(&request, &valued[i]);
  }
  request.given |= (hard_edges ? IMPORT_HARD : 0) | (fixed_width ? IMPORT_FIXED_WIDTH : 0);
  if (host_is_folder(request.path)) {
    if (request.preview_path || request.name || import_options_of(&request)) {
      options_fail("a folder takes only -o; options go in its files' names, as in hero.16x16.png");
    }
    return request;
  }
  const option_file files[] = {{"FILE", request.path, false},
                               {"-o", request.header_path, true},
                               {"--preview", request.preview_path, true}};
  options_check_files(files, TH_COUNT(files));
  return request;
}

int cli_import(int argc, const char **argv) {
  import_request request = parse_request(argc, argv);
  host_error error;
  if (host_is_folder(request.path)) {
    import_folder_request folder = {request.path, request.header_path};
    if (!import_folder(&folder, &error)) host_fail("%s", error.text);
    return EXIT_SUCCESS;
  }
  import_result result;
  bool done = import_file(&request, &result, &error) && import_write(&request, &result, &error);
  if (done && result.notes) host_warn("%s: %s", request.path, result.notes);
  import_result_free(&result);
  if (!done) host_fail("%s", error.text);
  return EXIT_SUCCESS;
}
