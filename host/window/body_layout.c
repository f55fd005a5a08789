/* Places the panel and a board's controls: beside a wide panel, under a tall one, or where the
 * board's shape has them. */
#include "body.h"

#include "engine/play/fit.h"

#include <stdlib.h>

enum {
  SMALL_PANEL = 160, /* one no longer than this is shown at twice the size */
  MARGIN = 10,
  RIM = 14,
  BEZEL = 10,
  BEZEL_FOOT = 20, /* holds the board's name */
  WING = 108,
  BUTTON_ROW = 56,
  TRAY = 68,
  STEERING_TRAY = 84,
  PILL_ROW = 34,
  ARM = 24,
  ROUND = 34,
  SMALL_ROUND = 26,
  PILL_WIDTH = 44,
  PILL_HEIGHT = 15,
  PILL_PITCH = 58,
  EDGE = 34, /* has room for a button on the edge, or a row of pins */
  KEY_WIDTH = 30,
  KEY_HEIGHT = 24,
  USUAL_COLOR = 0x1A624D,
  NARROW = 400, /* below this the hints take more lines */
};

static const th_button *button_for(const th_board *board, unsigned control) {
  for (const th_button *button = board->buttons; button->name; button++) {
    if (button->control == control) return button;
  }
  return NULL;
}

static void add(body_layout *body, body_part_kind kind, unsigned control, th_point middle,
                th_size size) {
  const th_button *button = button_for(body->board, control);
  if (!button && control != TH_START) return;
  th_area area = {middle.x - size.width / 2, middle.y - size.height / 2, size.width, size.height};
  body->parts[body->part_count++] =
      (body_part){kind, (uint16_t)control, button ? button->label : "PAUSE", area};
}

static void add_dpad(body_layout *body) {
  th_point at = body->steering;
  th_size size = {ARM, ARM};
  add(body, PART_ARM, TH_UP, (th_point){at.x, at.y - ARM}, size);
  add(body, PART_ARM, TH_DOWN, (th_point){at.x, at.y + ARM}, size);
  add(body, PART_ARM, TH_LEFT, (th_point){at.x - ARM, at.y}, size);
  add(body, PART_ARM, TH_RIGHT, (th_point){at.x + ARM, at.y}, size);
}

static bool has_two_rows(const th_board *board) {
  return button_for(board, TH_X) || button_for(board, TH_Y);
}

/* They lie as their keys do: Z and X, with A and S above. */
static void add_round_buttons(body_layout *body, th_point at) {
  enum { APART = 24, SLANT = 9 };
  bool beside = at.y < body->bezel.y + body->bezel.height;
  const th_board *board = body->board;
  bool two_rows = has_two_rows(board);
  int apart = button_for(board, TH_B) ? APART : 0, slant = apart && beside && !two_rows ? SLANT : 0;
  int y = at.y + (two_rows ? BUTTON_ROW / 2 : 0);
  th_size size = {ROUND, ROUND}, small = {SMALL_ROUND, SMALL_ROUND};
  add(body, PART_ROUND, TH_A, (th_point){at.x - apart, y + slant}, size);
  add(body, PART_ROUND, TH_B, (th_point){at.x + apart, y - slant}, size);
  add(body, PART_ROUND, TH_X, (th_point){at.x - APART, y - BUTTON_ROW}, small);
  add(body, PART_ROUND, TH_Y, (th_point){at.x + APART, y - BUTTON_ROW}, small);
}

static const uint16_t pills[] = {TH_STATS, TH_SELECT, TH_START, TH_CONFIRM};

static void stack_pills(body_layout *body, th_point lowest) {
  int first = body->part_count;
  for (int i = TH_COUNT(pills) - 1; i >= 0; i--) {
    th_point middle = {lowest.x, lowest.y - (body->part_count - first) * PILL_ROW};
    add(body, PART_PILL, pills[i], middle, (th_size){PILL_WIDTH, PILL_HEIGHT});
  }
}

static void add_pills(body_layout *body, int y) {
  int first = body->part_count;
  for (int i = 0; i < TH_COUNT(pills); i++) {
    th_point middle = {body->width / 2 + (body->part_count - first) * PILL_PITCH, y};
    add(body, PART_PILL, pills[i], middle, (th_size){PILL_WIDTH, PILL_HEIGHT});
  }
  for (int i = first; i < body->part_count; i++) {
    body->parts[i].area.x -= (body->part_count - first - 1) * PILL_PITCH / 2;
  }
}

typedef struct {
  int left, top, right, foot;
} rims;

static void frame_glass(body_layout *body, th_size glass, rims rim) {
  body->bezel = (th_area){MARGIN + rim.left, MARGIN + rim.top, glass.width + 2 * BEZEL,
                          BEZEL + glass.height + BEZEL_FOOT};
  body->glass = (th_area){body->bezel.x + BEZEL, body->bezel.y + BEZEL, glass.width, glass.height};
  body->shell = (th_area){MARGIN, MARGIN, rim.left + body->bezel.width + rim.right,
                          rim.top + body->bezel.height + rim.foot};
  body->width = body->shell.width + 2 * MARGIN;
  int lines = body->width < NARROW ? 2 : 1;
  body->hints =
      (th_area){0, MARGIN + body->shell.height + MARGIN, body->width, lines * EASEL_LINE_HEIGHT};
  body->height = body->hints.y + body->hints.height + MARGIN / 2;
}

static th_point bezel_end(const body_layout *body) {
  return (th_point){body->bezel.x + body->bezel.width, body->bezel.y + body->bezel.height};
}

static void add_lowest_pills(body_layout *body) {
  add_pills(body, body->shell.y + body->shell.height - PILL_ROW + PILL_HEIGHT / 3);
}

static void lay_out_beside(body_layout *body, th_size glass, bool slim) {
  frame_glass(body, glass, (rims){WING, RIM, WING, slim ? RIM : PILL_ROW + MARGIN});
  body->steering = (th_point){MARGIN + WING / 2, body->glass.y + glass.height / 2};
  add_dpad(body);
  add_round_buttons(body, (th_point){body->width - body->steering.x, body->steering.y});
  if (slim) {
    stack_pills(body, (th_point){body->steering.x, bezel_end(body).y - PILL_ROW});
  } else {
    add_lowest_pills(body);
  }
}

static void lay_out_under(body_layout *body, th_size glass) {
  bool steers = body->has_dpad || body->board->axes != TH_NO_AXES;
  bool two_rows = has_two_rows(body->board);
  int side = th_max(RIM, ((steers ? 2 * WING : 3 * WING / 2) - glass.width) / 2);
  int tray = two_rows ? TRAY + BUTTON_ROW : steers ? STEERING_TRAY + RIM : TRAY;
  int legends = two_rows ? 2 * MARGIN : 0; /* under the lower row */
  frame_glass(body, glass, (rims){side, RIM, side, tray + legends + PILL_ROW});
  int y = bezel_end(body).y + (tray + (steers ? MARGIN : -MARGIN)) / 2;
  body->steering = (th_point){body->width / 4, y};
  add_dpad(body);
  add_round_buttons(body, (th_point){steers ? body->width * 3 / 4 : body->width / 2, y});
  add_lowest_pills(body);
}

/* Two buttons at the panel's foot, or one there and one on the right edge. When the board is
 * turned, its foot is on the right and that edge on top. */
static void lay_out_two_buttons(body_layout *body, th_size glass) {
  enum { LONG = 54, THIN = 14, APART = 46 };
  bool turned = body->turned;
  frame_glass(body, glass,
              turned ? (rims){RIM + MARGIN, EDGE + MARGIN, TRAY + MARGIN, PILL_ROW + MARGIN}
                     : (rims){EDGE, RIM + MARGIN, EDGE, TRAY + PILL_ROW});
  th_point end = bezel_end(body);
  th_point middle = {(body->bezel.x + end.x) / 2, (body->bezel.y + end.y) / 2};
  th_point foot = turned ? (th_point){end.x + TRAY / 2, middle.y}
                         : (th_point){middle.x, end.y + TRAY / 2 - MARGIN / 2};
  if (body->shape == SHAPE_STRIP) {
    th_point step = turned ? (th_point){0, -APART} : (th_point){APART, 0};
    th_size size = {SMALL_ROUND, SMALL_ROUND};
    add(body, PART_SQUARE, TH_A, (th_point){foot.x - step.x, foot.y - step.y}, size);
    add(body, PART_SQUARE, TH_B, (th_point){foot.x + step.x, foot.y + step.y}, size);
  } else if (turned) {
    add(body, PART_SQUARE, TH_A, foot, (th_size){ROUND, LONG});
    add(body, PART_SQUARE, TH_B, (th_point){middle.x, MARGIN + THIN}, (th_size){LONG, THIN});
  } else {
    add(body, PART_SQUARE, TH_A, foot, (th_size){LONG, ROUND});
    add(body, PART_SQUARE, TH_B, (th_point){end.x + EDGE / 2, middle.y}, (th_size){THIN, LONG});
  }
  add_lowest_pills(body);
}

th_area body_key_area(const body_layout *body, int column, int row) {
  return (th_area){body->keyboard.x + column * KEY_WIDTH, body->keyboard.y + row * KEY_HEIGHT,
                   KEY_WIDTH - BODY_KEY_GAP, KEY_HEIGHT - BODY_KEY_GAP};
}

/* The controls lie where a small keyboard has Z, X, A, S, Enter and its arrows. */
static void lay_out_keyboard(body_layout *body, th_size glass) {
  static const struct {
    uint16_t control;
    uint8_t column, row;
  } keys[] = {{TH_UP, 11, 2}, {TH_DOWN, 11, 3}, {TH_LEFT, 10, 3}, {TH_RIGHT, 12, 3}, {TH_A, 3, 3},
              {TH_B, 4, 3},   {TH_X, 2, 2},     {TH_Y, 3, 2},     {TH_START, 13, 2}};
  th_size size = {BODY_KEY_COLUMNS * KEY_WIDTH - BODY_KEY_GAP, BODY_KEY_ROWS * KEY_HEIGHT};
  int side = th_max(TRAY, (size.width - glass.width) / 2 + MARGIN);
  frame_glass(body, glass, (rims){side, RIM, side, size.height + 2 * RIM});
  body->keyboard =
      (th_area){(body->width - size.width) / 2, bezel_end(body).y + RIM, size.width, size.height};
  for (int i = 0; i < TH_COUNT(keys); i++) {
    if (!button_for(body->board, keys[i].control) && keys[i].control != TH_START) continue;
    body->parts[body->part_count++] = (body_part){PART_KEY, keys[i].control, "",
                                                  body_key_area(body, keys[i].column, keys[i].row)};
  }
  add(body, PART_PILL, TH_SELECT, (th_point){bezel_end(body).x + side / 2, body->glass.y + RIM},
      (th_size){PILL_WIDTH, PILL_HEIGHT});
}

/* A maker's board may take its shape from one of ours, and add controls that have no place on it.
 */
static own_shape shape_for(const th_board *board, bool turned, bool slim) {
  own_shape shape = own_number(own_settings_of(board), OWN_SHAPE, SHAPE_PLAIN);
  unsigned buttons = th_board_buttons(board);
  if (slim || board->axes != TH_NO_AXES) return SHAPE_PLAIN;
  if (shape == SHAPE_STICK || shape == SHAPE_STRIP) {
    return buttons & (TH_DPAD | TH_X | TH_Y) ? SHAPE_PLAIN : shape;
  }
  return turned || buttons & (TH_CONFIRM | TH_STATS) ? SHAPE_PLAIN : shape;
}

body_layout body_lay_out(const th_board *board, bool turned, bool slim) {
  const own_settings *settings = own_settings_of(board);
  const own_value *color = &settings->values[OWN_COLOR];
  body_layout body = {board,
                      color->origin ? (uint32_t)strtoul(color->text, NULL, 16) : USUAL_COLOR,
                      own_number(settings, OWN_CASED, false),
                      turned,
                      shape_for(board, turned, slim),
                      .has_dpad = button_for(board, TH_UP)};
  const th_panel *panel = &board->panel;
  body.zoom = slim || th_max(panel->width, panel->height) <= SMALL_PANEL ? 2 : 1;
  th_size glass = {body.zoom * (turned ? panel->height : panel->width),
                   body.zoom * (turned ? panel->width : panel->height)};
  if (body.shape == SHAPE_KEYBOARD) {
    lay_out_keyboard(&body, glass);
  } else if (body.shape == SHAPE_STICK || body.shape == SHAPE_STRIP) {
    lay_out_two_buttons(&body, glass);
  } else if (body.shape == SHAPE_UPRIGHT || (!slim && glass.width < glass.height)) {
    lay_out_under(&body, glass);
  } else {
    lay_out_beside(&body, glass, slim);
  }
  return body;
}

const body_part *body_part_at(const body_layout *body, th_point point) {
  for (const body_part *part = body->parts; part < body->parts + body->part_count; part++) {
    if (th_overlap(part->area, (th_area){point.x, point.y, 1, 1})) return part;
  }
  return NULL;
}
