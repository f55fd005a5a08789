/* Makes a game's name and title from any text, and puts them into its source. */
#include "naming.h"

#include "c_text.h"
#include "engine/saves/store.h"
#include "host/lookup.h"
#include "host/support.h"

#include <ctype.h>
#include <iconv.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_STAND_IN = 8, TAG_LETTERS = 6 };

/* For the letter at `*text` if it is Cyrillic, which iconv leaves out; it then moves on. */
static const char *cyrillic_sound(const char **text) {
  enum { CAPITAL_A = 0x410, YO = 0x451, CAPITAL_YO = 0x401, I = 0x456, CAPITAL_I = 0x406 };
  static const char *const sounds[] = {
      "a", "b", "v", "g", "d", "e",  "zh", "z",  "i",  "y",    "k", "l", "m", "n", "o",  "p",
      "r", "s", "t", "u", "f", "kh", "ts", "ch", "sh", "shch", "",  "y", "",  "e", "yu", "ya"};
  const uint8_t *bytes = (const uint8_t *)*text;
  if ((bytes[0] & 0xFE) != 0xD0 || (bytes[1] & 0xC0) != 0x80) return NULL;
  int code = (bytes[0] & 0x1F) << 6 | (bytes[1] & 0x3F), index = code - CAPITAL_A;
  *text += 2;
  if (index >= 0 && index < 2 * TH_COUNT(sounds)) return sounds[index % TH_COUNT(sounds)];
  return code == YO || code == CAPITAL_YO ? "yo" : code == I || code == CAPITAL_I ? "i" : "'";
}

/* Accents come off. `lost` is set if some other text could have given the same. */
static char *in_ascii(const char *text, bool *lost) {
  char *ascii = host_zeroed(strlen(text) * LONGEST_STAND_IN + 1, 1), *end = ascii;
  locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0), before = uselocale(unicode);
  iconv_t converter = iconv_open("ASCII//TRANSLIT", "UTF-8");
  if (converter == (iconv_t)-1) host_fail("this system cannot convert UTF-8 text");
  while (*text) {
    const char *sound = cyrillic_sound(&text);
    if (sound) {
      end = stpcpy(end, sound);
      *lost = true;
      continue;
    }
    size_t left = 1, room = LONGEST_STAND_IN;
    while ((text[left] & 0xC0) == 0x80) {
      left++;
    }
    char *letter = (char *)text, *stand_in = end;
    bool is_ascii = left == 1;
    text += left;
    iconv(converter, &letter, &left, &end, &room);
    *lost |= left || (!is_ascii && *stand_in == '?');
  }
  iconv_close(converter);
  uselocale(before);
  if (unicode) freelocale(unicode);
  return ascii;
}

/* Keeps letters, digits and `marks`, with one `gap` for each run of the rest but apostrophes.
 * Returns false if it was cut. */
static bool spell(char *out, int most, const char *text, int (*cased)(int), const char *marks,
                  char gap) {
  int length = 0, whole_words = 0;
  for (bool apart = false; *text; text++) {
    if (!isalnum((uint8_t)*text) && !strchr(marks, *text)) {
      if (*text != '\'') apart = length > 0;
      continue;
    }
    if (apart) whole_words = length;
    if (length + apart >= most) {
      if (whole_words > most / 2) length = whole_words;
      break;
    }
    if (apart) out[length++] = gap;
    out[length++] = (char)cased((uint8_t)*text);
    apart = false;
  }
  out[length] = '\0';
  return !*text;
}

/* Saves go by the name, so where it cannot hold all of the folder's it ends with a hash of that. */
naming naming_from(const char *folder_name) {
  naming names;
  bool lost = false;
  char *ascii = in_ascii(folder_name, &lost);
  spell(names.title, NAMING_TITLE_MAX, ascii, toupper, "'!&", ' ');
  lost |= !spell(names.name, NAMING_NAME_MAX, ascii, tolower, "", '-') || !names.name[0];
  char *name;
  if (lost) {
    spell(names.name, NAMING_NAME_MAX - TAG_LETTERS - 1, ascii, tolower, "", '-');
    unsigned tag = th_crc32(0, folder_name, strlen(folder_name)) >> (32 - 4 * TAG_LETTERS);
    if (!names.name[0]) snprintf(names.title, sizeof names.title, "GAME %0*X", TAG_LETTERS, tag);
    name = host_format("%s-%0*x", names.name[0] ? names.name : "game", TAG_LETTERS, tag);
  } else { /* with the name of one of ours, on a board it would take that game's save */
    name = host_format("%s%s", find_game(names.name) ? "my-" : "", names.name);
  }
  snprintf(names.name, sizeof names.name, "%s", name);
  free(name);
  free(ascii);
  return names;
}

/* In every th_game, since only the compiler knows which an #if leaves out. */
char *naming_set(char *source, const char *member, const char *text) {
  bool is_first = strcmp(member, "name") == 0;
  for (size_t place = 0;;) {
    c_token game = c_next_game(source + place);
    if (!game.length) break;
    c_token old = c_game_string(game, member, is_first);
    place = strlen(source) - strlen(game.start);
    if (!old.length) continue;
    char *changed = host_format("%.*s\"%s\"%s", (int)(old.start - source), source, text,
                                old.start + old.length);
    free(source);
    source = changed;
  }
  return source;
}

char *naming_apply(const naming *names, const char *source) {
  char *named = naming_set(host_format("%s", source), "name", names->name);
  return naming_set(named, "title", names->title);
}
