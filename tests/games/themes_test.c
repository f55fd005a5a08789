/* The main themes last a minute before they come round, and their tracks come round together. */
#include "engine/audio/sound.h"
#include "host/lookup.h"
#include "tests/support/harness.h"

#include <string.h>

enum { MINUTE = 60 * TH_TICKS_PER_SECOND, HEARD = 3 * MINUTE };

/* The ticks after which all of the tune that is playing repeats itself. */
static int period_of_the_tune(void) {
  static uint8_t pitches[HEARD][TH_TRACKS];
  const th_tune *tune = th_sound_tune();
  th_music(NULL);
  th_music(tune);
  for (int tick = 0; tick < HEARD; tick++) {
    th_tone tones[TH_VOICES];
    th_sound_step(tones);
    for (int track = 0; track < TH_TRACKS; track++)
      pitches[tick][track] = tones[track].pitch;
  }
  int period = 1;
  while (memcmp(pitches, pitches + period, (HEARD - period) * sizeof pitches[0]) != 0)
    period++;
  return period;
}

TEST(each_theme_lasts_a_minute_and_stays_in_step) {
  static const struct {
    const char *game;
    int level;
    const char *after;
  } themes[] = {{"quest", 1},           {"quest", 2},
                {"quest", 3},           {"quest", 4},
                {"quest", 5},           {"quest", 2, "encounter"},
                {"sky-duel", 1},        {"sky-duel", 5},
                {"circuit-defense", 1}, {"circuit-defense", 5, "call"},
                {"space-shooter", 1},   {"space-shooter", 11},
                {"space-shooter", 21},  {"space-shooter", 10},
                {"blocks", 1},          {"blocks", 6},
                {"skythread", 1},       {"gear-hop", 1},
                {"gear-hop", 8},        {"gear-hop", 13},
                {"gear-hop", 15},       {"raycaster", 1},
                {"raycaster", 4},       {"raycaster", 5},
                {"raycaster", 9}};
  for (int i = 0; i < TH_COUNT(themes); i++) {
    const th_game *game = find_game(themes[i].game);
    if (!game) continue;
    assert_non_null(game->showcase->title_tune);
    harness_start_on(&th_board_amoled_1_8, game, 1, themes[i].level);
    if (themes[i].after) assert_true(harness_autoplay_until(themes[i].after, MINUTE));
    harness_hold(0, 45);
    int period = period_of_the_tune();
    if (period < MINUTE || period > HEARD / 2)
      fail_msg("%s, level %d: %d ticks", game->name, themes[i].level, period);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(each_theme_lasts_a_minute_and_stays_in_step)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
