/* Advice for the compiler's errors that come from not knowing Thimble's rules. */
#ifndef THIMBLE_KIT_HINTS_H
#define THIMBLE_KIT_HINTS_H

#include <stdio.h>

/* Writes a "hint:" for each that applies to a failed build. */
void hints_print(FILE *out, const char *messages);

#endif
