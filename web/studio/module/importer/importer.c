/* The desktop's importer, on the files that compile/importer.js lays out for it. */
#include "host/import/import.h"

#include <stdio.h>

#define EXPORT(name) __attribute__((export_name(#name)))

/* Calls import_one, and gives false if that jumped. */
__attribute__((import_module("page"), import_name("attempt"))) bool
page_attempt(const import_request *request, import_result *result, host_error *error);

bool __real_import_file(const import_request *request, import_result *result, host_error *error);
bool __wrap_import_file(const import_request *request, import_result *result, host_error *error);
EXPORT(import_one)
bool import_one(const import_request *request, import_result *result, host_error *error);
EXPORT(refuse_format) void refuse_format(const import_request *request, host_error *error);
EXPORT(import_art) bool import_art(void);

bool __wrap_import_file(const import_request *request, import_result *result, host_error *error) {
  bool converted = page_attempt(request, result, error);
  if (!converted) printf("%s\n", error->text); /* the folder reports only the files that are used */
  return converted;
}

bool import_one(const import_request *request, import_result *result, host_error *error) {
  return __real_import_file(request, result, error);
}

/* When import_one has called into a library that is not built for the browser. */
void refuse_format(const import_request *request, host_error *error) {
  host_error_set(error,
                 "%s: this needs the thimble command on a computer. The studio reads PNG, "
                 "Aseprite, Tiled, LDtk, RTTTL and MIDI files, and does not shrink them",
                 request->path);
}

/* Writes the headers of art/ to made/. The file .sources has all of the game's C. */
bool import_art(void) {
  size_t size;
  char *sources = host_read_file(".sources", SIZE_MAX / 4, &size);
  import_folder_request request = {"art", "made", .owns_output = true, .sources = sources};
  host_error error;
  bool done = import_folder(&request, &error);
  if (!done) fprintf(stderr, "%s\n", error.text);
  fflush(stdout);
  return done;
}
