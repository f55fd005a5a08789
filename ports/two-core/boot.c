/* Start-up, and the services that may be slow. */
#include "engine/console.h"
#include "parts.h"

enum { LINE_SIZE = 96, US_PER_MS = 1000 };

static int reset_pin(void) { return th_board_pin(th_port_board(), "lcd_rst"); }

void th_port_panel_reset(bool active) {
  two_core_drain();
  if (reset_pin() != TH_NO_PIN) th_port_pin_write(reset_pin(), !active);
}

void th_port_wait_ms(unsigned ms) {
  two_core_drain();
  unsigned spent_ms = two_core_erase_within(ms * US_PER_MS) / US_PER_MS;
  if (spent_ms < ms) th_port_delay_ms(ms - spent_ms);
}

void th_port_fail(const char *what, unsigned limit) {
  char cause[LINE_SIZE];
  th_format(cause, sizeof cause, "past the limit of %u %s", limit, what);
  chip_stop(cause);
}

void two_core_commit(two_core_fault fault) {
  enum { NAP_US = 100000 };
  if (fault == TWO_CORE_STOP) chip_stop(TWO_CORE_STOP_CAUSE);
  if (fault == TWO_CORE_CRASH) __builtin_trap();
  for (;;) {
    chip_sleep_us(NAP_US);
  }
}

/* The board as it turns out to be. */
static const th_board *with_memory_found(const two_core_setup *setup) {
  static th_board board;
  board = *two_core_board;
  if (setup->game_memory) {
    board.game_memory = setup->game_memory;
    board.game_memory_size = setup->game_memory_size;
  }
  if (!board.large_arena_size) return &board;
  two_core_large_memory = chip_large_memory(board.large_arena_size);
  if (!two_core_large_memory) {
    th_port_log("No PSRAM was found: the games that need it are left out");
    board.large_arena_size = 0;
  }
  return &board;
}

/* Not inlined, so that its variables leave the stack before the games need it. */
__attribute__((noinline)) static void boot(const two_core_setup *setup, two_core_probe *probe) {
  two_core_board = setup->board;
  two_core_board = th_devices_start(setup->board);
  if (reset_pin() != TH_NO_PIN) th_port_pin_start(reset_pin(), TH_PIN_HIGH);
  two_core_queue_start(setup->queue);
  chip_open();
  two_core_board = with_memory_found(setup);
  two_core_fill_menu(two_core_board, setup->games, setup->game_count);
  th_devices_boot();
  th_console_stir(chip_random());
  chip_start_sampling();

  chip_probe(TWO_CORE_BOOTED, probe);
  if (probe->launch.game) {
    int place = two_core_place_in_menu(setup->games[probe->launch.game - 1], two_core_board);
    th_console_full_frames(probe->launch.full_frames);
    th_console_play(place, probe->launch.seed, probe->launch.level);
  }
  two_core_drain();
}

void two_core_run(const two_core_setup *setup) {
  static two_core_probe probe;
  boot(setup, &probe);
  two_core_loop(&probe);
}
