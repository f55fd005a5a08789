/* The MIPI display command set, which all our panel controllers share. */
#ifndef THIMBLE_DCS_H
#define THIMBLE_DCS_H

#include "engine/panel.h"
#include "engine/view.h"

enum {
  DCS_SOFT_RESET = 0x01,
  DCS_SLEEP_IN = 0x10,
  DCS_SLEEP_OUT = 0x11,
  DCS_NORMAL_MODE = 0x13,
  DCS_INVERSION_OFF = 0x20,
  DCS_INVERSION_ON = 0x21,
  DCS_DISPLAY_OFF = 0x28,
  DCS_DISPLAY_ON = 0x29,
  DCS_COLUMNS = 0x2A,
  DCS_ROWS = 0x2B,
  DCS_WRITE = 0x2C,
  DCS_SCROLL_AREA = 0x33,
  DCS_ORIENTATION = 0x36,
  DCS_SCROLL_START = 0x37,
  DCS_IDLE_OFF = 0x38,
  DCS_PIXEL_FORMAT = 0x3A,
};

/* Resets and wakes the controller, then sends its settings. */
void th_dcs_start(const uint8_t *settings);
/* Sends the settings and turns the display on. They are a command, its number of parameters and
 * the parameters, over and over, ended by 0. The board's orientation and inversion follow them. */
void th_dcs_refresh(const uint8_t *settings);
void th_dcs_sleep(void);
/* For controllers that keep their address ranges and may leave a window part filled. */
void th_dcs_open(const th_box *window);
/* For the others. */
void th_dcs_open_exactly(const th_box *window);
void th_dcs_end_write(void); /* after a command between two windows */

/* ---- dcs_scroll.c, for controllers with a memory of 240 x 320. Their settings leave out
 * DCS_NORMAL_MODE, which would end the scrolling. ---- */

extern const th_scroller th_dcs_scroller;
void th_dcs_start_scrolling(const uint8_t *settings); /* in place of th_dcs_start */
void th_dcs_refresh_scrolling(const uint8_t *settings);

#endif
