/* Slagworks' rules, most of them tried in an empty room. */
#include "raycaster_stage.h"

enum { SECOND = TH_TICKS_PER_SECOND };

/* ---- Moving ---- */

TEST(the_pad_walks_and_turns_and_strafes_with_b) {
  empty_room();
  th_point start = player->at;
  harness_hold(TH_UP, SECOND);
  assert_between(player->at.x - start.x, RAY_CELL * 28 / 10, 3 * RAY_CELL);
  assert_int_equal(player->at.y, start.y);
  harness_hold(TH_B | TH_RIGHT, SECOND);
  assert_int_equal(player->heading, 0);
  assert_between(player->at.y - start.y, 2 * RAY_CELL, 3 * RAY_CELL);
  assert_false(player->map_open);
  harness_hold(0, 4);
  harness_tap(TH_RIGHT);
  assert_between(player->heading, 1, TH_DEGREES(2));
  harness_hold(TH_RIGHT, SECOND);
  assert_between(player->heading, TH_DEGREES(150), TH_DEGREES(162));
}

TEST(sliding_along_a_wall_keeps_an_even_pace) {
  empty_room();
  player->at = middle_of(3, 1);
  player->heading = TH_DEGREES(315);
  harness_hold(TH_UP, SECOND / 2);
  for (int tick = 0; tick < 3 * SECOND; tick++) {
    int before = player->at.x;
    harness_hold(TH_UP, 1);
    assert_int_equal(player->at.x - before, player->speed.x);
    assert_int_equal(player->at.y, RAY_CELL + RAY_RADIUS);
  }
  assert_true(player->at.x > 9 * RAY_CELL);
}

TEST(nothing_passes_between_two_walls_that_touch_at_a_corner) {
  empty_room();
  for (int i = 1; i < 16; i++) {
    put_wall(i, 16 - i);
  }
  player->heading = TH_DEGREES(45);
  put_actor(RAY_ROBOT, 6, 11);
  put_actor(RAY_SLIME, 8, 13);
  harness_hold(TH_UP | TH_A, 4 * SECOND);
  assert_int_equal(ray_cell_at(player->at), cell_of(5, 10));
  assert_int_equal(game->hits, 0);
  assert_int_equal(harness_count("hurt"), 0);
}

TEST(random_play_never_puts_a_body_in_a_wall) {
  testing_seed(7);
  for (int wave = 3; wave <= RAY_WAVES; wave += 3) {
    game = harness_start(&raycaster_game, wave, wave);
    for (int turn = 0; turn < 150; turn++) {
      game->player.health = RAY_HEALTH_MAX;
      unsigned walk = testing_random(0, 3) ? TH_UP : TH_DOWN;
      harness_hold(walk | (testing_random(0, 63) & (TH_LEFT | TH_RIGHT | TH_B)), 12);
      assert_false(ray_is_solid(game, ray_cell_at(game->player.at)));
      for (int i = 0; i < RAY_ACTORS_MAX; i++) {
        if (ray_is_standing(&game->actors[i]))
          assert_false(ray_is_solid(game, ray_cell_at(game->actors[i].at)));
      }
    }
  }
}

TEST(a_door_opens_with_b_and_never_shuts_on_anyone) {
  empty_room();
  const ray_door *door = put_door(7);
  harness_hold(TH_UP, SECOND);
  assert_int_equal(player->at.x, 7 * RAY_CELL - RAY_RADIUS);
  harness_tap(TH_B);
  harness_hold(0, SECOND);
  assert_int_equal(door->open, RAY_DOOR_OPEN);
  harness_hold(TH_UP, 16);
  harness_hold(0, 8 * SECOND);
  assert_int_equal(door->open, RAY_DOOR_OPEN);
  harness_hold(TH_UP, SECOND);
  harness_hold(0, 2 * SECOND);
  assert_int_equal(door->open, 0);
}

/* ---- Shooting ---- */

TEST(a_shot_hits_the_nearest_enemy_unless_a_wall_is_nearer) {
  empty_room();
  const ray_actor *far = put_actor(RAY_ROBOT, 14, 10), *near = put_actor(RAY_ROBOT, 11, 10);
  harness_tap(TH_A);
  assert_int_equal(near->health, 20);
  assert_int_equal(far->health, 30);
  harness_hold(0, 20);
  put_wall(7, 10);
  harness_tap(TH_A);
  assert_int_equal(game->shots, 2);
  assert_int_equal(near->health, 20);
}

TEST(a_held_trigger_fires_until_the_rivets_run_out_and_then_slowly) {
  empty_room();
  player->ammo = 20;
  harness_hold(TH_A, 10 * ray_weapons[RAY_RIVETER].reload_ticks);
  assert_int_equal(player->ammo, 10);
  player->ammo = 0;
  put_actor(RAY_ROBOT, 15, 10);
  assert_true(harness_hold_until(TH_A, "kill kind=robot", 3 * SECOND));
  harness_hold(0, 10 * SECOND);
  assert_int_equal(player->ammo, RAY_RESERVE);
}

TEST(the_scattergun_fells_a_robot_at_once_and_gives_way_when_empty) {
  empty_room();
  ray_add_item(game, RAY_GUN_CASE, player->at);
  harness_hold(0, RAY_SWAP_TICKS + 1);
  assert_int_equal(player->weapon, RAY_SCATTERGUN);
  player->ammo = 3;
  put_actor(RAY_ROBOT, 7, 10);
  assert_true(harness_hold_until(TH_A, "kill", 1));
  assert_int_equal(player->ammo, 0);
  assert_true(harness_hold_until(TH_A, "weapon kind=riveter", SECOND));
}

TEST(a_tap_of_b_changes_guns_and_a_hold_shows_the_map) {
  empty_room();
  player->has_scattergun = true;
  harness_hold(TH_B, SECOND);
  assert_true(player->map_open);
  harness_hold(0, SECOND);
  assert_false(player->map_open);
  harness_tap(TH_B | TH_LEFT);
  assert_false(harness_hold_until(0, "weapon", SECOND));
  harness_tap(TH_B);
  assert_true(harness_hold_until(0, "weapon kind=scattergun", SECOND));
}

TEST(a_barrel_takes_its_neighbours_with_it) {
  empty_room();
  put_actor(RAY_BARREL, 12, 10);
  put_actor(RAY_ROBOT, 13, 11);
  put_actor(RAY_ROBOT, 17, 15);
  harness_tap(TH_A);
  harness_hold(0, 20);
  assert_int_equal(harness_count("kill kind=robot"), 1);
  assert_int_equal(player->health, RAY_HEALTH_MAX);
}

/* ---- Enemies and pickups ---- */

TEST(a_robot_claws_for_five_health_a_second) {
  empty_room();
  put_actor(RAY_ROBOT, 8, 10);
  assert_true(harness_hold_until(0, "hurt damage=5", 3 * SECOND));
  harness_hold(0, 10 * SECOND);
  assert_int_equal(player->health, RAY_HEALTH_MAX - 5 - 50);
}

TEST(a_slime_keeps_its_distance_and_its_acid_costs_seven) {
  empty_room();
  const ray_actor *slime = put_actor(RAY_SLIME, 6, 10);
  assert_true(harness_hold_until(0, "hurt damage=7", 2 * SECOND));
  harness_hold(0, 8 * SECOND);
  assert_between(ray_distance(slime->at, player->at), RAY_CELL * 29 / 10, RAY_CELL * 51 / 10);
  assert_int_equal(player->health, RAY_HEALTH_MAX - 7 * harness_count("hurt"));
}

TEST(acid_can_be_dodged) {
  empty_room();
  put_actor(RAY_SLIME, 10, 10);
  harness_hold(0, RAY_WINDUP_TICKS + 4);
  assert_int_equal(TH_POOL_ALIVE(game->globs), 1);
  assert_false(harness_hold_until(TH_B | TH_LEFT, "hurt", 80));
}

TEST(a_robot_finds_the_door_in_a_wall_and_opens_it) {
  empty_room();
  put_door(9);
  player->at = middle_of(7, 3);
  ray_find_paths(game);
  put_actor(RAY_ROBOT, 11, 3);
  assert_true(harness_hold_until(0, "hurt", 15 * SECOND));
  assert_int_equal(harness_count("door"), 1);
}

TEST(pickups_are_taken_only_when_they_help) {
  empty_room();
  player->ammo = RAY_AMMO_MAX;
  ray_add_item(game, RAY_MEDKIT, player->at);
  ray_add_item(game, RAY_CRATE, player->at);
  assert_false(harness_hold_until(0, "pickup", 5));
  player->health = 50;
  player->ammo = RAY_AMMO_MAX - 1;
  harness_hold(0, 1);
  assert_int_equal(player->health, 75);
  assert_int_equal(player->ammo, RAY_AMMO_MAX);
  assert_int_equal(TH_POOL_ALIVE(game->items), 0);
}

TEST(a_wasp_weaves_and_is_quicker_than_a_robot) {
  empty_room();
  const ray_actor *wasp = put_actor(RAY_WASP, 14, 10), *robot = put_actor(RAY_ROBOT, 14, 12);
  int swing = 0;
  for (int tick = 0; tick < 2 * SECOND; tick++) {
    harness_hold(0, 1);
    swing = th_max(swing, th_abs(wasp->at.y - player->at.y));
  }
  assert_true(swing > RAY_CELL / 2);
  assert_true(wasp->at.x < robot->at.x);
}

TEST(a_crawler_blows_up_by_the_player_or_among_its_own_side) {
  empty_room();
  put_actor(RAY_CRAWLER, 8, 10);
  assert_true(harness_hold_until(0, "hurt damage=15", 3 * SECOND));
  assert_int_equal(ray_foes_left(game), game->waiting);
  empty_room();
  put_actor(RAY_CRAWLER, 12, 10);
  put_actor(RAY_ROBOT, 13, 11);
  harness_tap(TH_A);
  assert_true(harness_hold_until(0, "kill kind=robot", SECOND / 2));
}

static int harm_of_a_shot(const ray_actor *target) {
  int before = target->health;
  player->reload_ticks = 0;
  harness_tap(TH_A);
  return before - target->health;
}

TEST(a_guard_is_shielded_except_while_it_fires_or_from_drill_tips) {
  empty_room();
  ray_actor *guard = put_actor(RAY_GUARD, 12, 10);
  guard->reload_ticks = SECOND;
  assert_int_equal(harm_of_a_shot(guard), 2);
  ray_take_upgrade(game, RAY_DRILL_TIPS);
  const ray_actor *behind = put_actor(RAY_ROBOT, 14, 10);
  assert_int_equal(harm_of_a_shot(guard), 10);
  assert_int_equal(behind->health, 20);
  player->ranks[RAY_DRILL_TIPS] = guard->reload_ticks = 0;
  harness_hold(0, 10);
  assert_int_equal(harm_of_a_shot(guard), 10);
}

TEST(each_map_ends_with_its_boss_who_takes_the_wave_with_it) {
  for (int map = 0; map < RAY_MAPS; map++) {
    game = harness_start(&raycaster_game, 1, (map + 1) * RAY_WAVES_A_MAP);
    harness_hold(0, 3 * SECOND);
    ray_actor *boss = &game->actors[ray_boss(game) - game->actors];
    assert_int_equal(boss->kind, RAY_FOREMAN + map);
    assert_true(ray_foes_left(game) > 1);
    ray_hurt_actor(game, boss, boss->health);
    assert_true(harness_hold_until(0, "cleared", 1));
    assert_int_equal(harness_hold_until(0, "won", 10 * SECOND), map == RAY_MAPS - 1);
  }
}

/* ---- Upgrades and lessons ---- */

static void reach_the_offers(const th_board *board) {
  game = harness_start_on(board, &raycaster_game, 1, 1);
  game->waiting = 0;
  harness_hold(0, 2 * SECOND);
  assert_int_equal(game->phase, RAY_CHOOSING);
}

TEST(the_game_waits_for_one_of_three_upgrades_to_be_taken) {
  reach_the_offers(&th_board_esp32_devkit);
  assert_false(harness_hold_until(0, "upgrade", 10 * SECOND));
  assert_true(game->offers[0] != game->offers[1] && game->offers[1] != game->offers[2]);
  harness_tap(TH_UP);
  harness_tap(TH_A);
  assert_int_equal(game->player.ranks[game->offers[2]], 1);
  assert_int_equal(game->wave, 2);
}

TEST(a_finger_takes_the_upgrade_that_it_taps_twice) {
  reach_the_offers(&th_board_cyd);
  th_area row = ray_offer_area(1);
  for (int tap = 0; tap < 2; tap++) {
    assert_int_equal(game->wave, 1);
    harness_steer(th_finger_at(row.x + 9, row.y + 9), 3);
    harness_hold(0, 6);
  }
  assert_int_equal(game->player.ranks[game->offers[1]], 1);
}

TEST(upgrades_do_what_they_say) {
  empty_room();
  for (int upgrade = 0; upgrade < RAY_UPGRADES; upgrade++) {
    ray_take_upgrade(game, upgrade);
  }
  assert_int_equal(player->health, 125);
  assert_int_equal(player->ammo, 200);
  assert_int_equal(ray_reload_ticks(player), 12);
  const ray_actor *robot = put_actor(RAY_ROBOT, 7, 10);
  assert_int_equal(harm_of_a_shot(robot), 13);
  assert_true(harness_hold_until(0, "kill kind=robot", 3 * SECOND));
  assert_int_equal(player->health, 125 - 5 + 1);
  harness_hold(TH_UP, SECOND / 2);
  assert_between(player->speed.x * SECOND, RAY_CELL * 330 / 100, RAY_CELL * 340 / 100);
}

TEST(each_use_of_b_is_taught_until_it_has_been_done) {
  empty_room();
  put_actor(RAY_SLIME, 10, 10);
  harness_hold(0, RAY_WINDUP_TICKS + 4);
  assert_int_equal(game->lesson, RAY_STRAFE_LESSON);
  harness_tap(TH_B | TH_LEFT);
  assert_int_equal(game->lesson, RAY_NO_LESSON);
  ray_add_item(game, RAY_GUN_CASE, player->at);
  harness_hold(0, SECOND / 2);
  assert_int_equal(game->lesson, RAY_SWAP_LESSON);
  harness_tap(TH_B);
  assert_int_equal(game->lesson, RAY_NO_LESSON);
  assert_true(harness_hold_until(0, "lost", 90 * SECOND));
  game = harness_restart(1, 2);
  assert_int_equal(game->lesson, RAY_MAP_LESSON);
  harness_hold(TH_B, SECOND / 2);
  assert_int_equal(game->save.learned, RAY_STRAFE_LESSON | RAY_SWAP_LESSON | RAY_MAP_LESSON);
}

/* ---- Waves and maps ---- */

TEST(in_each_wave_the_enemies_are_faster_and_tougher) {
  int health = 0, pace = 0;
  for (int wave = 1; wave <= RAY_WAVES; wave++) {
    empty_room();
    game->wave = wave;
    const ray_actor *robot = put_actor(RAY_ROBOT, 15, 10);
    harness_hold(0, 10);
    assert_true(robot->health > health);
    assert_true(middle_of(15, 10).x - robot->at.x > pace);
    health = robot->health;
    pace = middle_of(15, 10).x - robot->at.x;
  }
}

TEST(every_map_is_walled_in_and_all_of_it_can_be_reached) {
  for (int map = 0; map < RAY_MAPS; map++) {
    game = harness_start(&raycaster_game, 1, 1 + map * RAY_WAVES_A_MAP);
    assert_int_equal(game->map, map);
    assert_int_equal(strlen(ray_maps[map].cells), RAY_CELLS);
    for (int cell = 0; cell < RAY_CELLS; cell++) {
      bool edge = (cell + 1) % RAY_SIDE < 2 || cell < RAY_SIDE || cell >= RAY_CELLS - RAY_SIDE;
      if (edge) assert_between(game->cells[cell], RAY_BRICK, RAY_PILLAR);
      assert_int_not_equal(game->steps[cell], TH_FLOOD_OPEN);
    }
  }
}

TEST(the_autoplayer_wins_in_six_minutes_or_more_and_the_win_is_saved) {
  game = harness_start(&raycaster_game, 1, 0);
  int fighting = 0;
  for (int tick = 0; harness_playing() && tick < 900 * SECOND; tick++) {
    harness_clear_log();
    harness_autoplay(1);
    fighting += game->phase == RAY_FIGHTING;
    if (tick % 64 == 0) harness_draw();
  }
  assert_int_equal(harness_count("won"), 1);
  assert_true(fighting >= 360 * SECOND);
  game = harness_restart(1, 0);
  assert_int_equal(game->wave, 1);
  assert_int_equal(game->save.cleared, RAY_WAVES);
  assert_int_equal(game->save.wins, 1);
}

/* The first release kept only a high score, in a record with no bytes of the game's. */
TEST(a_released_high_score_is_kept) {
  static th_game released;
  released = raycaster_game;
  released.saved_size = 0;
  released.showcase = NULL;
  harness_start(&released, 1, 0);
  assert_true(harness_autoplay_until("kill", 20 * SECOND));
  assert_true(harness_hold_until(0, "lost", 90 * SECOND));
  uint32_t score = harness_play().score;
  released = raycaster_game;
  game = harness_restart(1, 0);
  assert_true(score > 0);
  assert_int_equal(th_best(), score);
  assert_int_equal(game->save.cleared, 0);
}

TEST(an_idle_player_falls_in_the_first_wave) {
  harness_start(&raycaster_game, 1, 0);
  assert_true(harness_hold_until(0, "lost", 60 * SECOND));
  assert_int_equal(harness_count("cleared"), 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_pad_walks_and_turns_and_strafes_with_b),
      cmocka_unit_test(sliding_along_a_wall_keeps_an_even_pace),
      cmocka_unit_test(nothing_passes_between_two_walls_that_touch_at_a_corner),
      cmocka_unit_test(random_play_never_puts_a_body_in_a_wall),
      cmocka_unit_test(a_door_opens_with_b_and_never_shuts_on_anyone),
      cmocka_unit_test(a_shot_hits_the_nearest_enemy_unless_a_wall_is_nearer),
      cmocka_unit_test(a_held_trigger_fires_until_the_rivets_run_out_and_then_slowly),
      cmocka_unit_test(the_scattergun_fells_a_robot_at_once_and_gives_way_when_empty),
      cmocka_unit_test(a_tap_of_b_changes_guns_and_a_hold_shows_the_map),
      cmocka_unit_test(a_barrel_takes_its_neighbours_with_it),
      cmocka_unit_test(a_robot_claws_for_five_health_a_second),
      cmocka_unit_test(a_slime_keeps_its_distance_and_its_acid_costs_seven),
      cmocka_unit_test(acid_can_be_dodged),
      cmocka_unit_test(a_robot_finds_the_door_in_a_wall_and_opens_it),
      cmocka_unit_test(pickups_are_taken_only_when_they_help),
      cmocka_unit_test(a_wasp_weaves_and_is_quicker_than_a_robot),
      cmocka_unit_test(a_crawler_blows_up_by_the_player_or_among_its_own_side),
      cmocka_unit_test(a_guard_is_shielded_except_while_it_fires_or_from_drill_tips),
      cmocka_unit_test(each_map_ends_with_its_boss_who_takes_the_wave_with_it),
      cmocka_unit_test(the_game_waits_for_one_of_three_upgrades_to_be_taken),
      cmocka_unit_test(a_finger_takes_the_upgrade_that_it_taps_twice),
      cmocka_unit_test(upgrades_do_what_they_say),
      cmocka_unit_test(each_use_of_b_is_taught_until_it_has_been_done),
      cmocka_unit_test(in_each_wave_the_enemies_are_faster_and_tougher),
      cmocka_unit_test(every_map_is_walled_in_and_all_of_it_can_be_reached),
      cmocka_unit_test(the_autoplayer_wins_in_six_minutes_or_more_and_the_win_is_saved),
      cmocka_unit_test(a_released_high_score_is_kept),
      cmocka_unit_test(an_idle_player_falls_in_the_first_wave),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
