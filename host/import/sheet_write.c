/* Writes a sheet as the smallest kind of th_sprite that holds it exactly. */
#include "picture.h"

#include <string.h>

enum { PACKED_PER_BYTE = 4, COLORS_PER_LINE = 8 };
enum { LARGE_BYTES = 1 << 20, SPRITE_BYTES_MAX = 16 << 20 };

typedef struct {
  const sprite_sheet *sheet;
  size_t area, count; /* pixels in a frame, and in all */
  uint8_t *inks;      /* NULL if there are too many colours */
  th_color palette[PICTURE_PALETTE_MAX];
  int palette_size;
  bool has_holes, is_soft;
} encoding;

static picture_pixel pixel_at(const encoding *sprite, size_t at) {
  return sprite->sheet->pixels[at / sprite->area][at % sprite->area];
}

/* Colours take their places as they first appear. False if they do not all find one. */
static bool find_inks(import_job *job, encoding *sprite) {
  const sprite_sheet *sheet = sprite->sheet;
  uint8_t ink_of_color[UINT16_MAX + 1];
  memset(ink_of_color, TH_CLEAR, sizeof ink_of_color);
  for (size_t at = 0; at < sprite->count; at++) {
    picture_pixel pixel = pixel_at(sprite, at);
    th_color color = TH_RGB(picture_rgb(pixel));
    if (pixel.alpha && !sheet->ordered && ink_of_color[color] == TH_CLEAR) {
      if (job->wanted.packed && sprite->palette_size == PACKED_COLORS) {
        import_refuse(job,
                      "pixel (%zu, %zu) of frame %zu, #%06x, is one colour too many; a packed "
                      "sprite has %d",
                      at % sheet->width, at % sprite->area / sheet->width, at / sprite->area,
                      picture_rgb(pixel), PACKED_COLORS);
      }
      if (sprite->palette_size == PICTURE_PALETTE_MAX) return false;
      if (sprite->palette_size == TH_CLEAR) sprite->palette_size++;
      sprite->palette[sprite->palette_size] = color;
      ink_of_color[color] = (uint8_t)sprite->palette_size++;
    }
    uint8_t ink = sheet->ordered ? sheet->ink_of_index[pixel.index] : ink_of_color[color];
    sprite->inks[at] = pixel.alpha ? ink : TH_CLEAR;
  }
  return true;
}

static encoding encode(import_job *job, const sprite_sheet *sheet) {
  size_t area = (size_t)sheet->width * sheet->height;
  encoding sprite = {sheet, area, area * sheet->frames, .palette_size = sheet->palette_size};
  memcpy(sprite.palette, sheet->palette, sizeof sprite.palette);
  for (size_t at = 0; at < sprite.count; at++) {
    int alpha = pixel_at(&sprite, at).alpha;
    sprite.has_holes |= alpha != PICTURE_OPAQUE;
    sprite.is_soft |= alpha && alpha != PICTURE_OPAQUE;
  }
  sprite.inks = import_zeroed(job, sprite.count + 1, 1);
  if (!find_inks(job, &sprite)) sprite.inks = NULL;
  return sprite;
}

static void put_color(import_job *job, size_t number, th_color color) {
  import_put(job, "%s0x%04X,", number % COLORS_PER_LINE ? " " : "\n    ", color);
}

static void put_palette(import_job *job, const encoding *sprite, const char *stem) {
  import_define(job, "th_color %s_palette[]", stem);
  import_put(job, "{");
  for (int i = 0; i < th_max(sprite->palette_size, 1); i++) {
    put_color(job, (size_t)i, sprite->palette[i]);
  }
  import_put(job, "\n};\n");
}

static void put_inks(import_job *job, const encoding *sprite, const char *stem) {
  size_t per_byte = job->wanted.packed ? PACKED_PER_BYTE : 1, count = sprite->count;
  size_t size = count ? (count + per_byte - 1) / per_byte : 1; /* C has no empty array */
  uint8_t *bytes = job->wanted.packed ? import_zeroed(job, size, 1) : sprite->inks;
  for (size_t at = 0; job->wanted.packed && at < count; at++) {
    uint8_t ink = sprite->inks[at];
    if (ink != TH_CLEAR) bytes[at / per_byte] |= (uint8_t)((ink + 1) << at % per_byte * 2);
  }
  import_define(job, "uint8_t %s_pixels[]", stem);
  import_put_bytes(job, bytes, size, ((size_t)sprite->sheet->width + per_byte - 1) / per_byte);
}

static void put_colors(import_job *job, const encoding *sprite, const char *stem) {
  import_define(job, "th_color %s_pixels[]", stem);
  import_put(job, "{");
  for (size_t at = 0; at < sprite->count; at++) {
    put_color(job, at, TH_RGB(picture_rgb(pixel_at(sprite, at))));
  }
  import_put(job, "\n};\n");
}

static void put_opacities(import_job *job, const encoding *sprite, const char *stem) {
  uint8_t *opacities = import_zeroed(job, sprite->count, 1);
  for (size_t at = 0; at < sprite->count; at++) {
    opacities[at] = (uint8_t)sheet_opacity(pixel_at(sprite, at).alpha);
  }
  import_define(job, "uint8_t %s_opacities[]", stem);
  import_put_bytes(job, opacities, sprite->count, (size_t)sprite->sheet->width);
}

static void check_bytes(import_job *job, size_t bytes) {
  if (bytes > SPRITE_BYTES_MAX) {
    import_refuse(job,
                  "a sprite of %zu MB is over the limit of %d MB, the most flash that a board "
                  "has; make it smaller, as with the option fit-320x240",
                  bytes >> 20, SPRITE_BYTES_MAX >> 20);
  }
  if (bytes > LARGE_BYTES) import_note(job, "a sprite takes %zu KB of flash", bytes >> 10);
}

void sheet_write(import_job *job, const sprite_sheet *sheet, const char *stem, const char *symbol) {
  encoding sprite = encode(job, sheet);
  bool has_opacities = sprite.inks ? sprite.is_soft : sprite.has_holes;
  bool is_rich = has_opacities || !sprite.inks;
  if (!job->wanted.packed) check_bytes(job, sprite.count * (1U + !sprite.inks + has_opacities));
  if (sprite.inks) {
    put_palette(job, &sprite, stem);
    put_inks(job, &sprite, stem);
  } else {
    put_colors(job, &sprite, stem);
  }
  if (has_opacities) put_opacities(job, &sprite, stem);
  if (is_rich) {
    import_define(job, "th_rich_pixels %s_rich", stem);
    import_put(job, "{\n    .paint = th_paint_rich, .%s = %s_pixels",
               sprite.inks ? "inks" : "colors", stem);
    if (has_opacities) import_put(job, ", .opacities = %s_opacities", stem);
    import_put(job, "};\n");
  }
  import_define(job, "th_sprite %s", symbol);
  import_put(job, is_rich ? "{\n    &%s_rich, " : "{\n    %s_pixels, ", stem);
  import_put(job, sprite.inks ? "%s_palette" : "NULL", stem);
  import_put(job, ", %d, %d, %d, %s, %s};\n", sheet->width, sheet->height, sheet->frames,
             job->wanted.packed ? "true" : "false", is_rich ? "true" : "false");
}

void sheet_write_sprite(import_job *job, const sprite_sheet *sheet, int columns) {
  const char *name = job->wanted.name;
  sheet_write(job, sheet, name, import_format(job, "%s_sprite", name));
  int rows = (sheet->frames + columns - 1) / columns;
  if (!preview_begin(job, columns * sheet->width, rows * sheet->height)) return;
  for (int i = 0; i < sheet->frames; i++) {
    preview_frame(job, sheet, i, i % columns * sheet->width, i / columns * sheet->height);
  }
}
