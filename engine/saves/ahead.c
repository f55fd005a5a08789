/* A page is ready once its last word has been marked, after the erase. Blank bytes alone would not
 * do: an erase that a power cut ended early may read as blank, and later lose what is written. */
#include "ahead.h"

#include "engine/port.h"
#include "store.h"

enum { BLANK_BYTE = 0xFF, READY_MARK = 0x59445252 };

const th_flash *th_store_flash;

static struct {
  unsigned last_erased;
  int ready_pages;
  bool counted;  /* `ready_pages` is right */
  bool finished; /* nothing is left to erase */
} ahead;

static unsigned page_words(void) { return th_port_board()->store.page_size / sizeof(uint32_t); }

static bool is_blank(const uint32_t *words, unsigned count) {
  while (count && words[count - 1] == UINT32_MAX) {
    count--;
  }
  return !count;
}

static bool is_ready(unsigned page) {
  const uint32_t *words = th_port_store_page((int)page);
  return is_blank(words, sizeof(th_record) / sizeof *words) &&
         words[page_words() - 1] == READY_MARK;
}

int th_store_ready_pages(void) {
  if (ahead.counted) return ahead.ready_pages;
  ahead.ready_pages = 0;
  for (unsigned page = 0; page < th_port_board()->store.pages; page++) {
    ahead.ready_pages += is_ready(page);
  }
  ahead.counted = true;
  return ahead.ready_pages;
}

static void make_ready(int page) {
  th_store_flash->erase(page);
  if (!is_blank(th_port_store_page(page), page_words())) return;
  uint32_t *block = th_port_store_buffer();
  __builtin_memset(block, BLANK_BYTE, TH_FLASH_BLOCK);
  block[TH_FLASH_BLOCK / sizeof *block - 1] = READY_MARK;
  th_store_flash->program(page, th_port_board()->store.page_size - TH_FLASH_BLOCK, block,
                          TH_FLASH_BLOCK);
}

bool th_store_erase_ahead(void) {
  if (!th_store_flash || ahead.finished || th_port_battery_low()) return false;
  unsigned pages = th_port_board()->store.pages;
  int ready_before = th_store_ready_pages();
  ahead.finished = true;
  for (unsigned left = pages; left--;) {
    unsigned page = ahead.last_erased = (ahead.last_erased + 1) % pages;
    if (is_ready(page) || !th_store_is_spare((int)page)) continue;
    make_ready((int)page);
    /* A worn page is not tried over and over. */
    ahead.finished = !is_ready(page);
    ahead.ready_pages = ready_before + !ahead.finished;
    return true;
  }
  return false;
}

bool th_store_program_ready(unsigned page, const void *record, unsigned size) {
  unsigned pages = th_port_board()->store.pages;
  ahead.finished = false;
  bool fits = size <= (page_words() - 1) * sizeof(uint32_t);
  for (unsigned left = fits ? pages : 0; left--;) {
    page = (page + 1) % pages;
    if (!is_ready(page)) continue;
    th_store_flash->program((int)page, 0, record, size);
    ahead.ready_pages--;
    return true;
  }
  ahead.counted = false; /* the write that follows may take any page */
  return false;
}
