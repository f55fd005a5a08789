/* What the firmware and the chip's description must agree on. */
#ifndef THIMBLE_RP2040_H
#define THIMBLE_RP2040_H

enum {
  /* The datasheet allows 200 MHz at 1.15 V. */
  RP2040_HERTZ = 192000000,
  RP2040_PINS = 30,
  RP2040_FIRST_ANALOG_PIN = 26,
  RP2040_QUEUE_BYTES = 12288,
};

/* The saves end where the smallest flash chip does, on every board. Never move them. */
enum {
  RP2040_FLASH_BYTES = 2 << 20,
  RP2040_SECTOR_BYTES = 4096,
  RP2040_STORE_PAGES = 64,
  RP2040_STORE_OFFSET = RP2040_FLASH_BYTES - RP2040_STORE_PAGES * RP2040_SECTOR_BYTES,
};

/* The SPI and the PWM slice that reach a pin. */
static inline int rp2040_spi_of(int pin) { return pin >> 3 & 1; }
static inline int rp2040_slice_of(int pin) { return pin >> 1 & 7; }

#endif
