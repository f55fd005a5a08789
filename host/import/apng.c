/* Animated PNG, which libpng does not read. Each frame is made into a PNG of its own for it. */
#include "picture.h"

#include <png.h>
#include <string.h>
#include <zlib.h>

enum { SIGNATURE_BYTES = 8, WORD = 4, CHUNK_FRAMING = 3 * WORD };
enum { HEADER_BYTES = 13, CONTROL_BYTES = 26, TABLE_BYTES_MAX = 3 * PICTURE_PALETTE_MAX };

typedef struct {
  const uint8_t *type, *data; /* `type` is NULL past the last */
  uint32_t size;
} chunk;

static chunk chunk_at(import_bytes file, const uint8_t *at) {
  size_t left = (size_t)(file.bytes + file.size - at);
  if (left < CHUNK_FRAMING || png_get_uint_32(at) > left - CHUNK_FRAMING) return (chunk){0};
  return (chunk){at + WORD, at + 2 * WORD, png_get_uint_32(at)};
}

static chunk chunk_after(import_bytes file, chunk last) {
  return chunk_at(file, last.data + last.size + WORD);
}

static bool is(chunk found, const char *type) {
  return found.type && memcmp(found.type, type, WORD) == 0;
}

typedef struct {
  import_job *job;
  import_bytes file;
  chunk header, palette, alphas;
  picture_reel reel;
} animation;

static void require(const animation *from, bool condition, const char *otherwise) {
  if (!condition) import_refuse(from->job, "the animated PNG is damaged: %s", otherwise);
}

static uint8_t *put_chunk(uint8_t *at, const char *type, const uint8_t *data, uint32_t size) {
  png_save_uint_32(at, size);
  memcpy(at + WORD, type, WORD);
  if (size) memcpy(at + 2 * WORD, data, size);
  png_save_uint_32(at + 2 * WORD + size, (png_uint_32)crc32(0, at + WORD, WORD + size));
  return at + CHUNK_FRAMING + size;
}

/* The picture between a frame's control chunk and the next one. */
static const picture *decode_frame(const animation *from, chunk control) {
  size_t size = SIGNATURE_BYTES + 4 * CHUNK_FRAMING + HEADER_BYTES + 2 * TABLE_BYTES_MAX + 1;
  chunk first = chunk_after(from->file, control), each;
  for (each = first; each.type && !is(each, "fcTL"); each = chunk_after(from->file, each)) {
    size += CHUNK_FRAMING + each.size;
  }
  uint8_t *png = import_zeroed(from->job, size, 1), header[HEADER_BYTES];
  memcpy(png, from->file.bytes, SIGNATURE_BYTES);
  memcpy(header, from->header.data, HEADER_BYTES);
  memcpy(header, control.data + WORD, 2 * WORD); /* the frame's width and height */
  uint8_t *at = put_chunk(png + SIGNATURE_BYTES, "IHDR", header, HEADER_BYTES);
  if (from->palette.type) at = put_chunk(at, "PLTE", from->palette.data, from->palette.size);
  if (from->alphas.type) at = put_chunk(at, "tRNS", from->alphas.data, from->alphas.size);
  for (each = first; each.type && !is(each, "fcTL"); each = chunk_after(from->file, each)) {
    if (is(each, "IDAT")) at = put_chunk(at, "IDAT", each.data, each.size);
    if (is(each, "fdAT") && each.size >= WORD) {
      at = put_chunk(at, "IDAT", each.data + WORD, each.size - WORD);
    }
  }
  at = put_chunk(at, "IEND", NULL, 0);
  return picture_from_png(from->job, (import_bytes){png, (size_t)(at - png)});
}

static void add_frame(animation *from, chunk control) {
  enum { LEFT = 12, TOP = 16, NUMERATOR = 20, DENOMINATOR = 22, DISPOSAL = 24, BLEND = 25 };
  require(from, control.size == CONTROL_BYTES && control.data[DISPOSAL] <= REEL_RESTORE,
          "a frame's settings are wrong");
  const picture *canvas = from->reel.canvas;
  uint32_t left = png_get_uint_32(control.data + LEFT), top = png_get_uint_32(control.data + TOP);
  require(from, left < (uint32_t)canvas->width && top < (uint32_t)canvas->height,
          "a frame lies outside the picture");
  int denominator = png_get_uint_16(control.data + DENOMINATOR);
  int milliseconds =
      png_get_uint_16(control.data + NUMERATOR) * 1000 / (denominator ? denominator : 100);
  import_mark mark = import_mark_now(from->job);
  reel_add(from->job, &from->reel,
           (reel_frame){decode_frame(from, control),
                        {(int32_t)left, (int32_t)top},
                        !control.data[BLEND],
                        (reel_disposal)control.data[DISPOSAL],
                        milliseconds});
  import_release_since(from->job, mark);
}

/* Also checks the chunks that libpng will not see as they are. */
static int count_frames(const animation *from) {
  int count = 0;
  chunk each = from->header;
  for (; each.type && !is(each, "IEND"); each = chunk_after(from->file, each)) {
    require(from, crc32(0, each.type, WORD + each.size) == png_get_uint_32(each.data + each.size),
            "a checksum is wrong");
    count += is(each, "fcTL");
  }
  require(from, each.type, "it ends too soon");
  return count;
}

picture *picture_from_any_png(import_job *job, import_bytes file) {
  picture *still = picture_from_png(job, file);
  animation from = {job, file, chunk_at(file, file.bytes + SIGNATURE_BYTES)};
  bool is_animated = false;
  for (chunk each = from.header; each.type && !is(each, "IDAT"); each = chunk_after(file, each)) {
    is_animated |= is(each, "acTL");
    if (is(each, "PLTE") && each.size <= TABLE_BYTES_MAX) from.palette = each;
    if (is(each, "tRNS") && each.size <= TABLE_BYTES_MAX) from.alphas = each;
  }
  if (!is_animated) return still;
  require(&from, is(from.header, "IHDR") && from.header.size == HEADER_BYTES, "it has no header");
  from.reel = reel_new(job, still->width, still->height, count_frames(&from));
  for (chunk each = from.header; each.type && from.reel.next; each = chunk_after(file, each)) {
    if (is(each, "fcTL")) add_frame(&from, each);
  }
  return from.reel.first ? from.reel.first : still;
}
