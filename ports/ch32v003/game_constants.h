/* The build includes this first in every file of the games. What a game does for other boards is
 * then gone before link-time optimisation, whose choices even dead calls would sway. */
#ifndef THIMBLE_CH32V003_GAME_CONSTANTS_H
#define THIMBLE_CH32V003_GAME_CONSTANTS_H

#include "board.h"

#define th_width() ((int)TH_CH32_WIDTH)
#define th_height() ((int)TH_CH32_HEIGHT)
#define th_uses_fallback() false
#define th_corner_radius() 0
#define th_blunders(choice) false

#endif
