/* Records in flash pages, one to a page. */
#include "store.h"

#include "ahead.h"
#include "engine/bytes.h"
#include "engine/play/scoreboard.h"
#include "engine/port.h"
#include "engine/shell/settings.h"

enum { TRIES_MAX = 4, CHECKED_FROM = offsetof(th_record, size) };

/* Eight steps of the CRC, four at a time, for boards whose records run to kilobytes. */
static uint32_t stepped_quickly(uint32_t crc) {
  static const uint32_t four_steps[16] = {0x00000000, 0x1DB71064, 0x3B6E20C8, 0x26D930AC,
                                          0x76DC4190, 0x6B6B51F4, 0x4DB26158, 0x5005713C,
                                          0xEDB88320, 0xF00F9344, 0xD6D6A3E8, 0xCB61B38C,
                                          0x9B64C2B0, 0x86D3D2D4, 0xA00AE278, 0xBDBDF21C};
  crc = crc >> 4 ^ four_steps[crc & 15];
  return crc >> 4 ^ four_steps[crc & 15];
}

uint32_t th_crc32(uint32_t crc, const void *bytes, size_t size) {
  const uint8_t *byte = bytes;
  crc = ~crc;
  while (size--) {
    crc ^= *byte++;
    if (th_store_flash) {
      crc = stepped_quickly(crc);
      continue;
    }
    for (int bit = 0; bit < 8; bit++) {
      crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
    }
  }
  return ~crc;
}

static uint32_t checksum(const th_record *record) {
  return th_crc32(0, (const uint8_t *)record + CHECKED_FROM,
                  sizeof *record - CHECKED_FROM + record->size);
}

void th_record_seal(th_record *record) { record->checksum = checksum(record); }

bool th_record_good(const th_record *record, size_t room) {
  return room >= sizeof *record && record->size <= room - sizeof *record &&
         record->checksum == checksum(record);
}

void th_record_name(th_record *record, const char *name) {
  /* The sum of the CRCs of the name's beginnings. A second CRC would collide with the first. */
  uint32_t key = 0, sum = 0;
  for (; *name; name++) {
    key = th_crc32(key, name, 1);
    sum += key;
  }
  record->key = key;
  record->owner = (uint16_t)(sum % TH_HAS_OWNER + TH_HAS_OWNER);
}

/* ---- Finding ---- */

static const th_record *record_in(int page) { return th_port_store_page(page); }

TH_APART static bool is_good(const th_record *record) {
  return th_record_good(record, th_port_board()->store.page_size);
}

/* Writes go upward through the pages, so going downward few copies need their checksum tried. */
static const th_record *newest_like(const th_record *like) {
  const th_record *newest = NULL;
  for (int page = th_port_board()->store.pages; page--;) {
    const th_record *record = record_in(page);
    if (!th_record_same_name(record, like)) continue;
    if ((!newest || th_record_is_later(record, newest)) && is_good(record)) newest = record;
  }
  return newest;
}

const th_record *th_store_find(const char *name) {
  th_record like;
  th_record_name(&like, name);
  return newest_like(&like);
}

/* ---- Writing ---- */

/* What a page holds, from the first choice for a name's next record to no choice at all. */
typedef enum { NOTHING_NEEDED, OWN_PREVIOUS, ANOTHERS_PREVIOUS, A_NEWEST } page_use;

/* Second copies of the scoreboards would leave too few pages to share the wear. They, and the
 * record of the last game played, have something other than a score in `best`. */
static bool keeps_previous(const th_record *record) {
  return !th_port_board()->adapter || record->best <= TH_SCORE_MAX;
}

static page_use use_of(int page, const th_record *next) {
  const th_record *record = record_in(page);
  if (!is_good(record)) return NOTHING_NEEDED;
  const th_record *newest = newest_like(record);
  if (newest == record) return A_NEWEST;
  if ((uint16_t)(newest->sequence - record->sequence) > 1) return NOTHING_NEEDED;
  if (!keeps_previous(record)) return NOTHING_NEEDED;
  return record->key == next->key ? OWN_PREVIOUS : ANOTHERS_PREVIOUS;
}

bool th_store_is_spare(int page) { return use_of(page, record_in(page)) == NOTHING_NEEDED; }

/* A new name must leave a page to the old ones, or none of them could save again. */
static bool has_room_for_new(const th_record *record) {
  for (int page = 0, spares = 0; page < th_port_board()->store.pages; page++) {
    if (use_of(page, record) != A_NEWEST && ++spares == 2) return true;
  }
  return false;
}

/* Goes on from the name's last page, so that all the spare ones share the wear. A
 * page that does not take the record may be worn out, so the next is tried. */
static bool write_next(th_record *record) {
  unsigned pages = th_port_board()->store.pages, tries = 0;
  const th_record *last = newest_like(record);
  unsigned page = last ? (unsigned)((uintptr_t)last - (uintptr_t)record_in(0)) /
                             th_port_board()->store.page_size
                       : pages - 1;
  record->sequence++;
  th_record_seal(record);
  if (th_store_flash && th_store_program_ready(page, record, sizeof *record + record->size) &&
      newest_like(record) != last) {
    return true;
  }
  for (page_use use = NOTHING_NEEDED; use < A_NEWEST; use++) {
    for (unsigned left = pages; left--;) {
      page = (page + 1) % pages;
      if (use_of((int)page, record) != use) continue;
      th_port_store_write((int)page, record, sizeof *record + record->size);
      if (newest_like(record) != last) return true;
      if (++tries == TRIES_MAX) return false;
    }
  }
  return false;
}

static const th_record *lone; /* a name's first record, whose copy is still to be written */

void th_store_catch_up(void) {
  const th_record *first = lone;
  lone = NULL;
  if (!first || newest_like(first) != first) return;
  th_record *copy = th_port_store_buffer();
  th_copy(copy, first, sizeof *first + first->size);
  write_next(copy);
}

/* Two large records would be too much for one frame. */
static void write_fallback(th_record *record) {
  if (th_store_flash && !lone) {
    lone = newest_like(record);
  } else {
    write_next(record);
  }
}

bool th_store_write(const char *name, unsigned version, uint32_t best, const void *data,
                    unsigned size) {
  if (size > th_port_board()->store.page_size - sizeof(th_record)) return false;
  const th_record *stored = th_store_find(name);
  th_record *record = th_port_store_buffer();
  th_zero(record, sizeof *record);
  if (stored) {
    if (!th_record_readable(stored, version)) return false;
    th_copy(record, stored, sizeof *stored + stored->size);
  }
  /* Another edition of the game may have more fields at the end, and come back for them. */
  if (record->version != version || record->size < size) record->size = (uint16_t)size;
  record->format = TH_RECORD_FORMAT;
  record->version = (uint8_t)version;
  record->best = best;
  th_record_name(record, name);
  if (size) th_copy(record + 1, data, size);
  if (stored) return checksum(record) == record->checksum || write_next(record);
  if (!best && !size) return true;
  if (!has_room_for_new(record) || !write_next(record)) return false;
  if (keeps_previous(record)) write_fallback(record);
  return true;
}

/* ---- Making room ---- */

static bool has_departed(const th_record *newest) {
  for (int game = 0; game < th_port_game_count(); game++) {
    if (th_store_find(th_port_game(game)->name) == newest) return false;
    if (!th_port_board()->adapter) continue;
    char name[TH_SCOREBOARD_NAME_SIZE];
    th_scoreboard_name(th_port_game(game)->name, name);
    if (th_store_find(name) == newest) return false;
  }
  if (th_port_board()->adapter && th_store_find(TH_LAST_GAME_NAME) == newest) return false;
  if (th_port_board()->extras) {
    char name[TH_SETTINGS_RECORD_NAME_SIZE];
    th_settings_record_name(th_port_board(), name);
    if (th_store_find(name) == newest) return false;
  }
  return th_store_find(TH_SETTINGS_NAME) != newest;
}

void th_store_erase_departed(void) {
  for (int page = 0; page < th_port_board()->store.pages; page++) {
    const th_record *newest = newest_like(record_in(page));
    if (!newest || !has_departed(newest)) continue;
    th_record *blank = th_port_store_buffer();
    blank->size = UINT16_MAX;
    th_port_store_write(page, blank, sizeof *blank);
  }
}
