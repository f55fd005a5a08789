/* Aseprite's blend modes, by the formulas of the W3C's "Compositing and Blending". */
#include "aseprite.h"

#include <math.h>

enum {
  NORMAL,
  MULTIPLY,
  SCREEN,
  OVERLAY,
  DARKEN,
  LIGHTEN,
  DODGE,
  BURN,
  HARD_LIGHT,
  SOFT_LIGHT,
  DIFFERENCE,
  EXCLUSION,
  HUE,
  SATURATION,
  COLOR,
  LUMINOSITY,
  ADDITION,
  SUBTRACT,
  DIVIDE,
};

bool ase_can_blend(int mode) { return mode < HUE || (mode > LUMINOSITY && mode <= DIVIDE); }

static double hard_light(double under, double over) {
  return over <= 0.5 ? 2 * under * over : 1 - 2 * (1 - under) * (1 - over);
}

static double soft_light(double under, double over) {
  double lifted = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : sqrt(under);
  return under + (2 * over - 1) * (over <= 0.5 ? under * (1 - under) : lifted - under);
}

static double ratio(double part, double whole) {
  return part <= 0 ? 0 : part >= whole ? 1 : part / whole;
}

/* From 0 to 1. */
static double blended(int mode, double under, double over) {
  switch (mode) {
  case MULTIPLY:
    return under * over;
  case SCREEN:
    return under + over - under * over;
  case OVERLAY:
    return hard_light(over, under); // NOLINT(readability-suspicious-call-argument)
  case DARKEN:
    return fmin(under, over);
  case LIGHTEN:
    return fmax(under, over);
  case DODGE:
    return ratio(under, 1 - over);
  case BURN:
    return 1 - ratio(1 - under, over);
  case HARD_LIGHT:
    return hard_light(under, over);
  case SOFT_LIGHT:
    return soft_light(under, over);
  case DIFFERENCE:
    return fabs(under - over);
  case EXCLUSION:
    return under + over - 2 * under * over;
  case ADDITION:
    return fmin(under + over, 1);
  case SUBTRACT:
    return fmax(under - over, 0);
  case DIVIDE:
    return ratio(under, over);
  default:
    return over;
  }
}

/* Over what is transparent, a layer keeps its own colour. */
static uint8_t channel(int mode, uint8_t under, uint8_t over, uint8_t under_alpha) {
  double mixed = blended(mode, under / (double)UINT8_MAX, over / (double)UINT8_MAX) * UINT8_MAX;
  return (uint8_t)lround(over + (mixed - over) * under_alpha / PICTURE_OPAQUE);
}

picture_pixel ase_blend(int mode, picture_pixel under, picture_pixel over) {
  if (mode != NORMAL) {
    over.red = channel(mode, under.red, over.red, under.alpha);
    over.green = channel(mode, under.green, over.green, under.alpha);
    over.blue = channel(mode, under.blue, over.blue, under.alpha);
  }
  return picture_over(under, over);
}
