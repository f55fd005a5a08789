/* The TCA8418, which scans a key matrix and queues each press and release. */
#include "i2c.h"
#include "keyboard.h"

enum { ADDRESS = 0x34, CONFIGURATION = 0x01, EVENT = 0x04, ROWS = 0x1D, COLUMNS, MORE_COLUMNS };
enum { PRESSED = 0x80, QUEUE_EVENTS = 10, PERIOD = 2, TURN = 0 };
/* When the queue is full, so that no release is lost. It takes two bits. */
enum { DROPS_OLDEST = 0x28 };

static th_keyboard keyboard;
static unsigned held;

static bool take_event(uint8_t *event) {
  if (!th_i2c_read(ADDRESS, EVENT, event, 1)) return false;
  int place = (*event & ~PRESSED) - 1;
  for (int key = 0; key < keyboard.count; key++) {
    if (keyboard.keys[key].row * TH_KEY_COLUMNS + keyboard.keys[key].column != place) continue;
    held &= ~(unsigned)keyboard.keys[key].control;
    if (*event & PRESSED) held |= keyboard.keys[key].control;
  }
  return true;
}

/* Whether it held a press. */
static bool drain_queue(void) {
  bool pressed = false;
  uint8_t event;
  for (int i = 0; i < QUEUE_EVENTS && take_event(&event) && event; i++) {
    pressed |= event & PRESSED;
  }
  return pressed;
}

/* Only the rows and columns in use are scanned, in case the chip's other pins have other jobs. */
static bool start(const th_board *board, const th_device *device) {
  keyboard = th_keyboard_of(board, device);
  unsigned rows = 0, columns = 0;
  for (int key = 0; key < keyboard.count; key++) {
    rows |= 1U << keyboard.keys[key].row;
    columns |= 1U << keyboard.keys[key].column;
  }
  const th_register settings[] = {{CONFIGURATION, DROPS_OLDEST},
                                  {ROWS, (uint8_t)rows},
                                  {COLUMNS, (uint8_t)columns},
                                  {MORE_COLUMNS, (uint8_t)(columns >> 8)}};
  if (!th_i2c_write_all(ADDRESS, settings, TH_COUNT(settings))) return false;
  drain_queue(); /* of what was typed before a restart */
  held = 0;
  return true;
}

/* One event a turn, so that a brief press is seen before its release. */
static bool sample(uint32_t count, th_controls *reading) {
  uint8_t event;
  if (th_is_turn(count, PERIOD, TURN) && !take_event(&event)) th_devices_free_bus();
  reading->held = (uint16_t)held;
  return true;
}

/* The key that wakes the board chooses nothing. */
static bool wakes(void) {
  bool pressed = drain_queue();
  held = 0;
  return pressed;
}

static const th_input_driver input = {sample, .wakes = wakes};
const th_driver th_driver_tca8418 = {"TCA8418", "KEYS", TH_I2C_FAST_HERTZ, .start = start,
                                     .input = &input};
