/* Makes one record of two copies that have gone their own ways. docs/saves.md has the rules. */
#ifndef THIMBLE_SAVE_MERGE_H
#define THIMBLE_SAVE_MERGE_H

#include "save_format.h"

/* Merges `ours` into the contents. `base` is the record that it was made from, or NULL if that is
 * none or unknown. Returns whether the contents changed. */
bool save_merge(save_contents *contents, const th_record *base, const th_record *ours);

const th_game *save_game_of(const th_record *record); /* NULL if this program lacks it */
/* The sound switch, the last game played, or a board's own. */
bool save_is_settings(const th_record *record);

#endif
