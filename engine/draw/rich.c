/* Imported sprites with soft edges or more colours than a palette holds, and any sprite blended. */
#include "sampler.h"

/* Soft edges are thin, so most pixels are clear or opaque. */
TH_INLINE void paint_soft_run(th_color *out, int count, const th_sampler *from, int at, int step,
                              bool has_inks) {
  const uint8_t *opacities = from->opacities, *inks = from->inks;
  const th_color *colors = from->colors;
  for (th_color *end = out + count; out < end; out++, at += step) {
    int opacity = opacities[at];
    if (!opacity) continue;
    th_color color = colors[has_inks ? inks[at] : at];
    *out = opacity == TH_OPAQUE ? color : th_mix(*out, color, opacity);
  }
}

/* `count` pixels from number `at` on, `step` apart. */
static void paint_run(th_color *out, int count, const th_sampler *from, int at, int step) {
  bool is_usual = from->opacity == TH_OPAQUE && !from->solid;
  if (is_usual && from->opacities && from->inks) {
    paint_soft_run(out, count, from, at, step, true);
  } else if (is_usual && from->opacities) {
    paint_soft_run(out, count, from, at, step, false);
  } else if (is_usual && !from->inks) {
    const th_color *colors = from->colors;
#pragma GCC unroll 4
    for (int x = 0; x < count; x++, at += step) {
      out[x] = colors[at];
    }
  } else {
    const th_sampler sampler = *from; /* a copy can stay in registers */
    for (int x = 0; x < count; x++, at += step) {
      th_sampler_put(&sampler, out + x, (unsigned)at);
    }
  }
}

static void paint_repeated(const th_sprite *sprite, unsigned frame, const th_patch *patch,
                           const th_sampler *sampler) {
  int width = sprite->width, first_x = patch->x % width, y = patch->y % sprite->height;
  for (int row = 0; row < patch->height; row++, y = y + 1 == sprite->height ? 0 : y + 1) {
    int row_at = ((int)frame * sprite->height + y) * width;
    th_color *out = patch->pixels + row * patch->stride;
    for (int done = 0, x = first_x; done < patch->width; done += width - x, x = 0) {
      paint_run(out + done, th_min(width - x, patch->width - done), sampler, row_at + x, 1);
    }
  }
}

static void paint_with_look(const th_sprite *sprite, unsigned frame, const th_patch *patch,
                            const th_look *look, const th_sampler *sampler) {
  int scale = look->scale, step = look->flip_x ? -1 : 1, width = patch->width;
  int first_x = look->flip_x ? sprite->width - 1 - patch->x / scale : patch->x / scale;
  for (int row = 0; row < patch->height; row++) {
    int y = (patch->y + row) / scale;
    if (look->flip_y) y = sprite->height - 1 - y;
    int at = ((int)frame * sprite->height + y) * sprite->width + first_x;
    th_color *out = patch->pixels + row * patch->stride;
    if (scale == 1) {
      paint_run(out, width, sampler, at, step);
      continue;
    }
    for (int x = -(patch->x % scale); x < width; x += scale, at += step) {
      int left = th_max(x, 0);
      paint_run(out + left, th_min(x + scale, width) - left, sampler, at, 0);
    }
  }
}

void th_paint_rich(const th_sprite *sprite, unsigned frame, const th_patch *patch,
                   const th_look *look) {
  th_sampler sampler = th_sampler_of(sprite, look, TH_OPAQUE);
  if (look) {
    paint_with_look(sprite, frame, patch, look, &sampler);
  } else {
    paint_repeated(sprite, frame, patch, &sampler);
  }
}

void th_sprite_blend(const th_sprite *sprite, unsigned frame, const th_patch *patch, int opacity) {
  th_sampler sampler = th_sampler_of(sprite, NULL, opacity);
  paint_repeated(sprite, frame, patch, &sampler);
}
