/* Chooses the moments at which to erase flash for later saves: those at which nothing moves. */
#include "engine/console.h"
#include "engine/display/display.h"
#include "engine/saves/ahead.h"
#include "parts.h"

enum {
  ERASE_US = 50000,   /* as is typical, with the marking */
  STILL_PICTURES = 6, /* before each erase, so that a menu still answers */
  RESERVE_PAGES = 8,  /* with fewer, a change of screen is used too */
  MOST_AT_A_CHANGE = 2,
  FEWEST_IN_PLAY = 2, /* with fewer, the next save would stall anyway */
};

uint32_t two_core_erase_within(uint32_t microseconds) {
  uint32_t began = chip_microseconds(), spent = 0;
  while (spent + ERASE_US <= microseconds && th_store_erase_ahead()) {
    spent = chip_microseconds() - began;
  }
  return spent;
}

static bool erase_up_to(int ready_pages, int most) {
  int erased = 0;
  while (erased < most && th_store_ready_pages() < ready_pages && th_store_erase_ahead()) {
    erased++;
  }
  return erased;
}

bool two_core_erase_if_still(const th_status *before, bool is_pressed) {
  static int still_pictures;
  if (!th_store_flash) return false;
  th_status now = th_console_status();
  bool plays = now.screen == TH_SCREEN_PLAY || now.screen == TH_SCREEN_DEMO;
  still_pictures = is_pressed || th_display_changed() ? 0 : still_pictures + 1;
  if (now.arena_builds != before->arena_builds || (now.screen != before->screen && !plays)) {
    return erase_up_to(RESERVE_PAGES, MOST_AT_A_CHANGE);
  }
  if (still_pictures < STILL_PICTURES) return false;
  still_pictures = 0;
  return plays ? erase_up_to(FEWEST_IN_PLAY, 1) : th_store_erase_ahead();
}
