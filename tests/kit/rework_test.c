/* Changing a running game from outside, as the window and the studio do. */
#include "host/kit/rework.h"

#include "engine/console.h"
#include "tests/support/harness.h"
#include "tests/support/probe.h"

TEST(a_play_starts_again_in_its_mode_while_the_game_has_that_mode) {
  static th_game_mode modes[] = {{"CALM"}, {"WILD"}, {0}};
  static const th_showcase showcase = {.modes = modes};
  probe_start(&th_board_xiao_s3, (th_game){.showcase = &showcase});
  th_console_play(0, 1, th_start_at(0, 1));
  rework_start_play();
  assert_int_equal(th_mode(), 1);
  rework_note_crash();
  rework_start_play();
  assert_int_equal(th_mode(), 1);
  modes[1] = modes[2];
  rework_start_play();
  assert_int_equal(th_mode(), 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_play_starts_again_in_its_mode_while_the_game_has_that_mode),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
