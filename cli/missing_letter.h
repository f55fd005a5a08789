/* Tells a maker, once for each, of the letters that were drawn as a box. */
#ifndef THIMBLE_MISSING_LETTER_H
#define THIMBLE_MISSING_LETTER_H

#include "thimble.h"

void missing_letter_report(uint32_t code, const th_font *font);

#endif
