/* Start-up and windows. */
#include "dcs.h"

#include "engine/bytes.h"

enum { RESET_MS = 10, WAKE_MS = 120, NO_RANGE = -1 };

/* What the controller holds, so that it need not be sent again. */
static struct {
  int16_t left, right, top;
  int16_t next_row; /* where more pixels would land */
} address;

static void command(uint8_t code) { th_port_panel_command(code, NULL, 0); }

static void send_settings(const uint8_t *settings) {
  const th_panel *panel = th_panel_in_use();
  for (; settings[0]; settings += 2 + settings[1]) {
    th_port_panel_command(settings[0], settings + 2, settings[1]);
  }
  uint8_t orientation = panel->orientation;
  th_port_panel_command(DCS_ORIENTATION, &orientation, 1);
  command(panel->inverted ? DCS_INVERSION_ON : DCS_INVERSION_OFF);
  address.left = address.top = NO_RANGE;
}

void th_dcs_start(const uint8_t *settings) {
  th_port_panel_reset(true);
  th_port_wait_ms(RESET_MS);
  th_port_panel_reset(false);
  th_port_wait_ms(WAKE_MS);
  /* Some wirings have no reset line. */
  command(DCS_SOFT_RESET);
  th_port_wait_ms(WAKE_MS);
  command(DCS_SLEEP_OUT);
  th_port_wait_ms(WAKE_MS);
  send_settings(settings);
}

/* Sleep Out must stay out of this. Even an awake controller reloads its registers after it, and
 * takes no command for 5 ms (ILI9341, ST7789) or 120 ms (ST7735S). */
void th_dcs_refresh(const uint8_t *settings) {
  send_settings(settings);
  command(DCS_DISPLAY_ON);
}

void th_dcs_sleep(void) {
  command(DCS_DISPLAY_OFF);
  command(DCS_SLEEP_IN);
  th_port_wait_ms(WAKE_MS);
}

/* From `start` up to `end` of the glass, which begins at `offset` in the controller's memory. */
TH_APART static void send_range(uint8_t code, int start, int end, int offset) {
  unsigned first = (unsigned)(start + offset), last = (unsigned)(end - 1 + offset);
  uint8_t range[] = {first >> 8, first & 0xFF, last >> 8, last & 0xFF};
  th_port_panel_command(code, range, sizeof range);
}

void th_dcs_open(const th_box *window) {
  const th_panel *panel = th_panel_in_use();
  bool same_columns = window->left == address.left && window->right == address.right;
  bool continues = same_columns && window->top == address.next_row;
  address.next_row = window->bottom;
  if (continues) return;
  if (!same_columns) {
    address.left = window->left;
    address.right = window->right;
    send_range(DCS_COLUMNS, window->left, window->right, panel->column_offset);
  }
  /* Rows always run to the panel's end: windows of any height share them, or simply go on. */
  if (window->top != address.top) {
    address.top = window->top;
    send_range(DCS_ROWS, window->top, panel->height, panel->row_offset);
  }
  command(DCS_WRITE);
}

void th_dcs_end_write(void) { address.next_row = NO_RANGE; }

void th_dcs_open_exactly(const th_box *window) {
  const th_panel *panel = th_panel_in_use();
  send_range(DCS_COLUMNS, window->left, window->right, panel->column_offset);
  send_range(DCS_ROWS, window->top, window->bottom, panel->row_offset);
  command(DCS_WRITE);
}
