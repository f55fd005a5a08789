/* Pages that are erased before a save needs them, with the power cut at every stage. */
#include "engine/saves/ahead.c" // NOLINT(bugprone-suspicious-include): its statics must be forgotten

#include <string.h>

#include "tests/support/harness.h"
#include "tests/support/probe.h"

enum { PAGE_BYTES = 4096, PAGES = 64 };

static uint8_t data[PAGE_BYTES - sizeof(th_record)];

static void erase(int page) { flash_model_erase(sim_flash(), page); }

static void program(int page, unsigned offset, const void *bytes, unsigned size) {
  flash_model_program(sim_flash(), page, offset, bytes, size);
}

static void power_on(void) {
  static const th_flash flash = {erase, program};
  flash_model_power_on(sim_flash());
  memset(&ahead, 0, sizeof ahead);
  th_store_flash = &flash;
}

static int start(void **unused) {
  (void)unused;
  probe_start(&th_board_xiao_s3, (th_game){0});
  power_on();
  return 0;
}

static unsigned erases(void) {
  unsigned sum = 0;
  for (int page = 0; page < PAGES; page++) {
    sum += sim_flash()->erases[page];
  }
  return sum;
}

static void erase_all_ahead(void) {
  for (int left = PAGES; th_store_erase_ahead(); left--) {
    assert_true(left > 0);
  }
}

static bool save(uint32_t best) {
  bool saved = th_store_write("game", 0, best, data, 100);
  th_store_catch_up();
  return saved;
}

TEST(a_first_record_gets_its_copy_in_the_next_frame) {
  erase_all_ahead();
  assert_true(th_store_write("game", 0, 7, data, 100));
  assert_int_equal(th_store_ready_pages(), PAGES - 1);
  th_store_catch_up();
  th_store_catch_up();
  assert_int_equal(th_store_ready_pages(), PAGES - 2);
  ((th_record *)th_store_find("game"))->best ^= 1;
  assert_int_equal(th_store_find("game")->best, 7);
}

TEST(saves_erase_nothing_while_pages_are_ready) {
  assert_int_equal(th_store_ready_pages(), 0);
  erase_all_ahead();
  assert_int_equal(th_store_ready_pages(), PAGES);
  for (uint32_t best = 1; best < PAGES; best++) {
    assert_true(save(best));
  }
  assert_int_equal(erases(), PAGES);
  assert_true(save(PAGES));
  assert_int_equal(erases(), PAGES + 1);
}

TEST(the_newest_and_the_previous_copy_are_kept_and_the_wear_is_shared) {
  for (uint32_t best = 1; best < 4 * PAGES; best++) {
    assert_true(save(best));
    erase_all_ahead();
    assert_int_equal(th_store_ready_pages(), PAGES - 2);
    assert_int_equal(th_store_find("game")->best, best);
  }
  for (int page = 0; page < PAGES; page++) {
    assert_in_range(sim_flash()->erases[page], 4, 6);
  }
}

TEST(a_record_that_fills_its_page_is_stored_whole) {
  erase_all_ahead();
  memset(data, 0xAD, sizeof data);
  assert_true(th_store_write("game", 0, 1, data, sizeof data));
  assert_memory_equal(th_store_find("game") + 1, data, sizeof data);
  th_store_catch_up();
}

TEST(the_quicker_checksum_is_the_same) {
  for (unsigned i = 0; i < sizeof data; i++) {
    data[i] = (uint8_t)th_noise(i);
  }
  uint32_t quick = th_crc32(5, data, sizeof data);
  th_store_flash = NULL;
  assert_int_equal(quick, th_crc32(5, data, sizeof data));
}

TEST(a_low_battery_erases_nothing) {
  sim_set_battery_low(true);
  assert_false(th_store_erase_ahead());
}

TEST(an_erase_that_is_cut_short_leaves_no_ready_page) {
  for (uint32_t steps = 0; steps < PAGE_BYTES + TH_FLASH_BLOCK - 1; steps += 1 + steps % 61) {
    flash_model_cut_after(sim_flash(), steps, steps);
    th_store_erase_ahead();
    power_on();
    assert_int_equal(th_store_ready_pages(), 0);
  }
}

TEST(a_cut_in_a_save_or_the_next_erase_leaves_the_old_record_or_the_new) {
  uint32_t stored = 1;
  save(stored);
  for (uint32_t steps = 0; steps < PAGE_BYTES + 400; steps += steps < 130 ? 1 : 97) {
    th_store_erase_ahead();
    flash_model_cut_after(sim_flash(), steps, steps);
    bool saved = save(stored + 1);
    th_store_erase_ahead();
    power_on();
    stored += saved;
    assert_int_equal(th_store_find("game")->best, stored);
  }
  assert_true(stored > 40);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_setup(a_first_record_gets_its_copy_in_the_next_frame, start),
      cmocka_unit_test_setup(saves_erase_nothing_while_pages_are_ready, start),
      cmocka_unit_test_setup(the_newest_and_the_previous_copy_are_kept_and_the_wear_is_shared,
                             start),
      cmocka_unit_test_setup(a_record_that_fills_its_page_is_stored_whole, start),
      cmocka_unit_test_setup(the_quicker_checksum_is_the_same, start),
      cmocka_unit_test_setup(a_low_battery_erases_nothing, start),
      cmocka_unit_test_setup(an_erase_that_is_cut_short_leaves_no_ready_page, start),
      cmocka_unit_test_setup(a_cut_in_a_save_or_the_next_erase_leaves_the_old_record_or_the_new,
                             start),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
