/* MD5, which ends an ESP32's partition table. It is written here because the browser has none. */
#ifndef THIMBLE_MD5_H
#define THIMBLE_MD5_H

#include <stddef.h>
#include <stdint.h>

enum { MD5_BYTES = 16 };

void md5_digest(const uint8_t *bytes, size_t size, uint8_t digest[MD5_BYTES]);

#endif
