/* Quest opens what the first release saved, when its world ended with the Shade King. That release
 * wrote the samples. */
#include "engine/play/scoreboard.h"
#include "engine/saves/store.h"
#include "games/quest/quest.h"
#include "tests/support/harness.h"

#include <stdio.h>

enum { MINUTE = 60 * TH_TICKS_PER_SECOND, RELEASED_SIZE = 44 };

/* A sample ends with its newest record. */
static quest_state *open_sample(const char *name) {
  struct {
    th_record record;
    uint8_t data[RELEASED_SIZE];
  } last;
  char path[256];
  snprintf(path, sizeof path, "%s/tests/saves/samples/quest-%s.sav", THIMBLE_SOURCE_DIR, name);
  FILE *file = fopen(path, "rb");
  assert_non_null(file);
  assert_int_equal(fseek(file, -(long)sizeof last, SEEK_END), 0);
  assert_int_equal(fread(&last, sizeof last, 1, file), 1);
  fclose(file);
  assert_int_equal(last.record.size, RELEASED_SIZE);
  harness_start(&quest_game, 1, QUEST_CHAPTER_FOREST);
  th_store_write("quest", last.record.version, last.record.best, last.data, RELEASED_SIZE);
  return harness_restart(1, 0);
}

TEST(a_journey_in_the_cave_goes_on_with_all_that_it_had) {
  const quest_journey *hero = &open_sample("cave")->hero;
  assert_int_equal(harness_play().score, 3883);
  assert_int_equal(hero->map, QUEST_GALLERY);
  assert_int_equal(hero->level, 7);
  assert_int_equal(hero->gold, 197);
  assert_int_equal(hero->potions, 6);
  assert_int_equal(hero->visited, 0x0FFF);
  assert_int_equal(quest_secrets_found(hero), 8);
  assert_int_equal(quest_max_health(hero), 80);
  assert_int_equal(quest_max_magic(hero), 21);
  assert_int_equal(quest_attack(hero), 21);
  assert_int_equal(quest_defense(hero), 10);
  assert_int_equal(th_play_standing.medals, 1);
  assert_true(harness_autoplay_until("level level=4", 4 * MINUTE));
}

TEST(a_beaten_king_stays_beaten_and_the_feast_leads_on) {
  const quest_state *state = open_sample("king");
  assert_true(harness_autoplay_until("level level=4", MINUTE));
  assert_int_equal(harness_count("encounter"), 0);
  assert_true(state->saved.king_ticks > 26000);
}

TEST(a_finished_story_keeps_its_time_and_goes_on_in_the_fen) {
  const quest_state *state = open_sample("won");
  assert_between(state->saved.king_ticks, 27000, 27764);
  assert_int_equal(th_best(), 8928);
  assert_int_equal(th_play_standing.medals, 3);
  assert_int_equal(state->talk.speech, SAY_GO_ON);
  assert_true(harness_autoplay_until("push", 3 * MINUTE));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_journey_in_the_cave_goes_on_with_all_that_it_had),
      cmocka_unit_test(a_beaten_king_stays_beaten_and_the_feast_leads_on),
      cmocka_unit_test(a_finished_story_keeps_its_time_and_goes_on_in_the_fen),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
