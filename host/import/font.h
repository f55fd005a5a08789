/* A font on its way to becoming a th_font. */
#ifndef THIMBLE_IMPORT_FONT_H
#define THIMBLE_IMPORT_FONT_H

#include "picture.h"

enum { FONT_LETTERS_MAX = UINT16_MAX - 1, FONT_SIDE_MAX = UINT8_MAX };

typedef struct {
  uint32_t code;
  int left, top; /* of its dots, from its start and from the line's top */
  int width, height, advance;
  const uint8_t *coverage; /* 0 to 255 a dot, row by row */
} font_letter;

typedef struct {
  int line_height, baseline;
  font_letter *letters; /* room for all that are wanted */
  int count;
} font_face;

typedef struct {
  uint32_t *codes;
  int count;
  bool are_asked_for; /* by name, so that a missing one is worth a note */
} font_wish;

/* ---- font.c ---- */

/* The option's or the letters file's, as they are written; none if neither is given. */
font_wish font_letters_given(import_job *job);
/* Those, or else ASCII and what the game's sources hold, with the space. In order, each once. */
font_wish font_letters_wanted(import_job *job);
void font_check_side(import_job *job, uint32_t code, int pixels); /* refuses past FONT_SIDE_MAX */
/* Defines NAME_font, and previews it. */
void font_write(import_job *job, font_face *face);

#endif
