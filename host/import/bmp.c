/* BMP pictures, read by SDL. */
#include "picture.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

static void release_surface(void *surface) { SDL_FreeSurface(surface); }

static SDL_Surface *owned(import_job *job, SDL_Surface *surface) {
  if (!surface) import_refuse(job, "the BMP is damaged or of a rare kind: %s", SDL_GetError());
  return import_own(job, surface, release_surface);
}

/* SDL takes memory for whatever size the header gives. */
static void check_size(import_job *job, import_bytes file) {
  enum { HEADER_SIZE = 14, OLDEST_HEADER = 12 };
  SDL_RWops *header = SDL_RWFromConstMem(file.bytes, (int)file.size);
  SDL_RWseek(header, HEADER_SIZE, RW_SEEK_SET);
  bool is_oldest = SDL_ReadLE32(header) == OLDEST_HEADER;
  int64_t width = is_oldest ? SDL_ReadLE16(header) : (int32_t)SDL_ReadLE32(header);
  int64_t height = is_oldest ? SDL_ReadLE16(header) : (int32_t)SDL_ReadLE32(header);
  SDL_RWclose(header);
  picture_check_size(job, llabs(width), llabs(height));
}

picture *picture_from_bmp(import_job *job, import_bytes file) {
  enum { RGBA_BYTES = 4 };
  check_size(job, file);
  SDL_Surface *stored =
      owned(job, SDL_LoadBMP_RW(SDL_RWFromConstMem(file.bytes, (int)file.size), true));
  SDL_Surface *rgba = owned(job, SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_RGBA32, 0));
  picture *image = picture_new(job, rgba->w, rgba->h);
  for (int y = 0; y < image->height; y++) {
    const uint8_t *row = (const uint8_t *)rgba->pixels + y * rgba->pitch;
    for (int x = 0; x < image->width; x++) {
      memcpy(&image->pixels[y * image->width + x], row + x * RGBA_BYTES, RGBA_BYTES);
    }
  }
  return image;
}
