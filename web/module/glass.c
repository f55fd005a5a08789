/* The panel model's glass as a canvas's pixels, the way up that the player holds it. */
#include "web.h"

#include "host/rgb.h"

enum { RGBA = 4, OPAQUE = 255, MARK_COLOR = 0xF9F9 };

static th_color glass[PANEL_SIDE_MAX * PANEL_SIDE_MAX];
static uint8_t shown[PANEL_SIDE_MAX * PANEL_SIDE_MAX * RGBA];

WEB_EXPORT(int, width, void) { return web.turned ? web.panel->height : web.panel->width; }
WEB_EXPORT(int, height, void) { return web.turned ? web.panel->width : web.panel->height; }

static th_color halfway(th_color a, th_color b) {
  const th_color high_bits = 0xF7DE; /* all but each channel's lowest */
  return (th_color)(((a & high_bits) + (b & high_bits)) / 2);
}

static void mark_region(th_box box) {
  for (int y = box.top; y < box.bottom; y++) {
    for (int x = box.left; x < box.right; x++) {
      th_color *pixel = &glass[y * web.panel->width + x];
      *pixel = halfway(*pixel, MARK_COLOR);
    }
  }
}

WEB_EXPORT(const uint8_t *, glass, bool mark_regions) {
  int width = web.panel->width, height = web.panel->height;
  panel_model_glass(web.panel, glass);
  for (int i = 0; mark_regions && i < web.region_count; i++) {
    mark_region(web.regions[i]);
  }
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      uint8_t *pixel = shown + RGBA * (web.turned ? (width - 1 - x) * height + y : y * width + x);
      rgb_store(pixel, glass[y * width + x]);
      pixel[RGBA - 1] = OPAQUE;
    }
  }
  return shown;
}
