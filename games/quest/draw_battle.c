/* A battle's field: the two fighters and their moves. Lengths are those of the large field. */
#include "scenery.h"

enum {
  HERO_FOOT = 154,
  MONSTER_FOOT = 144,
  FLASH_TICKS = 8,
  LUNGE_TICKS = 6,
  SINK_TICKS = 16,
};

static void field_rect(int x, int y, int width, int height, th_color color) {
  th_rect(quest_zoom(x), quest_zoom(y), quest_zoom(width), quest_zoom(height), color);
}

static void field_disc(int x, int y, int radius, th_color color) {
  th_disc(quest_zoom(x), quest_zoom(y), quest_zoom(radius), color);
}

static void field_quad(int x, int y, const th_point corners[4], th_color color) {
  th_point points[4];
  for (int i = 0; i < TH_COUNT(points); i++)
    points[i] = (th_point){quest_zoom(corners[i].x), quest_zoom(corners[i].y)};
  th_polygon(quest_zoom(x), quest_zoom(y), points, TH_COUNT(points), color);
}

static void field_sprite(const th_sprite *sprite, int frame, int x, int y, th_look look) {
  look.scale = quest_zoom(look.scale);
  th_draw_as(sprite, frame, quest_zoom(x), quest_zoom(y), look);
}

/* To the battlefield above one of its rows. */
static void clip_above(th_point scroll, int row) {
  th_clip(0, QUEST_HUD_HEIGHT, QUEST_WIDTH, quest_zoom(row) - scroll.y);
}

/* Ticks since the present move landed; negative before, and outside moves. */
static int since_impact(const quest_state *state) {
  bool acting = state->battle.phase == QUEST_HERO_ACTS || state->battle.phase == QUEST_MONSTER_ACTS;
  return acting ? state->timer - QUEST_IMPACT_TICK : -QUEST_ACTION_TICKS;
}

static bool monster_is_hit(const quest_battle *battle) {
  return battle->report == REPORT_HIT || battle->report == REPORT_BURNED ||
         battle->report == REPORT_BROKEN || battle->report == REPORT_PRICKED;
}

static bool hero_is_hit(const quest_battle *battle) {
  return battle->report == REPORT_REFLECTED || battle->report == REPORT_PRICKED ||
         (battle->report >= REPORT_STRUCK && battle->report <= REPORT_CRUSHED);
}

/* 0 to `reach` and back, peaking at the impact. */
static int lunge(const quest_state *state, int reach) {
  return th_max(0, LUNGE_TICKS - th_abs(since_impact(state))) * reach / LUNGE_TICKS;
}

static th_look look_when(bool hit, int since, int ink) {
  return (th_look){.scale = QUEST_BATTLE_SCALE,
                   .solid = hit && since < FLASH_TICKS / 2,
                   .color = QUEST_INK(ink)};
}

static int recoil(bool hit, int since) { return hit && since < FLASH_TICKS ? 6 : 0; }

/* The stance that still shows: it is gone once it has been broken or spent. */
static int stance_shown(const quest_state *state) {
  const quest_battle *battle = &state->battle;
  bool over = battle->health == 0 || battle->report == REPORT_BROKEN;
  return over ? QUEST_STRIKE : battle->stance;
}

static void draw_monster(const quest_state *state, const th_sprite *sprite, th_point scroll) {
  const quest_battle *battle = &state->battle;
  int since = since_impact(state), stance = stance_shown(state);
  bool hit = monster_is_hit(battle);
  th_look look = look_when(hit, since, INK_WHITE);
  int x = QUEST_MONSTER_X - sprite->width * QUEST_BATTLE_SCALE / 2 + recoil(hit, since);
  int y = MONSTER_FOOT - sprite->height * QUEST_BATTLE_SCALE;
  int pose = quest_breath(stance == QUEST_CHARGE ? 5 : 10);
  if (battle->phase == QUEST_MONSTER_ACTS && quest_stances[stance].power &&
      !quest_stances[stance].is_great)
    x -= lunge(state, 48);
  if (stance == QUEST_MIST) look.palette = quest_mist_inks;
  if (battle->phase == QUEST_BOSS_RAGES && state->timer / 12 % 3 == 0)
    look = (th_look){.scale = QUEST_BATTLE_SCALE, .solid = true, .color = QUEST_INK('C')};
  if (stance == QUEST_SPENT) {
    y += 8;
    pose = 0;
  }
  if (battle->phase == QUEST_LEVEL_UP) return;
  if (battle->phase == QUEST_VICTORY) {
    y += th_min(state->timer, SINK_TICKS) * sprite->height * QUEST_BATTLE_SCALE / SINK_TICKS;
    look = (th_look){.scale = QUEST_BATTLE_SCALE, .solid = true, .color = QUEST_INK('O')};
  }
  if (battle->phase == QUEST_VICTORY) clip_above(scroll, MONSTER_FOOT);
  field_sprite(sprite, pose, x, y, look);
  clip_above(scroll, QUEST_FIELD_HEIGHT);
}

static void draw_mist(void) {
  th_opacity(TH_OPAQUE / 2);
  for (int puff = 0; puff < 7; puff++) {
    int drift = (puff % 2 ? 3 : -3) * (quest_breath(10) - 1), radius = 18 - 2 * th_abs(puff - 3);
    field_disc(QUEST_MONSTER_X + (puff - 3) * 20 + drift, MONSTER_FOOT - 8 - puff % 2 * 8, radius,
               QUEST_INK('t'));
  }
  th_opacity(TH_OPAQUE);
}

static void draw_mirror(void) {
  const int x = QUEST_MONSTER_X - 72, y = 62;
  static const th_point gleam[] = {{6, 40}, {30, 12}, {30, 22}, {6, 50}};
  th_card((th_area){quest_zoom(x - 2), quest_zoom(y - 2), quest_zoom(40), quest_zoom(72)},
          quest_zoom(18), quest_zoom(2), QUEST_NIGHT, QUEST_INK('H'));
  th_rounded(quest_zoom(x + 4), quest_zoom(y + 4), quest_zoom(28), quest_zoom(60), quest_zoom(13),
             QUEST_INK('p'));
  field_quad(x, y + 2 * quest_breath(10), gleam, QUEST_INK('t'));
}

/* A ball of dark, of water or of snow. */
static void draw_great_blow(const quest_state *state) {
  int stance = state->battle.stance;
  const char *inks = stance == QUEST_ECLIPSE ? "NJ#" : stance == QUEST_WAVE ? "t3q" : "rt+";
  int since = since_impact(state), x = QUEST_MONSTER_X - 66, y = 76;
  int radius = 20 + 2 * quest_breath(5);
  if (state->battle.phase == QUEST_MONSTER_ACTS) {
    if (since > FLASH_TICKS) return;
    int flown = th_min(state->timer, QUEST_IMPACT_TICK);
    x += (QUEST_HERO_X + 16 - x) * flown / QUEST_IMPACT_TICK;
    y += (QUEST_HERO_Y - y) * flown / QUEST_IMPACT_TICK;
  }
  field_disc(x, y, radius + 5, QUEST_INK(inks[0]));
  field_disc(x, y, radius + 2, QUEST_INK(inks[1]));
  field_disc(x + 1, y + 1, radius, QUEST_INK(inks[2]));
}

static void draw_dizziness(void) {
  for (int star = 0; star < 3; star++) {
    th_angle angle = (th_angle)(th_ticks() / 4 * TH_DEGREES(20) + star * TH_DEGREES(120));
    field_sprite(&quest_twinkle, 2, QUEST_MONSTER_X - 7 + th_polar(angle, 32).x,
                 24 + th_wave(angle, 8), (th_look){.scale = QUEST_BATTLE_SCALE});
  }
}

static void draw_spines(void) {
  for (int degrees = 150; degrees <= 250; degrees += 25) {
    th_point root = th_polar((th_angle)TH_DEGREES(degrees), 46),
             tip = th_polar((th_angle)TH_DEGREES(degrees), 76);
    th_point spine[] = {tip,
                        {root.x - root.y / 7, root.y + root.x / 7},
                        root,
                        {root.x + root.y / 7, root.y - root.x / 7}};
    field_quad(QUEST_MONSTER_X + 2, QUEST_MONSTER_Y + 10, spine, QUEST_NIGHT);
    field_quad(QUEST_MONSTER_X, QUEST_MONSTER_Y + 8, spine, QUEST_INK('J'));
  }
}

static void draw_motes(int ink) {
  for (int mote = 0; mote < 4; mote++) {
    int x = QUEST_MONSTER_X - 74 + mote % 2 * 16, y = 116 - mote * 18 - 2 * quest_breath(10);
    field_disc(x, y, 6, QUEST_NIGHT);
    field_disc(x, y, 4, QUEST_INK(ink));
  }
}

static void draw_stance(const quest_state *state) {
  int stance = stance_shown(state);
  if (stance == QUEST_MIST) draw_mist();
  if (stance == QUEST_MIRROR) draw_mirror();
  if (stance == QUEST_SPENT) draw_dizziness();
  if (quest_stances[stance].is_great) draw_great_blow(state);
  if (stance == QUEST_SPINES) draw_spines();
  if (stance == QUEST_MEND || stance == QUEST_FROST || stance == QUEST_SPORES)
    draw_motes(stance == QUEST_MEND ? 'e' : stance == QUEST_FROST ? 't' : 'O');
  if (stance == QUEST_CHARGE && state->battle.phase == QUEST_CHOOSING)
    field_sprite(&quest_icons, ICON_ALERT, QUEST_MONSTER_X - 56, 30,
                 (th_look){.scale = QUEST_BATTLE_SCALE});
}

static void draw_shelter(void) {
  const int x = QUEST_HERO_X + 12, top = 64;
  field_rect(x - 2, top, 28, HERO_FOOT - top, QUEST_NIGHT);
  for (int flute = 0; flute < 4; flute++)
    field_rect(x + flute * 6, top, 6, HERO_FOOT - top, QUEST_INK(INK_STONE + 4 - flute));
  for (int y = top - 6; y < HERO_FOOT; y += HERO_FOOT - top) {
    field_rect(x - 6, y, 36, 10, QUEST_NIGHT);
    field_rect(x - 4, y + 2, 32, 6, QUEST_INK('x'));
  }
}

static void draw_fighter(const quest_state *state, const th_sprite *sprite) {
  const quest_battle *battle = &state->battle;
  int since = since_impact(state);
  bool hit = hero_is_hit(battle), acting = battle->phase == QUEST_HERO_ACTS;
  bool hiding = battle->is_guardian && battle->command == QUEST_RUN &&
                (acting ? since >= 0 : battle->phase == QUEST_MONSTER_ACTS);
  int x = QUEST_HERO_X - sprite->width * QUEST_BATTLE_SCALE / 2 - recoil(hit, since);
  int y = HERO_FOOT - sprite->height * QUEST_BATTLE_SCALE;
  th_look look = look_when(hit, since, 'E');
  if (acting && battle->command == QUEST_ATTACK) x += lunge(state, 64);
  if (battle->report == REPORT_FLED) x -= since * 6;
  if (battle->phase >= QUEST_VICTORY) y -= 4 * quest_breath(6);
  look.flip_x = battle->report == REPORT_FLED;
  field_sprite(sprite, quest_breath(14), x, y, look);
  if (hiding) draw_shelter();
}

static void draw_fire(const quest_state *state) {
  int since = since_impact(state);
  int frame = th_animate(&quest_flame, th_ticks(), 4);
  if (since < 0) {
    int x = QUEST_HERO_X + (QUEST_MONSTER_X - QUEST_HERO_X - 20) * state->timer / QUEST_IMPACT_TICK;
    int arc = th_wave(state->timer * TH_DEGREES(180) / QUEST_IMPACT_TICK, 36);
    field_sprite(&quest_flame, frame, x, QUEST_MONSTER_Y - arc,
                 (th_look){.scale = 3 + quest_is_small()});
  } else if (since < 20) {
    int x = hero_is_hit(&state->battle) ? QUEST_HERO_X : QUEST_MONSTER_X;
    for (int i = 0; i < 3; i++) {
      field_sprite(&quest_flame, (frame + i) % quest_flame.frames, x - 46 + i * 30,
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
      field_quad(QUEST_MONSTER_X, QUEST_MONSTER_Y, slash, QUEST_INK('I'));
    if (battle->command == QUEST_POTION && since < 0) {
      field_sprite(&quest_faces, FACE_POTION, QUEST_HERO_X - 16, 62 - state->timer,
                   (th_look){.scale = QUEST_BATTLE_SCALE});
    }
  }
  bool healed = battle->report == REPORT_HEALED, on_monster = monster_is_hit(battle);
  if (healed || on_monster || hero_is_hit(battle)) {
    th_pen pen = quest_pen(healed ? 'e' : on_monster ? 'J' : 'E', 0);
    pen.style = TH_CENTER | TH_SCALE(2) | TH_OUTLINE | TH_BOLD;
    th_label(
        quest_zoom(on_monster ? QUEST_MONSTER_X + (quest_is_narrow() ? 40 : 52) : QUEST_HERO_X),
        quest_zoom((on_monster ? 36 : 72) - 2 * th_min(since, 8)), pen, "%s%d", healed ? "+" : "",
        battle->amount);
  }
}

static void draw_level_up(const quest_state *state) {
  th_pen pen = {TH_CENTER | TH_BOLD | TH_OUTLINE | TH_FADE | TH_SCALE(3 - quest_is_small()),
                QUEST_INK('J'), QUEST_NIGHT, QUEST_INK('H')};
  int x = QUEST_MONSTER_X - (quest_is_narrow() ? 24 : 0);
  int y = QUEST_MONSTER_Y - 60 * quest_is_small() + 2 * th_max(0, FLASH_TICKS - state->timer);
  th_label(quest_zoom(x), quest_zoom(y), pen, "LEVEL UP");
}

void quest_draw_battle(const quest_state *state) {
  const quest_scenery *scenery = th_arena_fast();
  th_point scroll = quest_field_scroll();
  int corner = quest_is_small() ? QUEST_BACKDROP_HEIGHT : 0; /* as far from the left as the top */
  quest_look_at((th_point){scroll.x + corner, scroll.y + corner});
  quest_draw_scenery(QUEST_FIELD_HEIGHT);
  quest_look_at((th_point){0, 0});
  quest_draw_battle_panels(state);
  quest_look_at(scroll);
  clip_above(scroll, QUEST_FIELD_HEIGHT);
  draw_monster(state, &scenery->monster, scroll);
  draw_fighter(state, &scenery->fighter);
  draw_stance(state);
  draw_move(state);
  if (state->battle.phase == QUEST_LEVEL_UP) draw_level_up(state);
  th_particles_draw(state->particles, QUEST_PARTICLES);
  th_clip(0, QUEST_HUD_HEIGHT, QUEST_WIDTH, QUEST_MAP_HEIGHT);
}
