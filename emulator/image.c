/* Looks things up in a firmware image. */
#include "image.h"

#include "boards/boards.h"

#include "engine/bytes.h"

const image_symbol *image_symbol_named(const image *firmware, const char *name) {
  for (int i = 0; i < firmware->symbol_count; i++) {
    if (th_same_text(firmware->symbols[i].name, name)) return &firmware->symbols[i];
  }
  return NULL;
}

const image_symbol *image_function_at(const image *firmware, uint32_t address) {
  int low = 0, high = firmware->symbol_count;
  while (low < high) {
    int middle = (low + high) / 2;
    if (firmware->symbols[middle].address <= address) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  /* Labels and entries in the middle of a function may lie between its start and the address. */
  enum { LONGEST_FUNCTION = 65536 };
  while (low-- > 0 && address - firmware->symbols[low].address < LONGEST_FUNCTION) {
    const image_symbol *symbol = &firmware->symbols[low];
    if (symbol->function && address - symbol->address < symbol->size) return symbol;
  }
  return NULL;
}

/* The place of `word` among the words of `text`, or -1. */
static int word_index(const char *text, const char *word) {
  for (int index = 0; *text; index++) {
    const char *rest = word;
    for (; *rest && *text == *rest; rest++) {
      text++;
    }
    if (!*rest && (!*text || *text == ' ')) return index;
    while (*text && *text++ != ' ') {
    }
  }
  return -1;
}

bool image_is_for(const image *firmware, const char *board) {
  return word_index(firmware->about, board) == 0;
}

int image_game_index(const image *firmware, const char *game) {
  return th_max(word_index(firmware->about, game) - 1, -1);
}

uint32_t image_flash_bytes(const image *firmware) {
  uint32_t bytes = 0;
  for (int i = 0; i < firmware->segment_count; i++) {
    bytes += firmware->segments[i].size;
  }
  return bytes;
}

uint32_t image_data_bytes(const image *firmware, uint32_t ram, uint32_t ram_bytes) {
  uint32_t bytes = 0;
  for (int i = 0; i < firmware->symbol_count; i++) {
    const image_symbol *symbol = &firmware->symbols[i];
    uint32_t offset = symbol->address - ram, end = offset + symbol->size;
    if (symbol->size && offset < ram_bytes && end > bytes) bytes = end;
  }
  return bytes;
}

const th_board *image_board(const image *firmware) {
  if (firmware->own_board) return firmware->own_board;
  for (int i = 0; i < th_board_count; i++) {
    if (image_is_for(firmware, th_boards[i]->name)) return th_boards[i];
  }
  return NULL;
}
