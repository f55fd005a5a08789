/* Gear Hop's rules, each tried on a flat stage with one or two things put on it. */
#include "games/gear-hop/gear_hop.h"
#include "tests/support/harness.h"

#include <string.h>

enum { GROUND_ROW = 12, FLOOR = GROUND_ROW * HOP_TILE, START = 6, DASH = TH_RIGHT | TH_B };

static hop_state *game;
static hop_robot *robot;

static void flat_stage(void) {
  game = harness_start(&gear_hop_game, 1, 1);
  robot = &game->robot;
  memset(game->actors, 0, sizeof game->actors);
  for (int row = 0; row < HOP_ROWS; row++) {
    memset(game->cells[row], row < GROUND_ROW ? HOP_AIR : HOP_GROUND, HOP_COLUMNS);
  }
  hop_enter_phase(game, HOP_PLAYING);
  harness_hold(0, 1);
}

/* `height` 1 is the row that the robot stands in. */
static void put(int column, int height, const char *cells) {
  for (int i = 0; cells[i]; i++) {
    game->cells[GROUND_ROW - height][column + i] = cells[i];
  }
}

static hop_actor *put_actor(int column, int height, const char *cells) {
  put(column, height, cells);
  hop_add_actor(game, column, GROUND_ROW - height);
  return &game->actors[TH_POOL_ALIVE(game->actors) - 1];
}

static void dig_pit(int column) {
  put(column, 0, "........");
  put(column, -1, "........");
}

static int altitude(void) { return FLOOR - HOP_ROBOT_HEIGHT - th_whole(robot->y); }

static void drop_from(int pixels) {
  robot->y -= TH_FIX(pixels);
  robot->grounded = robot->coyote_ticks = 0;
}

static int highest_while(unsigned buttons, int ticks) {
  int highest = 0;
  for (int i = 0; i < ticks; i++) {
    harness_hold(buttons, 1);
    highest = th_max(highest, altitude());
  }
  return highest;
}

/* ---- Moving ---- */

TEST(the_robot_moves_on_the_first_tick_and_runs_faster_than_it_walks) {
  game = harness_start(&gear_hop_game, 1, 0);
  th_fix x = game->robot.x;
  harness_hold(TH_RIGHT, 1);
  assert_true(game->robot.x > x);
  harness_hold(TH_RIGHT, 20);
  assert_int_equal(game->robot.speed_x, HOP_WALK_SPEED);
  harness_hold(DASH, 12);
  assert_int_equal(game->robot.speed_x, HOP_RUN_SPEED);
  harness_hold(TH_LEFT, 2);
  assert_true(game->robot.skidding);
}

TEST(a_jump_grows_with_the_hold_and_the_run_up) {
  flat_stage();
  harness_hold(TH_A, 2);
  assert_between(highest_while(0, 40), HOP_TILE, 2 * HOP_TILE - 1);
  assert_between(highest_while(TH_A, 60), 3 * HOP_TILE, 4 * HOP_TILE - 1);
  harness_hold(DASH, 40);
  assert_between(highest_while(DASH | TH_A, 60), 4 * HOP_TILE, 5 * HOP_TILE - 1);
}

TEST(a_leap_keeps_its_speed_without_the_run_button) {
  flat_stage();
  harness_hold(DASH, 30);
  harness_hold(DASH | TH_A, 1);
  harness_hold(TH_RIGHT | TH_A, 30);
  assert_int_equal(robot->speed_x, HOP_RUN_SPEED);
}

static bool jumps_if_pressed_early(int ticks) {
  int fall_ticks = 0;
  flat_stage();
  for (drop_from(60); !robot->grounded; fall_ticks++) {
    harness_hold(0, 1);
  }
  flat_stage();
  drop_from(60);
  harness_hold(0, fall_ticks - ticks);
  harness_hold(TH_A, ticks + 1);
  return robot->speed_y < 0;
}

TEST(a_jump_pressed_up_to_seven_ticks_before_landing_happens) {
  assert_true(jumps_if_pressed_early(1));
  assert_true(jumps_if_pressed_early(7));
  assert_false(jumps_if_pressed_early(8));
}

static bool jumps_if_pressed_late(int ticks) {
  flat_stage();
  dig_pit(START + 2);
  while (robot->grounded) {
    harness_hold(TH_RIGHT, 1);
  }
  harness_hold(TH_RIGHT, ticks - 1);
  harness_hold(TH_RIGHT | TH_A, 1);
  return robot->speed_y < 0;
}

TEST(a_jump_pressed_up_to_five_ticks_after_a_ledge_happens) {
  assert_true(jumps_if_pressed_late(5));
  assert_false(jumps_if_pressed_late(6));
}

TEST(there_is_no_second_jump_in_the_air) {
  flat_stage();
  harness_tap(TH_A);
  int speed = robot->speed_y;
  harness_hold(TH_A, 1);
  assert_true(robot->speed_y > speed);
}

TEST(a_plank_is_solid_from_above_only) {
  flat_stage();
  put(START, 2, "=");
  harness_hold(TH_A, 60);
  assert_int_equal(altitude(), 2 * HOP_TILE);
}

TEST(a_head_slips_round_a_corner) {
  flat_stage();
  put(START + 1, 3, "X");
  robot->x = TH_FIX((START + 1) * HOP_TILE - HOP_ROBOT_WIDTH + 3);
  assert_true(highest_while(TH_A, 40) >= 3 * HOP_TILE);
}

TEST(random_play_never_ends_up_inside_a_wall) {
  testing_seed(7);
  for (int level = 1; level <= HOP_LEVELS; level++) {
    game = harness_start(&gear_hop_game, level, level);
    for (int move = 0; move < 150 && harness_playing(); move++) {
      game->hearts = HOP_HEARTS;
      unsigned steering = testing_random(0, 3) ? TH_RIGHT : TH_LEFT;
      harness_hold(steering | (testing_random(0, 255) & (TH_A | TH_B)), testing_random(1, 20));
      th_area box = hop_robot_box(&game->robot);
      for (int corner = 0; corner < 4 && game->phase == HOP_PLAYING; corner++) {
        assert_false(hop_is_solid(hop_cell(game, hop_tile_of(box.x + corner % 2 * (box.width - 1)),
                                           hop_tile_of(box.y + corner / 2 * (box.height - 1)))));
      }
    }
  }
}

/* ---- Machines ---- */

TEST(ferries_and_lifts_carry_the_robot) {
  flat_stage();
  put(START, 3, "|");
  put(START, 4, "|");
  put(START + 21, 2, "-----");
  hop_actor *platforms[2];
  platforms[0] = put_actor(START, 2, "L");
  platforms[1] = put_actor(START + 20, 2, "M");
  for (int i = 0; i < TH_COUNT(platforms); i++) {
    hop_actor *platform = platforms[i];
    robot->x = TH_FIX(platform->x);
    harness_hold(0, 1);
    *robot = (hop_robot){.x = TH_FIX(platform->x + 8), .y = TH_FIX(platform->y - 16)};
    harness_hold(0, 10);
    int offset = th_whole(robot->x) - platform->x, travelled = 0;
    for (int tick = 0; tick < platform->period; tick++) {
      int before = platform->x + platform->y;
      harness_hold(0, 1);
      travelled += th_abs(platform->x + platform->y - before);
      assert_int_equal(th_whole(robot->x) - platform->x, offset);
      assert_int_equal(th_whole(robot->y) + HOP_ROBOT_HEIGHT, platform->y);
    }
    assert_true(travelled >= 4 * HOP_TILE);
  }
}

TEST(a_slab_gives_way_and_comes_back) {
  flat_stage();
  put_actor(START, 2, "%");
  drop_from(2 * HOP_TILE);
  harness_hold(0, HOP_SLAB_HOLDS - 2);
  assert_int_equal(altitude(), 2 * HOP_TILE);
  harness_hold(0, 180);
  assert_int_equal(altitude(), 0);
  harness_hold(TH_A, 45);
  assert_int_equal(altitude(), 2 * HOP_TILE);
}

TEST(a_spring_climbs_seven_tiles) {
  flat_stage();
  put_actor(START, 1, "T");
  assert_between(highest_while(0, 50), 7 * HOP_TILE, 8 * HOP_TILE);
}

TEST(a_belt_moves_a_standing_robot) {
  flat_stage();
  put(START - 2, 0, "<<<");
  th_fix x = robot->x;
  harness_hold(0, 20);
  assert_int_equal(th_whole(x - robot->x), 15);
}

/* ---- Prizes and harm ---- */

TEST(gears_and_blocks_give_once) {
  flat_stage();
  put(START, 2, "o");
  put(START, 4, "?");
  for (int jump = 0; jump < 2; jump++) {
    harness_hold(TH_A, 50);
    harness_hold(0, 4);
  }
  assert_int_equal(harness_count("gear"), 2);
  assert_int_equal(game->gears, 2);
  put(START, 4, "!");
  game->hearts = 1;
  harness_hold(TH_A, 50);
  assert_int_equal(game->hearts, 2);
}

static void drop_on(const char *enemy) {
  flat_stage();
  put_actor(START, 1, enemy)->reach_x = 0;
  drop_from(2 * HOP_TILE);
}

TEST(a_stomp_bounces_and_higher_with_the_button_held) {
  drop_on("b");
  assert_true(harness_hold_until(0, "stomp kind=beetle", 30));
  int low = highest_while(0, 40);
  assert_int_equal(game->hearts, HOP_HEARTS);
  drop_on("b");
  assert_true(harness_hold_until(TH_A, "stomp", 30));
  assert_true(highest_while(TH_A, 40) > low + 2 * HOP_TILE);
}

TEST(a_burr_cannot_be_stomped) {
  drop_on("p");
  assert_true(harness_hold_until(0, "hurt cause=burr", 30));
  assert_int_equal(harness_count("stomp"), 0);
}

TEST(enemies_and_hazards_each_take_one_heart) {
  static const char *const dangers[] = {"b", "d", "f", "^", "V", "P"};
  for (int i = 0; i < TH_COUNT(dangers); i++) {
    flat_stage();
    put(START - 1, 1, "X.X");
    put(START, 1, dangers[i]);
    hop_add_actor(game, START, GROUND_ROW - 1);
    game->actors[0].reach_y = 0;
    assert_true(harness_hold_until(0, "hurt", 200));
    harness_hold(0, 60);
    assert_int_equal(game->hearts, HOP_HEARTS - 1);
  }
}

TEST(a_pit_costs_a_heart_and_leads_back_to_the_checkpoint) {
  flat_stage();
  put(START + 3, 1, "C");
  dig_pit(START + 6);
  game->hearts--; /* the checkpoint gives it back */
  assert_true(harness_hold_until(TH_RIGHT, "death cause=pit", 200));
  assert_int_equal(harness_count("checkpoint"), 1);
  assert_int_equal(harness_field("death", "hearts"), HOP_HEARTS - 1);
  harness_hold(0, 100);
  assert_int_equal(game->hearts, HOP_HEARTS - 1);
  assert_int_equal(hop_tile_of(th_whole(robot->x)), START + 3);
  assert_true(harness_hold_until(TH_RIGHT, "lost", 600));
  assert_int_equal(harness_count("death"), HOP_HEARTS);
}

/* ---- The later levels' things ---- */

TEST(ice_takes_longer_to_stop_on) {
  int slid[2];
  for (int icy = 0; icy < 2; icy++) {
    flat_stage();
    if (icy) put(START, 0, "____________________");
    harness_hold(DASH, 100);
    th_fix x = robot->x;
    harness_hold(0, 100);
    slid[icy] = robot->x - x;
  }
  assert_true(slid[1] > 3 * slid[0]);
}

TEST(an_updraft_lifts_the_robot_past_its_top) {
  flat_stage();
  put_actor(START, 7, "A");
  assert_between(highest_while(0, 90), 7 * HOP_TILE, 9 * HOP_TILE);
}

TEST(a_firefly_gives_one_jump_in_the_air) {
  flat_stage();
  put_actor(START, 3, "j");
  harness_hold(TH_A, 18);
  harness_hold(0, 2);
  assert_between(highest_while(TH_A, 22), 6 * HOP_TILE, 7 * HOP_TILE);
  harness_hold(0, 2);
  harness_hold(TH_A, 1);
  assert_true(robot->speed_y > 0);
}

TEST(each_jump_flips_the_panels) {
  flat_stage();
  put_actor(START, 2, "2");
  harness_hold(TH_A, 60);
  assert_int_equal(altitude(), 2 * HOP_TILE);
  harness_hold(0, 2);
  harness_hold(TH_A, 70);
  assert_int_equal(altitude(), 0);
}

TEST(a_stalactite_misses_a_runner_and_hits_one_who_stops_under_it) {
  for (int stops = 0; stops < 2; stops++) {
    flat_stage();
    const hop_actor *drip = put_actor(START + 8, 6, "Y");
    while (th_whole(robot->x) < drip->x - HOP_TILE) {
      harness_hold(DASH, 1);
    }
    assert_int_equal(harness_hold_until(stops ? 0 : DASH, "hurt cause=stalactite", 60), stops);
  }
}

TEST(secrets_open_to_a_touch_or_a_knock_from_below) {
  flat_stage();
  put(START, 3, "H");
  put(START + 2, 1, "&&$#");
  assert_true(highest_while(TH_A, 50) < 2 * HOP_TILE);
  assert_int_equal(game->cells[GROUND_ROW - 3][START], HOP_EMPTY_BLOCK);
  assert_true(harness_hold_until(TH_RIGHT, "jewel", 60));
  assert_int_equal(harness_count("secret"), 2);
}

TEST(the_runaway_cog_catches_a_robot_that_stops_but_not_one_that_walks) {
  game = harness_start(&gear_hop_game, 1, 13);
  assert_false(harness_hold_until(TH_RIGHT, "death", 120));
  assert_true(harness_hold_until(0, "death cause=cog", 120));
}

TEST(a_boss_shuts_the_robot_in_and_can_be_stomped_only_when_dazed) {
  for (int level = HOP_WORLD_LEVELS; level <= HOP_LEVELS; level += HOP_WORLD_LEVELS) {
    game = harness_start(&gear_hop_game, 1, level);
    robot = &game->robot;
    for (int tick = 0; !hop_in_fight(game); tick++) {
      assert_true(tick < 300);
      harness_hold(DASH, 1);
    }
    for (int tick = 0; !game->boss.hits; tick++) {
      assert_true(tick < 900);
      *robot = (hop_robot){.x = game->boss.x + TH_FIX(8),
                           .y = game->boss.y - TH_FIX(HOP_ROBOT_HEIGHT),
                           .speed_y = TH_FIX(2),
                           .safe_ticks = 2};
      harness_hold(0, 1);
      assert_true(!game->boss.hits || tick > 100);
    }
    assert_true(hop_is_solid(hop_cell(game, hop_tile_of(game->boss.left) - 1, 2 + HOP_ROWS / 2)));
    assert_true(harness_hold_until(0, "lost", 3600));
  }
}

/* ---- Progress ---- */

static void clear_level_with(int gears, int ticks) {
  game->gears = gears;
  game->level_ticks = ticks - 1;
  game->robot.x = TH_FIX(game->flag_column * HOP_TILE);
  game->robot.y = TH_FIX(HOP_LEVEL_HEIGHT / 2);
  assert_true(harness_hold_until(TH_RIGHT, "cleared", 1));
}

TEST(the_level_reached_and_the_records_are_saved) {
  game = harness_start(&gear_hop_game, 1, 0);
  clear_level_with(5, 900);
  game = harness_restart(1, 1);
  clear_level_with(9, 1200);
  game = harness_restart(1, 1);
  clear_level_with(2, 800);
  game = harness_restart(1, 0);
  assert_int_equal(game->level, 2);
  assert_int_equal(game->save.records[0].ticks, 800);
  assert_int_equal(game->save.records[0].gears, 9);
}

TEST(only_reached_levels_can_be_chosen_and_only_before_moving) {
  game = harness_start(&gear_hop_game, 1, 0);
  harness_tap(TH_UP);
  assert_int_equal(game->level, 1);
  clear_level_with(0, 900);
  game = harness_restart(1, 0);
  harness_tap(TH_UP);
  assert_int_equal(game->level, 1);
  harness_tap(TH_DOWN);
  assert_int_equal(game->level, 2);
  harness_tap(TH_RIGHT);
  harness_tap(TH_DOWN);
  assert_int_equal(game->level, 2);
}

/* The bytes that the first release saved after a play that cleared its levels 1 to 4. */
static const uint8_t released_save[] = {252, 2, 61, 3,  10, 3,  244, 2, 0, 0,
                                        0,   0, 28, 22, 26, 25, 0,   0, 5, 5};

static void save_at_once(void *state, const th_input *input) {
  (void)state, (void)input;
  th_save();
}

static void start_with_released_save(const uint8_t *bytes) {
  static th_game released;
  released = gear_hop_game;
  released.saved_size = sizeof released_save;
  released.update = save_at_once;
  memcpy(harness_start(&released, 1, 0), bytes, sizeof released_save);
  harness_hold(0, 1);
  released = gear_hop_game;
  game = harness_restart(1, 0);
}

TEST(a_released_save_keeps_its_records_and_its_place) {
  static const int levels[] = {1, 2, 8, 9};
  hop_first_save first;
  memcpy(&first, released_save, sizeof first);
  start_with_released_save(released_save);
  assert_string_equal(hop_level_of(game)->name, "BELT WORKS");
  assert_int_equal(game->save.reached, game->level);
  for (int i = 0; i < TH_COUNT(levels); i++) {
    assert_int_not_equal(first.best_ticks[i], 0);
    assert_int_equal(game->save.records[levels[i] - 1].ticks, first.best_ticks[i]);
    assert_int_equal(game->save.records[levels[i] - 1].gears, first.best_gears[i]);
  }
  first.best_ticks[HOP_FIRST_LEVELS - 1] = 900;
  first.reached = HOP_FIRST_LEVELS;
  first.resume = 1;
  start_with_released_save((const uint8_t *)&first);
  assert_int_equal(game->save.reached, HOP_LEVELS);
  assert_int_equal(game->level, 1);
}

TEST(the_released_levels_hold_as_many_gears_as_they_did) {
  static const int levels[][2] = {{1, 36}, {2, 34}, {8, 37}, {9, 31}, {15, 34}, {20, 29}};
  for (int i = 0; i < TH_COUNT(levels); i++) {
    assert_int_equal(hop_gears_in(levels[i][0]), levels[i][1]);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_robot_moves_on_the_first_tick_and_runs_faster_than_it_walks),
      cmocka_unit_test(a_jump_grows_with_the_hold_and_the_run_up),
      cmocka_unit_test(a_leap_keeps_its_speed_without_the_run_button),
      cmocka_unit_test(a_jump_pressed_up_to_seven_ticks_before_landing_happens),
      cmocka_unit_test(a_jump_pressed_up_to_five_ticks_after_a_ledge_happens),
      cmocka_unit_test(there_is_no_second_jump_in_the_air),
      cmocka_unit_test(a_plank_is_solid_from_above_only),
      cmocka_unit_test(a_head_slips_round_a_corner),
      cmocka_unit_test(random_play_never_ends_up_inside_a_wall),
      cmocka_unit_test(ferries_and_lifts_carry_the_robot),
      cmocka_unit_test(a_slab_gives_way_and_comes_back),
      cmocka_unit_test(a_spring_climbs_seven_tiles),
      cmocka_unit_test(a_belt_moves_a_standing_robot),
      cmocka_unit_test(gears_and_blocks_give_once),
      cmocka_unit_test(a_stomp_bounces_and_higher_with_the_button_held),
      cmocka_unit_test(a_burr_cannot_be_stomped),
      cmocka_unit_test(enemies_and_hazards_each_take_one_heart),
      cmocka_unit_test(a_pit_costs_a_heart_and_leads_back_to_the_checkpoint),
      cmocka_unit_test(ice_takes_longer_to_stop_on),
      cmocka_unit_test(an_updraft_lifts_the_robot_past_its_top),
      cmocka_unit_test(a_firefly_gives_one_jump_in_the_air),
      cmocka_unit_test(each_jump_flips_the_panels),
      cmocka_unit_test(a_stalactite_misses_a_runner_and_hits_one_who_stops_under_it),
      cmocka_unit_test(secrets_open_to_a_touch_or_a_knock_from_below),
      cmocka_unit_test(the_runaway_cog_catches_a_robot_that_stops_but_not_one_that_walks),
      cmocka_unit_test(a_boss_shuts_the_robot_in_and_can_be_stomped_only_when_dazed),
      cmocka_unit_test(the_level_reached_and_the_records_are_saved),
      cmocka_unit_test(only_reached_levels_can_be_chosen_and_only_before_moving),
      cmocka_unit_test(a_released_save_keeps_its_records_and_its_place),
      cmocka_unit_test(the_released_levels_hold_as_many_gears_as_they_did),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
