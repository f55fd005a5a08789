/* Fills the screen round a smaller canvas. The surround is a veil over the game's own background,
 * so it takes the game's colours, and its calls come first in the list and never change. */
#include "surround.h"

#include "engine/box.h"
#include "engine/input/cursor.h"
#include "engine/play/play.h"
#include "engine/view.h"
#include "pad_art.h"
#include "shell.h"
#include "skin_full.h"

enum { VEIL = 23, RIM = 9 }; /* opacities */

static void draw_veil(th_box canvas, th_box screen) {
  int width = th_box_width(&canvas), height = th_box_height(&canvas), rim = th_from_panel(2);
  th_opacity(VEIL);
  th_rect(0, 0, screen.right, canvas.top, TH_SHELL_NIGHT);
  th_rect(0, canvas.bottom, screen.right, screen.bottom, TH_SHELL_NIGHT);
  th_rect(0, canvas.top, canvas.left, height, TH_SHELL_NIGHT);
  th_rect(canvas.right, canvas.top, screen.right, height, TH_SHELL_NIGHT);
  th_opacity(RIM);
  th_rect(canvas.left - rim, canvas.top - rim, width + 2 * rim, rim, TH_WHITE);
  th_rect(canvas.left - rim, canvas.bottom, width + 2 * rim, rim, TH_WHITE);
  th_rect(canvas.left - rim, canvas.top, rim, height, TH_WHITE);
  th_rect(canvas.right, canvas.top, rim, height, TH_WHITE);
  th_opacity(TH_OPAQUE);
}

/* ---- The title screen's heading ---- */

static const char *game_title(void) {
  return th_shell_item_name(TH_ITEM_FIRST_GAME + th_shell.game);
}

/* 0 where there is no room. */
static int heading_scale(void) {
  th_metrics m = th_skin_metrics();
  int tallest = th_min((th_canvas_box().top - 4) / (TH_CAPITAL_ROWS + 1), 2 * m.large);
  if (tallest < m.small) return 0;
  return th_skin_fitting_scale(game_title(), m.width - 2 * m.inset - 8, tallest);
}

bool th_surround_has_heading(void) { return heading_scale() > 0; }

static void draw_heading(void) {
  int scale = heading_scale();
  if (!scale || th_current.game->draw_title) return;
  th_skin_heading(th_screen_box().right / 2, (th_canvas_box().top - TH_CAPITAL_ROWS * scale) / 2,
                  scale, game_title(), TH_SHELL_GOLD);
}

/* ---- The cursor ---- */

static void draw_hint(int x, unsigned button, const char *purpose) {
  th_metrics m = th_skin_metrics();
  unsigned style = TH_SCALE(m.small) | TH_CENTER;
  th_text(x, m.height / 2 - 10 * m.small, TH_SHELL_GOLD, style, th_skin_button_label(button));
  th_text(x, m.height / 2, TH_SHELL_DIM, style, purpose);
}

/* What the two buttons do now, on either side of a narrow canvas. */
static void draw_cursor_hints(th_box canvas, th_box screen) {
  if (canvas.left < th_from_panel(48)) return;
  bool is_shown = th_cursor_is_shown();
  draw_hint(canvas.left / 2, is_shown ? 0 : TH_B, is_shown ? "" : "CURSOR");
  bool has_use = is_shown || !th_port_board()->axes;
  draw_hint((canvas.right + screen.right) / 2, has_use ? TH_A : 0,
            is_shown  ? "TAP"
            : has_use ? "FASTER"
                      : "");
}

static void draw_cursor(void) {
  th_box canvas = th_canvas_box();
  th_point at = th_cursor_place();
  int x = canvas.left + at.x, y = canvas.top + at.y, unit = th_from_panel(1);
  th_color color = th_current.now.buttons.held & TH_TOUCH ? TH_SHELL_GOLD : TH_WHITE;
  th_ring(x, y, 8 * unit, 4 * unit, TH_BLACK);
  th_ring(x, y, 7 * unit, 2 * unit, color);
  th_disc(x, y, unit, color);
}

void th_surround_draw(void) {
  th_box canvas = th_canvas_box(), screen = th_screen_box();
  if (th_box_covers(&canvas, &screen)) return;
  draw_veil(canvas, screen);
  if (th_shell.screen == TH_SCREEN_TITLE) {
    draw_heading();
    return;
  }
  th_pads_draw_beside();
  if (th_fit_now()->cursor) draw_cursor_hints(canvas, screen);
}

void th_surround_draw_over(void) {
  if (th_shell.screen != TH_SCREEN_PLAY && th_shell.screen != TH_SCREEN_DEMO) return;
  th_pads_draw_over();
  if (th_cursor_is_shown()) draw_cursor();
}
