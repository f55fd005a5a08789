/* What the checks that the studio compiles into a game call. WebAssembly traps on neither mistake.
 */
#include "host/support.h"

typedef struct {
  uint16_t kind, shape;
  char name[]; /* in quotes */
} type_description;

typedef struct {
  const char *file;
  uint32_t line, column;
  const type_description *array;
} index_site;

#define HOOK(name, ...)                                                                            \
  void name(__VA_ARGS__);                                                                          \
  void name(__VA_ARGS__)

HOOK(__ubsan_handle_out_of_bounds_abort, const index_site *site, int index) {
  host_fail("index %d is outside the array %s", index, site->array->name);
}

HOOK(__ubsan_handle_type_mismatch_v1_abort, const void *site, const void *pointer) {
  (void)site, (void)pointer;
  host_fail("it used a pointer that is NULL");
}
