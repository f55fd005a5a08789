/* The preview: the header's own inks and 16-bit colours, on a transparent ground. */
#include "picture.h"

#include "host/rgb.h"

#include <inttypes.h>

enum { RGBA_BYTES = 4, PREVIEW_PIXELS_MAX = 8192 * 8192 };

bool preview_begin(import_job *job, int64_t width, int64_t height) {
  if (!job->wanted.preview_path) return false;
  if (width * height > PREVIEW_PIXELS_MAX) {
    import_refuse(job, "a preview of %" PRId64 " x %" PRId64 " is over the limit of %d pixels",
                  width, height, PREVIEW_PIXELS_MAX);
  }
  job->result->preview = host_zeroed((size_t)(width * height), RGBA_BYTES);
  job->result->preview_width = (int)width;
  job->result->preview_height = (int)height;
  return true;
}

void preview_pixel(import_job *job, int x, int y, th_color color) {
  uint8_t *pixel = job->result->preview + (y * job->result->preview_width + x) * RGBA_BYTES;
  rgb_store(pixel, color);
  pixel[RGBA_BYTES - 1] = PICTURE_OPAQUE;
}

void preview_blend(import_job *job, int x, int y, picture_pixel over) {
  if (!over.alpha) return;
  uint8_t *pixel = job->result->preview + (y * job->result->preview_width + x) * RGBA_BYTES;
  picture_pixel mixed = picture_over((picture_pixel){pixel[0], pixel[1], pixel[2], pixel[3]}, over);
  rgb_store(pixel, TH_RGB(picture_rgb(mixed)));
  pixel[RGBA_BYTES - 1] = mixed.alpha;
}

void preview_frame(import_job *job, const sprite_sheet *sheet, int frame, int x, int y) {
  for (int row = 0; row < sheet->height; row++) {
    for (int column = 0; column < sheet->width; column++) {
      preview_blend(job, x + column, y + row, sheet_pixel(sheet, frame, column, row));
    }
  }
}
