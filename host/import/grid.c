/* Finds the cells of a sheet that may have a margin round it and spacing between them. */
#include "picture.h"

enum { GAP_GUESS_MAX = 4 };

static picture_grid grid_with(const picture *image, th_size cell, int margin, int spacing) {
  return (picture_grid){cell, margin, spacing,
                        (image->width - margin + spacing) / (cell.width + spacing),
                        (image->height - margin + spacing) / (cell.height + spacing)};
}

/* The pixels past the last cell, across and down. */
static th_point rest_of(const picture *image, const picture_grid *grid) {
  th_point last = grid_corner(grid, grid->columns * grid->rows - 1);
  return (th_point){image->width - last.x - grid->cell.width,
                    image->height - last.y - grid->cell.height};
}

/* Packers end a sheet with the margin, with the spacing, or with neither. */
static bool is_tidy_end(const picture_grid *grid, int rest) {
  return !rest || rest == grid->margin || rest == grid->spacing;
}

static bool is_in_gap(const picture_grid *grid, int place, int cell) {
  return place < grid->margin || (place - grid->margin) % (cell + grid->spacing) >= cell;
}

/* The share of the gaps' pixels, in hundredths, that are clear or like the first of them. */
static int blankness(const picture *image, const picture_grid *grid) {
  int64_t count = 0, blank = 0;
  int first = -1;
  for (int y = 0; y < image->height; y++) {
    bool is_gap_row = is_in_gap(grid, y, grid->cell.height);
    for (int x = 0; x < image->width; x++) {
      if (!is_gap_row && !is_in_gap(grid, x, grid->cell.width)) continue;
      picture_pixel pixel = image->pixels[y * image->width + x];
      if (!count++ && pixel.alpha) first = picture_rgb(pixel);
      blank += !pixel.alpha || picture_rgb(pixel) == first;
    }
  }
  return count ? (int)(blank * 100 / count) : 0;
}

/* Of the grids that fill the sheet, the one with the blankest gaps; or else the plain one. */
static picture_grid guess_grid(const picture *image, th_size cell) {
  enum { ENOUGH = 95 };
  picture_grid best = grid_with(image, cell, 0, 0);
  int best_blankness = -1;
  for (int margin = 0; margin <= GAP_GUESS_MAX; margin++) {
    for (int spacing = 0; spacing <= GAP_GUESS_MAX; spacing++) {
      picture_grid grid = grid_with(image, cell, margin, spacing);
      if ((!margin && !spacing) || grid.columns < 1 || grid.rows < 1) continue;
      th_point rest = rest_of(image, &grid);
      if (!is_tidy_end(&grid, rest.x) || !is_tidy_end(&grid, rest.y)) continue;
      int found = blankness(image, &grid);
      /* A sheet whose tiles' edges are repeated outward has full gaps, of twice its margin. */
      bool is_extruded = spacing == 2 * margin && rest.x == margin && rest.y == margin;
      if (found > best_blankness && (found >= ENOUGH || is_extruded)) {
        best = grid;
        best_blankness = found;
      }
    }
  }
  return best;
}

picture_grid grid_find(import_job *job, const picture *image, th_size cell) {
  const import_request *wanted = &job->wanted;
  bool is_given = wanted->given & (IMPORT_MARGIN | IMPORT_SPACING);
  if (is_given && !wanted->frame.width)
    import_refuse(job, "a margin or spacing needs a frame size");
  if (!cell.width || !cell.height) import_refuse(job, "the picture is empty");
  picture_grid grid = grid_with(image, cell, wanted->margin, wanted->spacing);
  if (grid.columns < 1 || grid.rows < 1) {
    import_refuse(job, "%d x %d is smaller than one frame of %d x %d", image->width, image->height,
                  cell.width, cell.height);
  }
  if (!is_given && (image->width % cell.width || image->height % cell.height)) {
    grid = guess_grid(image, cell);
    if (grid.margin || grid.spacing) {
      import_note(job, "cut with a margin of %d and a spacing of %d", grid.margin, grid.spacing);
    }
  }
  th_point rest = rest_of(image, &grid);
  if (!is_tidy_end(&grid, rest.x) || !is_tidy_end(&grid, rest.y)) {
    import_note(job,
                "%d x %d is not a whole number of %d x %d frames, so %d pixels at the right and %d "
                "at the bottom are left out",
                image->width, image->height, cell.width, cell.height, rest.x, rest.y);
  }
  return grid;
}
