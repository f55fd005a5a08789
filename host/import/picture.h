/* Pictures as files hold them, and the sheets of frames that become a th_sprite. */
#ifndef THIMBLE_IMPORT_PICTURE_H
#define THIMBLE_IMPORT_PICTURE_H

#include "job.h"

enum {
  PICTURE_PIXELS_MAX = 4096 * 4096,
  PICTURE_PALETTE_MAX = 256,
  PICTURE_OPAQUE = 255,
  PACKED_COLORS = 3,
  SHEET_SIDE_MAX = 16384,
  SHEET_FRAMES_MAX = INT16_MAX,
};

typedef struct {
  uint8_t red, green, blue, alpha;
  uint8_t index; /* in an indexed picture */
} picture_pixel;

static inline int picture_rgb(picture_pixel pixel) {
  return pixel.red << 16 | pixel.green << 8 | pixel.blue;
}

typedef struct picture picture;
struct picture {
  int width, height;
  picture_pixel *pixels;
  int palette_size; /* 0 unless it is indexed */
  picture_pixel palette[PICTURE_PALETTE_MAX];
  picture *next;    /* in an animation */
  int milliseconds; /* likewise */
};

/* ---- picture.c ---- */

/* A PNG, JPEG, GIF, BMP or Aseprite file, told by its content. */
picture *picture_read(import_job *job, import_bytes file);
void picture_check_size(import_job *job, int64_t width, int64_t height);
picture *picture_new(import_job *job, int64_t width, int64_t height); /* transparent */
picture *picture_copy(import_job *job, const picture *image);         /* of its pixels alone */
void picture_clear_color(picture *image, int32_t rgb);                /* a colour key */
void picture_apply_key(import_job *job, picture *image); /* if the import's options give one */
/* The size that `count` frames take in a sprite: by the option, or so as to fit a board's flash. */
th_size picture_fitted_size(import_job *job, th_size frame, int64_t count);
picture_pixel picture_over(picture_pixel under, picture_pixel over);

/* ---- A library each: png.c, jpeg.c, gif.c, bmp.c and shrink.c ---- */

picture *picture_from_png(import_job *job, import_bytes file);
picture *picture_from_jpeg(import_job *job, import_bytes file);
picture *picture_from_gif(import_job *job, import_bytes file);
picture *picture_from_bmp(import_job *job, import_bytes file);
picture *picture_shrink(import_job *job, const picture *image, int width, int height);

/* ---- aseprite.c ---- */

picture *picture_from_aseprite(import_job *job, import_bytes bytes); /* its first frame */

/* ---- apng.c ---- */

picture *picture_from_any_png(import_job *job, import_bytes file); /* animated or not */

/* ---- animation.c ---- */

/* Lays each frame of a GIF or an animated PNG over what the last one left. */
typedef enum { REEL_KEEP, REEL_CLEAR, REEL_RESTORE } reel_disposal;
typedef struct {
  picture *canvas;
  picture *first, *next; /* the frames, already shrunk if they must be; and the one to fill */
} picture_reel;
typedef struct {
  const picture *image;
  th_point corner;
  bool replaces; /* transparent pixels and all */
  reel_disposal disposal;
  int milliseconds;
} reel_frame;
picture_reel reel_new(import_job *job, int width, int height, int frame_count);
/* Keeps no memory that it takes. */
void reel_add(import_job *job, picture_reel *reel, reel_frame frame);

enum { TAG_REVERSE = 1 << 0, TAG_PING_PONG = 1 << 1 };
typedef struct {
  const char *name;
  int first, last, direction, repeats;
} animation_tag;
void animation_write_ticks(import_job *job, const int *milliseconds, int count); /* NAME_ticks */
void animation_write_tag(import_job *job, const animation_tag *tag);

/* ---- grid.c ---- */

typedef struct {
  th_size cell;
  int margin, spacing, columns, rows;
} picture_grid;
/* How cells of that size lie in a sheet, by the import's options or else by its look. */
picture_grid grid_find(import_job *job, const picture *image, th_size cell);
static inline th_point grid_corner(const picture_grid *grid, int number) {
  return (th_point){grid->margin + number % grid->columns * (grid->cell.width + grid->spacing),
                    grid->margin + number / grid->columns * (grid->cell.height + grid->spacing)};
}

/* ---- sheet.c ---- */

/* As in Tiled and Aseprite, the diagonal flip comes first. */
enum { FLIP_DIAGONAL = 1 << 0, FLIP_VERTICAL = 1 << 1, FLIP_HORIZONTAL = 1 << 2 };

/* Which pixel of a tile shows at `place` once it is flipped. A diagonal flip needs a square. */
static inline th_point flip_source(th_point place, int width, int height, unsigned flips) {
  if (flips & FLIP_HORIZONTAL) place.x = width - 1 - place.x;
  if (flips & FLIP_VERTICAL) place.y = height - 1 - place.y;
  return flips & FLIP_DIAGONAL ? (th_point){place.y, place.x} : place;
}

typedef struct {
  int width, height, frames;
  picture_pixel **pixels; /* of each frame; an alpha is one that a board can show */
  int room;               /* for frames */

  bool ordered; /* then these three hold an indexed picture's own palette */
  uint8_t ink_of_index[PICTURE_PALETTE_MAX];
  th_color palette[PICTURE_PALETTE_MAX];
  int palette_size;
} sprite_sheet;

/* An alpha as 0 to TH_OPAQUE. */
static inline int sheet_opacity(int alpha) {
  return (alpha * TH_OPAQUE + PICTURE_OPAQUE / 2) / PICTURE_OPAQUE;
}

static inline picture_pixel sheet_pixel(const sprite_sheet *sheet, int frame, int x, int y) {
  return sheet->pixels[frame][y * sheet->width + x];
}

sprite_sheet *sheet_new(import_job *job, int width, int height);
/* Before any frame is added: if the picture is indexed, takes over its palette. */
void sheet_keep_order(import_job *job, sprite_sheet *sheet, const picture *source);
/* Adds the frame whose top left is at `corner`; all of it must be inside the picture. */
void sheet_add(import_job *job, sprite_sheet *sheet, const picture *source, th_point corner,
               unsigned flips);

/* ---- sheet_write.c ---- */

/* Defines `symbol`, and its parts as `stem`_palette, `stem`_pixels and so on. */
void sheet_write(import_job *job, const sprite_sheet *sheet, const char *stem, const char *symbol);
/* Defines NAME_sprite, and previews it in rows of `columns` frames. */
void sheet_write_sprite(import_job *job, const sprite_sheet *sheet, int columns);

/* ---- preview.c ---- */

bool preview_begin(import_job *job, int64_t width, int64_t height); /* false if none is wanted */
void preview_pixel(import_job *job, int x, int y, th_color color);
void preview_blend(import_job *job, int x, int y, picture_pixel over);
void preview_frame(import_job *job, const sprite_sheet *sheet, int frame, int x, int y);

#endif
