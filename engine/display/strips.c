/* The path for the larger boards. Damage marks blocks of 16 x 16 pixels. A strip at a time, the
 * marked blocks are painted and compared with the hashes of what the panel holds, and the cells
 * that differ are planned and queued while the strip before is still on the wire.
 *
 * Strips lie across the screen, or stand upright when a game paints by columns. Where a second core
 * paints too, each takes the next strip when it is free. */
#include "display.h"
#include "engine/bytes.h"
#include "engine/draw/list.h"
#include "engine/view.h"
#include "path.h"
#include "planner.h"
#include "screen.h"
#include "scroll.h"
#include "second.h"
#include "strip.h"

enum { BLOCK = 16, BLOCKS_MAX = 32 }; /* so panels reach 512 x 512 */

/* A bit a block. While a strip is in hand, its bits say which blocks have been painted. */
static uint32_t damaged[BLOCKS_MAX];
static int last_costs[BLOCKS_MAX]; /* of each strip in the last picture */

static uint32_t blocks_between(int left, int right) {
  return (UINT32_MAX << left / BLOCK) & (UINT32_MAX >> (BLOCKS_MAX - 1 - (right - 1) / BLOCK));
}

static void damage(const th_box *box) {
  uint32_t blocks = blocks_between(box->left, box->right);
  for (int row = box->top / BLOCK, last = (box->bottom - 1) / BLOCK; row <= last; row++) {
    damaged[row] |= blocks;
  }
}

static void lock(th_lock which) {
  if (th_second) th_second->lock(which);
}

static void unlock(th_lock which) {
  if (th_second) th_second->unlock(which);
}

/* Upright strips share their rows' words. */
static void note_painted(const th_box *box) {
  lock(TH_LOCK_STRIPS);
  damage(box);
  unlock(TH_LOCK_STRIPS);
}

/* A picture that scrolls is painted whole, and so is the one after it, which mostly scrolls too. */
static void damage_on_screen(const th_box *box) {
  if (th_scrolled.moved) return;
  th_box parts[2];
  if (th_view_is_halved()) {
    parts[0] = th_box_of(box->left / 2, box->top / 2, (box->right + 1) / 2, (box->bottom + 1) / 2);
    damage(parts);
    return;
  }
  for (int count = th_scroll_place(box, parts); count--;) {
    damage(&parts[count]);
  }
}

static th_patch patch_in(const th_strip *strip, th_box area) {
  return th_patch_of(&area, th_strip_at(strip, area.left, area.top), strip->stride);
}

static void fill(const th_strip *strip, th_box area, th_color color) {
  if (th_box_empty(&area)) return;
  th_patch patch = patch_in(strip, area);
  th_fill_patch(&patch, color);
}

static void paint(const th_strip *strip, const th_box *blocks) {
  th_port_phase(TH_PHASE_PAINT);
  th_box screen = th_sent_box(), area = th_box_common(blocks, &screen);
  /* Cells at the edge are hashed whole, so their padding must not vary. */
  if (area.right < blocks->right || area.bottom < blocks->bottom) {
    fill(strip, th_box_of(area.right, area.top, blocks->right, area.bottom), TH_BLACK);
    fill(strip, th_box_of(area.left, area.bottom, blocks->right, blocks->bottom), TH_BLACK);
  }
  th_patch patch = patch_in(strip, area);
  th_scroll_paint(&patch);
  th_port_phase(TH_PHASE_FIND);
}

/* Takes the leftmost run of neighbouring blocks out of `blocks`. */
static th_box take_run(uint32_t *blocks, int row) {
  int first = 0;
  while (!(*blocks >> first & 1)) {
    first++;
  }
  int end = first;
  for (; end < BLOCKS_MAX && *blocks >> end & 1; end++) {
    *blocks &= ~(1U << end);
  }
  return th_box_of(first * BLOCK, row * BLOCK, end * BLOCK, (row + 1) * BLOCK);
}

/* A merged window may take in blocks that had no damage. */
static void paint_the_rest(const th_strip *strip, const th_box *window) {
  uint32_t needed = blocks_between(window->left, window->right);
  for (int row = window->top / BLOCK; row * BLOCK < window->bottom; row++) {
    for (uint32_t missing = needed & ~damaged[row]; missing;) {
      th_box run = take_run(&missing, row);
      paint(strip, &run);
      note_painted(&run);
    }
  }
}

static void find_changes_across(const th_strip *strip, int window_pixels) {
  uint32_t on_screen = blocks_between(0, strip->box.right);
  for (int row = strip->box.top / BLOCK; row * BLOCK < strip->box.bottom; row++) {
    for (uint32_t blocks = damaged[row] & on_screen; blocks;) {
      th_box run = take_run(&blocks, row);
      paint(strip, &run);
      if (!th_display_full_frames()) th_strip_compare(strip, &run, window_pixels);
    }
  }
}

/* From the strip's first damaged block to its last. */
static th_box damaged_part(const th_box *strip) {
  uint32_t blocks = blocks_between(strip->left, strip->right);
  th_box part = *strip;
  while (part.top < part.bottom && !(damaged[part.top / BLOCK] & blocks)) {
    part.top += BLOCK;
  }
  while (part.top < part.bottom && !(damaged[part.bottom / BLOCK - 1] & blocks)) {
    part.bottom -= BLOCK;
  }
  return part;
}

/* The rows of the columns are painted in one piece, so that a column's painter runs once, and apart
 * from a status bar above or below, so that no background is painted behind them. */
static void find_changes_upright(const th_strip *strip, int window_pixels) {
  th_box part = damaged_part(&strip->box);
  if (th_box_empty(&part)) return;
  note_painted(&part);
  int cuts[] = {part.top, th_clamp(th_notes.columns.top, part.top, part.bottom),
                th_clamp(th_notes.columns.bottom, part.top, part.bottom), part.bottom};
  for (int i = 0; i + 1 < TH_COUNT(cuts); i++) {
    th_box piece = th_box_of(part.left, cuts[i], part.right, cuts[i + 1]);
    if (!th_box_empty(&piece)) paint(strip, &piece);
  }
  if (!th_display_full_frames()) th_strip_compare_upright(strip, &part, window_pixels);
}

/* Cuts the plan's windows to the screen, and paints what they take in. Returns how many are left.
 */
static int finish_plan(const th_strip *strip, th_box *plan) {
  th_box screen = th_sent_box();
  int count = 0;
  for (int i = 0, planned = th_plan_take(strip->core); i < planned; i++) {
    plan[count] = th_box_common(&plan[i], &screen);
    if (!th_box_empty(&plan[count])) paint_the_rest(strip, &plan[count++]);
  }
  return count;
}

/* Returns its cost on the bus, in pixels. */
static int send_strip(const th_strip *strip, const th_box *forced) {
  const th_board *board = th_port_board();
  const th_view *view = &board->adapter->current()->view;
  int magnified = view->scale * view->scale, window_pixels = board->bus.window_pixels / magnified;

  th_box refreshed = th_box_common(forced, &strip->box);
  if (!th_box_empty(&refreshed)) th_plan_add(strip->core, &refreshed, window_pixels);
  (th_notes.has_columns ? find_changes_upright : find_changes_across)(strip, window_pixels);
  th_plan_settle(strip->core, window_pixels);
  th_box *plan = th_plan_windows(strip->core);
  int count = finish_plan(strip, plan), cost = 0;
  if (!count) return 0;

  th_port_phase(TH_PHASE_SEND);
  lock(TH_LOCK_PANEL);
  th_scroll_announce();
  for (const th_box *window = plan; window < plan + count; window++) {
    th_strip_send(strip, window, board, view);
    cost += board->bus.window_pixels + th_box_area(window) * magnified;
  }
  unlock(TH_LOCK_PANEL);
  th_port_phase(TH_PHASE_FIND);
  return cost;
}

/* ---- The order of the strips ---- */

/* The picture that is being sent. */
static struct {
  th_box forced;
  int width, height;    /* padded */
  int thickness, count; /* of the strips */
  uint32_t left;        /* a bit for each strip that no core has taken */
  uint32_t fixed;       /* those with something that the panel's scrolling has put out of place */
  int mean_cost, queued, room;
} work;

static th_box strip_box(int index) {
  int start = index * work.thickness, end = start + work.thickness;
  return th_notes.has_columns ? th_box_of(start, 0, th_min(end, work.width), work.height)
                              : th_box_of(0, start, work.width, th_min(end, work.height));
}

/* The bus idles through a run of quiet strips, such as a sky, and the painter waits through a run
 * of busy ones. So strips are taken from both ends of the screen: from the busier end, by the last
 * picture, while the queue has room, and otherwise from the quieter. */
static int choose_strip(void) {
  uint32_t choice = work.left & work.fixed ? work.left & work.fixed : work.left;
  int first = 0, last = work.count - 1;
  while (!(choice >> first & 1)) {
    first++;
  }
  while (!(choice >> last & 1)) {
    last--;
  }
  int lead = (last_costs[last] - last_costs[first]) * (work.queued < work.room ? 1 : -1);
  return lead > work.mean_cost / 8 ? last : first;
}

/* The calls after the camera's last return to the corner, such as a status bar's, stay where they
 * are. A scroll moves them on the glass, so their strips go first. */
static uint32_t fixed_strips(void) {
  uint32_t strips = 0;
  int reach = th_scrolled.is_across ? 0 : th_abs(th_scrolled.moved);
  for (const th_call *call = th_notes.after_camera; call && call < th_list.next; call++) {
    th_box parts[2], box = th_box_of(0, call->box.top - reach, 1, call->box.bottom + reach);
    for (int count = th_scroll_place(&box, parts); count--;) {
      int last = th_min((parts[count].bottom - 1) / work.thickness, work.count - 1);
      for (int strip = th_max(parts[count].top, 0) / work.thickness; strip <= last; strip++) {
        strips |= 1U << strip;
      }
    }
  }
  return strips;
}

static uint32_t damaged_strips(void) {
  if (th_notes.has_columns) return UINT32_MAX >> (BLOCKS_MAX - work.count);
  uint32_t strips = 0;
  for (int row = 0; row < work.height / BLOCK; row++) {
    if (damaged[row]) strips |= 1U << row * BLOCK / work.thickness;
  }
  return strips;
}

static void send_strips(void) {
  th_port_phase(TH_PHASE_FIND);
  int core = th_is_second();
  th_color *pixels = core ? th_second_own.strip : (th_color *)th_port_board()->display.strip;
  lock(TH_LOCK_STRIPS);
  while (work.left) {
    int index = choose_strip();
    work.left &= ~(1U << index);
    unlock(TH_LOCK_STRIPS);
    th_box box = strip_box(index);
    int cost = send_strip(&(th_strip){box, pixels, th_box_width(&box), core}, &work.forced);
    if (th_second) th_second->after_strip();
    lock(TH_LOCK_STRIPS);
    last_costs[index] = cost;
    if (work.fixed >> index & 1) th_scrolled.fixed_cost += cost;
    work.queued = th_clamp(work.queued + cost - work.mean_cost, 0, 2 * work.room);
  }
  unlock(TH_LOCK_STRIPS);
}

static void send(const th_box *forced) {
  const th_board *board = th_port_board();
  th_box screen = th_sent_box();
  th_port_phase(TH_PHASE_FIND);
  if (!th_box_empty(forced)) damage(forced);
  bool had_scrolled = th_scrolled.moved;
  if (th_scroll_choose(!th_display_knows_panel()) || had_scrolled) damage(&screen);
  work.forced = *forced;
  work.width = TH_PADDED(screen.right);
  work.height = TH_PADDED(screen.bottom);
  work.mean_cost = work.queued = 0;
  int shared_thickness = th_second_prepare(th_notes.has_columns ? work.height : work.width);
  work.thickness = shared_thickness ? shared_thickness : board->display.strip_size;
  work.count = ((th_notes.has_columns ? work.width : work.height) - 1) / work.thickness + 1;
  work.room = (int)(board->bus.queue_bytes / sizeof(th_color)) / 2;
  work.fixed = th_scrolled.moved ? fixed_strips() : 0;
  work.left = damaged_strips();
  for (int i = 0; i < work.count; i++) {
    if (!(work.left >> i & 1)) last_costs[i] = 0;
    work.mean_cost += last_costs[i];
  }
  work.mean_cost /= work.count;
  bool has_several = work.left & (work.left - 1);
  if (shared_thickness && has_several) {
    th_second->run_on_both(send_strips);
  } else {
    send_strips();
  }
  th_scroll_announce();
  th_zero(damaged, sizeof damaged);
}

const th_path th_path_strips = {damage_on_screen, send};
