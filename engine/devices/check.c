/* Descriptions that cannot work. A board file never gives one, but a sketch that changes a copy of
 * a board can. */
#include "check.h"

#include "driver.h"

static bool has_pin(const th_board *board, const char *role) {
  return th_board_pin(board, role) != TH_NO_PIN;
}

static const char *display_flaw(const th_board *board) {
  const th_display *display = &board->display;
  bool has_strips = display->path == &th_path_strips;
  if (!board->panel.driver || !display->path || !board->skin) return "no driver, path or skin";
  if (has_strips == board->bus.word_bus) {
    return has_strips ? "th_path_strips with a word_bus" : "th_path_direct without a word_bus";
  }
  if (has_strips != (board->adapter != NULL)) {
    return has_strips ? "th_path_strips without an adapter" : "an adapter without th_path_strips";
  }
  if (board->skin == &th_skin_full && !board->adapter) return "th_skin_full without an adapter";
  if (board->extras && board->skin != &th_skin_full) return "extras without th_skin_full";
  if (!has_strips) return NULL;
  const th_panel *panel = &board->panel;
  int long_side = th_max(panel->width, panel->height);
  bool fits = display->cell_width && display->cell_height &&
              TH_HASH_COUNT(panel->width, panel->height, display->cell_width,
                            display->cell_height) <= (int)display->hash_count &&
              TH_STRIP_WORDS(long_side, display->strip_size) <= (int)display->strip_words;
  return fits ? NULL : "a panel too large for its display's memory";
}

static const char *device_flaw(const th_board *board) {
  int count = 0;
  bool steers = false, touches = false, sounds = has_pin(board, "i2s_out");
  for (const th_device *device = board->devices; device && device->driver; device++, count++) {
    const th_driver *driver = device->driver;
    if (driver->i2c_hertz && !(has_pin(board, "i2c_sda") && has_pin(board, "i2c_scl"))) {
      return "an I2C device without i2c_sda and i2c_scl";
    }
    steers |= driver->input && driver->input->steers;
    sounds |= driver->audio != NULL;
    touches |= driver->input && driver->input->touches;
  }
  if (count > TH_DEVICES_MAX) return "too many devices";
  if (board->axes != TH_NO_AXES && !steers) return "axes without a stick or motion device";
  if (board->touch && !touches) return "touch without a touch device";
  if (board->audio == TH_BUZZER && !has_pin(board, "buzzer")) return "TH_BUZZER without buzzer";
  if (board->audio == TH_SPEAKER && !sounds) return "TH_SPEAKER without i2s_out or a device";
  return NULL;
}

static const char *other_use(const th_board *board, const th_pin *pin) {
  for (const th_pin *other = pin + 1; other->role; other++) {
    if (other->pin == pin->pin) return other->role;
  }
  for (const th_button *button = board->buttons; button->name; button++) {
    if (button->pin == pin->pin) return button->name;
  }
  return NULL;
}

static const char *bus_flaw(const th_board *board) {
  if (!has_pin(board, "lcd_sck")) return "no lcd_sck";
  int lines = board->bus.lines;
  if (lines <= 1 && !has_pin(board, "lcd_mosi")) return "no lcd_mosi";
  if (lines != 4 && !has_pin(board, "lcd_dc")) return "no lcd_dc";
  if (lines > 1 && !has_pin(board, "lcd_d0")) return "no lcd_d0";
  return NULL;
}

bool th_board_check(const th_board *board, char flaw[TH_FLAW_SIZE]) {
  const char *found = board->pins && board->buttons ? display_flaw(board) : "no pins or buttons";
  if (!found) found = bus_flaw(board);
  if (!found) found = device_flaw(board);
  if (found) {
    th_format(flaw, TH_FLAW_SIZE, "the board has %s", found);
    return false;
  }
  for (const th_pin *pin = board->pins; pin->role; pin++) {
    const char *other = pin->pin == TH_NO_PIN ? NULL : other_use(board, pin);
    if (!other) continue;
    th_format(flaw, TH_FLAW_SIZE, "the board has both %s and %s on pin %d", pin->role, other,
              pin->pin);
    return false;
  }
  return true;
}
