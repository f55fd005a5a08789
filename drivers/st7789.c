/* The Sitronix ST7789, 240 x 320. */
#include "dcs.h"
#include "panels.h"

// clang-format off
static const uint8_t settings[] = {
    DCS_PIXEL_FORMAT, 1, 0x55,  /* RGB565 */
    0xB0, 2, 0x00, 0xF0,        /* memory from the serial bus, high byte first */
    DCS_IDLE_OFF, 0,
    0,
};
// clang-format on

static void start(void) { th_dcs_start_scrolling(settings); }

static void refresh(void) {
  enum { TEARING_ON = 0x35 };
  static const uint8_t at_vertical_blank = 0;
  th_dcs_refresh_scrolling(settings);
  if (th_board_pin(th_port_board(), "lcd_te") == TH_NO_PIN) return;
  th_port_panel_command(TEARING_ON, &at_vertical_blank, 1);
}

const th_panel_driver th_driver_st7789 = {
    start, refresh, th_dcs_open, .alignment = 1, .sleep = th_dcs_sleep, &th_dcs_scroller};

const th_panel th_panel_st7789_landscape = {"st7789", &th_driver_st7789,   320,
                                            240,      .orientation = 0x60, .inverted = true};
