/* Takes the place of the parts of wasi-libc that host/kit/ reaches and that would need a system. */
#include <assert.h>
#include <iconv.h>
#include <stdlib.h>

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

/* For regexec. */
void __assert_fail(const char *claim, const char *file, int line, const char *function) {
  (void)claim, (void)file, (void)line, (void)function;
  __builtin_trap();
}

/* For newlocale. */
char *getenv(const char *name) {
  (void)name;
  return NULL;
}

/* wasi-libc cannot transliterate. The page takes the accents off, so these only keep ASCII;
 * naming.c gives them a letter at a time. */
iconv_t iconv_open(const char *to, const char *from) {
  (void)to, (void)from;
  return NULL;
}

size_t iconv(iconv_t converter, char **letter, size_t *left, char **out, size_t *room) {
  (void)converter;
  *(*out)++ = *left == 1 ? **letter : '?';
  *left = 0;
  --*room;
  return 0;
}

int iconv_close(iconv_t converter) {
  (void)converter;
  return 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
