/* What hud.c and messages.c share. */
#ifndef RAYCASTER_HUD_H
#define RAYCASTER_HUD_H

#include "scene.h"

#define RAY_NIGHT TH_RGB(0x0C0810)
#define RAY_CASING TH_RGB(0x303444)
#define RAY_RIM TH_RGB(0x687088)
#define RAY_CAPTION TH_RGB(0x98A4B8)
#define RAY_GOLD TH_RGB(0xFFC840)
#define RAY_ALARM TH_RGB(0xFF4830)
#define RAY_GREEN TH_RGB(0x90E048)
#define RAY_CYAN TH_RGB(0x60D8F0)

void ray_draw_messages(const ray_state *game, int view_height);  /* during a fight */
void ray_draw_interlude(const ray_state *game, int view_height); /* the upgrades, or the ending */

#endif
