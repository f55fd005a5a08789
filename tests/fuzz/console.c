/* Targets for what a board itself reads: its flash and its serial port. */
#include <string.h>

#include "engine/catalog.h"
#include "engine/shell/settings.h"
#include "host/lookup.h"
#include "host/saves/save_set.h"
#include "targets.h"
#include "tests/support/rig.h"

/* The bytes are the pages. No mutation gets past a checksum, so one of 0 is put right. No
 * other name gets Snake's key, since a record with no owner could then belong to either. */
bool fuzz_flash(const uint8_t *bytes, size_t size) {
  harness_boot(&th_board_ch32v003, th_games, th_game_count);
  th_record snake;
  th_record_name(&snake, "snake");
  flash_model *flash = sim_flash();
  memcpy(flash->bytes, bytes, (size_t)th_min((int)size, (int)flash_model_size(flash)));
  for (int page = 0; page < flash->pages; page++) {
    th_record *record = (th_record *)flash_model_page(flash, page);
    if (record->checksum || save_record_size(record) > (size_t)flash->page_size) continue;
    if (record->key == snake.key && record->owner & TH_HAS_OWNER) record->owner = snake.owner;
    th_record_seal(record);
  }
  harness_reboot();
  save_set records = {0};
  save_set_collect(&records, (save_pages){flash->bytes, flash->page_size, flash->pages});
  bool found = th_store_find("snake");
  assert_int_equal(found, save_set_named(&records, "snake") != NULL);
  save_set_clear(&records);
  if (th_store_write("snake", 1, 77, "abc", 3)) assert_int_equal(th_store_find("snake")->best, 77);
  return found;
}

/* A record with the right checksum and any contents. The first byte picks a game, or past the last
 * one the board's settings; the second picks the board; the rest is the record's data. */
bool fuzz_progress(const uint8_t *bytes, size_t size) {
  enum { HEAD = 2, TURNS = 12, TURN_TICKS = 16 };
  if (size < HEAD) return false;
  int choice = bytes[0] % (th_game_count + 1);
  const th_game *game = th_games[choice % th_game_count];
  const th_board *board = th_boards[bytes[1] % th_board_count];
  bool is_settings = choice == th_game_count;
  if (!game_fits(game, board) || !(is_settings || game->saved_size)) return false;
  char settings[TH_SETTINGS_RECORD_NAME_SIZE];
  th_settings_record_name(board, settings);
  /* A boot would build the game's arena again, which takes far longer than the rest. */
  static const th_game *booted;
  if (booted != game || th_port_board() != board || th_port_game_count() != 1) {
    harness_boot(board, &game, 1);
  }
  booted = game;
  harness_clear_log();
  flash_model_init(sim_flash(), board->store.page_size, board->store.pages);
  th_store_write(is_settings ? settings : game->name, is_settings ? 0 : game->save_version, 1,
                 bytes + HEAD, (unsigned)(size - HEAD));
  if (board->extras) th_settings_load();
  th_console_title(0);
  harness_draw();
  th_console_play(0, 1, 0);
  testing_seed(bytes[1]);
  for (int turn = 0; turn < TURNS; turn++) {
    harness_draw();
    if (turn % 3 == 2) {
      harness_autoplay(TURN_TICKS);
    } else {
      harness_tap(1U << testing_random(0, 5));
    }
  }
  return true;
}

/* The first byte picks the board. */
bool fuzz_serial(const uint8_t *bytes, size_t size) {
  if (size == 0) return false;
  const th_board *board = th_boards[bytes[0] % th_board_count];
  if (!board->extras) return false;
  rig_connect(board, 0, NULL, 0);
  rig.no_pictures = true;
  rig_boot();
  for (size_t at = 1; at < size; at++) {
    th_devices_serial(bytes[at]);
    if (bytes[at] == '\n') rig_run(1);
  }
  for (th_setting setting = 0; setting < TH_SETTING_COUNT; setting++) {
    int value = th_setting_get(setting);
    assert_true(value == th_setting_default(setting) || th_setting_word(setting, value));
  }
  for (const char *letter = harness_log(); *letter; letter++) {
    assert_true(*letter == '\n' || (*letter >= ' ' && *letter <= '~'));
  }
  return !strstr(harness_log(), "ERROR");
}
