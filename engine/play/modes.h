/* What a game's th_showcase says, with the defaults for what it leaves out. */
#ifndef THIMBLE_MODES_H
#define THIMBLE_MODES_H

#include "engine/board.h"

const th_showcase *th_showcase_of(const th_game *game); /* never NULL */
int th_medal_count(const th_game *game);
int th_mode_count(const th_game *game);                  /* at least 1 */
const char *th_mode_name(const th_game *game, int mode); /* empty in a game without modes */
th_scoring th_scoring_of(const th_game *game, int mode);
/* Whether its best is the high score in the game's own record, as it is on every board. */
bool th_mode_keeps_high_score(const th_game *game, int mode);

/* The game with that mode's actions. */
th_game th_game_in_mode(const th_game *game, int mode);
bool th_mode_fits(const th_game *game, const th_board *board, int mode);
/* The next that the running board offers, or th_mode_count after the last. */
int th_mode_after(const th_game *game, int mode);

void th_choose_mode(int mode); /* for the next real play; any other is in the first */

#endif
