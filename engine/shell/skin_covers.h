/* The picture for each row of the menu. `item` is a th_item. */
#ifndef THIMBLE_SKIN_COVERS_H
#define THIMBLE_SKIN_COVERS_H

#include "thimble.h"

void th_skin_cover(int item, th_cover cover);
th_color th_skin_cover_color(int item);

#endif
