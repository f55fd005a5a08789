/* Gathers frames into one sprite, with an indexed picture's own palette where it can be kept. */
#include "picture.h"

#include <string.h>

sprite_sheet *sheet_new(import_job *job, int width, int height) {
  if (width < 1 || height < 1 || width > SHEET_SIDE_MAX || height > SHEET_SIDE_MAX) {
    import_refuse(job, "a frame or tile of %d x %d; each side must be 1 to %d", width, height,
                  SHEET_SIDE_MAX);
  }
  sprite_sheet *sheet = import_zeroed(job, 1, sizeof *sheet);
  sheet->width = width;
  sheet->height = height;
  memset(sheet->ink_of_index, TH_CLEAR, sizeof sheet->ink_of_index);
  return sheet;
}

/* ---- An indexed image's own palette ---- */

static void place_entry(sprite_sheet *sheet, picture_pixel entry, int ink) {
  sheet->ink_of_index[entry.index] = (uint8_t)ink;
  sheet->palette[ink] = TH_RGB(picture_rgb(entry));
  sheet->palette_size = th_max(sheet->palette_size, ink + 1);
}

/* Where the entry that TH_CLEAR displaces goes; -1 if nowhere. The first choices depend on the
 * palette alone, so that files which share one can swap colours in the same way. */
static int spare_entry(const picture *source, const bool used[PICTURE_PALETTE_MAX]) {
  for (int i = 0; i < PICTURE_PALETTE_MAX; i++) {
    if (i >= source->palette_size || (!source->palette[i].alpha && !used[i])) return i;
  }
  for (int i = PICTURE_PALETTE_MAX - 1; i >= 0; i--) {
    if (!used[i]) return i;
  }
  return -1;
}

static bool order_plain(sprite_sheet *sheet, const picture *source, const bool *used) {
  bool displaced = source->palette_size > TH_CLEAR && source->palette[TH_CLEAR].alpha;
  int spare = displaced ? spare_entry(source, used) : TH_CLEAR;
  if (spare < 0) return false;
  for (int i = 0; i < source->palette_size; i++) {
    place_entry(sheet, source->palette[i], i);
  }
  if (displaced) place_entry(sheet, source->palette[TH_CLEAR], spare);
  return true;
}

/* Keeps all the opaque entries if they fit, and otherwise those in use. */
static bool order_packed(sprite_sheet *sheet, const picture *source, const bool *used) {
  int opaque_count = 0, used_count = 0;
  for (int i = 0; i < source->palette_size; i++) {
    opaque_count += used[i] || source->palette[i].alpha;
    used_count += used[i];
  }
  if (used_count > PACKED_COLORS) return false;
  for (int i = 0; i < source->palette_size; i++) {
    if (used[i] || (source->palette[i].alpha && opaque_count <= PACKED_COLORS)) {
      place_entry(sheet, source->palette[i], sheet->palette_size);
    }
  }
  return true;
}

void sheet_keep_order(import_job *job, sprite_sheet *sheet, const picture *source) {
  if (!source->palette_size) return;
  bool used[PICTURE_PALETTE_MAX] = {0};
  for (int i = 0; i < source->width * source->height; i++) {
    if (source->pixels[i].alpha) used[source->pixels[i].index] = true;
  }
  sheet->ordered = (job->wanted.packed ? order_packed : order_plain)(sheet, source, used);
}

/* ---- Frames ---- */

static uint8_t shown_alpha(import_job *job, uint8_t alpha, bool *was_hardened) {
  bool is_hard = job->wanted.packed || job->wanted.given & IMPORT_HARD;
  if (!is_hard)
    return (uint8_t)((sheet_opacity(alpha) * PICTURE_OPAQUE + TH_OPAQUE / 2) / TH_OPAQUE);
  *was_hardened |= alpha && alpha != PICTURE_OPAQUE;
  return alpha > PICTURE_OPAQUE / 2 ? PICTURE_OPAQUE : 0;
}

static picture_pixel *new_frame(import_job *job, sprite_sheet *sheet) {
  if (sheet->frames == SHEET_FRAMES_MAX) {
    import_refuse(job, "more frames than a sprite's limit of %d", SHEET_FRAMES_MAX);
  }
  if (sheet->frames == sheet->room) {
    sheet->room = 2 * sheet->room + 1;
    picture_pixel **more = import_zeroed(job, (size_t)sheet->room, sizeof(void *));
    for (int i = 0; i < sheet->frames; i++) {
      more[i] = sheet->pixels[i];
    }
    sheet->pixels = more;
  }
  size_t area = (size_t)sheet->width * sheet->height;
  return sheet->pixels[sheet->frames++] = import_zeroed(job, area, sizeof(picture_pixel));
}

void sheet_add(import_job *job, sprite_sheet *sheet, const picture *source, th_point corner,
               unsigned flips) {
  picture_pixel *pixel = new_frame(job, sheet);
  bool was_hardened = false;
  for (int y = 0; y < sheet->height; y++) {
    for (int x = 0; x < sheet->width; x++, pixel++) {
      th_point from = flip_source((th_point){x, y}, sheet->width, sheet->height, flips);
      *pixel = source->pixels[(corner.y + from.y) * source->width + corner.x + from.x];
      pixel->alpha = shown_alpha(job, pixel->alpha, &was_hardened);
      if (!pixel->alpha) *pixel = (picture_pixel){0};
    }
  }
  if (was_hardened && !(job->wanted.given & IMPORT_HARD)) {
    import_note(job, "partly transparent pixels are made solid or clear, as a packed sprite's are");
  }
}
