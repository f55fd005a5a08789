/* The facts in a game's about.ini. docs/games.md describes the file. */
#ifndef THIMBLE_ABOUT_H
#define THIMBLE_ABOUT_H

#include "host/support.h"
#include "thimble.h"

/* What a good player reaches: exactly one of an event, a level and a time without losing. */
typedef struct {
  const char *event;
  int level, minutes;
  bool each_level; /* the seeds start at one level after another */
} game_goal;

/* Frame times on the game's own board; 0 where there is none. */
typedef struct {
  double published_ms; /* the best version that others have published */
  double median_ms, p99_ms;
} game_targets;

typedef struct {
  const char *blurb; /* may be empty */
  game_goal goal;
  game_targets targets;
  struct {
    int place, from_tick;
  } gallery;
} game_about;

/* For one of ours or a maker's, with defaults where it says nothing. It lasts until the program
 * ends, which a mistake in the file makes it do. */
const game_about *about_game(const th_game *game);

#endif
