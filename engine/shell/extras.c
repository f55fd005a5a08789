/* What the settings, the test page and their neighbours do with each press. */
#include "extras.h"

#include "calibration.h"
#include "engine/audio/sound.h"
#include "engine/bytes.h"
#include "engine/devices/hardware.h"
#include "engine/input/input.h"
#include "engine/view.h"
#include "self_test.h"
#include "shell.h"
#include "skin.h"

enum { SAVE_AFTER_TICKS = TH_MS(1000), MISSING_TICKS = TH_MS(8000), STUCK_TICKS = TH_MS(10000) };

/* A row is a th_setting or one of these. */
enum {
  ROW_SOUND = TH_SETTING_COUNT,
  ROW_CALIBRATE,
  ROW_TEST_PAGE,
  ROW_SELF_TEST,
  ROW_LOADER,
  ROW_LEAVE,
  ROW_NOTE
};
enum { ROWS_MAX = TH_SETTING_COUNT + 1 };

static const th_note click[] = {TH_PLUCK, TH_TICKS(4), TH_E5, TH_END};

static th_page page;
static bool is_trying; /* the test page's choices, which only its own SAVE keeps */

/* ---- Rows ---- */

static int offered(uint8_t *rows, th_setting first, th_setting last) {
  int count = 0;
  for (th_setting setting = first; setting <= last; setting++) {
    if (th_setting_offered(setting)) rows[count++] = (uint8_t)setting;
  }
  return count;
}

/* Those before the last, which leaves the page. */
static int list_choices(uint8_t rows[ROWS_MAX]) {
  if (page == TH_PAGE_TEST) return offered(rows, TH_SET_ROTATION, TH_SET_FLIP_Y);
  int count = 0;
  if (th_port_board()->audio != TH_SILENT) rows[count++] = ROW_SOUND;
  count += offered(rows + count, TH_SET_VOLUME, TH_SET_BRIGHTNESS);
  if (th_hardware.measures && th_port_board()->one_finger) rows[count++] = ROW_CALIBRATE;
  rows[count++] = ROW_TEST_PAGE;
  if (th_hardware.measures) rows[count++] = ROW_SELF_TEST;
  count += offered(rows + count, TH_SET_SCROLL, TH_SET_SCROLL);
  if (th_hardware.enter_boot_loader) rows[count++] = ROW_LOADER;
  return count;
}

int th_extras_rows(void) {
  uint8_t rows[ROWS_MAX];
  if (page == TH_PAGE_CALIBRATION) return 1;
  if (page == TH_PAGE_MISSING) return th_hardware.missing_count + 1;
  return (page == TH_PAGE_TIMES ? th_self_test_count() : list_choices(rows)) + 1;
}

static int kind_of(int row) {
  uint8_t rows[ROWS_MAX];
  if (row == th_extras_rows() - 1) return ROW_LEAVE;
  if (row < 0 || page >= TH_PAGE_MISSING) return ROW_NOTE;
  list_choices(rows);
  return rows[row];
}

static th_result row_of(const char *name, const char *value) {
  th_result row = {name};
  th_format(row.value, sizeof row.value, "%s", value);
  return row;
}

static th_result setting_row(th_setting setting) {
  int value = th_setting_get(setting);
  th_result row = row_of(th_setting_label(setting), th_setting_word(setting, value));
  if (setting == TH_SET_VOLUME && th_settings_volume() <= value) {
    th_format(row.value, sizeof row.value, "%d, MAX %d", value + 1, th_settings_volume());
  } else if (setting <= TH_SET_BRIGHTNESS) {
    th_format(row.value, sizeof row.value, "%d/%d", value + 1, TH_STEPS);
  }
  return row;
}

th_result th_extras_row(int row) {
  static const char *const leaving[] = {"BACK", "SAVE, BACK", "GO ON", "BACK", "SKIP"};
  int kind = kind_of(row);
  switch (kind) {
  case ROW_SOUND:
    return row_of("SOUND", th_sound_is_muted() ? "OFF" : "ON");
  case ROW_CALIBRATE:
    return row_of("CALIBRATE", "");
  case ROW_TEST_PAGE:
    return row_of("TEST PAGE", "");
  case ROW_SELF_TEST:
    return row_of("SELF-TEST", "");
  case ROW_LOADER:
    return row_of("BOOT LOADER", "");
  case ROW_LEAVE:
    return row_of(leaving[page], "");
  case ROW_NOTE:
    if (page == TH_PAGE_TIMES) return th_self_test_row(row);
    return row_of(th_hardware.missing[row].chip, th_hardware.missing[row].job);
  default:
    return setting_row(kind);
  }
}

const char *th_extras_heading(void) {
  static const char *const headings[] = {"SETTINGS", "TEST", "MISSING", "TIME, MS", "TOUCH"};
  return headings[page];
}

/* ---- Pages ---- */

th_page th_extras_page(void) { return page; }

void th_extras_open(th_page wanted) {
  static const char *const names[] = {"settings", "test", "missing", "times", "calibration"};
  th_self_test_stop();
  th_console_save();
  if (wanted == TH_PAGE_TEST && !is_trying && th_settings_unsaved()) th_settings_save();
  is_trying |= wanted == TH_PAGE_TEST;
  page = wanted;
  th_shell_show(TH_SCREEN_SETTINGS);
  TH_EVENT("page", TH_WORD("name", names[page]));
  if (page == TH_PAGE_TEST) th_shell.cursor = TH_NO_ROW; /* so that A can be tried safely */
  if (page == TH_PAGE_CALIBRATION) th_calibration_start();
  if (page == TH_PAGE_MISSING) th_shell.cursor = th_hardware.missing_count;
}

static void leave(void) {
  if (is_trying && th_settings_unsaved()) th_settings_save();
  if (page == TH_PAGE_TEST || page == TH_PAGE_TIMES) {
    th_extras_open(TH_PAGE_SETTINGS);
  } else {
    th_shell_show(TH_SCREEN_MENU);
  }
}

static void enter_boot_loader(void) {
  if (th_settings_unsaved()) th_settings_save();
  th_event("boot_loader");
  th_hardware.enter_boot_loader();
}

static void choose(int kind) {
  if (kind == ROW_NOTE) return;
  if (kind == ROW_SOUND) th_shell_toggle_sound();
  if (kind == ROW_CALIBRATE) th_extras_open(TH_PAGE_CALIBRATION);
  if (kind == ROW_TEST_PAGE) th_extras_open(TH_PAGE_TEST);
  if (kind == ROW_SELF_TEST) th_self_test_start();
  if (kind == ROW_LOADER) enter_boot_loader();
  if (kind == ROW_LEAVE) leave();
  /* The volume and the brightness start at the top, so they step down. */
  if (kind < TH_SETTING_COUNT) th_setting_step(kind, kind <= TH_SET_BRIGHTNESS ? -1 : 1);
  th_sound(click);
}

/* Left and right stop at the ends. */
static void adjust(int kind, int direction) {
  if (kind > TH_SET_BRIGHTNESS) return;
  th_setting_set(kind, th_clamp(th_setting_get(kind) + direction, 0, TH_STEPS - 1));
  th_sound(click);
}

static void touch(th_controls controls) {
  int row = th_shell_touch_row(controls, th_extras_rows());
  if (row >= 0) choose(kind_of(row));
}

/* On the test page B steps and A sets. The rest can be tried with no effect: the stick may be what
 * is wrong, and up and down wait until B has chosen a row. */
static unsigned test_page_buttons(void) {
  const th_board *board = th_port_board();
  unsigned held = th_shell.controls.held & ~th_shell.ignored;
  unsigned acting = TH_A | TH_TOUCH | (board->touch ? TH_START : 0);
  if (board->touch || th_shell.cursor != TH_NO_ROW) acting |= TH_UP | TH_DOWN;
  return (held & acting) | (held & TH_B ? TH_DOWN : 0);
}

/* A stuck button opens the test page at each power-on, and may be the one needed to leave it. */
static bool was_opened_by_stuck_button(void) {
  return page == TH_PAGE_TEST && th_shell.ignored && th_shell.cursor == TH_NO_ROW &&
         th_shell.ticks > STUCK_TICKS;
}

/* The test page follows, where the result can be tried. The wait ends the page for a panel that
 * feels nothing. */
static void tick_calibration(th_controls controls) {
  if (controls.held) th_shell.ticks = 0;
  bool done = th_calibration_tick(controls);
  if (done) th_settings_save();
  if (done || controls.held & ~TH_TOUCH) {
    th_extras_open(TH_PAGE_TEST);
  } else if (th_shell.ticks > STUCK_TICKS) {
    th_shell_show(TH_SCREEN_MENU);
  }
}

static void tick_page(th_controls controls) {
  th_input input;
  th_debounce(&th_shell.buttons, page == TH_PAGE_TEST ? test_page_buttons() : controls.held,
              &input);
  if (input.held) th_shell.ticks = 0;
  int rows = th_extras_rows(), kind = kind_of(th_shell.cursor);
  if (input.repeated & (TH_UP | TH_DOWN)) {
    int from = th_shell.cursor;
    th_shell.cursor = th_wrap(input.repeated & TH_UP ? th_max(from, 0) - 1 : from + 1, rows);
    th_sound(click);
  } else if (input.repeated & (TH_LEFT | TH_RIGHT)) {
    adjust(kind, input.repeated & TH_LEFT ? -1 : 1);
  } else if (input.pressed & (TH_A | TH_START)) {
    choose(kind);
  } else if (input.pressed & TH_TOUCH) {
    touch(controls);
  } else if (input.pressed & TH_B || (page == TH_PAGE_MISSING && th_shell.ticks > MISSING_TICKS)) {
    leave();
  } else if (was_opened_by_stuck_button()) {
    th_shell_show(TH_SCREEN_MENU);
  }
}

/* The test page's choices wait for its SAVE, so a power cut undoes one that blanks the panel. */
static void save_when_settled(void) {
  bool is_open = th_shell.screen == TH_SCREEN_SETTINGS;
  if (is_open && page == TH_PAGE_TEST) return;
  if (is_trying) th_settings_undo();
  is_trying = false;
  if (is_open && th_shell.ticks < SAVE_AFTER_TICKS) return;
  if (th_settings_unsaved()) th_settings_save();
}

static bool tick(th_controls controls) {
  if (th_self_test_running()) {
    if (controls.held) {
      th_extras_open(TH_PAGE_SETTINGS);
    } else {
      th_self_test_tick();
    }
    return true;
  }
  bool is_open = th_shell.screen == TH_SCREEN_SETTINGS;
  if (is_open) {
    th_shell.clock++;
    th_shell.ticks++;
    (page == TH_PAGE_CALIBRATION ? tick_calibration : tick_page)(controls);
  }
  save_when_settled();
  return is_open;
}

static void open_settings(void) { th_extras_open(TH_PAGE_SETTINGS); }

static void forget(void) {
  is_trying = false;
  th_self_test_stop();
  th_zero(&th_hardware, sizeof th_hardware);
}

const th_extras th_extras_all = {&th_corrected_panel, th_settings_load, open_settings, tick,
                                 forget};
