/* A mark's number is stored from 128 up, as lengths are, so a search through a track can take
 * every byte at face value. */
#include "phrases.h"

static bool ends_track(unsigned note) { return note <= TH_LOOP; }

/* What follows the close of the repeat or phrase that `at` is in. */
static uint16_t past_close(const th_note *notes, uint16_t at) {
  for (int depth = 1; depth && !ends_track(notes[at]); at++) {
    depth += notes[at] == TH_MARK_REPEAT || notes[at] == TH_MARK_PHRASE;
    depth -= notes[at] == TH_MARK_CLOSE;
  }
  return at;
}

/* A phrase's first note, or 0 if the track has no such phrase. */
static uint16_t find_phrase(const th_note *notes, unsigned name) {
  for (uint16_t at = 0; !ends_track(notes[at]); at++) {
    if (notes[at] == TH_MARK_PHRASE && notes[at + 1] == name) return at + 2;
  }
  return 0;
}

static bool enter(th_phrasing *phrasing, uint16_t back_to, unsigned times) {
  if (phrasing->depth == TH_NESTING_MAX) return false;
  phrasing->open[phrasing->depth].back_to = back_to;
  phrasing->open[phrasing->depth++].times = (uint8_t)times;
  return true;
}

static bool leave(th_phrasing *phrasing, uint16_t *next) {
  if (!phrasing->depth) return false;
  uint8_t *times = &phrasing->open[phrasing->depth - 1].times;
  if (*times != 1) *next = phrasing->open[phrasing->depth - 1].back_to;
  if (*times > 1) {
    --*times;
  } else {
    phrasing->depth--;
  }
  return true;
}

bool th_phrasing_obey(th_phrasing *phrasing, const th_note *notes, uint16_t *next) {
  unsigned mark = notes[*next - 1];
  if (mark == TH_MARK_CLOSE) return leave(phrasing, next);
  if (mark == TH_LOOP_START) {
    phrasing->loop_start = *next;
    return true;
  }
  unsigned number = notes[(*next)++];
  if (mark == TH_MARK_KEY) {
    phrasing->key = (int8_t)((int)number - TH_TICKS(64));
  } else if (mark == TH_MARK_PLAY) {
    bool fits = enter(phrasing, *next, 0);
    *next = find_phrase(notes, number);
    return fits && *next;
  } else if (mark == TH_MARK_REPEAT && number > TH_TICKS(0)) {
    return enter(phrasing, *next, number - TH_TICKS(0));
  } else {
    *next = past_close(notes, *next);
  }
  return true;
}
