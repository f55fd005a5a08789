/* An Aseprite file as a sprite, with its frames' durations and its tags. */
#include "aseprite.h"

#include <stdlib.h>
#include <string.h>

enum { ALL_LAYERS = -1, PREVIEW_COLUMNS = 8 };

/* ---- Laying the cels over each other ---- */

static int scaled(int value, int opacity) {
  return (value * opacity + PICTURE_OPAQUE / 2) / PICTURE_OPAQUE;
}

static picture_pixel cel_pixel(import_job *job, const ase_file *file, const ase_frame *frame,
                               int layer, int at) {
  const uint8_t *sample = frame->cels[layer].samples + at * (file->depth / 8);
  if (file->depth == ASE_RGBA) return (picture_pixel){sample[0], sample[1], sample[2], sample[3]};
  if (file->depth == ASE_GREY) return (picture_pixel){sample[0], sample[0], sample[0], sample[1]};
  if (*sample == file->clear_index && !file->layers[layer].is_background) return (picture_pixel){0};
  if (*sample >= frame->palette.size) {
    import_refuse(job, "layer " IMPORT_QUOTED " uses colour %d, which is not in the palette",
                  file->layers[layer].name, *sample);
  }
  return frame->palette.colors[*sample];
}

/* False if it mixed colours, which then have no place in the file's palette. */
static bool paint_cel(import_job *job, const ase_file *file, const ase_frame *frame, int layer,
                      picture_pixel *canvas) {
  th_area area = frame->cels[layer].area;
  int opacity = scaled(frame->cels[layer].opacity, file->layers[layer].opacity);
  bool pure = true;
  for (int y = th_max(area.y, 0); y < th_min(area.y + area.height, file->height); y++) {
    for (int x = th_max(area.x, 0); x < th_min(area.x + area.width, file->width); x++) {
      picture_pixel over =
          cel_pixel(job, file, frame, layer, (y - area.y) * area.width + x - area.x);
      over.alpha = (uint8_t)scaled(over.alpha, opacity);
      if (!over.alpha) continue;
      picture_pixel *pixel = &canvas[y * file->width + x];
      *pixel = ase_blend(file->layers[layer].blend_mode, *pixel, over);
      pure &= over.alpha == PICTURE_OPAQUE && !file->layers[layer].blend_mode;
    }
  }
  return pure;
}

typedef struct {
  int layer, z_index;
} cel_place;

static int compare_places(const void *a, const void *b) {
  const cel_place *first = a, *second = b;
  int order = first->layer + first->z_index - second->layer - second->z_index;
  return order ? order : first->z_index - second->z_index;
}

static bool paint_frame(import_job *job, const ase_file *file, const ase_frame *frame,
                        int only_layer, picture_pixel *canvas) {
  cel_place places[ASE_LAYERS_MAX];
  int count = 0;
  for (int i = 0; i < file->layer_count; i++) {
    if (!frame->cels[i].samples || (only_layer != ALL_LAYERS && i != only_layer)) continue;
    places[count++] = (cel_place){i, frame->cels[i].z_index};
  }
  qsort(places, (size_t)count, sizeof *places, compare_places);
  bool pure = true;
  for (int i = 0; i < count; i++) {
    pure &= paint_cel(job, file, frame, places[i].layer, canvas);
  }
  return pure;
}

static void share_palette(const ase_file *file, picture *strip) {
  const ase_palette *palette = &file->frames[0].palette;
  strip->palette_size = palette->size;
  memcpy(strip->palette, palette->colors, sizeof strip->palette);
  bool has_background = file->layer_count && file->layers[0].is_background && file->layers[0].shown;
  if (!has_background) strip->palette[file->clear_index].alpha = 0;
}

static sprite_sheet *make_sheet(import_job *job, const ase_file *file, int only_layer) {
  sprite_sheet *sheet = sheet_new(job, file->width, file->height);
  picture *strip = picture_new(job, file->width, file->height * file->frame_count);
  int area = file->width * file->height;
  bool indexed = file->depth == ASE_INDEXED;
  for (int i = 0; i < file->frame_count; i++) {
    const ase_frame *frame = &file->frames[i];
    indexed &= paint_frame(job, file, frame, only_layer, strip->pixels + i * area);
    indexed &= memcmp(&frame->palette, &file->frames[0].palette, sizeof frame->palette) == 0;
  }
  if (indexed) share_palette(file, strip);
  sheet_keep_order(job, sheet, strip);
  for (int i = 0; i < file->frame_count; i++) {
    picture frame = {file->width, file->height, strip->pixels + i * area};
    sheet_add(job, sheet, &frame, (th_point){0, 0}, 0);
  }
  return sheet;
}

picture *picture_from_aseprite(import_job *job, import_bytes bytes) {
  const ase_file *file = ase_read(job, bytes);
  picture *image = picture_new(job, file->width, file->height);
  paint_frame(job, file, &file->frames[0], ALL_LAYERS, image->pixels);
  return image;
}

/* ---- Writing ---- */

static void write_durations(import_job *job, const ase_file *file) {
  int *milliseconds = import_zeroed(job, (size_t)file->frame_count, sizeof *milliseconds);
  for (int i = 0; i < file->frame_count; i++) {
    milliseconds[i] = file->frames[i].milliseconds;
  }
  animation_write_ticks(job, milliseconds, file->frame_count);
}

void import_aseprite(import_job *job, import_bytes bytes) {
  const ase_file *file = ase_read(job, bytes);
  sheet_write_sprite(job, make_sheet(job, file, ALL_LAYERS),
                     th_min(file->frame_count, PREVIEW_COLUMNS));
  write_durations(job, file);
  for (int i = 0; i < file->tag_count; i++) {
    animation_write_tag(job, &file->tags[i]);
  }
  for (int i = 0; job->wanted.layers && i < file->layer_count; i++) {
    if (!file->layers[i].shown || file->layers[i].is_group) continue;
    const char *symbol = import_symbol(job, file->layers[i].name, "layer");
    sheet_write(job, make_sheet(job, file, i), symbol, symbol);
  }
}
