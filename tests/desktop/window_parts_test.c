/* What the window is made of, without a display: keys, controllers, the clock, sound and layout. */
#include "boards/boards.h"
#include "host/desktop/ticker.h"
#include "host/window/body.h"
#include "host/window/hands.h"
#include "host/window/speaker.h"
#include "tests/support/testing.h"

#define SECOND UINT64_C(1000000000)

static void key(hands *player, SDL_Scancode code, bool down) {
  SDL_KeyboardEvent event = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down,
                             .keysym.scancode = code};
  hands_event(player, &(SDL_Event){.key = event});
}

TEST(a_tap_between_ticks_is_held_for_one) {
  hands player = {&th_board_xiao_s3};
  key(&player, SDL_SCANCODE_Z, true);
  key(&player, SDL_SCANCODE_Z, false);
  assert_int_equal(hands_take(&player).held, TH_A);
  assert_int_equal(hands_take(&player).held, 0);
}

TEST(keys_are_released_when_focus_is_lost) {
  hands player = {&th_board_xiao_s3};
  key(&player, SDL_SCANCODE_RIGHT, true);
  hands_take(&player);
  assert_int_equal(hands_take(&player).held, TH_RIGHT);
  hands_event(&player,
              &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
  assert_int_equal(hands_take(&player).held, 0);
}

TEST(a_board_gets_only_its_own_buttons_and_start) {
  hands player = {&th_board_ch32v003};
  key(&player, SDL_SCANCODE_X, true);
  key(&player, SDL_SCANCODE_RETURN, true);
  assert_int_equal(hands_take(&player).held, TH_START);
}

TEST(arrows_move_a_stick_and_shift_creeps) {
  hands player = {&th_board_xiao_s3_sense};
  key(&player, SDL_SCANCODE_LEFT, true);
  th_controls controls = hands_take(&player);
  assert_true(controls.held == 0 && controls.x == -100 && controls.y == 0);
  key(&player, SDL_SCANCODE_LSHIFT, true);
  assert_int_equal(hands_take(&player).x, -HANDS_CREEP);
  player.turned = true;
  assert_int_equal(hands_take(&player).y, -HANDS_CREEP);
}

static th_controls after_events(hands *player) {
  for (SDL_Event event; SDL_PollEvent(&event);) {
    hands_event(player, &event);
  }
  return hands_take(player);
}

TEST(a_controller_can_be_plugged_in_and_pulled_out) {
  assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
  hands player = {&th_board_xiao_s3};
  int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                        SDL_CONTROLLER_BUTTON_MAX, 0);
  SDL_Joystick *pad = SDL_JoystickOpen(index);
  assert_int_equal(after_events(&player).held, 0);
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MIN);
  assert_int_equal(after_events(&player).held, TH_A | TH_LEFT);
  player.board = &th_board_xiao_s3_sense;
  assert_int_equal(after_events(&player).x, -100);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 3000);
  assert_int_equal(after_events(&player).x, 0);
  SDL_JoystickDetachVirtual(index);
  assert_int_equal(after_events(&player).held, 0);
  hands_close(&player);
  SDL_Quit();
}

TEST(ticks_follow_the_clock_at_any_refresh_rate) {
  static const int rates[] = {24, 50, 60, 75, 144, 240};
  for (int i = 0; i < TH_COUNT(rates); i++) {
    ticker clock = {.origin = 5};
    int ticks = 0;
    for (uint64_t frame = 0; frame <= 100u * rates[i]; frame++) {
      ticks += ticker_take(&clock, 5 + frame * SECOND / rates[i]);
    }
    assert_int_equal(ticks, 100 * TH_TICKS_PER_SECOND + 1);
  }
}

TEST(a_long_gap_is_not_caught_up) {
  ticker clock = {0};
  assert_int_equal(ticker_take(&clock, 60 * SECOND), TICKER_CATCH_UP_MAX);
  assert_int_equal(ticker_take(&clock, 60 * SECOND + 1), 0);
  assert_int_equal(ticker_take(&clock, 60 * SECOND + SECOND / 50), 1);
}

TEST(sound_builds_no_backlog_and_needs_no_device) {
  static const int16_t samples[368];
  static const char *const drivers[] = {"dummy", "there is none"};
  for (int i = 0; i < TH_COUNT(drivers); i++) {
    SDL_setenv("SDL_AUDIODRIVER", drivers[i], true);
    speaker output = speaker_open();
    assert_int_equal(output.device != 0, i == 0);
    for (int tick = 0; tick < 600; tick++) {
      speaker_play(&output, samples, TH_COUNT(samples));
    }
    assert_between(speaker_backlog(&output), 0, SPEAKER_BACKLOG_SAMPLES_MAX);
    speaker_close(&output);
  }
  SDL_Quit();
}

static void check_layout(const th_board *board, bool turned, bool slim) {
  body_layout body = body_lay_out(board, turned, slim);
  unsigned shown = 0;
  for (const body_part *part = body.parts; part < body.parts + body.part_count; part++) {
    th_area area = part->area, shell = body.shell;
    assert_between(area.x, shell.x, shell.x + shell.width - area.width);
    assert_between(area.y, shell.y, shell.y + shell.height - area.height);
    assert_false(th_overlap(area, body.bezel));
    for (const body_part *other = body.parts; other < part; other++) {
      assert_false(th_overlap(area, other->area));
    }
    shown |= part->control;
  }
  for (const th_button *button = board->buttons; button->name; button++) {
    assert_true(shown & button->control);
  }
}

TEST(every_button_of_every_board_has_its_own_place_on_the_body) {
  for (int i = 0; i < th_board_count; i++) {
    for (int slim = 0; slim < 2; slim++) {
      check_layout(th_boards[i], false, slim);
      check_layout(th_boards[i], true, slim);
    }
  }
}

TEST(arrows_press_the_buttons_of_a_board_with_no_directions) {
  const th_game climber = {.actions = (const th_action[]){{TH_UP | TH_DOWN, "CLIMB"}, {0}}};
  th_fit fit;
  assert_true(th_fit_game(&climber, &th_board_stick_s3, &fit, NULL));
  assert_int_equal(grip_arrows_as_buttons(&fit, TH_DOWN, false), TH_B);
  assert_int_equal(grip_arrows_as_buttons(&fit, TH_LEFT, true), TH_B);
  assert_int_equal(grip_arrows_as_buttons(&fit, TH_LEFT, false), 0);
  assert_int_equal(grip_arrows_as_buttons(NULL, TH_LEFT, false), TH_A);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_tap_between_ticks_is_held_for_one),
      cmocka_unit_test(keys_are_released_when_focus_is_lost),
      cmocka_unit_test(a_board_gets_only_its_own_buttons_and_start),
      cmocka_unit_test(arrows_move_a_stick_and_shift_creeps),
      cmocka_unit_test(arrows_press_the_buttons_of_a_board_with_no_directions),
      cmocka_unit_test(a_controller_can_be_plugged_in_and_pulled_out),
      cmocka_unit_test(ticks_follow_the_clock_at_any_refresh_rate),
      cmocka_unit_test(a_long_gap_is_not_caught_up),
      cmocka_unit_test(sound_builds_no_backlog_and_needs_no_device),
      cmocka_unit_test(every_button_of_every_board_has_its_own_place_on_the_body),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
