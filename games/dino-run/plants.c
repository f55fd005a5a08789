/* What stands in the dino's way, built from solids to fit the rules' boxes at the canvas's zoom. */
#include "dino_run.h"

enum { WIDTH = 8, SHORT = 11, TALL = 16, MOST_PIXELS = 4 * WIDTH * TALL, SHADES = 3 };
enum { EDGE, GREEN, FIR = GREEN + SHADES, BARK = FIR + SHADES, GEM = BARK + SHADES };
enum { CAP = GEM + SHADES, PALE = CAP + SHADES, STONE = PALE + SHADES };

#define C TH_RGB
// clang-format off
static const th_color inks[] = {
    DINO_INK,
    C(0x187048), C(0x38A850), C(0x88D868),  C(0x105048), C(0x208060), C(0x60B878),
    C(0x583028), C(0x885030), C(0xA87040),  C(0x9030B8), C(0xE060E0), C(0xFFC8F8),
    C(0xB02040), C(0xF04848), C(0xFF9878),  C(0xC8A890), C(0xF8E8D0), TH_WHITE,
    C(0x787090), C(0xB8B0C0), C(0xF0E8E8)};

/* On a sheet of 32 by 64, back to front. An ink of 0 ends a plant. */
static const struct {
  uint8_t ink, shape, at[6], radii[2];
} parts[DINO_PLANTS][7] = {
    [DINO_CACTUS] = {{GREEN, TH_LIMB, {5, 18, 6, 32}, {4, 4}}, {GREEN, TH_LIMB, {6, 34, 14, 38}, {4, 4}},
                     {GREEN, TH_LIMB, {27, 26, 26, 42}, {4, 4}}, {GREEN, TH_LIMB, {26, 44, 18, 47}, {4, 4}},
                     {GREEN, TH_LIMB, {16, 10, 16, 66}, {6, 6}}, {CAP, TH_BALL, {16, 5}, {4, 3}}},
    [DINO_FIR] = {{BARK, TH_POST, {16, 50, 16, 64}, {4, 4}}, {FIR, TH_POST, {16, 28, 16, 56}, {4, 15}},
                  {FIR, TH_POST, {16, 14, 16, 39}, {3, 12}}, {FIR, TH_POST, {16, 2, 16, 23}, {1, 9}}},
    [DINO_CRYSTAL] = {{GEM, TH_POST, {4, 28, 11, 64}, {1, 8}}, {GEM, TH_POST, {28, 34, 21, 64}, {1, 8}},
                      {GEM, TH_POST, {16, 15, 16, 64}, {8, 5}}, {GEM, TH_POST, {16, 2, 16, 16}, {1, 8}}},
    [DINO_TOADSTOOL] = {{PALE, TH_POST, {16, 20, 16, 64}, {4, 7}}, {CAP, TH_BALL, {16, 15}, {14, 13}},
                        {PALE, TH_BALL, {10, 12}, {3, 3}}, {PALE, TH_BALL, {21, 18}, {3, 3}}},
    [DINO_CAIRN] = {{STONE, TH_BALL, {16, 53}, {14, 12}}, {STONE, TH_BALL, {15, 34}, {12, 10}},
                    {STONE, TH_BALL, {17, 19}, {10, 8}}, {STONE, TH_BALL, {15, 8}, {7, 6}}},
};
// clang-format on

typedef struct {
  th_sprite sprites[DINO_PLANTS][2];
  uint8_t pixels[DINO_PLANTS][2][MOST_PIXELS];
} garden;

static void grow(th_easel easel, int plant) {
  static const th_light light = {-28, -24, {78, 36}};
  th_easel_fill(easel, 0, 0, easel.width, easel.height, TH_CLEAR);
  for (int i = 0; parts[plant][i].ink; i++) {
    th_solid solid = {parts[plant][i].shape};
    const uint8_t *at = parts[plant][i].at, *radii = parts[plant][i].radii;
    for (int end = 0; end < 2; end++, at += 2) {
      solid.points[end] = (th_point){at[0] * easel.width / 16, at[1] * easel.height / 32};
      solid.radii[end] = th_max(radii[end] * easel.width / 16, 1);
    }
    if (solid.shape == TH_BALL) solid.radii[1] = th_max(radii[1] * easel.height / 32, 1);
    th_easel_solid(easel, &solid, (th_finish){parts[plant][i].ink, .light = &light});
  }
  th_easel_outline(easel, EDGE, TH_CLEAR);
}

static uint32_t key(const void *state) {
  (void)state;
  return (uint32_t)dino_run_zoom();
}

static void build(void *fast, void *large, uint32_t zoom, int step) {
  garden *all = fast;
  (void)large, (void)step;
  for (int plant = 0; plant < DINO_PLANTS; plant++) {
    for (int is_tall = 0; is_tall < 2; is_tall++) {
      uint8_t width = WIDTH * zoom / 2, height = (is_tall ? TALL : SHORT) * zoom / 2;
      uint8_t *pixels = all->pixels[plant][is_tall];
      all->sprites[plant][is_tall] = (th_sprite){pixels, inks, width, height, 1};
      grow((th_easel){pixels, width, height}, plant);
    }
  }
}

const th_arena dino_run_arena = {.fast_size = sizeof(garden), .key = key, .build = build};

const th_sprite *dino_run_plant(int plant, bool is_tall) {
  return &((const garden *)th_arena_fast())->sprites[plant][is_tall];
}
