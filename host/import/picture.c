/* Pictures of any format, and one as a sprite. */
#include "picture.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Past this many pixels a picture outgrows a board's flash, and is shrunk to the largest panel. */
enum { KEPT_PIXELS_MAX = 2048 * 1024, PANEL_SIDE = 480, PREVIEW_COLUMNS = 8 };

void picture_check_size(import_job *job, int64_t width, int64_t height) {
  if (height && width > PICTURE_PIXELS_MAX / height) {
    import_refuse(job, "an image of %" PRId64 " x %" PRId64 " is over the limit of %d pixels",
                  width, height, PICTURE_PIXELS_MAX);
  }
}

picture *picture_new(import_job *job, int64_t width, int64_t height) {
  picture_check_size(job, width, height);
  picture *image = import_zeroed(job, 1, sizeof *image);
  image->width = (int)width;
  image->height = (int)height;
  image->pixels = import_zeroed(job, (size_t)(width * height), sizeof(picture_pixel));
  return image;
}

picture *picture_copy(import_job *job, const picture *image) {
  picture *copy = picture_new(job, image->width, image->height);
  memcpy(copy->pixels, image->pixels, sizeof(picture_pixel) * image->width * image->height);
  return copy;
}

static bool begins(import_bytes file, const char *signature) {
  return strncmp((const char *)file.bytes, signature, strlen(signature)) == 0;
}

picture *picture_read(import_job *job, import_bytes file) {
  if (begins(file, "\x89PNG")) return picture_from_any_png(job, file);
  if (begins(file, "\xFF\xD8\xFF")) return picture_from_jpeg(job, file);
  if (begins(file, "GIF8")) return picture_from_gif(job, file);
  if (begins(file, "BM")) return picture_from_bmp(job, file);
  if (file.size > 5 && !memcmp(file.bytes + 4, "\xE0\xA5", 2))
    return picture_from_aseprite(job, file);
  if (!file.size) import_refuse(job, "the file is empty");
  if (begins(file, "RIFF")) import_refuse(job, "it is a WebP picture; save it as a PNG");
  if (begins(file, "version https://git-lfs")) {
    import_refuse(job, "it only points to a file in Git LFS; run `git lfs pull`");
  }
  import_refuse(job, "it is not a PNG, JPEG, GIF or BMP file");
}

void picture_clear_color(picture *image, int32_t rgb) {
  for (int i = 0; i < image->width * image->height; i++) {
    if (picture_rgb(image->pixels[i]) == rgb) image->pixels[i].alpha = 0;
  }
}

void picture_apply_key(import_job *job, picture *image) {
  if (!(job->wanted.given & IMPORT_KEY) || !image->width || !image->height) return;
  int32_t key =
      job->wanted.key == IMPORT_KEY_CORNER ? picture_rgb(*image->pixels) : job->wanted.key;
  for (; image; image = image->next) {
    picture_clear_color(image, key);
  }
}

picture_pixel picture_over(picture_pixel under, picture_pixel over) {
  if (over.alpha == PICTURE_OPAQUE) return over;
  if (!over.alpha) return under;
  int hidden = (under.alpha * over.alpha + PICTURE_OPAQUE / 2) / PICTURE_OPAQUE;
  int alpha = over.alpha + under.alpha - hidden;
  return (picture_pixel){(uint8_t)(under.red + (over.red - under.red) * over.alpha / alpha),
                         (uint8_t)(under.green + (over.green - under.green) * over.alpha / alpha),
                         (uint8_t)(under.blue + (over.blue - under.blue) * over.alpha / alpha),
                         (uint8_t)alpha};
}

/* ---- A picture as a sprite ---- */

/* A frame keeps its shape, and never grows. */
static th_size shrunk_into(th_size frame, th_size room) {
  if (frame.width <= room.width && frame.height <= room.height) return frame;
  double scale = fmin((double)room.width / frame.width, (double)room.height / frame.height);
  return (th_size){(uint16_t)fmax(round(frame.width * scale), 1),
                   (uint16_t)fmax(round(frame.height * scale), 1)};
}

th_size picture_fitted_size(import_job *job, th_size frame, int64_t count) {
  if (job->wanted.fit.width) return shrunk_into(frame, job->wanted.fit);
  if (job->wanted.frame.width || count * frame.width * frame.height <= KEPT_PIXELS_MAX)
    return frame;
  th_size size = frame;
  for (uint16_t side = PANEL_SIDE; count * size.width * size.height > KEPT_PIXELS_MAX / 2; side--) {
    size = shrunk_into(frame, (th_size){side, side});
  }
  import_note(
      job, "shrunk from %d x %d to %d x %d for a board's flash (the option fit-WxH chooses a size)",
      frame.width, frame.height, size.width, size.height);
  return size;
}

static void add_shrunk(import_job *job, sprite_sheet *sheet, const picture *image, th_point corner,
                       th_size cell) {
  picture *part = NULL;
  if (cell.width < image->width || cell.height < image->height) {
    part = picture_new(job, cell.width, cell.height);
    for (int y = 0; y < cell.height; y++) {
      memcpy(part->pixels + y * cell.width,
             image->pixels + (corner.y + y) * image->width + corner.x,
             cell.width * sizeof(picture_pixel));
    }
  }
  const picture *shrunk = picture_shrink(job, part ? part : image, sheet->width, sheet->height);
  sheet_add(job, sheet, shrunk, (th_point){0, 0}, 0);
}

static void write_ticks(import_job *job, const picture *first, int cells, int frames) {
  int *milliseconds = import_zeroed(job, (size_t)frames, sizeof *milliseconds), count = 0;
  for (const picture *image = first; image; image = image->next) {
    for (int i = 0; i < cells; i++) {
      milliseconds[count++] = image->milliseconds;
    }
  }
  animation_write_ticks(job, milliseconds, frames);
}

void import_picture(import_job *job, import_bytes file) {
  picture *first = picture_read(job, file);
  picture_apply_key(job, first);
  if (first->width > UINT16_MAX || first->height > UINT16_MAX) {
    import_refuse(job, "a side is over the limit of %d pixels", UINT16_MAX);
  }
  th_size cell = job->wanted.frame;
  if (!cell.width) cell = (th_size){(uint16_t)first->width, (uint16_t)first->height};
  picture_grid grid = grid_find(job, first, cell);
  int cells = grid.columns * grid.rows, pictures = 0;
  for (const picture *image = first; image; image = image->next) {
    pictures++;
  }
  th_size size = picture_fitted_size(job, cell, (int64_t)cells * pictures);
  bool shrinks = size.width != cell.width || size.height != cell.height;
  sprite_sheet *sheet = sheet_new(job, size.width, size.height);
  if (!shrinks && !first->next) sheet_keep_order(job, sheet, first);
  for (const picture *image = first; image; image = image->next) {
    for (int i = 0; i < cells; i++) {
      if (shrinks) {
        add_shrunk(job, sheet, image, grid_corner(&grid, i), cell);
      } else {
        sheet_add(job, sheet, image, grid_corner(&grid, i), 0);
      }
    }
  }
  sheet_write_sprite(job, sheet, cells > 1 ? grid.columns : th_min(pictures, PREVIEW_COLUMNS));
  if (first->next) write_ticks(job, first, cells, sheet->frames);
}
