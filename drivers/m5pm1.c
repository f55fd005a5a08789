/* The M5PM1. It runs from the battery and keeps whatever earlier firmware set, so every setting
 * that matters is written at every start. */
#include "battery.h"
#include "drivers.h"
#include "i2c.h"

enum {
  ADDRESS = 0x6E,
  ID = 0x00,
  SUPPLIES = 0x06,
  BUS = 0x09,
  WATCHDOG = 0x0A,
  PIN_OUTPUTS = 0x10,
  PIN_LEVELS = 0x11,
  PIN_INPUTS = 0x12,
  PIN_OPEN_DRAIN = 0x13,
  PIN_FUNCTIONS = 0x16, /* two bits a pin */
  BATTERY_MV = 0x22,    /* then the USB input's; low bytes first */
};
enum { NOT_CHARGING = 1 << 0 }; /* of its pins */
enum { PINS = 4, FUNCTION_MASK = 3 };
enum { OUR_ID = 0x50, CHARGER = 1 << 0, STANDARD_AND_AWAKE = 0 };
enum { SUPPLY_MS = 100, USB_LEAST_MV = 4400, FIRST_FAST_TRY = 3 };

static uint8_t amplifier; /* its pin's bit, or 0 */

static bool wake(uint32_t hertz) {
  th_devices_reset_bus(hertz);
  if (!th_i2c_reads_as(ADDRESS, ID, OUR_ID) || !th_i2c_write(ADDRESS, BUS, STANDARD_AND_AWAKE)) {
    return false;
  }
  if (hertz != TH_I2C_STANDARD_HERTZ) th_devices_reset_bus(TH_I2C_STANDARD_HERTZ);
  return true;
}

/* The amplifier's level comes before its pin's mode, so that it is never on by accident. */
static bool set_up(uint8_t supply) {
  uint8_t both = supply | amplifier;
  uint8_t functions = 0;
  for (int pin = 0; pin < PINS; pin++) {
    if (both >> pin & 1) functions |= FUNCTION_MASK << 2 * pin;
  }
  return th_i2c_write(ADDRESS, WATCHDOG, 0) && th_i2c_modify(ADDRESS, SUPPLIES, CHARGER, CHARGER) &&
         th_i2c_modify(ADDRESS, PIN_LEVELS, amplifier, 0) &&
         th_i2c_modify(ADDRESS, PIN_FUNCTIONS, functions, 0) &&
         th_i2c_modify(ADDRESS, PIN_OUTPUTS, both, both) &&
         th_i2c_modify(ADDRESS, PIN_OPEN_DRAIN, both, 0) &&
         th_i2c_modify(ADDRESS, PIN_LEVELS, both, supply);
}

/* Asleep, it misses the first access, and it may have been left at 400 kHz. The panel stays dark
 * without it, so a failure at any step starts the whole sequence again. */
static bool start(const th_board *board, const th_device *device) {
  (void)board;
  amplifier = th_device_bit(device, "amplifier");
  static const uint16_t waits_ms[] = {0, 10, 10, 800, 10, 10};
  for (int i = 0; i < TH_COUNT(waits_ms); i++) {
    th_port_delay_ms(waits_ms[i]);
    if ((wake(TH_I2C_STANDARD_HERTZ) || (i >= FIRST_FAST_TRY && wake(TH_I2C_FAST_HERTZ))) &&
        set_up(th_device_bit(device, "supply"))) {
      th_port_delay_ms(SUPPLY_MS);
      return true;
    }
  }
  th_devices_reset_bus(TH_I2C_STANDARD_HERTZ); /* for the codec */
  return false;
}

static void amplify(bool on) { th_i2c_modify(ADDRESS, PIN_LEVELS, amplifier, on ? amplifier : 0); }

static bool read_supply(th_supply *supply) {
  uint8_t volts[4], pins;
  if (!th_i2c_read(ADDRESS, BATTERY_MV, volts, sizeof volts) ||
      !th_i2c_read(ADDRESS, PIN_INPUTS, &pins, 1)) {
    return false;
  }
  bool on_usb = (volts[2] | volts[3] << 8) >= USB_LEAST_MV;
  *supply = (th_supply){.has_battery = true,
                        .on_battery = !on_usb,
                        .charging = on_usb && !(pins & NOT_CHARGING),
                        .percent = th_battery_percent(volts[0] | volts[1] << 8)};
  return true;
}

static const th_power_driver power = {read_supply, amplify};
const th_driver th_driver_m5pm1 = {"M5PM1", "POWER", TH_I2C_STANDARD_HERTZ, .start = start,
                                   .power = &power};
