/* A battle's panels: the monster's name and health, the report and the menu. */
#include "scenery.h"

/* The report and the menu stand side by side, or on a narrow canvas one above the other. A low
 * canvas has the menu beside the field. */
typedef struct {
  th_area report, menu, plate;
  th_point commands, pitch;
  th_point note; /* on the chosen command, if there is room */
  int margin, letters;
} battle_layout;

static battle_layout lay_out(void) {
  enum { TOP = QUEST_FIELD_HEIGHT, LEFT = QUEST_REPORT_WIDTH };
  enum { HIGHER = TOP - QUEST_TILE, MENU = QUEST_MAP_HEIGHT - 33 };
  const int width = th_width(), floor = quest_floor();
  const th_area plate = {6, 6, 104, 28};
  if (quest_is_low()) {
    int top = th_min(floor - 41, QUEST_FIELD_HEIGHT);
    return (battle_layout){{0, top, width, floor - top},
                           {0, top - 33, 98, 34},
                           {0, 0, 98, 28},
                           {15, top - 26},
                           {46, 12},
                           .margin = 6,
                           QUEST_NARROW_LETTERS};
  }
  if (quest_is_small()) {
    int menu = floor - 42, top = menu - 55;
    return (battle_layout){{0, top, width, 56}, {0, menu, width, 42}, {0, 0, width, 18},
                           {20, menu + 9},      {width / 2 - 2, 17},  .margin = 7,
                           QUEST_SLIM_LETTERS};
  }
  if (quest_is_narrow()) {
    return (battle_layout){{0, HIGHER, width, MENU - HIGHER + 1},
                           {0, MENU, width, floor - MENU},
                           plate,
                           {17, MENU + 7},
                           {52, 12},
                           {width - 68, MENU + 13},
                           8,
                           QUEST_NARROW_LETTERS};
  }
  return (battle_layout){{0, TOP, LEFT, QUEST_BOX_HEIGHT},
                         {LEFT, TOP, width - LEFT, QUEST_BOX_HEIGHT},
                         plate,
                         {LEFT + 20, TOP + 11},
                         {68, 16},
                         {(LEFT + width) / 2, TOP + 46},
                         QUEST_BOX_MARGIN,
                         QUEST_REPORT_LETTERS};
}

th_point quest_field_scroll(void) {
  enum { MIDDLE = 162, SPARE = QUEST_BACKDROP_WIDTH / 2 };
  if (!quest_is_small()) {
    return quest_is_narrow()
               ? (th_point){th_min(MIDDLE - th_width() / 2, QUEST_WIDTH - th_width()), QUEST_TILE}
               : (th_point){0, 0};
  }
  return (th_point){quest_is_low() ? -SPARE : SPARE - th_width() / 2,
                    QUEST_BACKDROP_HEIGHT - lay_out().report.y};
}

static void draw_box(th_area area) { quest_draw_panel(area.x, area.y, area.width, area.height); }

static void draw_name_plate(const quest_battle *battle, th_area plate) {
  const quest_monster *monster = &quest_monsters[battle->monster];
  th_area bar = {plate.x + 8, plate.y + plate.height - 12, plate.width - 16, 6};
  if (battle->phase == QUEST_LEVEL_UP) return;
  if (plate.width == th_width()) bar = (th_area){plate.width - 98, bar.y, 90, 6};
  draw_box(plate);
  th_label(plate.x + 8, plate.y + 5, quest_pen('Y', 0), "%s", monster->name);
  quest_draw_bar(bar, battle->shown_health, battle->full_health, INK_GOLD);
}

static th_point place_of(const battle_layout *layout, int command) {
  return (th_point){layout->commands.x + command % 2 * layout->pitch.x,
                    layout->commands.y + command / 2 * layout->pitch.y};
}

/* The rows are thin, so each reaches away from the line between them. */
th_area quest_command_area(int command) {
  enum { BEFORE_NAME = 15, HEIGHT = 34 };
  battle_layout layout = lay_out();
  int between = QUEST_HUD_HEIGHT + layout.commands.y + (layout.pitch.y + TH_GLYPH_HEIGHT) / 2;
  return (th_area){place_of(&layout, command).x - BEFORE_NAME, between - (command < 2) * HEIGHT,
                   layout.pitch.x, HEIGHT};
}

static void draw_note(const quest_state *state, th_point at) {
  th_pen pen = {TH_CENTER, QUEST_INK('w')};
  switch (state->battle.command) {
  case QUEST_ATTACK:
    th_label(at.x, at.y, pen, "%s", quest_gears[state->hero.worn[SLOT_WEAPON]].name);
    break;
  case QUEST_FIRE:
    th_label(at.x, at.y, pen, "%d MP: double damage", quest_fire_cost(&state->hero));
    break;
  case QUEST_POTION:
    th_label(at.x, at.y, pen, "Mends %d health", quest_potion_health(&state->hero));
    break;
  default:
    th_label(at.x, at.y, pen,
             state->battle.is_guardian ? "Half harm, +3 MP" : "Works 3 times in 4");
  }
}

static void draw_menu(const quest_state *state, const battle_layout *layout) {
  static const char *const names[QUEST_COMMANDS] = {"Attack", "Fire", "Potion", "Run"};
  const quest_battle *battle = &state->battle;
  const quest_journey *hero = &state->hero;
  bool choosing = battle->phase == QUEST_CHOOSING;
  draw_box(layout->menu);
  for (int command = 0; command < QUEST_COMMANDS; command++) {
    bool lacking = quest_objection(hero, command) != REPORT_STANCE;
    int ink = !choosing || lacking ? 'v' : command == battle->command ? 'I' : 'Y';
    th_point at = place_of(layout, command);
    th_label(at.x, at.y, quest_pen(ink, 0),
             command == QUEST_FIRE && layout->pitch.x > 80 ? "%s, %d MP" : "%s",
             command == QUEST_RUN && battle->is_guardian ? "Guard" : names[command],
             quest_fire_cost(hero));
  }
  if (!choosing) return;
  if (layout->note.x) draw_note(state, layout->note);
  th_point chosen = place_of(layout, battle->command);
  th_draw(&quest_icons, ICON_CURSOR, chosen.x - 10 + quest_breath(8), chosen.y);
}

void quest_draw_battle_panels(const quest_state *state) {
  const quest_battle *battle = &state->battle;
  char report[QUEST_REPORT_SIZE];
  battle_layout layout = lay_out();
  th_area box = layout.report;
  draw_name_plate(battle, layout.plate);
  draw_box(box);
  draw_menu(state, &layout);
  quest_write_report(report, battle->report, battle->monster, battle->stance, battle->amount);
  quest_draw_lines(box.x + layout.margin, box.y + layout.margin, report, layout.letters,
                   QUEST_REPORT_SIZE);
  if (battle->phase >= QUEST_VICTORY) quest_draw_more(box.width - 16, box.y + box.height - 14);
}
