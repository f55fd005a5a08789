/* Looks through a game's folder. */
#include "folder.h"

#include "host/desktop/utf8_text.h"
#include "host/import/import.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { DEPTH_MAX = 3 };

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

uint64_t kit_hash(uint64_t hash, const void *bytes, size_t size) {
  for (size_t i = 0; i < size; i++) {
    hash = (hash ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001B3);
  }
  return hash;
}

static int is_source(const struct dirent *entry) {
  return entry->d_name[0] != '.' && host_has_ending(entry->d_name, ".c");
}

texts folder_sources(const char *folder) {
  texts names = {0};
  struct dirent **entries = NULL;
  int count = scandir(folder, &entries, is_source, alphasort);
  for (int i = 0; i < count; i++) {
    char *path = host_format("%s/%s", folder, entries[i]->d_name);
    if (!host_is_folder(path)) texts_add(&names, "%s", entries[i]->d_name);
    free(path);
    free(entries[i]);
  }
  free(entries);
  return names;
}

static void note_read(void *context, const char *path) {
  if (context && !texts_have(context, path)) texts_add(context, "%s", path);
}

/* ---- Walking through it ---- */

/* Editors' own files, such as .game.c.swp, game.c~ and #game.c#, do not count. */
static bool counts(const char *name, bool in_art) {
  if (!strchr(name, '.') || strchr("~#", name[strlen(name) - 1])) return false;
  return in_art || host_has_ending(name, ".c") || host_has_ending(name, ".h") ||
         host_has_ending(name, ".inc");
}

typedef void file_visitor(void *context, const char *path);

// NOLINTNEXTLINE(misc-no-recursion)
static void visit_below(const char *folder, int depth, bool in_art, file_visitor *visit,
                        void *context) {
  DIR *listing = opendir(folder);
  if (!listing) return;
  for (struct dirent *entry; (entry = readdir(listing));) {
    const char *name = entry->d_name;
    if (name[0] == '.' || strcmp(name, "build") == 0) continue;
    char *path = host_format("%s/%s", folder, name);
    if (counts(name, in_art)) visit(context, path);
    if (depth < DEPTH_MAX)
      visit_below(path, depth + 1, in_art || !strcasecmp(name, "art"), visit, context);
    free(path);
  }
  closedir(listing);
}

/* ---- Art ---- */

static void add_source(void *sources, const char *path) {
  enum { SOURCE_BYTES_MAX = 64 << 20 };
  struct stat status;
  if (!counts(path, false) || stat(path, &status) != 0 || !S_ISREG(status.st_mode)) return;
  size_t size;
  char *text = host_read_file(path, SOURCE_BYTES_MAX, &size);
  char *utf8 = text ? utf8_text(text, &size) : NULL;
  if (utf8) fprintf(sources, "%s\n", utf8);
  free(utf8);
  free(text);
}

static char *all_sources(const char *folder) {
  char *text = NULL;
  size_t size;
  FILE *sources = open_memstream(&text, &size);
  if (!sources) host_fail("out of memory");
  visit_below(folder, 0, false, add_source, sources);
  if (fclose(sources) != 0) host_fail("out of memory");
  return text;
}

bool folder_import_art(const char *folder, const char *include, texts *read, FILE *messages,
                       host_error *error) {
  char *art, *output = host_format("%s/art", include), *sources = all_sources(folder);
  bool done = host_find_in(folder, "art", &art, error);
  import_folder_request request = {art && host_is_folder(art) ? art : NULL,
                                   output,
                                   .owns_output = true,
                                   note_read,
                                   read,
                                   sources,
                                   messages};
  done = done && import_folder(&request, error);
  free(art);
  free(output);
  free(sources);
  return done;
}

/* ---- Stamps ---- */

/* No program can set ctime, and moving a file changes it or at least brings another inode. */
static uint64_t stamp_of(const char *path) {
  struct stat status;
  if (stat(path, &status) != 0) return 0;
  char *facts =
      host_format("%s %jd.%ld %jd %ju", path, (intmax_t)status.st_ctim.tv_sec,
                  status.st_ctim.tv_nsec, (intmax_t)status.st_size, (uintmax_t)status.st_ino);
  uint64_t stamp = kit_hash(KIT_HASH_START, facts, strlen(facts));
  free(facts);
  return stamp;
}

uint64_t files_stamp(const texts *paths) {
  uint64_t sum = 0;
  for (size_t i = 0; i < paths->count; i++) {
    sum += stamp_of(paths->items[i]);
  }
  return sum;
}

static void add_stamp(void *sum, const char *path) { *(uint64_t *)sum += stamp_of(path); }

uint64_t folder_stamp(const char *folder) {
  uint64_t sum = 0;
  visit_below(folder, 0, false, add_stamp, &sum);
  return sum;
}
