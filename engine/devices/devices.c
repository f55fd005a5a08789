/* Start-up, and the game task's side of the devices. */
#include "devices.h"

#include "engine/bytes.h"
#include "engine/shell/calibration.h"
#include "engine/shell/extras.h"
#include "engine/shell/self_test.h"
#include "engine/shell/shell.h"
#include "power.h"
#include "roster.h"
#include "sampler.h"
#include "serial.h"

/* Held at reset, this pin starts the ROM's loader, so a button on it counts just afterwards. */
enum { BOOT_PIN = 0, BOOT_BUTTON_TICKS = TH_MS(2000) };
enum { LEAN = 50, LINE_SIZE = 96 };

static struct {
  uint32_t bus_hertz;
  int opening_ticks; /* left in which BOOT opens the test page */
  bool pressed_at_start, took_long;
} devices;

/* ---- Start-up ---- */

const th_board *th_devices_start(const th_board *board) {
  th_zero(&devices, sizeof devices);
  th_roster_start_pins(board);
  devices.pressed_at_start = th_sampler_read_buttons();
  return th_roster_start(board);
}

static void follow_settings(void) {
  uint32_t hertz = th_settings_bus_hertz();
  if (hertz != devices.bus_hertz) th_port_panel_clock(hertz);
  devices.bus_hertz = hertz;
  devices.took_long = true;
}

static void log_board(void) {
  const th_board *board = th_port_board();
  char line[LINE_SIZE];
  th_format(line, sizeof line, "BOARD %s panel=%s mhz=%u", board->name,
            th_corrected_panel.controller, (unsigned)(devices.bus_hertz / 1000000));
  th_port_log(line);
  th_serial_log_pins();
  for (int i = 0; i < th_hardware.missing_count; i++) {
    const th_missing_chip *missing = &th_hardware.missing[i];
    TH_EVENT("missing", TH_WORD("chip", missing->chip), TH_WORD("for", missing->job));
  }
  th_port_log("Type help for the settings.");
}

/* A bus that was saved too fast is the one setting that could hide the page for good. A resistive
 * panel may be too far out to work the page, so its calibration comes first. */
static void open_test_page(unsigned held) {
  devices.opening_ticks = 0;
  th_extras_open(th_port_board()->one_finger ? TH_PAGE_CALIBRATION : TH_PAGE_TEST);
  th_shell_ignore(held);
  th_setting_set(TH_SET_SPEED,
                 th_min(th_setting_get(TH_SET_SPEED), th_setting_default(TH_SET_SPEED)));
}

void th_devices_boot(void) {
  const th_board *board = th_port_board();
  devices.bus_hertz = board->bus.hertz;
  th_hardware.measures = true;
  th_hardware.settings_changed = follow_settings;
  if (board->axes == TH_TILT) th_hardware.level = th_sampler_level;
  th_roster_start_sound();
  th_console_boot();
  th_sampler_start();
  th_power_start();
  th_serial_start();
  log_board();
  for (const th_button *button = board->buttons; button->name; button++) {
    if (button->pin == BOOT_PIN) devices.opening_ticks = BOOT_BUTTON_TICKS;
  }
  unsigned held = th_sampler_read_buttons();
  if (held || devices.pressed_at_start) {
    open_test_page(held);
  } else if (th_hardware.missing_count) {
    th_extras_open(TH_PAGE_MISSING);
  }
}

/* ---- Running ---- */

/* With no working touch chip, tilt is all that is left to move through a list. */
static unsigned stand_in_for_touch(th_controls controls) {
  bool has_rows = th_shell_has_list() || th_shell.screen == TH_SCREEN_SETTINGS;
  bool lacks_touch = th_port_board()->touch && !th_sampler_touch_works();
  if (!lacks_touch || !has_rows) return 0;
  return controls.y > LEAN ? TH_DOWN : controls.y < -LEAN ? TH_UP : 0;
}

static void place_finger(th_controls *controls) {
  const th_board *board = th_port_board();
  th_point finger = {controls->touch_x, controls->touch_y};
  if (board->one_finger) finger = th_calibrated(finger);
  controls->touch_x = (int16_t)th_clamp(finger.x, 0, board->panel.width - 1);
  controls->touch_y = (int16_t)th_clamp(finger.y, 0, board->panel.height - 1);
}

th_controls th_devices_controls(void) {
  th_controls controls = th_sampler_take();
  place_finger(&controls);
  th_power_watch(controls, th_shell.ignored);
  th_settings_correct_axes(&controls);
  if (devices.opening_ticks) {
    devices.opening_ticks--;
    if (controls.held & ~(unsigned)TH_TOUCH) open_test_page(controls.held);
  }
  controls.held |= stand_in_for_touch(controls);
  return controls;
}

bool th_devices_measuring(void) { return th_self_test_running(); }

void th_devices_measured(th_frame_cost cost) {
  if (!th_self_test_running()) return;
  th_self_test_measured(cost.frame_us, cost.bus_bytes, cost.windows);
  th_power_stir();
}

void th_devices_serial(uint8_t byte) {
  if (th_serial_take(byte)) th_power_stir();
}

bool th_devices_poll(void) {
  bool slept = th_power_poll(), took_long = devices.took_long;
  if (slept) th_shell_ignore(th_sampler_read_buttons()); /* waking chooses nothing */
  devices.took_long = false;
  return slept || took_long;
}
