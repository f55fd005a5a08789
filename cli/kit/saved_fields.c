/* Lists the fields of a game's saved part, from the compiler's DWARF. */
#include "kit.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
  kit_saved saved;
  uint64_t end_bit; /* of the saved part */
} listing;

static uint64_t number_of(Dwarf_Die *entry, unsigned name) {
  Dwarf_Attribute attribute;
  Dwarf_Word number = 0;
  dwarf_formudata(dwarf_attr(entry, name, &attribute), &number);
  return number;
}

/* Without its typedefs and qualifiers. False for void. */
static bool type_of(Dwarf_Die *entry, Dwarf_Die *type) {
  Dwarf_Attribute attribute;
  return dwarf_formref_die(dwarf_attr_integrate(entry, DW_AT_type, &attribute), type) &&
         dwarf_peel_type(type, type) == 0;
}

static uint64_t bits_of(Dwarf_Die *type) {
  Dwarf_Word size = 0;
  dwarf_aggregate_size(type, &size);
  return 8 * size;
}

/* ---- The fields ---- */

static void add_field(listing *list, const char *path, uint64_t bit, uint64_t bits,
                      save_kind kind) {
  if (!bits || bit + bits > list->end_bit) return;
  save_layout *layout = &list->saved.layout;
  layout->fields = host_grow(layout->fields, layout->count, sizeof(save_field));
  layout->fields[layout->count++] =
      (save_field){th_crc32(0, path, strlen(path)), (uint16_t)bit, (uint8_t)bits, kind};
  texts_add(&list->saved.paths, "%s", path);
}

// NOLINTBEGIN(misc-no-recursion): types hold types
static void add_value(listing *list, Dwarf_Die *type, const char *path, uint64_t bit,
                      uint64_t bits);

static void add_members(listing *list, Dwarf_Die *type, const char *path, uint64_t bit) {
  Dwarf_Die member, inner;
  for (int end = dwarf_child(type, &member); !end; end = dwarf_siblingof(&member, &member)) {
    if (dwarf_tag(&member) != DW_TAG_member || !type_of(&member, &inner)) continue;
    const char *name = dwarf_diename(&member);
    char *longer = host_format("%s%s%s", path, *path && name ? "." : "", name ? name : "");
    uint64_t width = number_of(&member, DW_AT_bit_size);
    uint64_t offset = 8 * number_of(&member, DW_AT_data_member_location) +
                      number_of(&member, DW_AT_data_bit_offset);
    /* Clang counts a bit-field from the top of its word. */
    if (dwarf_hasattr(&member, DW_AT_bit_offset)) {
      offset += bits_of(&inner) - number_of(&member, DW_AT_bit_offset) - width;
    }
    add_value(list, &inner, longer, bit + offset, width ? width : bits_of(&inner));
    free(longer);
  }
}

/* `range` is the first of the dimensions that are left, which take `bits` in all. */
static void add_items(listing *list, Dwarf_Die *item, Dwarf_Die range, const char *path,
                      uint64_t bit, uint64_t bits) {
  uint64_t count = dwarf_hasattr(&range, DW_AT_count) ? number_of(&range, DW_AT_count)
                                                      : number_of(&range, DW_AT_upper_bound) + 1;
  bool is_last = dwarf_siblingof(&range, &range) != 0;
  for (uint64_t i = 0; i < count && bit < list->end_bit; i++, bit += bits / count) {
    char *longer = host_format("%s[%u]", path, (unsigned)i);
    if (is_last) add_value(list, item, longer, bit, bits / count);
    if (!is_last) add_items(list, item, range, longer, bit, bits / count);
    free(longer);
  }
}

static void add_value(listing *list, Dwarf_Die *type, const char *path, uint64_t bit,
                      uint64_t bits) {
  int tag = dwarf_tag(type);
  Dwarf_Die item, range;
  if (tag == DW_TAG_structure_type) {
    add_members(list, type, path, bit);
  } else if (tag == DW_TAG_array_type && type_of(type, &item) && dwarf_child(type, &range) == 0) {
    add_items(list, &item, range, path, bit, bits);
  } else if (tag == DW_TAG_base_type || tag == DW_TAG_enumeration_type) {
    uint64_t encoding = number_of(type, DW_AT_encoding);
    save_kind whole =
        encoding == DW_ATE_signed || encoding == DW_ATE_signed_char ? SAVE_SIGNED : SAVE_UNSIGNED;
    add_field(list, path, bit, bits, encoding == DW_ATE_float ? SAVE_FLOATING : whole);
  } else { /* a union, whose bytes may mean anything */
    for (uint64_t at = 0; at < bits && bit + at < list->end_bit; at += 8) {
      char *longer = host_format("%s+%u", path, (unsigned)(at / 8));
      add_field(list, longer, bit + at, 8, SAVE_UNSIGNED);
      free(longer);
    }
  }
}
// NOLINTEND(misc-no-recursion)

/* ---- The state's type ---- */

typedef enum { NO_SIGN, POINTED_AT, CAST_FROM_VOID } evidence;

/* A game gives the engine only its state's size. Its type is the struct of that size that functions
 * point at, and above all those that take the engine's `void *`. */
static void look_in_function(Dwarf_Die *function, uint64_t bits, Dwarf_Die *state, evidence *best) {
  evidence sign = POINTED_AT;
  Dwarf_Die entry, pointer, type;
  for (int end = dwarf_child(function, &entry); !end; end = dwarf_siblingof(&entry, &entry)) {
    if (!type_of(&entry, &pointer) || dwarf_tag(&pointer) != DW_TAG_pointer_type) continue;
    if (!type_of(&pointer, &type)) {
      sign = CAST_FROM_VOID;
    } else if (sign > *best && dwarf_tag(&type) == DW_TAG_structure_type &&
               bits_of(&type) == bits) {
      const char *name = dwarf_decl_file(&type);
      if (name && (strstr(name, "thimble.h") || strstr(name, "thimble_more.h"))) continue;
      *best = sign;
      *state = type;
    }
  }
}

kit_saved kit_saved_read(const char *module_path, const th_game *game) {
  listing list = {.end_bit = 8 * (uint64_t)th_min(game->saved_size, UINT16_MAX / 8)};
  if (!game->saved_size) return list.saved;
  int descriptor = open(module_path, O_RDONLY | O_CLOEXEC);
  Dwarf *information = dwarf_begin(descriptor, DWARF_C_READ);
  Dwarf_Die unit, entry, state;
  evidence best = NO_SIGN;
  for (Dwarf_CU *at = NULL; dwarf_get_units(information, at, &at, NULL, NULL, &unit, NULL) == 0;) {
    for (int end = dwarf_child(&unit, &entry); !end; end = dwarf_siblingof(&entry, &entry)) {
      if (dwarf_tag(&entry) != DW_TAG_subprogram) continue;
      look_in_function(&entry, 8 * (uint64_t)game->state_size, &state, &best);
    }
  }
  if (best) add_members(&list, &state, "", 0);
  dwarf_end(information);
  close(descriptor);
  return list.saved;
}
