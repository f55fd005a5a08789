/* Battles: the formulas, and the order of a turn. */
#include "draw.h"
#include "sound.h"

enum {
  ROLL_SIDES = 4, /* 0 to 3 */
  RUN_ODDS = 4,   /* one try in this many fails */
  GUARD_MAGIC = 3,
  RAGE_TICKS = TH_MS(1800),
  VICTORY_TICKS = 30, /* before A is heard */
  BOSS_POINTS = 3000,
  POINTS_PER_EXPERIENCE = 6,
};

static int roll(void) { return th_random(ROLL_SIDES); }

static const quest_stance_rule *stance_of(const quest_state *state) {
  return &quest_stances[state->battle.stance];
}

int quest_cut(const quest_state *state, int roll) {
  bool pierces = quest_wears(&state->hero, GEAR_SPEAR);
  int defense = pierces ? 0 : quest_monsters[state->battle.monster].defense;
  return th_max(1, quest_attack(&state->hero) + roll - defense);
}

int quest_threat(const quest_state *state, int roll) {
  const quest_stance_rule *stance = stance_of(state);
  bool pierces = stance->is_great || (stance->pierces && !quest_wears(&state->hero, GEAR_COAT));
  int defense = pierces ? 0 : quest_defense(&state->hero);
  return stance->power * th_max(1, quest_monsters[state->battle.monster].attack + roll - defense);
}

static void enter(quest_state *state, quest_phase phase, quest_report report) {
  state->battle.phase = phase;
  state->battle.report = report;
  state->timer = 0;
}

static void begin_turn(quest_state *state) {
  quest_battle *battle = &state->battle;
  const quest_monster *monster = &quest_monsters[battle->monster];
  const quest_pattern *pattern = battle->enraged ? &monster->rage : &monster->pattern;
  battle->turn %= pattern->turns;
  battle->stance = pattern->stances[battle->turn++];
  enter(state, QUEST_CHOOSING, REPORT_STANCE);
}

void quest_meet(quest_state *state, quest_monster_kind monster) {
  int health = quest_monsters[monster].health;
  state->battle = (quest_battle){
      .monster = monster, .health = health, .full_health = health, .shown_health = health};
  if (!quest_is_boss(monster))
    state->battle.turn = th_random(quest_monsters[monster].pattern.turns);
  state->quiet_steps = 0;
  begin_turn(state);
  quest_set_mode(state, QUEST_ENCOUNTER);
  state->banner_ticks_left = 0;
  TH_EVENT("encounter", TH_WORD("kind", quest_monsters[monster].word));
  th_sound(quest_sound_encounter);
}

void quest_challenge(quest_state *state) {
  quest_meet(state, quest_maps[state->hero.map].guardian);
  quest_battle *battle = &state->battle;
  battle->is_guardian = true;
  if (!quest_is_boss(battle->monster)) battle->full_health += battle->full_health / 2;
  battle->health = battle->shown_health = battle->full_health;
}

static void spray(quest_state *state, int x, int y, int gravity, th_color color) {
  th_burst burst = {14,
                    22,
                    quest_zoom(4),
                    quest_zoom(TH_ONE * 3),
                    quest_zoom(gravity),
                    .colors = {color, TH_RGB(0xFFF4C0)}};
  th_particles_burst(state->particles, QUEST_PARTICLES, TH_FIX(quest_zoom(x)),
                     TH_FIX(quest_zoom(y)), &burst);
}

static void hurt_monster(quest_state *state, int damage, quest_report report) {
  quest_battle *battle = &state->battle;
  bool fire = battle->command == QUEST_FIRE;
  battle->amount = damage;
  battle->health -= th_min(battle->health, battle->amount);
  battle->report = report;
  spray(state, QUEST_MONSTER_X, QUEST_MONSTER_Y, fire ? -20 : 30,
        fire ? TH_RGB(0xF87828) : TH_WHITE);
  th_sound(fire ? quest_sound_burn : quest_sound_hit);
}

static void hurt_hero(quest_state *state, int damage, quest_report report) {
  state->battle.amount = damage;
  state->battle.report = report;
  state->hero.health -= th_min(state->hero.health, damage);
  spray(state, QUEST_HERO_X, QUEST_HERO_Y, 30, TH_RGB(0xE84858));
  th_sound(quest_sound_hurt);
}

static void gain_magic(quest_journey *hero, int magic) {
  hero->magic = th_min(hero->magic + magic, quest_max_magic(hero));
}

static void land_blow(quest_state *state, quest_blow blow, int damage, quest_report report) {
  if (blow == BLOW_PASSES) {
    state->battle.report = REPORT_MISSED;
    th_sound(quest_sound_refuse);
  } else if (blow == BLOW_RETURNS) {
    hurt_hero(state, damage / 2, REPORT_REFLECTED);
  } else if (blow == BLOW_PRICKS) {
    hurt_hero(state, damage / 2, REPORT_PRICKED);
    hurt_monster(state, damage, REPORT_PRICKED);
  } else {
    hurt_monster(state, blow == BLOW_DOUBLES ? 2 * damage : damage,
                 blow == BLOW_BREAKS ? REPORT_BROKEN : report);
  }
}

static void land_attack(quest_state *state) {
  quest_blow blow = stance_of(state)->blade;
  if (blow != BLOW_PASSES && quest_wears(&state->hero, GEAR_TINDER)) gain_magic(&state->hero, 1);
  land_blow(state, blow, quest_cut(state, roll()), REPORT_HIT);
}

static void land_fire(quest_state *state) {
  int damage = 2 * (quest_attack(&state->hero) + roll());
  land_blow(state, stance_of(state)->fire, damage, REPORT_BURNED);
}

static void land_potion(quest_state *state) {
  state->battle.amount = quest_drink_potion(&state->hero);
  state->battle.report = REPORT_HEALED;

  spray(state, QUEST_HERO_X, QUEST_HERO_Y, -24, TH_RGB(0x78E890));
  th_sound(quest_sound_heal);
}

static void land_run(quest_state *state) {
  quest_battle *battle = &state->battle;
  if (battle->is_guardian) {
    gain_magic(&state->hero, GUARD_MAGIC);
    battle->report = REPORT_GUARDED;
  } else {
    battle->report = th_random(RUN_ODDS) == 0 ? REPORT_CORNERED : REPORT_FLED;
  }
  th_sound(battle->report == REPORT_CORNERED ? quest_sound_refuse : quest_sound_run);
}

static void heal_monster(quest_battle *battle, int health) {
  battle->amount = th_min(health, battle->full_health - battle->health);
  battle->health += battle->amount;
}

static void land_monster_move(quest_state *state) {
  quest_battle *battle = &state->battle;
  quest_journey *hero = &state->hero;
  const quest_stance_rule *stance = stance_of(state);
  bool guards = battle->is_guardian && battle->command == QUEST_RUN;
  int damage = quest_threat(state, roll()) / (guards ? 2 : 1);
  if (battle->stance == QUEST_MEND) {
    heal_monster(battle, 2 * quest_monsters[battle->monster].attack);
    battle->report = REPORT_MENDED;
    spray(state, QUEST_MONSTER_X, QUEST_MONSTER_Y, -24, TH_RGB(0x78E890));
    th_sound(quest_sound_heal);
  } else if (stance->is_great && guards) {
    battle->report = REPORT_SHELTERED;
    th_sound(quest_sound_burn);
  } else if (battle->stance == QUEST_BITE) {
    heal_monster(battle, damage);
    hurt_hero(state, damage, REPORT_BITTEN);
  } else {
    hero->magic -= th_min(hero->magic, stance->sipped_magic);
    hurt_hero(state, damage,
              stance->is_great       ? REPORT_CRUSHED
              : stance->sipped_magic ? REPORT_SIPPED
                                     : REPORT_STRUCK);
  }
}

quest_report quest_objection(const quest_journey *hero, int command) {
  if (command == QUEST_FIRE && hero->magic < quest_fire_cost(hero)) return REPORT_NO_MAGIC;
  if (command != QUEST_POTION) return REPORT_STANCE;
  if (hero->potions == 0) return REPORT_NO_POTION;
  return hero->health == quest_max_health(hero) ? REPORT_UNHURT : REPORT_STANCE;
}

static void give_command(quest_state *state) {
  static const uint8_t openings[] = {REPORT_SWING, REPORT_CAST, REPORT_UNCORK, REPORT_TURN_TAIL};
  quest_battle *battle = &state->battle;
  battle->report = quest_objection(&state->hero, battle->command);
  if (battle->report != REPORT_STANCE) {
    th_sound(quest_sound_refuse);
    return;
  }
  if (battle->command == QUEST_FIRE) state->hero.magic -= quest_fire_cost(&state->hero);

  th_sound(battle->command == QUEST_FIRE ? quest_sound_fire : quest_sound_choose);
  bool guards = battle->is_guardian && battle->command == QUEST_RUN;
  enter(state, QUEST_HERO_ACTS, guards ? REPORT_GUARDED : openings[battle->command]);
}

static void choose(quest_state *state, const th_input *input) {
  quest_battle *battle = &state->battle;
  int column = battle->command % 2, row = battle->command / 2;
  if (input->pressed & (TH_LEFT | TH_RIGHT)) column = (input->pressed & TH_RIGHT) != 0;
  if (input->pressed & (TH_UP | TH_DOWN)) row = (input->pressed & TH_DOWN) != 0;
  if (row * 2 + column != battle->command) {
    battle->command = row * 2 + column;
    battle->report = REPORT_STANCE;
    th_sound(quest_sound_cursor);
  }
  if (input->pressed & TH_A) give_command(state);
}

static void win(quest_state *state) {
  quest_journey *hero = &state->hero;
  const quest_monster *monster = &quest_monsters[state->battle.monster];
  bool boss = quest_is_boss(state->battle.monster);
  TH_EVENT("kill", TH_WORD("kind", monster->word), TH_NUMBER("health", hero->health));
  hero->victories++;
  hero->health = th_max(hero->health, 1); /* spines may have had the last word */
  if (state->battle.is_guardian) hero->guardians |= quest_bit(hero->map);
  hero->gold = th_min(QUEST_GOLD_MAX, hero->gold + monster->gold);
  if (hero->level < QUEST_LEVEL_MAX) hero->experience += monster->experience;
  /* Monsters never run out, so only the first of each kind scores. */
  uint32_t beaten = quest_beaten(state->battle.monster);
  if (!quest_knows(hero, beaten)) {
    hero->story |= beaten;
    quest_add_score(hero, boss ? BOSS_POINTS : POINTS_PER_EXPERIENCE * monster->experience);
  }
  state->battle.amount = monster->experience;
  spray(state, QUEST_MONSTER_X, QUEST_MONSTER_Y, 20, TH_RGB(0xFFD040));
  th_sound(quest_sound_victory);
  enter(state, QUEST_VICTORY, boss ? REPORT_BOSS_BEATEN : REPORT_VICTORY);
}

static void level_up_or_leave(quest_state *state) {
  quest_journey *hero = &state->hero;
  int needed = quest_experience_needed(hero->level);
  if (hero->level == QUEST_LEVEL_MAX || hero->experience < needed) {
    state->change = QUEST_TO_MAP;
    return;
  }
  hero->experience -= needed;
  state->battle.amount = ++hero->level;
  quest_restore(hero);
  TH_EVENT("level_up", TH_NUMBER("hero", hero->level));
  spray(state, QUEST_HERO_X, QUEST_HERO_Y, -24, TH_RGB(0xFFD040));
  th_sound(quest_sound_level);
  enter(state, QUEST_LEVEL_UP, REPORT_LEVEL_UP);
}

static void end_turn(quest_state *state) {
  quest_battle *battle = &state->battle;
  bool wounded = battle->health <= battle->full_health / 2;
  quest_journey *hero = &state->hero;
  if (hero->health > 0 && quest_wears(hero, GEAR_MOSS))
    hero->health = th_min(hero->health + QUEST_MOSS_HEALTH, quest_max_health(hero));
  if (hero->health == 0) {
    state->change = QUEST_TO_FALLEN;
  } else if (quest_is_boss(battle->monster) && wounded && !battle->enraged) {
    battle->enraged = true;
    battle->turn = 0;
    battle->stance = QUEST_STRIKE;
    th_sound(quest_sound_encounter);
    enter(state, QUEST_BOSS_RAGES, REPORT_RAGE);
  } else {
    begin_turn(state);
  }
}

static void after_hero(quest_state *state) {
  quest_battle *battle = &state->battle;
  if (battle->health == 0) {
    win(state);
  } else if (battle->report == REPORT_FLED) {
    th_event("fled");
    state->change = QUEST_TO_MAP;
  } else if (state->hero.health == 0 || battle->report == REPORT_BROKEN ||
             battle->stance == QUEST_SPINES) {
    end_turn(state);
  } else {
    enter(state, QUEST_MONSTER_ACTS,
          stance_of(state)->power        ? REPORT_MONSTER_MOVES
          : battle->stance == QUEST_MEND ? REPORT_RESTS
                                         : REPORT_IDLE);
  }
}

void quest_fight(quest_state *state, const th_input *input) {
  static void (*const land_command[])(quest_state *) = {land_attack, land_fire, land_potion,
                                                        land_run};
  quest_battle *battle = &state->battle;
  bool impact = state->timer == QUEST_IMPACT_TICK, done = state->timer == QUEST_ACTION_TICKS;
  int drain = 1 + th_abs(battle->shown_health - battle->health) / 8;
  battle->shown_health = th_approach(battle->shown_health, battle->health, drain);
  switch (battle->phase) {
  case QUEST_CHOOSING:
    choose(state, input);
    break;
  case QUEST_HERO_ACTS:
    if (impact) land_command[battle->command](state);
    if (done) after_hero(state);
    break;
  case QUEST_MONSTER_ACTS:
    if (impact && battle->report != REPORT_IDLE) land_monster_move(state);
    if (done) end_turn(state);
    break;
  case QUEST_BOSS_RAGES:
    if (state->timer == RAGE_TICKS) begin_turn(state);
    break;
  default:
    if (state->timer > VICTORY_TICKS && input->pressed & TH_A) level_up_or_leave(state);
  }
}
