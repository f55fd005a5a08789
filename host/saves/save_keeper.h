/* Keeps a board's flash, modelled or emulated, in step with saves that others may change too. */
#ifndef THIMBLE_SAVE_KEEPER_H
#define THIMBLE_SAVE_KEEPER_H

#include "engine/board.h"
#include "host/support.h"
#include "save_format.h"

/* Returns whether it changed the contents. */
typedef bool save_editor(save_contents *contents, void *data);

/* Where saves last: a file, or the browser's storage. */
typedef struct save_storage save_storage;
struct save_storage {
  bool (*has_changed)(save_storage *self); /* since it was last read; quick enough for every tick */
  bool (*read)(save_storage *self, save_contents *contents, host_error *error);
  /* Reads, lets the editor work and writes, with no other writer in between where that can be. */
  bool (*edit)(save_storage *self, save_editor *editor, void *data, host_error *error);
};

typedef struct {
  save_storage *storage; /* NULL: nothing is kept */
  const th_board *board;
  save_pages pages;
  /* The names of the flash's games, between spaces: NULL for those on offer, "" if unknown. */
  const char *games;

  save_set held;   /* by the flash, when it was last looked at */
  save_set seen;   /* in the storage, likewise */
  save_set base;   /* what the console's own copies were made from */
  save_set unkept; /* written to the flash, and not yet to the storage */
  bool base_is_old;
} save_keeper;

/* Set the first four fields. Fills the flash from the storage. */
bool keeper_open(save_keeper *keeper, host_error *error);
/* Fills the flash from a recording's saves instead. */
void keeper_start_from(save_keeper *keeper, const save_set *records);
void keeper_free(save_keeper *keeper);

/* Merges what the console wrote into the storage. After a failure the next call tries it again. */
bool keeper_store(save_keeper *keeper, host_error *error);
/* Reads the storage again if it has changed. Returns whether it had. */
bool keeper_look(save_keeper *keeper);

/* The games' records, and the sound switch's, in which the storage differs from the flash. Clear
 * the set. */
save_set keeper_news(const save_keeper *keeper);
/* Puts them into the flash. The console must be between two ticks, and its writes stored. */
void keeper_install(save_keeper *keeper, const save_set *news);
/* Call it when no play holds a copy from before the last keeper_install. */
void keeper_rebase(save_keeper *keeper);

#endif
