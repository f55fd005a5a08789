/* Our games' rules for two copies of a save. */
#include "engine/catalog.h"
#include "engine/play/play.h"
#include "host/lookup.h"
#include "tests/support/harness.h"

#include <string.h>

enum { BYTES_MAX = 4096 };
typedef struct {
  _Alignas(8) uint8_t bytes[BYTES_MAX];
} copy;

static copy merged(const th_game *game, copy ours, const copy *theirs) {
  game->save_rules->merge(ours.bytes, theirs->bytes);
  return ours;
}

static copy after_playing_from(const th_game *game, int start, uint32_t seed) {
  enum { TICKS = 70 * TH_TICKS_PER_SECOND };
  if (game->showcase && game->showcase->core)
    harness_start_on(&th_board_xiao_s3, game, seed, start); /* a core makes no progress */
  else
    harness_start(game, seed, start);
  for (int tick = 0; tick < TICKS && th_console_status().screen == TH_SCREEN_PLAY; tick++) {
    harness_clear_log();
    th_console_tick(th_console_autoplay());
  }
  copy saved = {0};
  memcpy(saved.bytes, harness_state(), game->saved_size);
  return saved;
}

/* In the first mode, or if that saves nothing, the second. */
static copy after_playing(const th_game *game, int level, uint32_t seed) {
  const copy blank = {0}, saved = after_playing_from(game, level, seed);
  if (memcmp(saved.bytes, blank.bytes, BYTES_MAX) != 0 || level) return saved;
  return after_playing_from(game, th_start_at(level, 1), seed);
}

#define assert_same(a, b) assert_memory_equal((a).bytes, (b).bytes, BYTES_MAX)

TEST(every_game_that_saves_has_rules_that_lose_nothing_to_a_blank_or_to_a_part_of_itself) {
  for (int i = 0; i < th_game_count; i++) {
    const th_game *game = th_games[i];
    if (!game->saved_size) continue;
    assert_true(game->save_rules && game->save_rules->merge && game->save_rules->describe);
    const copy blank = {0}, a = after_playing(game, 0, 1), b = after_playing(game, 2, 2);
    assert_memory_not_equal(a.bytes, blank.bytes, BYTES_MAX);
    const copy both = merged(game, a, &b);
    const copy results[][2] = {{merged(game, a, &blank), a},
                               {merged(game, blank, &a), a},
                               {merged(game, both, &a), both},
                               {merged(game, both, &b), both},
                               {merged(game, b, &a), both}};
    for (int k = 0; k < TH_COUNT(results); k++) {
      assert_same(results[k][0], results[k][1]);
    }
  }
}

TEST(times_from_different_levels_are_both_kept) {
  static const char *const names[] = {"gear-hop", "stealth"};
  for (int i = 0; i < TH_COUNT(names); i++) {
    const th_game *game = find_game(names[i]);
    if (!game) continue;
    const copy early = after_playing(game, 1, 1), late = after_playing(game, game->levels - 1, 1);
    const copy both = merged(game, early, &late);
    assert_memory_not_equal(both.bytes, early.bytes, BYTES_MAX);
    assert_memory_not_equal(both.bytes, late.bytes, BYTES_MAX);
  }
}

TEST(rules_stay_within_any_bytes_that_a_file_may_hold) {
  testing_seed(1);
  for (int round = 0; round < 20 * th_game_count; round++) {
    const th_game *game = th_games[round % th_game_count];
    if (!game->saved_size) continue;
    copy a = {0}, b = {0};
    for (int at = 0; at < game->saved_size; at++) {
      a.bytes[at] = (uint8_t)testing_random(0, UINT8_MAX);
      b.bytes[at] = (uint8_t)testing_random(0, round % 2 ? 1 : UINT8_MAX);
    }
    const copy both = merged(game, a, &b), twice = merged(game, both, &b);
    assert_same(both, twice);
    assert_memory_equal(both.bytes + game->saved_size, a.bytes + game->saved_size,
                        BYTES_MAX - game->saved_size);
    char text[16];
    game->save_rules->describe(both.bytes, text, sizeof text);
    assert_in_range(strlen(text), 1, sizeof text - 1);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(
          every_game_that_saves_has_rules_that_lose_nothing_to_a_blank_or_to_a_part_of_itself),
      cmocka_unit_test(times_from_different_levels_are_both_kept),
      cmocka_unit_test(rules_stay_within_any_bytes_that_a_file_may_hold),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
