/* A battle: the two fighters and their moves, the report and the menu. */
#include "scenery.h"

enum {
  SCALE = QUEST_BATTLE_SCALE,
  HERO_FOOT = 154,
  MONSTER_FOOT = 144,
  FLASH_TICKS = 8,
  LUNGE_TICKS = 6,
  SINK_TICKS = 16,
  NARROW_MENU_HEIGHT = 33,
};

/* The report and the menu stand side by side, or on a narrow canvas one above the other. */
typedef struct {
  th_area report, menu;
  th_point commands, pitch, note;
  int margin, letters;
} battle_layout;

static battle_layout lay_out(void) {
  enum { TOP = QUEST_FIELD_HEIGHT, LEFT = QUEST_REPORT_WIDTH };
  enum { HIGHER = TOP - QUEST_TILE, MENU = QUEST_MAP_HEIGHT - NARROW_MENU_HEIGHT };
  int width = th_width();
  if (quest_is_narrow()) {
    return (battle_layout){{0, HIGHER, width, MENU - HIGHER + 1},
                           {0, MENU, width, NARROW_MENU_HEIGHT},
                           {17, MENU + 7},
                           {52, 12},
                           {width - 68, MENU + 13},
                           8,
                           QUEST_NARROW_LETTERS};
  }
  return (battle_layout){{0, TOP, LEFT, QUEST_BOX_HEIGHT},
                         {LEFT, TOP, width - LEFT, QUEST_BOX_HEIGHT},
                         {LEFT + 20, TOP + 11},
                         {68, 16},
                         {(LEFT + width) / 2, TOP + 46},
                         QUEST_BOX_MARGIN,
                         QUEST_REPORT_LETTERS};
}

/* To the battlefield above one of its rows. */
static void clip_above(const quest_state *state, int row) {
  th_clip(0, QUEST_HUD_HEIGHT, QUEST_WIDTH, row - quest_scroll(state).y);
}

/* Ticks since the present move landed; negative before, and outside moves. */
static int since_impact(const quest_state *state) {
  bool acting = state->battle.phase == QUEST_HERO_ACTS || state->battle.phase == QUEST_MONSTER_ACTS;
  return acting ? state->timer - QUEST_IMPACT_TICK : -QUEST_ACTION_TICKS;
}

static bool monster_is_hit(const quest_battle *battle) {
  return battle->report == REPORT_HIT || battle->report == REPORT_BURNED ||
         battle->report == REPORT_MIST_BURNED;
}

static bool hero_is_hit(const quest_battle *battle) {
  return battle->report == REPORT_REFLECTED ||
         (battle->report >= REPORT_STRUCK && battle->report <= REPORT_ECLIPSED);
}

/* 0 to `reach` and back, peaking at the impact. */
static int lunge(const quest_state *state, int reach) {
  return th_max(0, LUNGE_TICKS - th_abs(since_impact(state))) * reach / LUNGE_TICKS;
}

static th_look look_when(bool hit, int since, int ink) {
  return (th_look){
      .scale = SCALE, .solid = hit && since < FLASH_TICKS / 2, .color = QUEST_INK(ink)};
}

static int recoil(bool hit, int since) { return hit && since < FLASH_TICKS ? 6 : 0; }

/* The stance that still shows: it is gone once it has been broken or spent. */
static int stance_shown(const quest_state *state) {
  const quest_battle *battle = &state->battle;
  bool over = battle->health == 0 || battle->report == REPORT_MIST_BURNED;
  return over ? QUEST_STRIKE : battle->stance;
}

static void draw_monster(const quest_state *state, const th_sprite *sprite) {
  const quest_battle *battle = &state->battle;
  int since = since_impact(state), stance = stance_shown(state);
  bool hit = monster_is_hit(battle);
  th_look look = look_when(hit, since, INK_WHITE);
  int x = QUEST_MONSTER_X - sprite->width * SCALE / 2 + recoil(hit, since);
  int y = MONSTER_FOOT - sprite->height * SCALE;
  int pose = quest_breath(stance == QUEST_CHARGE ? 5 : 10);
  if (battle->phase == QUEST_MONSTER_ACTS && battle->report != REPORT_IDLE &&
      stance != QUEST_ECLIPSE)
    x -= lunge(state, 48);
  if (stance == QUEST_MIST) look.palette = quest_mist_inks;
  if (battle->phase == QUEST_KING_RAGES && state->timer / 12 % 3 == 0)
    look = (th_look){.scale = SCALE, .solid = true, .color = QUEST_INK('C')};
  if (stance == QUEST_SPENT) {
    y += 8;
    pose = 0;
  }
  if (battle->phase == QUEST_LEVEL_UP) return;
  if (battle->phase == QUEST_VICTORY) {
    y += th_min(state->timer, SINK_TICKS) * sprite->height * SCALE / SINK_TICKS;
    look = (th_look){.scale = SCALE, .solid = true, .color = QUEST_INK('O')};
  }
  if (battle->phase == QUEST_VICTORY) clip_above(state, MONSTER_FOOT);
  th_draw_as(sprite, pose, x, y, look);
  clip_above(state, QUEST_FIELD_HEIGHT);
}

static void draw_mist(void) {
  th_opacity(TH_OPAQUE / 2);
  for (int puff = 0; puff < 7; puff++) {
    int drift = (puff % 2 ? 3 : -3) * (quest_breath(10) - 1), radius = 18 - 2 * th_abs(puff - 3);
    th_disc(QUEST_MONSTER_X + (puff - 3) * 20 + drift, MONSTER_FOOT - 8 - puff % 2 * 8, radius,
            QUEST_INK('t'));
  }
  th_opacity(TH_OPAQUE);
}

static void draw_mirror(void) {
  const int x = QUEST_MONSTER_X - 72, y = 62;
  static const th_point gleam[] = {{6, 40}, {30, 12}, {30, 22}, {6, 50}};
  th_card((th_area){x - 2, y - 2, 40, 72}, 18, 2, QUEST_NIGHT, QUEST_INK('H'));
  th_rounded(x + 4, y + 4, 28, 60, 13, QUEST_INK('p'));
  th_polygon(x, y + 2 * quest_breath(10), gleam, TH_COUNT(gleam), QUEST_INK('t'));
}

static void draw_eclipse(const quest_state *state) {
  int since = since_impact(state), x = QUEST_MONSTER_X - 66, y = 52;
  int radius = 20 + 2 * quest_breath(5);
  if (state->battle.phase == QUEST_MONSTER_ACTS) {
    if (since > FLASH_TICKS) return;
    int flown = th_min(state->timer, QUEST_IMPACT_TICK);
    x += (QUEST_HERO_X + 16 - x) * flown / QUEST_IMPACT_TICK;
    y += (QUEST_HERO_Y - y) * flown / QUEST_IMPACT_TICK;
  }
  th_disc(x, y, radius + 5, QUEST_INK('N'));
  th_disc(x, y, radius + 2, QUEST_INK('J'));
  th_disc(x + 1, y + 1, radius, QUEST_NIGHT);
}

static void draw_dizziness(void) {
  for (int star = 0; star < 3; star++) {
    th_angle angle = (th_angle)(th_ticks() / 4 * TH_DEGREES(20) + star * TH_DEGREES(120));
    th_draw_as(&quest_twinkle, 2, QUEST_MONSTER_X - 7 + th_polar(angle, 32).x,
               24 + th_wave(angle, 8), (th_look){.scale = SCALE});
  }
}

static void draw_stance(const quest_state *state) {
  int stance = stance_shown(state);
  if (stance == QUEST_MIST) draw_mist();
  if (stance == QUEST_MIRROR) draw_mirror();
  if (stance == QUEST_SPENT) draw_dizziness();
  if (stance == QUEST_ECLIPSE) draw_eclipse(state);
  if (stance == QUEST_CHARGE && state->battle.phase == QUEST_CHOOSING)
    th_draw_as(&quest_icons, ICON_ALERT, QUEST_MONSTER_X - 56, 30, (th_look){.scale = SCALE});
}

static void draw_shelter(void) {
  const int x = QUEST_HERO_X + 12, top = 64;
  th_rect(x - 2, top, 28, HERO_FOOT - top, QUEST_NIGHT);
  for (int flute = 0; flute < 4; flute++)
    th_rect(x + flute * 6, top, 6, HERO_FOOT - top, QUEST_INK(INK_STONE + 4 - flute));
  for (int y = top - 6; y < HERO_FOOT; y += HERO_FOOT - top) {
    th_rect(x - 6, y, 36, 10, QUEST_NIGHT);
    th_rect(x - 4, y + 2, 32, 6, QUEST_INK('x'));
  }
}

static void draw_fighter(const quest_state *state, const th_sprite *sprite) {
  const quest_battle *battle = &state->battle;
  int since = since_impact(state);
  bool hit = hero_is_hit(battle), acting = battle->phase == QUEST_HERO_ACTS;
  bool hiding = battle->monster == QUEST_KING && battle->command == QUEST_RUN &&
                (acting ? since >= 0 : battle->phase == QUEST_MONSTER_ACTS);
  int x = QUEST_HERO_X - sprite->width * SCALE / 2 - recoil(hit, since);
  int y = HERO_FOOT - sprite->height * SCALE;
  th_look look = look_when(hit, since, 'E');
  if (acting && battle->command == QUEST_ATTACK) x += lunge(state, 64);
  if (battle->report == REPORT_FLED) x -= since * 6;
  if (battle->phase >= QUEST_VICTORY) y -= 4 * quest_breath(6);
  look.flip_x = battle->report == REPORT_FLED;
  th_draw_as(sprite, quest_breath(14), x, y, look);
  if (hiding) draw_shelter();
}

static void draw_fire(const quest_state *state) {
  int since = since_impact(state);
  int frame = th_animate(&quest_flame, th_ticks(), 4);
  if (since < 0) {
    int x = QUEST_HERO_X + (QUEST_MONSTER_X - QUEST_HERO_X - 20) * state->timer / QUEST_IMPACT_TICK;
    int arc = th_wave(state->timer * TH_DEGREES(180) / QUEST_IMPACT_TICK, 36);
    th_draw_as(&quest_flame, frame, x, QUEST_MONSTER_Y - arc, (th_look){.scale = 3});
  } else if (since < 20) {
    int x = hero_is_hit(&state->battle) ? QUEST_HERO_X : QUEST_MONSTER_X;
    for (int i = 0; i < 3; i++) {
      th_draw_as(&quest_flame, (frame + i) % quest_flame.frames, x - 46 + i * 30,
                 MONSTER_FOOT - 40 - i % 2 * 14, (th_look){.scale = 4});
    }
  }
}

static void draw_move(const quest_state *state) {
  static const th_point slash[] = {{34, -40}, {10, 4}, {-36, 36}, {0, -4}};
  const quest_battle *battle = &state->battle;
  int since = since_impact(state);
  if (battle->phase == QUEST_HERO_ACTS) {
    if (battle->command == QUEST_FIRE) draw_fire(state);
    if (battle->command == QUEST_ATTACK && since >= 0 && since < FLASH_TICKS + 2)
      th_polygon(QUEST_MONSTER_X, QUEST_MONSTER_Y, slash, TH_COUNT(slash), QUEST_INK('I'));
    if (battle->command == QUEST_POTION && since < 0) {
      th_draw_as(&quest_faces, FACE_POTION, QUEST_HERO_X - 16, 62 - state->timer,
                 (th_look){.scale = SCALE});
    }
  }
  bool healed = battle->report == REPORT_HEALED, on_monster = monster_is_hit(battle);
  if (healed || on_monster || hero_is_hit(battle)) {
    th_pen pen = quest_pen(healed ? 'e' : on_monster ? 'J' : 'E', 0);
    pen.style = TH_CENTER | TH_SCALE(2) | TH_OUTLINE | TH_BOLD;
    th_label(on_monster ? QUEST_MONSTER_X + (quest_is_narrow() ? 40 : 52) : QUEST_HERO_X,
             (on_monster ? 36 : 72) - 2 * th_min(since, 8), pen, "%s%d", healed ? "+" : "",
             battle->amount);
  }
}

static void draw_level_up(const quest_state *state) {
  th_pen pen = {TH_CENTER | TH_BOLD | TH_OUTLINE | TH_FADE | TH_SCALE(3), QUEST_INK('J'),
                QUEST_NIGHT, QUEST_INK('H')};
  int x = QUEST_MONSTER_X - (quest_is_narrow() ? 24 : 0);
  th_label(x, QUEST_MONSTER_Y + 2 * th_max(0, FLASH_TICKS - state->timer), pen, "LEVEL UP");
}

static void draw_name_plate(const quest_battle *battle) {
  const quest_monster *monster = &quest_monsters[battle->monster];
  if (battle->phase == QUEST_LEVEL_UP) return;
  quest_draw_panel(6, 6, 104, 28);
  th_label(14, 12, quest_pen('Y', 0), "%s", monster->name);
  quest_draw_bar((th_area){14, 22, 88, 6}, battle->shown_health, monster->health, INK_GOLD);
}

static th_point place_of(const battle_layout *layout, int command) {
  return (th_point){layout->commands.x + command % 2 * layout->pitch.x,
                    layout->commands.y + command / 2 * layout->pitch.y};
}

/* The rows are thin, so each reaches away from the line between them. */
th_area quest_command_area(int command) {
  enum { BEFORE_NAME = 17, HEIGHT = 34 };
  battle_layout layout = lay_out();
  int between = QUEST_HUD_HEIGHT + layout.commands.y + (layout.pitch.y + TH_GLYPH_HEIGHT) / 2;
  return (th_area){place_of(&layout, command).x - BEFORE_NAME, between - (command < 2) * HEIGHT,
                   layout.pitch.x, HEIGHT};
}

static void draw_box(th_area area) { quest_draw_panel(area.x, area.y, area.width, area.height); }

static void draw_menu(const quest_state *state, const battle_layout *layout) {
  static const char *const names[QUEST_COMMANDS] = {"Attack", "Fire", "Potion", "Run"};
  const quest_battle *battle = &state->battle;
  const quest_journey *hero = &state->hero;
  bool choosing = battle->phase == QUEST_CHOOSING, king = battle->monster == QUEST_KING;
  draw_box(layout->menu);
  for (int command = 0; command < QUEST_COMMANDS; command++) {
    bool lacking = (command == QUEST_FIRE && hero->magic < QUEST_FIRE_COST) ||
                   (command == QUEST_POTION && hero->potions == 0);
    int ink = !choosing || lacking ? 'v' : command == battle->command ? 'I' : 'Y';
    th_point at = place_of(layout, command);
    th_label(at.x, at.y, quest_pen(ink, 0), "%s",
             command == QUEST_RUN && king ? "Hide" : names[command]);
  }
  if (!choosing) return;
  static const char *const notes[QUEST_COMMANDS] = {"Swing your blade", "3 MP: double damage",
                                                    "Mends 30 health", "Works 3 times in 4"};
  th_text(layout->note.x, layout->note.y, QUEST_INK('w'), TH_CENTER,
          battle->command == QUEST_RUN && king ? "Run behind a pillar" : notes[battle->command]);
  th_point chosen = place_of(layout, battle->command);
  th_draw(&quest_icons, ICON_CURSOR, chosen.x - 11 + quest_breath(8), chosen.y);
}

void quest_draw_battle(const quest_state *state) {
  const quest_scenery *scenery = th_arena_fast();
  const quest_battle *battle = &state->battle;
  char report[QUEST_REPORT_SIZE];
  battle_layout layout = lay_out();
  th_area box = layout.report;
  quest_look_at(quest_scroll(state));
  quest_draw_scenery(QUEST_FIELD_HEIGHT);
  quest_look_at((th_point){0, 0});
  draw_name_plate(battle);
  draw_box(box);
  draw_menu(state, &layout);
  quest_write_report(report, battle->report, battle->monster, battle->stance, battle->amount);
  quest_draw_lines(box.x + layout.margin, box.y + layout.margin, report, layout.letters,
                   QUEST_REPORT_SIZE);
  if (battle->phase >= QUEST_VICTORY) quest_draw_more(box.width - 16, box.y + box.height - 14);
  quest_look_at(quest_scroll(state));
  clip_above(state, QUEST_FIELD_HEIGHT);
  draw_monster(state, &scenery->monster);
  draw_fighter(state, &scenery->fighter);
  draw_stance(state);
  draw_move(state);
  if (battle->phase == QUEST_LEVEL_UP) draw_level_up(state);
  th_particles_draw(state->particles, QUEST_PARTICLES);
  th_clip(0, QUEST_HUD_HEIGHT, QUEST_WIDTH, QUEST_MAP_HEIGHT);
}
