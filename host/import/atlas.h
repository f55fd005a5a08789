/* A texture atlas: named regions of one picture. */
#ifndef THIMBLE_IMPORT_ATLAS_H
#define THIMBLE_IMPORT_ATLAS_H

#include "picture.h"

typedef struct {
  const char *name;
  int page;       /* which of the atlas's pictures */
  th_area area;   /* its size is the region's before it was turned */
  bool is_turned; /* a quarter, clockwise */
  th_area whole;  /* the size before it was trimmed, or 0; and where `area` lay in that */
  int milliseconds;
} atlas_region;

enum { ATLAS_PAGES_MAX = 16 };
typedef struct {
  import_job *job;
  const char *pages[ATLAS_PAGES_MAX]; /* as the file names them; "" if it does not */
  int page_count;
  atlas_region *regions;
  int region_count;
  animation_tag *tags;
  int tag_count;
} atlas;

/* atlas_read.c. Passes over a file that is no atlas. */
const atlas *atlas_read(import_job *job, import_bytes file);

#endif
