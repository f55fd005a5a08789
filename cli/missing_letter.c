/* Warns of letters that a font lacks. */
#include "missing_letter.h"

#include "engine/text/letters.h"
#include "host/support.h"

enum { REPORTS_MAX = 20 }; /* a whole script that is missing needs no longer a list */

void missing_letter_report(uint32_t code, const th_font *font) {
  static uint32_t reported[REPORTS_MAX];
  static int count;
  for (int i = 0; i < count; i++) {
    if (reported[i] == code) return;
  }
  if (count == REPORTS_MAX) return;
  reported[count++] = code;
  if (code == TH_NOT_UTF8) {
    host_warn("a text is not UTF-8, so it is drawn with a box; save its file as UTF-8");
  } else if (font) {
    host_warn("an imported font has no letter U+%04X, so it is drawn as a box", (unsigned)code);
  } else {
    host_warn(
        "the built-in font has no letter U+%04X, so it is drawn as a box; import a font that has it",
        (unsigned)code);
  }
}
