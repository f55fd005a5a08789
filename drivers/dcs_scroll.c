/* Vertical scrolling, as the datasheets call it. It moves along the memory's own rows, so a panel
 * whose axes are exchanged scrolls sideways, and it counts them unmirrored. */
#include "dcs.h"

enum { MIRROR_ROWS = 0x80, EXCHANGE = 0x20, SHORT_SIDE = 240, LONG_SIDE = 320 };

/* In rows of the memory. */
static struct {
  int top, rows, bottom; /* fixed, scrolling and fixed again; no rows while it does not scroll */
  int start;
} scroll;

static bool is_across(void) { return th_panel_in_use()->orientation & EXCHANGE; }

/* The ILI9342, which is sold as an ILI9341, has its memory the other way round. */
static int memory_rows(const th_panel *panel) {
  int columns = is_across() ? panel->height : panel->width;
  return columns > SHORT_SIDE ? SHORT_SIDE : LONG_SIDE;
}

static void send_area(void) {
  uint8_t area[] = {scroll.top >> 8,    scroll.top & 0xFF,  scroll.rows >> 8,
                    scroll.rows & 0xFF, scroll.bottom >> 8, scroll.bottom & 0xFF};
  if (scroll.rows) th_port_panel_command(DCS_SCROLL_AREA, area, sizeof area);
}

static void send_start(void) {
  uint8_t start[] = {scroll.start >> 8, scroll.start & 0xFF};
  th_port_panel_command(scroll.rows ? DCS_SCROLL_START : DCS_NORMAL_MODE, start,
                        scroll.rows ? sizeof start : 0);
  th_dcs_end_write();
}

static void move(int length, int offset) {
  const th_panel *panel = th_panel_in_use();
  int before = is_across() ? panel->column_offset : panel->row_offset;
  int after = memory_rows(panel) - before - length;
  bool mirrored = panel->orientation & MIRROR_ROWS, is_new_area = length != scroll.rows;
  scroll.top = mirrored ? after : before;
  scroll.rows = length;
  scroll.bottom = mirrored ? before : after;
  scroll.start = scroll.top + (mirrored && offset ? length - offset : offset);
  if (is_new_area) send_area();
  send_start();
}

const th_scroller th_dcs_scroller = {is_across, move};

void th_dcs_start_scrolling(const uint8_t *settings) {
  scroll.rows = 0;
  th_dcs_start(settings);
}

void th_dcs_refresh_scrolling(const uint8_t *settings) {
  th_dcs_refresh(settings);
  send_area();
  send_start();
}
