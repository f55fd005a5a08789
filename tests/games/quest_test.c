/* Quest's rules, its save, and the promise that the story can always be finished. */
#include "cli/session/players.h"
#include "games/quest/autoplay.h"
#include "tests/support/harness.h"

#include <string.h>

enum { MINUTE = 60 * TH_TICKS_PER_SECOND, SCENE_CHANGE = 2 * QUEST_CURTAIN_TICKS + 2 };

static quest_state *state;
static quest_journey *hero;

static void adopt(void *memory) {
  state = memory;
  hero = &state->hero;
}

static void begin(int level) { adopt(harness_start(&quest_game, 1, level)); }

static void stand_before(int map, int tile, quest_way facing) {
  th_point at = quest_find_tile(map, tile);
  hero->map = map;
  hero->x = at.x - quest_directions[facing].x;
  hero->y = at.y - quest_directions[facing].y;
  hero->facing = facing;
}

/* Turns pages until the speech ends or asks something. */
static void read_on(void) {
  for (int i = 0; i < 99 && state->mode == QUEST_TALKING && !quest_is_asking(&state->talk); i++)
    harness_tap(TH_A);
}

static void use(int map, int tile, quest_way facing) {
  stand_before(map, tile, facing);
  harness_tap(TH_A);
  read_on();
}

static void meet(quest_monster_kind monster) {
  quest_meet(state, monster);
  state->battle.is_guardian = quest_is_boss(monster);
  harness_hold(0, QUEST_ENCOUNTER_TICKS + QUEST_CURTAIN_TICKS);
}

/* Gives a command, and returns the number in its report. */
static int command(quest_command which) {
  harness_tap(which % 2 ? TH_RIGHT : TH_LEFT);
  harness_tap(which / 2 ? TH_DOWN : TH_UP);
  harness_tap(TH_A);
  harness_hold(0, QUEST_IMPACT_TICK);
  int amount = state->battle.amount;
  harness_hold(0, 2 * QUEST_ACTION_TICKS);
  return amount;
}

TEST(a_step_slides_for_ten_ticks_and_walls_stop_it) {
  begin(0);
  assert_int_equal(state->mode, QUEST_WALKING);
  th_point from = quest_hero_pixel(state);
  harness_hold(TH_UP, 6);
  assert_int_equal(quest_hero_pixel(state).y, from.y - 8);
  harness_hold(TH_UP, 5);
  assert_int_equal(quest_hero_pixel(state).y, from.y - 16);
  harness_hold(TH_UP, 100);
  assert_int_equal(quest_hero_pixel(state).y, from.y - 32);
  assert_int_equal(quest_tile_ahead(hero), TILE_FOUNTAIN);
}

static int encounters_in(int map, int step_count) {
  quest_state copy = *state;
  th_play play = th_play_now();
  int encounters = 0;
  copy.hero.map = map;
  while (copy.hero.steps < step_count) {
    copy.hero.x = 7;
    copy.hero.y = 7;
    th_imagine(&copy, &play, (th_controls){.held = TH_RIGHT});
    encounters += copy.mode == QUEST_ENCOUNTER;
    copy.mode = QUEST_WALKING;
  }
  return encounters;
}

TEST(after_twelve_quiet_steps_one_wild_step_in_nine_meets_a_monster) {
  begin(0);
  assert_int_equal(encounters_in(QUEST_LANE, 12), 0);
  assert_between(encounters_in(QUEST_LANE, 8400), 370, 430);
  assert_between(encounters_in(QUEST_MINE, 8400), 370, 430);
  assert_int_equal(encounters_in(QUEST_VILLAGE, 300), 0);
}

TEST(an_encounter_becomes_a_battle_after_36_ticks) {
  begin(QUEST_CHAPTER_FOREST);
  quest_meet(state, QUEST_SLIME);
  harness_hold(0, 35);
  assert_int_equal(state->mode, QUEST_ENCOUNTER);
  harness_hold(0, 1);
  assert_int_equal(state->mode, QUEST_BATTLE);
}

TEST(attack_and_fire_follow_the_formulas) {
  begin(QUEST_CHAPTER_CAVE);
  meet(QUEST_GOLEM);
  unsigned cuts = 0, burns = 0;
  for (int turn = 0; turn < 40; turn++) {
    quest_restore(hero);
    state->battle.health = 500;
    state->battle.stance = QUEST_STRIKE;
    cuts |= 1u << (command(QUEST_ATTACK) - (quest_attack(hero) - 13));
    quest_restore(hero);
    state->battle.stance = QUEST_STRIKE;
    burns |= 1u << (command(QUEST_FIRE) - 2 * quest_attack(hero));
    assert_int_equal(hero->magic, quest_max_magic(hero) - 3);
  }
  assert_int_equal(cuts, 0x0F);  /* rolls of 0, 1, 2 and 3 */
  assert_int_equal(burns, 0x55); /* and twice each */
}

TEST(a_command_that_cannot_be_given_costs_no_turn) {
  begin(QUEST_CHAPTER_FOREST);
  meet(QUEST_TUSKER);
  hero->magic = 2;
  command(QUEST_FIRE);
  assert_int_equal(state->battle.report, REPORT_NO_MAGIC);
  command(QUEST_POTION);
  assert_int_equal(state->battle.report, REPORT_UNHURT);
  assert_int_equal(hero->health, quest_max_health(hero));
  hero->health = 20;
  assert_int_equal(command(QUEST_POTION), 10);
  assert_int_equal(hero->potions, 0);
  command(QUEST_POTION);
  assert_int_equal(state->battle.report, REPORT_NO_POTION);
}

TEST(a_potion_can_be_drunk_on_the_stats_screen) {
  begin(QUEST_CHAPTER_CAVE);
  hero->health = 10;
  harness_tap(TH_B);
  for (int sip = 0; sip < 3; sip++)
    harness_tap(TH_A);
  assert_int_equal(hero->health, quest_max_health(hero));
  assert_int_equal(hero->potions, 2);
  harness_tap(TH_B);
  harness_hold(0, QUEST_PANEL_TICKS);
  assert_int_equal(state->mode, QUEST_WALKING);
}

TEST(running_leaves_the_battle_with_no_reward) {
  begin(QUEST_CHAPTER_CAVE);
  meet(QUEST_SLIME);
  for (int tries = 0; tries < 9 && state->mode == QUEST_BATTLE; tries++)
    command(QUEST_RUN);
  assert_int_equal(state->mode, QUEST_WALKING);
  assert_int_equal(harness_count("fled"), 1);
  assert_int_equal(hero->experience, 0);
}

TEST(a_level_adds_health_magic_attack_and_defense) {
  begin(QUEST_CHAPTER_FOREST);
  quest_journey before = *hero;
  hero->experience = quest_experience_needed(1) - 1;
  meet(QUEST_SLIME);
  assert_true(harness_autoplay_until("level_up hero=2", MINUTE));
  assert_int_equal(harness_count("kill kind=slime"), 1);
  assert_int_equal(hero->health, quest_max_health(&before) + 6);
  assert_int_equal(hero->magic, quest_max_magic(&before) + 2);
  assert_int_equal(quest_attack(hero), quest_attack(&before) + 2);
  assert_int_equal(quest_defense(hero), quest_defense(&before) + 1);
}

static uint32_t score_after_beating(quest_monster_kind monster) {
  harness_clear_log();
  quest_restore(hero);
  meet(monster);
  assert_true(harness_autoplay_until("kill", MINUTE));
  while (state->mode != QUEST_WALKING) {
    harness_autoplay(1);
  }
  return harness_play().score;
}

TEST(only_the_first_victory_over_each_kind_of_monster_scores) {
  begin(QUEST_CHAPTER_CAVE);
  uint32_t first = score_after_beating(QUEST_SLIME);
  int experience = hero->experience;
  assert_true(first > 0);
  assert_int_equal(score_after_beating(QUEST_SLIME), first);
  assert_true(hero->experience > experience);
  assert_true(score_after_beating(QUEST_PUFFCAP) > first);
}

TEST(the_fallen_wake_in_the_village_with_half_their_gold) {
  begin(QUEST_CHAPTER_CAVE);
  hero->health = 1;
  hero->potions = 0;
  meet(QUEST_WISP);
  command(QUEST_ATTACK);
  harness_hold(0, 2 * TH_TICKS_PER_SECOND);
  assert_int_equal(state->mode, QUEST_FALLEN);
  assert_int_equal(harness_count("death by=wisp"), 1);
  harness_tap(TH_A);
  harness_hold(0, SCENE_CHANGE);
  assert_int_equal(state->talk.speech, SAY_WAKE);
  assert_int_equal(hero->map, QUEST_VILLAGE);
  assert_int_equal(hero->gold, 20);
  assert_int_equal(hero->potions, 2);
  assert_int_equal(hero->health, quest_max_health(hero));
}

TEST(the_gate_needs_the_elders_key) {
  begin(0);
  use(QUEST_OLD_GATE, TILE_GATE, QUEST_NORTH);
  assert_int_equal(quest_tile_ahead(hero), TILE_GATE);
  use(QUEST_VILLAGE, TILE_ELDER, QUEST_NORTH);
  use(QUEST_OLD_GATE, TILE_GATE, QUEST_NORTH);
  assert_true(quest_can_walk(quest_tile_ahead(hero)));
}

TEST(the_fountain_heals_and_potions_cost_ten_gold) {
  begin(0);
  hero->health = hero->magic = 1;
  use(QUEST_VILLAGE, TILE_FOUNTAIN, QUEST_SOUTH);
  assert_int_equal(hero->health, quest_max_health(hero));
  assert_int_equal(hero->magic, quest_max_magic(hero));
  use(QUEST_VILLAGE, TILE_MERCHANT, QUEST_NORTH);
  for (int i = 0; i < 2; i++) {
    harness_tap(TH_A);
    read_on();
    assert_int_equal(hero->potions, 1);
    assert_int_equal(hero->gold, 5);
  }
  assert_int_equal(state->talk.speech, SAY_SHOP_POOR);
}

TEST(each_chest_gives_once) {
  begin(0);
  quest_journey before = *hero;
  for (int i = 0; i < 2; i++) {
    use(QUEST_LANE, TILE_CHEST, QUEST_NORTH);
    use(QUEST_GLADE, TILE_CHEST, QUEST_NORTH);
    use(QUEST_MINE, TILE_CHEST, QUEST_NORTH);
  }
  assert_int_equal(harness_count("pickup"), 3);
  assert_int_equal(hero->potions, 2);
  assert_int_equal(quest_attack(hero), quest_attack(&before) + 4);
  assert_int_equal(quest_defense(hero), quest_defense(&before) + 2);
}

TEST(braziers_lit_out_of_order_go_out_and_can_be_lit_again) {
  begin(QUEST_CHAPTER_CAVE);
  for (const char *brazier = "13"; *brazier; brazier++)
    use(QUEST_GALLERY, *brazier, QUEST_NORTH);
  assert_int_equal(hero->braziers, 0);
  for (const char *brazier = "123321"; *brazier; brazier++)
    use(QUEST_GALLERY, *brazier, QUEST_NORTH);
  stand_before(QUEST_GALLERY, TILE_DOOR, QUEST_NORTH);
  assert_true(quest_can_walk(quest_tile_ahead(hero)));
}

/* What the hero and the king each lose in a turn. */
static th_point losses(quest_stance stance, quest_command answer) {
  quest_restore(hero);
  state->battle.stance = stance;
  state->battle.health = 500;
  command(answer);
  return (th_point){quest_max_health(hero) - hero->health, 500 - state->battle.health};
}

TEST(each_of_the_kings_stances_has_its_answer) {
  begin(QUEST_CHAPTER_CAVE);
  hero->level = 9;
  meet(QUEST_KING);
  assert_int_equal(losses(QUEST_MIST, QUEST_ATTACK).y, 0);
  assert_int_equal(losses(QUEST_MIST, QUEST_FIRE).x, 0);
  assert_int_equal(losses(QUEST_MIRROR, QUEST_FIRE).y, 0);
  assert_true(losses(QUEST_MIRROR, QUEST_ATTACK).y > 0);
  assert_true(losses(QUEST_ECLIPSE, QUEST_ATTACK).x >= 42);
  assert_int_equal(losses(QUEST_ECLIPSE, QUEST_RUN).x, 0);
  assert_true(losses(QUEST_SPENT, QUEST_FIRE).y >= 4 * quest_attack(hero));
  assert_int_equal(state->mode, QUEST_BATTLE);
}

static void face_the_king_with_no_secrets(uint32_t seed) {
  adopt(harness_start(&quest_game, seed, QUEST_CHAPTER_CAVE));
  hero->level = 7;
  hero->potions = 6;
  quest_restore(hero);
  meet(QUEST_KING);
}

TEST(the_king_falls_to_his_pattern_and_not_to_force) {
  for (uint32_t seed = 1; seed <= 3; seed++) {
    face_the_king_with_no_secrets(seed);
    assert_true(harness_autoplay_until("kill kind=king", 2 * MINUTE));
    assert_int_equal(harness_count("death"), 0);
    face_the_king_with_no_secrets(seed);
    for (int turn = 0; turn < 60 && state->mode == QUEST_BATTLE; turn++)
      command(hero->health <= 30 && hero->potions > 0 ? QUEST_POTION : QUEST_ATTACK);
    assert_int_equal(harness_count("death by=king"), 1);
  }
}

static quest_journey play_to_the_glade_and_cut_the_power(void) {
  begin(0);
  assert_true(harness_autoplay_until("pickup item=sword", 10 * MINUTE));
  quest_journey reached = *hero;
  adopt(harness_restart(2, 0));
  return reached;
}

TEST(a_journey_is_continued_and_only_given_up_on_purpose) {
  quest_journey reached = play_to_the_glade_and_cut_the_power();
  assert_memory_equal(hero, &reached, sizeof reached);
  assert_int_equal(harness_play().score, reached.score);
  assert_int_equal(harness_play().level, QUEST_CHAPTER_FOREST);

  adopt(harness_restart(2, QUEST_CHAPTER_CAVE));
  assert_true(harness_autoplay_until("map", 5 * MINUTE));
  adopt(harness_restart(2, 0));
  assert_memory_equal(hero, &reached, sizeof reached);

  for (int question = 0; question < 2; question++) {
    assert_int_equal(hero->map, QUEST_GLADE);
    read_on();
    harness_tap(TH_RIGHT);
    harness_tap(TH_A);
  }
  harness_hold(0, SCENE_CHANGE);
  assert_int_equal(hero->story, 0);
  assert_int_equal(harness_play().score, 0);
}

TEST(the_autoplayer_finds_everything_and_the_result_is_kept) {
  begin(0);
  assert_true(harness_autoplay_until("won", 40 * MINUTE));
  assert_int_equal(quest_secrets_found(hero), QUEST_SECRETS);
  assert_int_equal(harness_count("kill kind=moth"), 1);
  assert_between(hero->ticks, 19 * MINUTE, 23 * MINUTE);
  uint32_t ticks = hero->ticks;
  harness_hold(0, 2);
  adopt(harness_restart(1, 0));
  assert_int_equal(state->saved.dawn_ticks, ticks);
  assert_int_equal(state->mode, QUEST_WALKING);
  assert_int_equal(hero->story, 0);
}

TEST(a_player_who_presses_nothing_gets_nowhere) {
  begin(0);
  quest_journey before = *hero;
  harness_hold(0, 5 * MINUTE);
  before.ticks = hero->ticks;
  assert_memory_equal(hero, &before, sizeof before);
  assert_true(harness_playing());
}

/* Imagined, because that paints no scenery and so is quick. */
static void imagine_autoplay(th_play *play, int ticks) {
  static quest_player memory;
  memset(&memory, 0, sizeof memory);
  for (int tick = 0; tick < ticks && play->outcome == TH_PLAYING; tick++)
    th_imagine(state, play, quest_autoplay(state, &memory));
}

static void imagine_mashing(th_play *play, int presses) {
  for (int press = 0; press < presses && play->outcome == TH_PLAYING; press++) {
    th_controls controls = {.held = 1 << testing_random(0, 5)};
    for (int ticks = testing_random(2, 30); ticks > 0; ticks--)
      th_imagine(state, play, controls);
  }
}

TEST(the_story_can_be_won_after_any_muddle_and_with_empty_pockets) {
  testing_seed(5);
  for (uint32_t seed = 1; seed <= 6; seed++) {
    adopt(harness_start(&quest_game, seed, 0));
    th_play play = th_play_now();
    imagine_autoplay(&play, (int)(seed - 1) * 7 * MINUTE / 2);
    imagine_mashing(&play, 1500);
    if (state->mode != QUEST_BATTLE) {
      hero->gold = hero->potions = hero->magic = 0;
      hero->health = 1;
    }
    imagine_autoplay(&play, 90 * MINUTE);
    if (play.outcome != TH_WON) fail_msg("seed %u stuck in %s", seed, quest_maps[hero->map].name);
  }
}

TEST(the_later_stances_have_their_answers_too) {
  begin(QUEST_CHAPTER_FEN);
  meet(QUEST_ANGLER);
  assert_true(losses(QUEST_SPINES, QUEST_ATTACK).x > 0);
  assert_int_equal(losses(QUEST_SPINES, QUEST_FIRE).x, 0);
  assert_true(losses(QUEST_MEND, QUEST_ATTACK).y > 0);
  assert_true(losses(QUEST_MEND, QUEST_RUN).y < 0);
  assert_int_equal(losses(QUEST_FROST, QUEST_FIRE).x, 0);
  assert_int_equal(losses(QUEST_CHARGE, QUEST_FIRE).x, 0);
  assert_int_equal(losses(QUEST_WAVE, QUEST_RUN).x, 0);
  assert_true(losses(QUEST_STRIKE, QUEST_RUN).x < losses(QUEST_STRIKE, QUEST_ATTACK).x);
}

TEST(gear_is_bought_and_changed_and_each_piece_has_its_price) {
  begin(QUEST_CHAPTER_FEN);
  int attack = quest_attack(hero), magic = quest_max_magic(hero);
  for (int gold = 89; gold <= 90; gold++) {
    hero->gold = gold;
    use(QUEST_MARKET, TILE_STALL, QUEST_NORTH);
    harness_tap(TH_A);
    read_on();
    assert_int_equal(quest_wears(hero, GEAR_SPEAR), gold == 90);
  }
  assert_int_equal(hero->gold, 0);
  assert_int_equal(quest_attack(hero), attack - 1);
  state->battle.monster = QUEST_CRAB;
  assert_int_equal(quest_cut(state, 0), quest_attack(hero));

  use(QUEST_REEDS, TILE_CHEST, QUEST_NORTH);
  harness_tap(TH_B);
  assert_int_equal(quest_max_magic(hero), magic);
  static const unsigned presses[] = {TH_B, TH_RIGHT, TH_A, TH_A, TH_DOWN, TH_A};
  for (int i = 0; i < TH_COUNT(presses); i++)
    harness_tap(presses[i]);
  assert_true(quest_wears(hero, GEAR_SWORD) && quest_wears(hero, GEAR_MAIL));
  assert_int_equal(hero->magic, magic - 6);
}

TEST(a_crate_is_pushed_on_purpose_and_a_spoilt_puzzle_can_be_put_back) {
  begin(QUEST_CHAPTER_FEN);
  quest_arrive(state, QUEST_WHARF, (th_point){5, 6});
  quest_room at_first = hero->rooms[0];
  harness_hold(TH_RIGHT, QUEST_STEP_TICKS + QUEST_LEAN_TICKS - 2);
  assert_int_equal(harness_count("push"), 0);
  harness_hold(TH_RIGHT, 4);
  assert_int_equal(harness_count("push"), 1);
  harness_hold(0, QUEST_STEP_TICKS);
  for (int meant = 0; meant < 2; meant++) {
    assert_memory_not_equal(&hero->rooms[0], &at_first, sizeof at_first);
    harness_tap(TH_A);
    read_on();
    harness_tap(TH_RIGHT);
    harness_tap(meant ? TH_A : TH_B);
    harness_hold(0, SCENE_CHANGE);
  }
  assert_memory_equal(&hero->rooms[0], &at_first, sizeof at_first);
}

TEST(the_sloppy_player_crosses_the_forest_and_falls_on_the_mountain) {
  for (int chapter = QUEST_CHAPTER_FOREST; chapter <= QUEST_CHAPTER_PEAK; chapter += 3) {
    begin(chapter);
    if (chapter == QUEST_CHAPTER_PEAK) {
      hero->waystone = QUEST_SUMMIT;
      quest_arrive_before(state, QUEST_SUMMIT, TILE_WAYSTONE);
    }
    player who = player_new(PLAYER_SLOPPY, &th_board_xiao_s3, 1);
    while (!hero->falls && harness_play().level == chapter && harness_playing()) {
      harness_tick(player_controls(&who));
      assert_true(hero->ticks < 5 * MINUTE);
    }
    assert_int_equal(hero->falls, chapter == QUEST_CHAPTER_PEAK);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_step_slides_for_ten_ticks_and_walls_stop_it),
      cmocka_unit_test(after_twelve_quiet_steps_one_wild_step_in_nine_meets_a_monster),
      cmocka_unit_test(an_encounter_becomes_a_battle_after_36_ticks),
      cmocka_unit_test(attack_and_fire_follow_the_formulas),
      cmocka_unit_test(a_command_that_cannot_be_given_costs_no_turn),
      cmocka_unit_test(a_potion_can_be_drunk_on_the_stats_screen),
      cmocka_unit_test(the_king_falls_to_his_pattern_and_not_to_force),
      cmocka_unit_test(running_leaves_the_battle_with_no_reward),
      cmocka_unit_test(a_level_adds_health_magic_attack_and_defense),
      cmocka_unit_test(only_the_first_victory_over_each_kind_of_monster_scores),
      cmocka_unit_test(the_fallen_wake_in_the_village_with_half_their_gold),
      cmocka_unit_test(the_gate_needs_the_elders_key),
      cmocka_unit_test(the_fountain_heals_and_potions_cost_ten_gold),
      cmocka_unit_test(each_chest_gives_once),
      cmocka_unit_test(braziers_lit_out_of_order_go_out_and_can_be_lit_again),
      cmocka_unit_test(each_of_the_kings_stances_has_its_answer),
      cmocka_unit_test(a_journey_is_continued_and_only_given_up_on_purpose),
      cmocka_unit_test(the_autoplayer_finds_everything_and_the_result_is_kept),
      cmocka_unit_test(a_player_who_presses_nothing_gets_nowhere),
      cmocka_unit_test(the_story_can_be_won_after_any_muddle_and_with_empty_pockets),
      cmocka_unit_test(the_later_stances_have_their_answers_too),
      cmocka_unit_test(gear_is_bought_and_changed_and_each_piece_has_its_price),
      cmocka_unit_test(a_crate_is_pushed_on_purpose_and_a_spoilt_puzzle_can_be_put_back),
      cmocka_unit_test(the_sloppy_player_crosses_the_forest_and_falls_on_the_mountain),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
