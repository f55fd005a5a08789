/* Still PNG pictures, read by libpng. Samples are taken as stored, as pixel editors show them:
 * gamma and colour profiles are left out. */
#include "picture.h"

#include <png.h>
#include <string.h>

enum { SIGNATURE_BYTES = 8, RGBA_BYTES = 4 };

typedef struct {
  import_job *job;
  import_bytes left;
  png_structp png;
  png_infop info;
} png_reader;

static void release_reader(void *thing) {
  png_reader *reader = thing;
  png_destroy_read_struct(&reader->png, &reader->info, NULL);
}

static void on_error(png_structp png, const char *message) {
  import_refuse(png_get_error_ptr(png), "the PNG is damaged: %s", message);
}

static void on_warning(png_structp png, const char *message) { (void)png, (void)message; }

static void on_read(png_structp png, png_bytep bytes, size_t size) {
  png_reader *reader = png_get_io_ptr(png);
  if (size > reader->left.size) png_error(png, "it ends too soon");
  memcpy(bytes, reader->left.bytes, size);
  reader->left = (import_bytes){reader->left.bytes + size, reader->left.size - size};
}

static void read_palette(const png_reader *reader, picture *image) {
  png_colorp colors = NULL;
  png_bytep alphas = NULL;
  int alpha_count = 0;
  png_get_PLTE(reader->png, reader->info, &colors, &image->palette_size);
  png_get_tRNS(reader->png, reader->info, &alphas, &alpha_count, NULL);
  for (int i = 0; i < image->palette_size; i++) {
    image->palette[i] = (picture_pixel){colors[i].red, colors[i].green, colors[i].blue,
                                        i < alpha_count ? alphas[i] : PICTURE_OPAQUE, (uint8_t)i};
  }
}

/* A byte a pixel if it is indexed, and otherwise RGBA. */
static const uint8_t *read_samples(const png_reader *reader, const picture *image, bool indexed) {
  png_structp png = reader->png;
  if (indexed) {
    png_set_packing(png);
  } else {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, PICTURE_OPAQUE, PNG_FILLER_AFTER);
  }
  int passes = png_set_interlace_handling(png);
  png_read_update_info(png, reader->info);
  size_t row_bytes = png_get_rowbytes(png, reader->info);
  uint8_t *samples = import_zeroed(reader->job, (size_t)image->height, row_bytes);
  for (int row = 0; row < passes * image->height; row++) {
    png_read_row(png, samples + (size_t)(row % image->height) * row_bytes, NULL);
  }
  return samples;
}

picture *picture_from_png(import_job *job, import_bytes file) {
  if (file.size < SIGNATURE_BYTES || png_sig_cmp(file.bytes, 0, SIGNATURE_BYTES)) {
    import_refuse(job, "it is not a PNG file");
  }
  png_reader *reader = import_own(job, import_zeroed(job, 1, sizeof *reader), release_reader);
  *reader = (png_reader){job, file};
  reader->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, job, on_error, on_warning);
  reader->info = png_create_info_struct(reader->png);
  if (!reader->info) host_fail("out of memory");
  png_set_read_fn(reader->png, reader, on_read);
  png_set_keep_unknown_chunks(reader->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* all but pixels */
  png_set_crc_action(reader->png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT); /* or tRNS is dropped */
  png_read_info(reader->png, reader->info);

  picture *image = picture_new(job, png_get_image_width(reader->png, reader->info),
                               png_get_image_height(reader->png, reader->info));
  bool indexed = png_get_color_type(reader->png, reader->info) == PNG_COLOR_TYPE_PALETTE;
  if (indexed) read_palette(reader, image);
  const uint8_t *samples = read_samples(reader, image, indexed);
  for (int i = 0; i < image->width * image->height; i++) {
    if (!indexed) {
      memcpy(&image->pixels[i], samples + i * RGBA_BYTES, RGBA_BYTES);
    } else if (samples[i] < image->palette_size) {
      image->pixels[i] = image->palette[samples[i]];
    } else {
      import_refuse(job, "pixel (%d, %d) is not in the palette", i % image->width,
                    i / image->width);
    }
  }
  return image;
}
