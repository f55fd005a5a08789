/* UF2 files for the RP2040, read as its boot loader would take them. */
#ifndef THIMBLE_UF2_H
#define THIMBLE_UF2_H

#include "image_bytes.h"

bool uf2_is_one(const uint8_t *bytes, size_t size); /* by its first bytes */

/* Fills in the image from the file's bytes. Returns what is wrong with them, or NULL. */
const char *uf2_read(image_file *file);

/* As for the RP2040, which an Arm ELF file is taken to be too. */
void uf2_describe(image *firmware);

/* Whether the image was made from that ELF file. */
bool uf2_is_from(const image *uf2, const image *elf);

#endif
