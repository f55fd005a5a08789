/* Importing PNG pictures and sprite sheets. */
#include "tests/support/imported.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SOLID 0xFF000000U

typedef struct {
  int width, height, depth, color_type, interlace;
  const png_color *palette;
  int palette_size;
  bool first_is_clear; /* palette entry 0, or the value 0 */
} png_form;

/* Samples below 8 bits take a byte each. */
static void write_form(const char *name, png_form form, const uint8_t *samples) {
  FILE *file = fopen(scratch_path(name), "wb");
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct(png);
  png_init_io(png, file);
  png_set_IHDR(png, info, form.width, form.height, form.depth, form.color_type, form.interlace, 0,
               0);
  if (form.palette) png_set_PLTE(png, info, form.palette, form.palette_size);
  if (form.first_is_clear) png_set_tRNS(png, info, (png_byte[]){0}, 1, &(png_color_16){0});
  png_set_gAMA(png, info, 1.0);
  png_write_info(png, info);
  png_set_packing(png);
  int row_bytes = form.width * png_get_channels(png, info) * (form.depth == 16 ? 2 : 1);
  for (int row = 0, rows = png_set_interlace_handling(png) * form.height; row < rows; row++) {
    png_write_row(png, samples + row % form.height * row_bytes);
  }
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
  fclose(file);
}

TEST(every_form_gives_the_same_pixels) {
  static const png_color greys[] = {{1, 2, 3}, {85, 85, 85}, {255, 255, 255}};
  static const struct {
    int depth, color_type;
    bool keyed;
    uint8_t samples[24];
  } forms[] = {
      {2, PNG_COLOR_TYPE_GRAY, true, {0, 1, 3}},
      {4, PNG_COLOR_TYPE_GRAY, true, {0, 5, 15}},
      {16, PNG_COLOR_TYPE_GRAY, true, {0, 0, 85, 85, 255, 255}},
      {8, PNG_COLOR_TYPE_GRAY_ALPHA, false, {9, 0, 85, 255, 255, 255}},
      {2, PNG_COLOR_TYPE_PALETTE, true, {0, 1, 2}},
      {8, PNG_COLOR_TYPE_RGB, true, {0, 0, 0, 85, 85, 85, 255, 255, 255}},
      {16, PNG_COLOR_TYPE_RGB_ALPHA, false, {9,   9,   9,   9,   9,   9,   0,   0,
                                             85,  85,  85,  85,  85,  85,  255, 255,
                                             255, 255, 255, 255, 255, 255, 255, 255}},
  };
  for (int i = 0; i < 2 * TH_COUNT(forms); i++) {
    png_form form = {3, 1, forms[i / 2].depth, forms[i / 2].color_type, i % 2, NULL, 3};
    form.first_is_clear = forms[i / 2].keyed;
    if (form.color_type == PNG_COLOR_TYPE_PALETTE) form.palette = greys;
    write_form("form.PNG", form, forms[i / 2].samples);
    imported("form.PNG");
    assert_int_equal(imported_pixel(0, 0), -1);
    assert_int_equal(imported_pixel(1, 0), TH_RGB(0x555555));
    assert_int_equal(imported_pixel(2, 0), TH_WHITE);
  }
}

static const th_sprite *sprite;

static void draw_in_two_columns(void) {
  for (int i = 0; i < sprite->frames; i++) {
    th_draw(sprite, i, i % 2 * sprite->width, i / 2 * sprite->height);
  }
}

static uint32_t distinct_color(int number) { return (number % 16) << 20 | (number / 16) << 4; }

static void check_sheet(const char *name, const char *symbol, int colors) {
  enum { WIDTH = 22, HEIGHT = 21 };
  uint32_t pixels[WIDTH * HEIGHT];
  for (int i = 0; i < TH_COUNT(pixels); i++) {
    int number = i < colors ? i : testing_random(-1, colors - 1);
    pixels[i] = number < 0 ? 0 : SOLID | distinct_color(number);
  }
  imported_write_png(name, WIDTH, HEIGHT, pixels);
  imported(name);
  for (int i = 0; i < TH_COUNT(pixels); i++) {
    assert_int_equal(imported_pixel(i % WIDTH, i / WIDTH), pixels[i] ? TH_RGB(pixels[i]) : -1);
  }
  sprite = imported_compile(symbol)[0];
  assert_int_equal(sprite->frames, 6);
  assert_int_equal(sprite->packed, colors == 3);
  imported_check_drawing(draw_in_two_columns);
}

TEST(the_engine_draws_a_sheet_as_the_file_has_it) {
  testing_seed(1);
  check_sheet("My Hero.11x7.png", "&my_hero_sprite", 255);
  check_sheet("1 \"up\"\n*?\?.11x7.packed.png", "&art_1_up_sprite", 3);
}

TEST(an_indexed_file_keeps_its_order) {
  png_color colors[64];
  for (int i = 0; i < TH_COUNT(colors); i++) {
    colors[i] = (png_color){.green = (png_byte)(i * 4)};
  }
  png_form form = {4, 1, 8, PNG_COLOR_TYPE_PALETTE, 0, colors, TH_COUNT(colors), true};
  static const uint8_t samples[] = {63, TH_CLEAR, 0, 5};
  write_form("ramp.png", form, samples);
  imported("ramp.png");
  sprite = imported_compile("&ramp_sprite")[0];
  assert_memory_equal(sprite->pixels, ((uint8_t[]){63, 0, TH_CLEAR, 5}), 4);
  for (int i = 0; i < TH_COUNT(colors); i++) {
    assert_int_equal(sprite->palette[i], (i ? i : TH_CLEAR) << 5);
  }
  write_form("ramp.packed.png", form, samples);
  imported("ramp.packed.png");
  sprite = imported_compile("&ramp_sprite")[0];
  assert_memory_equal(sprite->palette, ((th_color[]){5 << 5, TH_CLEAR << 5, 63 << 5}), 6);
}

TEST(what_a_sprite_cannot_hold_is_named) {
  uint32_t pixels[256];
  for (int i = 0; i < TH_COUNT(pixels); i++) {
    pixels[i] = SOLID | distinct_color(i);
  }
  static const struct {
    const char *name;
    int width, height;
    const char *cause;
  } cases[] = {
      {"a.packed.png", 2, 2, "pixel (1, 1) of frame 0, #300000, is one colour too many"},
      {"a.5x3.png", 4, 3, "4 x 3 is smaller than one frame of 5 x 3"},
      {"a.spacing-1.png", 4, 3, "needs a frame size"},
      {"a.loop.png", 1, 1, "'loop' does not apply"},
      {"a.tiff", 1, 1, "the kinds are .png"},
  };
  for (int i = 0; i < TH_COUNT(cases); i++) {
    imported_write_png(cases[i].name, cases[i].width, cases[i].height, pixels);
    imported_refusal(cases[i].name, cases[i].cause);
  }
  imported_write_png("a.png", 2, 1, (uint32_t[]){0, 0x80123456});
  assert_int_equal(truncate(scratch_path("a.png"), 50), 0);
  imported_refusal("a.png", "damaged");

  uint8_t *blank = host_zeroed(4097, 4096);
  write_form("a.png", (png_form){4097, 4096, 1, PNG_COLOR_TYPE_GRAY}, blank);
  free(blank);
  imported_refusal("a.png", "4097 x 4096 is over the limit");
}

TEST(damaged_files_do_no_harm) {
  imported_write_png("a.png", 2, 2, (uint32_t[]){0, SOLID, SOLID | 0xFF, 0});
  imported_fuzz("a.png", 300);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_form_gives_the_same_pixels),
      cmocka_unit_test(the_engine_draws_a_sheet_as_the_file_has_it),
      cmocka_unit_test(an_indexed_file_keeps_its_order),
      cmocka_unit_test(what_a_sprite_cannot_hold_is_named),
      cmocka_unit_test(damaged_files_do_no_harm),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
