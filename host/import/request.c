/* An import's options, as words of a file's name or of a command. */
#include "import.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { GAP_MAX = 1000, FONT_SIZE_MAX = 200 };

bool import_parse_frame(const char *text, th_size *frame) {
  char width[6], height[6];
  int length = 0;
  int64_t across, down;
  bool parsed = sscanf(text, "%5[0-9]%*1[xX]%5[0-9]%n", width, height, &length) == 2 &&
                !text[length] && host_parse_number(width, 1, UINT16_MAX, &across) &&
                host_parse_number(height, 1, UINT16_MAX, &down);
  if (parsed) *frame = (th_size){(uint16_t)across, (uint16_t)down};
  return parsed;
}

/* What follows `prefix`, or "" if the word begins otherwise. */
static const char *after(const char *word, const char *prefix) {
  return strncasecmp(word, prefix, strlen(prefix)) == 0 ? word + strlen(prefix) : "";
}

static bool parse_whole(const char *text, int least, int greatest, int *whole) {
  int64_t number;
  if (!host_parse_number(text, least, greatest, &number)) return false;
  *whole = (int)number;
  return true;
}

static bool parse_key(const char *text, int32_t *key) {
  enum { DIGITS = 6 };
  if (strcasecmp(text, "corner") == 0) {
    *key = IMPORT_KEY_CORNER;
    return true;
  }
  text += *text == '#';
  if (strlen(text) != DIGITS || strspn(text, "0123456789abcdefABCDEF") != DIGITS) return false;
  *key = (int32_t)strtol(text, NULL, 16);
  return true;
}

static bool parse_font_size(const char *word, int *size) {
  char digits[4];
  int length = 0;
  return sscanf(word, "%3[0-9]%*1[pP]%*1[xX]%n", digits, &length) == 1 && length && !word[length] &&
         parse_whole(digits, 1, FONT_SIZE_MAX, size);
}

/* Sets the word's value, and returns which option it is, or 0. */
static unsigned parse_option(import_request *request, const char *word) {
  static const struct {
    const char *word;
    unsigned option;
  } flags[] = {{"packed", IMPORT_PACKED},
               {"layers", IMPORT_LAYERS},
               {"loop", IMPORT_LOOP},
               {"hard-edges", IMPORT_HARD},
               {"fixed-width", IMPORT_FIXED_WIDTH}};
  for (int i = 0; i < TH_COUNT(flags); i++) {
    if (strcasecmp(word, flags[i].word) == 0) return flags[i].option;
  }
  if (import_parse_frame(word, &request->frame)) return IMPORT_FRAME;
  if (import_parse_frame(after(word, "font-"), &request->frame))
    return IMPORT_GRID_FONT | IMPORT_FRAME;
  if (import_parse_frame(after(word, "fit-"), &request->fit)) return IMPORT_FIT;
  if (parse_whole(after(word, "margin-"), 0, GAP_MAX, &request->margin)) return IMPORT_MARGIN;
  if (parse_whole(after(word, "spacing-"), 0, GAP_MAX, &request->spacing)) return IMPORT_SPACING;
  if (parse_key(after(word, "key-"), &request->key)) return IMPORT_KEY;
  return parse_font_size(word, &request->font_size) ? IMPORT_FONT_SIZE : 0;
}

unsigned import_options_of(const import_request *request) {
  return request->given | (request->frame.width ? IMPORT_FRAME : 0) |
         (request->packed ? IMPORT_PACKED : 0) | (request->layers ? IMPORT_LAYERS : 0) |
         (request->loop ? IMPORT_LOOP : 0) | (request->letters ? IMPORT_LETTERS : 0);
}

bool import_take_option(import_request *request, const char *word, unsigned allowed) {
  import_request changed = *request;
  unsigned option = parse_option(&changed, word);
  if (!option || option & ~allowed) return false;
  if (!(option & import_options_of(request))) *request = changed;
  request->given |= option;
  request->packed |= option == IMPORT_PACKED;
  request->layers |= option == IMPORT_LAYERS;
  request->loop |= option == IMPORT_LOOP;
  return true;
}

const char *import_option_name(unsigned options) {
  static const char *const names[] = {"a frame size",     "'packed'",      "'layers'",
                                      "'loop'",           "a margin",      "a spacing",
                                      "a colour key",     "'fit'",         "'hard-edges'",
                                      "a font's grid",    "'fixed-width'", "a font size",
                                      "a list of letters"};
  return names[__builtin_ctz(options)];
}
