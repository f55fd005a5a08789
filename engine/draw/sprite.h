/* What sprites share with tiles and the grid. */
#ifndef THIMBLE_SPRITE_H
#define THIMBLE_SPRITE_H

#include "engine/bytes.h"
#include "engine/port.h"
#include "list.h"

/* The smallest chip has no room for rich sprites: its firmware does not link with one. */
TH_INLINE bool th_sprite_is_rich(const th_sprite *sprite) {
  return sprite->rich && th_port_board()->adapter;
}

/* Gives an open call its sprite, and has it repainted if the game can change the sprite. */
void th_sprite_attach(th_call *call, const th_sprite *sprite);

/* Frame 0 repeats to the right and downward; a patch of any other must lie within it. */
void th_sprite_paint(const th_sprite *sprite, unsigned frame, const th_patch *patch);
/* Likewise, at an opacity from 0 to TH_OPAQUE. */
void th_sprite_blend(const th_sprite *sprite, unsigned frame, const th_patch *patch, int opacity);
/* The painter of a call whose `style` is a frame of its sprite. */
void th_sprite_paint_call(const th_call *call, const th_patch *patch);

/* The palette index of pixel `at`, counted through all frames, or -1 where it is transparent. The
 * sprite must not be rich. */
static inline int th_sprite_ink(const th_sprite *sprite, unsigned at) {
  const uint8_t *pixels = sprite->pixels;
  if (sprite->packed) return (pixels[at / 4] >> at % 4 * 2 & 3) - 1;
  return pixels[at] == TH_CLEAR ? -1 : pixels[at];
}

/* The same for any sprite. A rich one has no ink where it is under half opaque, and one with no
 * palette has only ink 0. */
static inline int th_any_sprite_ink(const th_sprite *sprite, unsigned at) {
  if (!th_sprite_is_rich(sprite)) return th_sprite_ink(sprite, at);
  const th_rich_pixels *rich = sprite->pixels;
  if (rich->opacities && rich->opacities[at] < TH_OPAQUE / 2) return -1;
  return rich->inks ? rich->inks[at] : 0;
}

#endif
