/* Reads any kind of sprite a pixel at a time, for the painters that blend or leave the grid. */
#ifndef THIMBLE_SAMPLER_H
#define THIMBLE_SAMPLER_H

#include "engine/bytes.h"
#include "sprite.h"

typedef struct {
  const uint8_t *inks;      /* NULL if `colors` has a colour a pixel */
  const th_color *colors;   /* or else it is the palette */
  const uint8_t *opacities; /* optional */
  bool packed, solid;
  th_color color; /* if solid */
  int opacity;
} th_sampler;

/* `look` gives the palette or the one colour, and may be NULL. */
static inline th_sampler th_sampler_of(const th_sprite *sprite, const th_look *look, int opacity) {
  th_sampler sampler = {sprite->pixels, sprite->palette, NULL, sprite->packed, .opacity = opacity};
  if (look) {
    if (look->palette) sampler.colors = look->palette;
    sampler.solid = look->solid;
    sampler.color = look->color;
  }
  if (sprite->rich) {
    const th_rich_pixels *rich = sprite->pixels;
    sampler.inks = rich->inks;
    sampler.opacities = rich->opacities;
    if (!rich->inks) sampler.colors = rich->colors;
  }
  return sampler;
}

/* Lays pixel `at`, counted through all frames, over `out`. */
TH_INLINE void th_sampler_put(const th_sampler *sampler, th_color *out, unsigned at) {
  int opacity = sampler->opacity;
  if (sampler->opacities) {
    opacity = (sampler->opacities[at] * opacity + TH_OPAQUE / 2) >> 5;
    if (!opacity) return;
  }
  if (sampler->packed) {
    at = sampler->inks[at / 4] >> at % 4 * 2 & 3;
    if (!at--) return;
  } else if (sampler->inks) {
    at = sampler->inks[at];
    if (at == TH_CLEAR) return;
  }
  th_color color = sampler->solid ? sampler->color : sampler->colors[at];
  *out = opacity == TH_OPAQUE ? color : th_mix(*out, color, opacity);
}

#endif
