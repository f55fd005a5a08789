/* libFuzzer's way in: `fuzzer --target=NAME FOLDER...`. tools/fuzz.sh runs it. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "targets.h"
#include "tests/support/scratch.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
int __real_open(const char *path, int flags, ...);
int __wrap_open(const char *path, int flags, mode_t mode);
DIR *__real_opendir(const char *path);
DIR *__wrap_opendir(const char *path);

static const fuzz_target *target;
static char *folder;
static bool is_running;

/* A map names other files. Whatever a mutation makes of a name, only the scratch folder is read. */
static bool is_outside(const char *path) {
  errno = ENOENT;
  return is_running && (strstr(path, folder) != path || strstr(path, "/.."));
}

int __wrap_open(const char *path, int flags, mode_t mode) {
  return is_outside(path) ? -1 : __real_open(path, flags, mode);
}

DIR *__wrap_opendir(const char *path) { return is_outside(path) ? NULL : __real_opendir(path); }

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
  static const char option[] = "--target=";
  for (int word = 1; word < *argc; word++) {
    if (strncmp((*argv)[word], option, strlen(option)) != 0) continue;
    for (int i = 0; i < fuzz_target_count; i++) {
      if (!strcmp((*argv)[word] + strlen(option), fuzz_targets[i].name)) target = &fuzz_targets[i];
    }
  }
  if (!target) {
    fprintf(stderr, "Give %sNAME, for a folder in tests/fuzz/seeds\n", option);
    exit(EXIT_FAILURE);
  }
  folder = strdup(scratch_path(""));
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  is_running = true;
  target->run(bytes, size);
  is_running = false;
  return 0;
}
