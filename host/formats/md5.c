/* As RFC 1321 defines it. */
#include "md5.h"

#include "host/support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words are used as they are stored");

enum { BLOCK_WORDS = 16, BLOCK_BYTES = 4 * BLOCK_WORDS, ROUNDS = 4 };

static uint32_t mixed(int round, uint32_t b, uint32_t c, uint32_t d) {
  if (round == 0) return (b & c) | (~b & d);
  if (round == 1) return (b & d) | (c & ~d);
  return round == 2 ? b ^ c ^ d : c ^ (b | ~d);
}

static void add_block(uint32_t state[4], const uint32_t *words) {
  static const struct {
    int first_word, word_step, rotations[4];
  } rounds[ROUNDS] = {{0, 1, {7, 12, 17, 22}},
                      {1, 5, {5, 9, 14, 20}},
                      {5, 3, {4, 11, 16, 23}},
                      {0, 7, {6, 10, 15, 21}}};
  uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
  for (int step = 0; step < ROUNDS * BLOCK_WORDS; step++) {
    int round = step / BLOCK_WORDS, rotation = rounds[round].rotations[step % 4];
    uint32_t word =
        words[(rounds[round].first_word + step * rounds[round].word_step) % BLOCK_WORDS];
    uint32_t sum = a + mixed(round, b, c, d) + word + (uint32_t)(fabs(sin(step + 1)) * 0x1p32);
    a = d;
    d = c;
    c = b;
    b += sum << rotation | sum >> (32 - rotation);
  }
  state[0] += a;
  state[1] += b;
  state[2] += c;
  state[3] += d;
}

void md5_digest(const uint8_t *bytes, size_t size, uint8_t digest[MD5_BYTES]) {
  uint64_t bits = 8 * (uint64_t)size;
  size_t blocks = (size + sizeof bits) / BLOCK_BYTES + 1;
  uint32_t *words = host_zeroed(blocks, BLOCK_BYTES);
  uint8_t *padded = memcpy(words, bytes, size);
  padded[size] = 0x80;
  memcpy(padded + blocks * BLOCK_BYTES - sizeof bits, &bits, sizeof bits);
  uint32_t state[] = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
  for (size_t i = 0; i < blocks; i++) {
    add_block(state, words + i * BLOCK_WORDS);
  }
  memcpy(digest, state, MD5_BYTES);
  free(words);
}
