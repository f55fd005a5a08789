/* The kinds of canvas, and the measures that follow from them. */
#include "draw.h"

bool quest_is_narrow(void) { return th_width() < QUEST_WIDTH; }

bool quest_is_slim(void) { return th_width() < QUEST_NARROW_WIDTH; }

bool quest_is_low(void) { return th_height() < QUEST_MAP_HEIGHT; }

bool quest_is_small(void) { return quest_is_slim() || th_height() < QUEST_HEIGHT; }

int quest_zoom(int length) { return quest_is_small() ? length / 2 : length; }

int quest_view_height(void) { return th_height() - QUEST_HUD_HEIGHT; }

int quest_floor(void) { return quest_view_height() - th_corner_radius() / 2; }

int quest_line_height(void) {
  return quest_is_low() ? 10 : quest_is_slim() ? 11 : QUEST_LINE_HEIGHT;
}
