/* Written by `make boards` from t-display.ini. Change that instead. */
// clang-format off
#include "boards/boards.h"
#include "drivers/drivers.h"
#include "drivers/panels.h"

static uintptr_t list[TH_LIST_WORDS(16000)];
static th_box windows[48];
static uint32_t hashes[4320], strip[1920];
#ifndef ESP_PLATFORM /* that port takes it from the heap */
static uint64_t game_memory[106496 / 8];
#endif

const th_board th_board_t_display = {
    .name = "t-display",
    .title = "LilyGO T-Display",
    .chip = "esp32",
    .pins = (const th_pin[]){
        {"lcd_sck", 18},
        {"lcd_mosi", 19},
        {"lcd_cs", 5},
        {"lcd_dc", 16},
        {"lcd_rst", 23},
        {"backlight", 4},
        {"hold", 14},
        {"battery", 34},
        {0}},
    .buttons = (const th_button[]){
        {"a", "L", 0x10, 0},
        {"b", "R", 0x20, 35},
        {0}},
    .devices = (const th_device[]){
        {"battery", &th_driver_battery},
        {0}},
    .panel.controller = "st7789",
    .panel.driver = &th_driver_st7789,
    .cpu_hertz = 240000000,
    .panel.width = 135,
    .panel.height = 240,
    .panel.column_offset = 52,
    .panel.row_offset = 40,
    .panel.inverted = 1,
    .panel.turned_column_offset = 53,
    .panel.turned_row_offset = 40,
    .panel.dimmable = 1,
    .bus.hertz = 40000000,
    .bus.lines = 1,
    .bus.window_us = 2,
    .bus.window_pixels = 14,
    .bus.transfer_pixels = 1280,
    .bus.queue_bytes = 11264,
    .display.list_bytes = 16000,
    .display.window_count = 48,
    .display.lowercase = 1,
    .display.cell_width = 4,
    .display.cell_height = 2,
    .display.strip_size = 16,
    .display.hash_count = 4320,
    .display.strip_words = 1920,
    .pause_chord = 48,
    .pause_ticks = 48,
    .log = 1,
    .arenas = 1,
    .store.page_size = 4096,
    .store.pages = 64,
    .pause_hint = "HOLD BOTH",
    .display.path = &th_path_strips,
    .skin = &th_skin_full,
    .adapter = &th_adapter_any,
    .extras = &th_extras_all,
    .display.list = list,
    .display.windows = windows,
    .display.hashes = hashes,
    .display.strip = strip,
#ifndef ESP_PLATFORM /* that port takes it from the heap */
    .game_memory = game_memory,
#endif
    .game_memory_size = 106496,
};
