/* GIF pictures and animations, read by giflib. */
#include "picture.h"

#include <gif_lib.h>
#include <string.h>

typedef struct {
  import_job *job;
  import_bytes left;
  GifFileType *gif;
  GraphicsControlBlock control; /* for the next frame */
} gif_reader;

static const GraphicsControlBlock no_control = {.TransparentColor = NO_TRANSPARENT_COLOR};

static int on_read(GifFileType *gif, GifByteType *bytes, int wanted) {
  gif_reader *reader = gif->UserData;
  size_t size = (size_t)wanted < reader->left.size ? (size_t)wanted : reader->left.size;
  memcpy(bytes, reader->left.bytes, size);
  reader->left = (import_bytes){reader->left.bytes + size, reader->left.size - size};
  return (int)size;
}

static void release_gif(void *gif) { DGifCloseFile(gif, NULL); }

static _Noreturn void refuse(import_job *job, int code) {
  const char *cause = code == D_GIF_ERR_READ_FAILED ? "it ends too soon" : GifErrorString(code);
  import_refuse(job, "the GIF is damaged: %s", cause ? cause : "it cannot be decoded");
}

static void check(const gif_reader *reader, int status) {
  if (status != GIF_OK) refuse(reader->job, reader->gif->Error);
}

static void read_extension(gif_reader *reader) {
  int code;
  GifByteType *block;
  check(reader, DGifGetExtension(reader->gif, &code, &block));
  if (code == GRAPHICS_EXT_FUNC_CODE && block)
    DGifExtensionToGCB(block[0], block + 1, &reader->control);
  while (block) {
    check(reader, DGifGetExtensionNext(reader->gif, &block));
  }
}

static picture *read_pixels(const gif_reader *reader) {
  static const struct { int first, step; } passes[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 1}};
  enum { INTERLACED_PASSES = 4 };
  const GifImageDesc *frame = &reader->gif->Image;
  const ColorMapObject *map = frame->ColorMap ? frame->ColorMap : reader->gif->SColorMap;
  if (!map) refuse(reader->job, D_GIF_ERR_NO_COLOR_MAP);
  if (frame->Width < 1 || frame->Height < 1) refuse(reader->job, D_GIF_ERR_IMAGE_DEFECT);
  picture *image = picture_new(reader->job, frame->Width, frame->Height);
  image->palette_size = th_min(map->ColorCount, PICTURE_PALETTE_MAX);
  for (int i = 0; i < image->palette_size; i++) {
    GifColorType color = map->Colors[i];
    uint8_t alpha = i == reader->control.TransparentColor ? 0 : PICTURE_OPAQUE;
    image->palette[i] = (picture_pixel){color.Red, color.Green, color.Blue, alpha, (uint8_t)i};
  }
  GifPixelType *row = import_zeroed(reader->job, (size_t)image->width, 1);
  int end = frame->Interlace ? INTERLACED_PASSES : INTERLACED_PASSES + 1;
  for (int pass = frame->Interlace ? 0 : INTERLACED_PASSES; pass < end; pass++) {
    for (int y = passes[pass].first; y < image->height; y += passes[pass].step) {
      check(reader, DGifGetLine(reader->gif, row, image->width));
      for (int x = 0; x < image->width; x++) {
        image->pixels[y * image->width + x] = image->palette[row[x]];
      }
    }
  }
  return image;
}

static const picture *read_frame(gif_reader *reader, picture_reel *reel) {
  enum { USUAL_MILLISECONDS = 100 }; /* what browsers show in place of a delay of 0 or 1 */
  GifFileType *gif = reader->gif;
  check(reader, DGifGetImageHeader(gif));
  const picture *image = read_pixels(reader);
  th_point corner = {gif->Image.Left, gif->Image.Top};
  if (!reel->canvas) {
    reel->canvas = picture_new(reader->job, th_max(gif->SWidth, corner.x + image->width),
                               th_max(gif->SHeight, corner.y + image->height));
  }
  int mode = reader->control.DisposalMode, delay = reader->control.DelayTime;
  reel_disposal disposal = mode == DISPOSE_BACKGROUND ? REEL_CLEAR
                           : mode == DISPOSE_PREVIOUS ? REEL_RESTORE
                                                      : REEL_KEEP;
  reel_add(
      reader->job, reel,
      (reel_frame){image, corner, false, disposal, delay > 1 ? delay * 10 : USUAL_MILLISECONDS});
  reader->control = no_control;
  return image;
}

picture *picture_from_gif(import_job *job, import_bytes file) {
  gif_reader *reader = import_zeroed(job, 1, sizeof *reader);
  *reader = (gif_reader){job, file, NULL, no_control};
  int code = 0;
  reader->gif = DGifOpen(reader, on_read, &code);
  if (!reader->gif) refuse(job, code);
  import_own(job, reader->gif, release_gif);
  picture_reel reel = {0};
  const picture *last = NULL;
  /* Some programs leave out the last byte, which only says that the file has ended. */
  for (GifRecordType type = UNDEFINED_RECORD_TYPE;
       type != TERMINATE_RECORD_TYPE && reader->left.size;) {
    check(reader, DGifGetRecordType(reader->gif, &type));
    if (type == EXTENSION_RECORD_TYPE) read_extension(reader);
    if (type == IMAGE_DESC_RECORD_TYPE) last = read_frame(reader, &reel);
  }
  if (!last) refuse(job, D_GIF_ERR_NO_IMAG_DSCR);
  if (reel.count == 1) {
    reel.first->palette_size = last->palette_size;
    memcpy(reel.first->palette, last->palette, sizeof last->palette);
  }
  return reel.first;
}
