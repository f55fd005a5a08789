/* Erasing pages before a save needs them. An erase stops a chip for three ticks, and programming a
 * record for a small part of one. */
#ifndef THIMBLE_AHEAD_H
#define THIMBLE_AHEAD_H

#include "thimble.h"

enum { TH_FLASH_BLOCK = 256 };

/* The two halves of th_port_store_write. `offset` is whole blocks, the bytes are in the store's
 * buffer, and what follows them in their last block may be programmed too. */
typedef struct {
  void (*erase)(int page);
  void (*program)(int page, unsigned offset, const void *bytes, unsigned size);
} th_flash;

extern const th_flash *th_store_flash; /* a port whose pages are slow to erase sets it */

/* Erases one page that no record needs. False if there is none to erase, or the battery is low. */
bool th_store_erase_ahead(void);
int th_store_ready_pages(void);
/* Such a port calls this before each picture's ticks. It writes the copy of a new name's record. */
void th_store_catch_up(void);

/* ---- Between this file and store.c ---- */

/* Programs the record into the first ready page after `page`. False if there is none for it. */
bool th_store_program_ready(unsigned page, const void *record, unsigned size);
bool th_store_is_spare(int page);

#endif
