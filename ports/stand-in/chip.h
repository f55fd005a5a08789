/* The chip that this port runs on and emulator/stand-in/ provides. It has an ESP32's two cores,
 * kinds of memory and costs, but a few plain registers stand for the peripherals and for ESP-IDF.
 */
#ifndef THIMBLE_STAND_IN_CHIP_H
#define THIMBLE_STAND_IN_CHIP_H

#include "ports/two-core/two_core.h"

/* The same on every board, and repeated in image.ld.in. RAM holds the three stacks, the static data
 * and then the panel's queue. */
enum {
  CHIP_CONSTANTS = 0x3C000000, /* in flash */
  CHIP_STORE = 0x3C800000,     /* in flash */
  CHIP_PSRAM = 0x3D000000,
  CHIP_RAM = 0x3FC88000,
  CHIP_STATICS = CHIP_RAM + 0x5000,
  CHIP_IRAM = 0x40378000,
  CHIP_FLASH_CODE = 0x42000000,
  CHIP_REGISTERS = 0x60000000,
};

enum {
  CHIP_GAME_STACK_BYTES = 0x2000,
  CHIP_BUS_STACK_BYTES = 0x2000,
  CHIP_SAMPLER_STACK_BYTES = 0x1000
};
enum { CHIP_PINS = 64 };

/* At CHIP_CONSTANTS. */
typedef struct {
  uint32_t entries[2]; /* each core's first function */
  uint32_t statics_end;
} chip_header;

/* One transfer, as th_port_i2c describes it. */
typedef struct {
  uint8_t address, write_size, read_size;
  bool answered;
  uint8_t write[2], read[30];
} chip_i2c;

typedef struct {
  /* Read. */
  uint32_t microseconds;
  uint32_t battery_low;
  uint32_t sound_room; /* samples */
  uint32_t edge_fell;  /* since it was last read */
  uint32_t millivolts[CHIP_PINS];
  uint32_t levels[CHIP_PINS]; /* an input has a pull-up; writing drives the pin */

  /* Written. These two are arguments for the registers below, and not for the sampler's use. */
  uint32_t address, size;

  uint32_t phase;         /* a th_phase */
  uint32_t event;         /* a two_core_event, with the two_core_probe at `address` */
  uint32_t start_sampler; /* a function, which runs as a task that interrupts the game's */
  uint32_t sleep_us;      /* of the task that writes it; a signal ends the game's sleep early */
  uint32_t signal; /* a spinning core is not emulated: it waits for the other to write this... */
  uint32_t spin;   /* ...or, given a number other than 0, until `sound_room` reaches that */

  uint32_t edge_pin;
  uint32_t i2c_reset; /* the clock, in hertz */
  uint32_t i2c;       /* the address of a chip_i2c; the task sleeps while it is on the wire */
  uint32_t start_i2s; /* any value, here and wherever none is named */

  uint32_t bus_command; /* waits for the bus, then starts this with `size` bytes at `address` */
  uint32_t bus_pixels;  /* likewise, without a command */
  uint32_t bus_wait;
  uint32_t await_tearing;

  uint32_t buzzer; /* hertz */
  uint32_t sound;  /* the address of CHIP_SOUND_CHUNK samples */

  uint32_t erase;   /* a page of the store; stalls both cores */
  uint32_t program; /* `size` bytes from `address`, at this offset in the store; likewise */
  uint32_t stored;

  uint32_t log, fail; /* the address of a text */
} chip_registers;

#define CHIP ((volatile chip_registers *)CHIP_REGISTERS)

#endif
