/* Painting any part of the screen from nothing. */
#ifndef THIMBLE_SCREEN_H
#define THIMBLE_SCREEN_H

#include "engine/draw/list.h"

/* Sets every pixel of `area`, which is in the pixels that are sent. */
void th_paint_screen(const th_patch *area);
void th_fill_patch(const th_patch *area, th_color color);

#endif
