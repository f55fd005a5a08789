/* Reads UTF-8. */
#include "letters.h"

uint32_t th_utf8_next(const char **text) {
  const uint8_t *byte = (const uint8_t *)(*text)++;
  uint32_t code = *byte++;
  if (code < 0x80) return code;
  if (code < 0xC2 || code > 0xF4) return TH_NOT_UTF8;
  int more = code < 0xE0 ? 1 : code < 0xF0 ? 2 : 3;
  code &= 0x3FU >> more;
  for (int i = 0; i < more; i++, byte++) {
    if (*byte >> 6 != 2) return TH_NOT_UTF8;
    code = code << 6 | (*byte & 0x3F);
  }
  if (more > 1 && code < (more == 2 ? 0x800U : 0x10000U)) return TH_NOT_UTF8; /* spelled too long */
  *text = (const char *)byte;
  return code;
}
