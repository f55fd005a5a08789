/* TrueType, OpenType, WOFF, BDF and PCF fonts, rendered by FreeType. */
#include "font.h"

#include <ft2build.h>
#include FT_BITMAP_H
#include FT_FREETYPE_H

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_SIZE = 16, PIXEL_SIZE_LEAST = 4, PIXEL_SIZE_MOST = 64, SUBPIXELS = 64 };

typedef struct {
  import_job *job;
  FT_Library library;
  FT_Face face;
  FT_Bitmap bitmap; /* a byte a dot */
  FT_Int32 load_flags;
} font_reader;

static void release_reader(void *thing) {
  font_reader *reader = thing;
  FT_Bitmap_Done(reader->library, &reader->bitmap);
  FT_Done_FreeType(reader->library);
}

static void check(const font_reader *reader, FT_Error error) {
  if (error == FT_Err_Unknown_File_Format) import_refuse(reader->job, "it is not a font");
  if (error) import_refuse(reader->job, "the font is damaged (FreeType's error 0x%02X)", error);
}

static FT_UInt glyph_of(FT_Face face, uint32_t code) {
  enum { SYMBOLS = 0xF000, LATIN_1_END = 0x100 };
  if (face->charmap && face->charmap->encoding == FT_ENCODING_UNICODE) {
    return FT_Get_Char_Index(face, code);
  }
  /* Old code pages agree with Unicode only on ASCII. */
  FT_UInt glyph = code <= '~' ? FT_Get_Char_Index(face, code) : 0;
  return glyph || code >= LATIN_1_END ? glyph : FT_Get_Char_Index(face, SYMBOLS + code);
}

/* ---- The size ---- */

/* Whether every corner of the loaded outline lies on a grid of `size` pixels to the em. */
static bool lies_on_grid(FT_Face face, int size) {
  const double slack = 0.1;
  const FT_Outline *outline = &face->glyph->outline;
  for (int i = 0; i < outline->n_points; i++) {
    double x = (double)(outline->points[i].x - outline->points[0].x) * size / face->units_per_EM;
    double y = (double)(outline->points[i].y - outline->points[0].y) * size / face->units_per_EM;
    if (fabs(x - round(x)) > slack || fabs(y - round(y)) > slack) return false;
  }
  return true;
}

/* The size at which a pixel font's squares are one pixel each, or 0 for any other font. */
static int pixel_size(FT_Face face) {
  static const char samples[] = "SRGaes0258";
  for (int size = PIXEL_SIZE_LEAST; size <= PIXEL_SIZE_MOST; size++) {
    int fitting = 0, others = 0;
    for (const char *code = samples; *code && others < 2; code++) {
      FT_UInt glyph = glyph_of(face, (uint32_t)*code);
      if (!glyph || FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) || !face->glyph->outline.n_points)
        continue;
      bool fits = lies_on_grid(face, size);
      fitting += fits;
      others += !fits;
    }
    if (fitting > 2 && others < 2) return size;
  }
  return 0;
}

static void choose_outline_size(font_reader *reader) {
  import_request *wanted = &reader->job->wanted;
  int own = pixel_size(reader->face), size = wanted->font_size;
  if (!size) size = own ? own : USUAL_SIZE;
  check(reader, FT_Set_Pixel_Sizes(reader->face, 0, (FT_UInt)size));
  if (own && size % own == 0) {
    wanted->given |= IMPORT_HARD;
    reader->load_flags = FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP;
    return;
  }
  if (own) import_note(reader->job, "this pixel font is sharp only at multiples of %dpx", own);
  reader->load_flags = wanted->given & IMPORT_HARD ? FT_LOAD_TARGET_MONO : FT_LOAD_TARGET_LIGHT;
}

static void choose_bitmap_size(const font_reader *reader) {
  FT_Face face = reader->face;
  int asked = reader->job->wanted.font_size, size = asked ? asked : USUAL_SIZE, best = 0;
  if (face->num_fixed_sizes < 1) import_refuse(reader->job, "the font has no outlines or bitmaps");
  for (int i = 1; i < face->num_fixed_sizes; i++) {
    const FT_Bitmap_Size *sizes = face->available_sizes;
    if (abs(sizes[i].height - size) < abs(sizes[best].height - size)) best = i;
  }
  check(reader, FT_Select_Size(face, best));
  int found = face->available_sizes[best].height;
  if (asked && asked != found) import_note(reader->job, "its nearest size, %dpx, is used", found);
}

/* ---- The letters ---- */

static int whole_pixels(FT_Pos length) { return (int)lround((double)length / SUBPIXELS); }

static font_letter render(font_reader *reader, FT_UInt glyph, uint32_t code, int baseline) {
  FT_GlyphSlot slot = reader->face->glyph;
  check(reader, FT_Load_Glyph(reader->face, glyph, reader->load_flags));
  font_check_side(reader->job, code, whole_pixels(slot->metrics.width));
  font_check_side(reader->job, code, whole_pixels(slot->metrics.height));
  bool is_mono = FT_LOAD_TARGET_MODE(reader->load_flags) == FT_RENDER_MODE_MONO;
  check(reader, FT_Render_Glyph(slot, is_mono ? FT_RENDER_MODE_MONO : FT_RENDER_MODE_NORMAL));
  font_letter letter = {code, slot->bitmap_left, baseline - slot->bitmap_top,
                        .advance = whole_pixels(slot->advance.x)};
  if (!slot->bitmap.width || !slot->bitmap.rows) return letter;
  const FT_Bitmap *bitmap = &reader->bitmap;
  check(reader, FT_Bitmap_Convert(reader->library, &slot->bitmap, &reader->bitmap, 1));
  letter.width = (int)bitmap->width;
  letter.height = (int)bitmap->rows;
  uint8_t *coverage = import_zeroed(reader->job, bitmap->width, bitmap->rows);
  for (int y = 0; y < letter.height; y++) {
    for (int x = 0; x < letter.width; x++) {
      int grey = bitmap->buffer[y * abs(bitmap->pitch) + x];
      coverage[y * letter.width + x] = (uint8_t)(grey * UINT8_MAX / (bitmap->num_grays - 1));
    }
  }
  letter.coverage = coverage;
  return letter;
}

static font_reader *open_font(import_job *job, import_bytes file) {
  font_reader *reader = import_zeroed(job, 1, sizeof *reader);
  reader->job = job;
  if (FT_Init_FreeType(&reader->library)) host_fail("out of memory");
  import_own(job, reader, release_reader);
  if (!file.size) import_refuse(job, "the file is empty");
  if (host_has_ending(job->wanted.path, ".bdf")) {
    /* FreeType wants no byte order mark, and an end to the last line. */
    const char *text = import_format(job, "%s\n", (const char *)import_text(job, file).bytes);
    file = (import_bytes){(const uint8_t *)text, strlen(text)};
  }
  check(reader,
        FT_New_Memory_Face(reader->library, file.bytes, (FT_Long)file.size, 0, &reader->face));
  FT_Face face = reader->face;
  if (!face->charmap && face->num_charmaps) check(reader, FT_Set_Charmap(face, face->charmaps[0]));
  if (FT_IS_SCALABLE(face)) {
    choose_outline_size(reader);
  } else {
    choose_bitmap_size(reader);
  }
  return reader;
}

void import_outline_font(import_job *job, import_bytes file) {
  font_wish wish = font_letters_wanted(job);
  font_reader *reader = open_font(job, file);
  const FT_Size_Metrics *metrics = &reader->face->size->metrics;
  int baseline = whole_pixels(metrics->ascender);
  font_face face = {
      th_max(whole_pixels(metrics->height), baseline - whole_pixels(metrics->descender)), baseline,
      import_zeroed(job, (size_t)wish.count, sizeof(font_letter))};
  int missing = 0;
  uint32_t first_missing = 0;
  for (const uint32_t *code = wish.codes; code < wish.codes + wish.count; code++) {
    FT_UInt glyph = glyph_of(reader->face, *code);
    if (glyph) {
      face.letters[face.count++] = render(reader, glyph, *code, baseline);
    } else if (*code != ' ' && !missing++) {
      first_missing = *code;
    }
  }
  if (missing && missing == wish.count - 1) {
    import_note(job, "it has none of the letters that are wanted; list its own in %s.letters.txt",
                job->stem);
  } else if (missing && wish.are_asked_for) {
    import_note(job, "it lacks %d of the letters asked for, the first being U+%04X", missing,
                first_missing);
  }
  font_write(job, &face);
}
