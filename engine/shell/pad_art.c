/* A pad is drawn on the box in which it acts, with the names of its actions. */
#include "pad_art.h"

#include "engine/box.h"
#include "engine/play/play.h"
#include "engine/touch/finger.h"
#include "engine/view.h"
#include "shell.h"
#include "skin_full.h"

enum { BESIDE = 5, OVER = 14, TINY = 28, RING = 12, KNOB = 18 }; /* opacities */
enum { EDGE = 4 };                                               /* in the panel's pixels */
enum { LINES_MAX = 4, WORD_SIZE = 16, FULL = 100 };

typedef struct {
  char lines[LINES_MAX + 1][WORD_SIZE];
  int count, longest;
} pad_words;

static void add_words(pad_words *words, const char *name) {
  for (; *name && words->count < LINES_MAX - 1; name += *name == ' ') {
    char *line = words->lines[words->count++];
    int length = 0;
    for (; *name && *name != ' '; name++) {
      if (*name != ',' && length < WORD_SIZE - 1) line[length++] = *name;
    }
    words->longest = th_max(words->longest, length);
  }
}

/* A pad with a button takes that button's names, and its direction is only an arrow. */
static pad_words words_for(unsigned buttons) {
  unsigned named = buttons & TH_FACE_BUTTONS ? buttons & TH_FACE_BUTTONS : buttons;
  pad_words words = {0};
  for (const th_action *action = th_fit_now()->actions; action->name; action++) {
    if (!(action->controls & named)) continue;
    if (action->controls & TH_DPAD && action->controls & TH_FACE_BUTTONS) {
      if (!(action->controls & buttons & TH_DPAD)) continue;
      words = (pad_words){0};
    }
    add_words(&words, action->name);
  }
  char *sign = words.lines[words.count];
  const char *letter = th_fit_now()->touch.is_grid ? "" : th_button_name(buttons);
  th_format(sign, WORD_SIZE, "%s", buttons & th_fit_now()->touch.guarded ? "(HOLD)" : letter);
  for (int i = 0; 1U << i & TH_DPAD; i++) {
    if (buttons & 1U << i) th_format(sign, WORD_SIZE, "%c", TH_ARROW_UP[0] + i);
  }
  words.longest = th_max(words.longest, th_text_length(sign));
  return words;
}

static void draw_words(th_area area, unsigned buttons) {
  pad_words words = words_for(buttons);
  int lines = words.count + !!words.lines[words.count][0];
  int scale = th_clamp(th_min(area.width / (th_max(words.longest, 1) * TH_GLYPH_WIDTH),
                              area.height / (th_max(lines, 1) * TH_GLYPH_HEIGHT)),
                       1, th_skin_metrics().small);
  int pitch = th_min((TH_GLYPH_HEIGHT + 2) * scale, (area.height - 2) / th_max(lines, 1));
  int y = area.y + (area.height - (lines - 1) * pitch - (TH_GLYPH_HEIGHT - 1) * scale + 1) / 2;
  for (int i = 0; i < lines; i++, y += pitch) {
    th_text(area.x + area.width / 2, y, i < words.count ? TH_SHELL_TEXT : TH_SHELL_GOLD,
            TH_SCALE(scale) | TH_CENTER, words.lines[i]);
  }
}

/* How much of the pad's lamp is lit, out of TH_GUARD_TICKS. */
static int lamp_of(unsigned buttons) {
  const th_touch_fit *touch = &th_fit_now()->touch;
  if (buttons & touch->guarded) return th_finger_guard_ticks();
  unsigned held = 0;
  for (int i = 0; i < touch->pad_count; i++) {
    held |= touch->pads[i].controls & th_current.now.buttons.held;
  }
  return held == buttons && !th_finger_steers() ? TH_GUARD_TICKS : 0;
}

/* A press lights only a lamp: repainting the whole pad would cost a fifth of a tick. */
static void draw_pad(const th_pad *pad, bool is_over) {
  int side = th_min(th_box_width(&pad->box), th_box_height(&pad->box));
  bool is_large = side >= th_from_panel(60);
  int gap = th_from_panel(is_large ? 3 : 1), lamp = th_from_panel(is_large ? 4 : 2);
  th_area area = {pad->box.left + gap, pad->box.top + gap, th_box_width(&pad->box) - 2 * gap,
                  th_box_height(&pad->box) - 2 * gap};
  th_color color = is_over ? TH_SHELL_NIGHT : TH_WHITE;
  th_opacity(is_over ? OVER : BESIDE);
  /* Large words fill a small pad, which then needs contrast and a margin. */
  const th_view *view = &th_fit_now()->view;
  bool has_large_words = !view->halved && view->scale * th_skin_metrics().small > 1;
  if (is_over && !is_large && has_large_words && !th_fit_now()->touch.is_grid) {
    area.x += (area.x < th_screen_box().right / 2 ? 1 : -1) * th_from_panel(EDGE);
    color = TH_SHELL_LINE;
    th_opacity(TINY);
  }
  th_rounded(area.x, area.y, area.width, area.height, th_min(side / 4, th_from_panel(28)), color);
  th_opacity(TH_OPAQUE);
  int third = area.width / 3;
  th_rect(area.x + third, area.y, third, lamp, TH_SHELL_LINE);
  th_rect(area.x + third, area.y, third * lamp_of(pad->controls) / TH_GUARD_TICKS, lamp,
          TH_SHELL_GOLD);
  draw_words(area, pad->controls);
}

static void draw_pads(bool over_canvas) {
  const th_touch_fit *touch = &th_fit_now()->touch;
  th_box canvas = th_canvas_box();
  for (const th_pad *pad = touch->pads; pad < touch->pads + touch->pad_count; pad++) {
    th_box shared = th_box_common(&pad->box, &canvas);
    bool is_over = !th_box_empty(&shared);
    bool has_use = pad->controls & ~(th_current.hidden_pads | TH_STEER);
    if (has_use && is_over == over_canvas) draw_pad(pad, is_over);
  }
}

static void draw_stick(void) {
  bool is_held = th_finger_steers();
  if (!is_held && th_fit_now()->touch.stick != TH_STICK_ON_PAD) return;
  th_point middle = th_stick_middle(th_fit_now());
  int reach = th_from_panel(TH_STICK_REACH), knob = reach / 3, travel = is_held ? reach - knob : 0;
  th_opacity(RING);
  th_ring(middle.x, middle.y, reach, th_from_panel(2), TH_WHITE);
  th_opacity(KNOB);
  th_disc(middle.x + th_current.now.tilt_x * travel / FULL,
          middle.y + th_current.now.tilt_y * travel / FULL, knob,
          is_held ? TH_SHELL_GOLD : TH_WHITE);
  th_opacity(TH_OPAQUE);
}

static bool is_playing(void) {
  return th_shell.screen == TH_SCREEN_PLAY || th_shell.screen == TH_SCREEN_DEMO;
}

void th_pads_draw_beside(void) {
  if (is_playing()) draw_pads(false);
}

void th_pads_draw_over(void) {
  if (!is_playing()) return;
  draw_pads(true);
  if (th_fit_now()->touch.stick && !(th_current.hidden_pads & TH_STEER)) draw_stick();
}
