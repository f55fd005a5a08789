/* An atlas as a sprite for each region, and as one of many frames if they are all of a size. */
#include "atlas.h"

#include <string.h>

enum { PREVIEW_WIDTH = 1024, PREVIEW_GAP = 2 };

/* Packs are often renamed after they were made, so the picture of the atlas's own name comes first.
 */
static picture *read_page(import_job *job, const atlas *found, int page) {
  const char *path = found->page_count == 1 ? import_sibling(job, ".png") : NULL;
  const char *named = found->pages[page];
  if (!path && !*named) import_refuse(job, "it names no picture, and none has its name");
  if (!path) path = import_beside(job, named);
  picture *image = picture_read(job, import_read(job, path));
  job->reading = job->wanted.path;
  picture_apply_key(job, image);
  return image;
}

static th_point stored_place(const atlas_region *region, int x, int y) {
  th_area area = region->area;
  if (region->is_turned) return (th_point){area.x + area.height - 1 - y, area.y + x};
  return (th_point){area.x + x, area.y + y};
}

/* Upright, and with the clear border back that the packer trimmed. */
static const picture *cut_region(import_job *job, const picture *page, const atlas_region *region) {
  th_area area = region->area, whole = region->whole;
  if (whole.width < 1 || whole.height < 1) whole = (th_area){0, 0, area.width, area.height};
  int across = region->is_turned ? area.height : area.width;
  int down = region->is_turned ? area.width : area.height;
  if (area.x < 0 || area.y < 0 || across < 0 || down < 0 || area.x + across > page->width ||
      area.y + down > page->height) {
    import_refuse(job, "region " IMPORT_QUOTED " is not inside the picture's %d x %d", region->name,
                  page->width, page->height);
  }
  picture *image = picture_new(job, th_max(whole.width, 1), th_max(whole.height, 1));
  for (int y = th_max(0, -whole.y); y < th_min(area.height, whole.height - whole.y); y++) {
    for (int x = th_max(0, -whole.x); x < th_min(area.width, whole.width - whole.x); x++) {
      th_point from = stored_place(region, x, y);
      image->pixels[(whole.y + y) * whole.width + whole.x + x] =
          page->pixels[from.y * page->width + from.x];
    }
  }
  return image;
}

/* "cars/red.png" is "cars/red". */
static const char *without_ending(import_job *job, const char *name) {
  char *stem = import_format(job, "%s", name);
  if (import_knows(stem)) *strrchr(stem, '.') = '\0';
  return stem;
}

static void preview_regions(import_job *job, const sprite_sheet *const *sheets, int count) {
  th_point *places = import_zeroed(job, (size_t)count, sizeof *places), at = {0};
  int width = 0, height = 0;
  for (int i = 0; i < count; i++) {
    if (at.x && at.x + sheets[i]->width > PREVIEW_WIDTH) at = (th_point){0, height + PREVIEW_GAP};
    places[i] = at;
    width = th_max(width, at.x + sheets[i]->width);
    height = th_max(height, at.y + sheets[i]->height);
    at.x += sheets[i]->width + PREVIEW_GAP;
  }
  if (!preview_begin(job, width, height)) return;
  for (int i = 0; i < count; i++) {
    preview_frame(job, sheets[i], 0, places[i].x, places[i].y);
  }
}

static void write_regions(import_job *job, const atlas *found, const picture *const *images) {
  size_t count = (size_t)found->region_count;
  const sprite_sheet **sheets = import_zeroed(job, count, sizeof(void *));
  const char **symbols = import_zeroed(job, count, sizeof(void *));
  for (size_t i = 0; i < count; i++) {
    sprite_sheet *sheet = sheet_new(job, images[i]->width, images[i]->height);
    sheet_add(job, sheet, images[i], (th_point){0, 0}, 0);
    symbols[i] = import_symbol(job, without_ending(job, found->regions[i].name), "sprite");
    sheet_write(job, sheet, symbols[i], symbols[i]);
    sheets[i] = sheet;
  }
  import_define(job, "th_sprite *const %s_sprites[]", job->wanted.name);
  for (size_t i = 0; i < count; i++) {
    import_put(job, "%s\n    &%s,", i ? "" : "{", symbols[i]);
  }
  import_put(job, "\n};\n");
  preview_regions(job, sheets, found->region_count);
}

static void write_frames(import_job *job, const atlas *found, const picture *const *images) {
  sprite_sheet *sheet = sheet_new(job, images[0]->width, images[0]->height);
  for (int i = 0; i < found->region_count; i++) {
    if (images[i]->width != sheet->width || images[i]->height != sheet->height) return;
  }
  for (int i = 0; i < found->region_count; i++) {
    sheet_add(job, sheet, images[i], (th_point){0, 0}, 0);
  }
  const char *name = job->wanted.name;
  sheet_write(job, sheet, name, import_format(job, "%s_sprite", name));
}

void import_atlas(import_job *job, import_bytes file) {
  const atlas *found = atlas_read(job, file);
  const picture *pages[ATLAS_PAGES_MAX];
  for (int i = 0; i < found->page_count; i++) {
    pages[i] = read_page(job, found, i);
  }
  const picture **images = import_zeroed(job, (size_t)found->region_count, sizeof(void *));
  int *milliseconds = import_zeroed(job, (size_t)found->region_count, sizeof *milliseconds);
  for (int i = 0; i < found->region_count; i++) {
    images[i] = cut_region(job, pages[found->regions[i].page], &found->regions[i]);
    milliseconds[i] = found->regions[i].milliseconds;
  }
  write_regions(job, found, images);
  write_frames(job, found, images);
  if (milliseconds[0]) animation_write_ticks(job, milliseconds, found->region_count);
  for (int i = 0; i < found->tag_count; i++) {
    animation_write_tag(job, &found->tags[i]);
  }
}
