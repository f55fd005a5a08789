/* The Ilitek ILI9341, 240 x 320. */
#include "dcs.h"
#include "panels.h"

// clang-format off
static const uint8_t settings[] = {
    DCS_PIXEL_FORMAT, 1, 0x55,  /* RGB565 */
    0xC0, 1, 0x23,              /* gamma reference voltage */
    0xC1, 1, 0x10,              /* step-up factor */
    0xC5, 2, 0x3E, 0x28,        /* VCOM levels */
    0xC7, 1, 0x86,              /* VCOM offset */
    0xB1, 2, 0x00, 0x18,        /* refresh at 79 Hz */
    0xB6, 3, 0x08, 0x82, 0x27,  /* scan all 320 lines */
    DCS_IDLE_OFF, 0,
    0,
};
// clang-format on

static void start(void) { th_dcs_start_scrolling(settings); }
static void refresh(void) { th_dcs_refresh_scrolling(settings); }

const th_panel_driver th_driver_ili9341 = {
    start, refresh, th_dcs_open, .alignment = 1, .sleep = th_dcs_sleep, &th_dcs_scroller};
