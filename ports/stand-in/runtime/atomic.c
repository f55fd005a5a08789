/* What the ESP32 does with S32C1I, which this compiler lacks. The machine changes task or core at
 * a branch or a MEMW, and never within other straight code. Only the exchange is between cores. */
#include <stdbool.h>
#include <stdint.h>

uint32_t atomic_exchange_4(void *at, uint32_t value) __asm__("__atomic_exchange_4");
uint32_t atomic_or_4(void *at, uint32_t bits) __asm__("__atomic_fetch_or_4");
uint32_t atomic_add_4(void *at, uint32_t more) __asm__("__atomic_fetch_add_4");
bool atomic_swap_if_4(void *at, uint32_t *expected,
                      uint32_t value) __asm__("__atomic_compare_exchange_4");

uint32_t atomic_exchange_4(void *at, uint32_t value) {
  __asm__ volatile("memw" ::: "memory"); /* where the other core catches up */
  uint32_t *word = at, old = *word;
  *word = value;
  return old;
}

uint32_t atomic_or_4(void *at, uint32_t bits) {
  uint32_t *word = at, old = *word;
  *word = old | bits;
  return old;
}

uint32_t atomic_add_4(void *at, uint32_t more) {
  uint32_t *word = at, old = *word;
  *word = old + more;
  return old;
}

bool atomic_swap_if_4(void *at, uint32_t *expected, uint32_t value) {
  uint32_t *word = at, old = *word, wanted = *expected;
  uint32_t same = 0U - (old == wanted);
  *word = (value & same) | (old & ~same);
  *expected = old;
  return same;
}
