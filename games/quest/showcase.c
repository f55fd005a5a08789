/* Quest in the launcher: its medals, and how far a journey has got. */
#include "draw.h"
#include "sound.h"

enum { MEDAL_GATE, MEDAL_KING, MEDAL_FLAME, MEDAL_DAWN, MEDAL_SECRETS, MEDAL_NO_FALL };
static const th_medal medals[] = {{"KEYHOLDER", "OPEN THE OLD GATE"},
                                  {"NIGHT LIGHT", "BEAT THE SHADE KING"},
                                  {"TORCHBEARER", "BRING THE FIRST FLAME HOME"},
                                  {"DAYBREAK", "LIGHT THE DAWN LAMP"},
                                  {"STARGAZER", "FIND ALL 17 SECRETS"},
                                  {"NEVER OUT", "FINISH WITHOUT A FALL"},
                                  {0}};

void quest_award_medals(const quest_state *state) {
  const quest_save *save = &state->saved;
  quest_journey hero = quest_unpack(save); /* so practice earns none */
  if (quest_knows(&hero, QUEST_GATE_OPEN) || save->king_ticks) th_award(MEDAL_GATE);
  if (quest_knows(&hero, QUEST_KING_BEATEN) || save->king_ticks) th_award(MEDAL_KING);
  if (quest_knows(&hero, QUEST_HAS_FLAME)) th_award(MEDAL_FLAME);
  if (save->dawn_ticks) th_award(MEDAL_DAWN);
  if (quest_secrets_found(&hero) == QUEST_SECRETS) th_award(MEDAL_SECRETS);
  if (quest_knows(&hero, quest_beaten(QUEST_MOTH)) && !hero.falls) th_award(MEDAL_NO_FALL);
}

static const char *region_of(const quest_journey *hero) {
  static const char *const names[] = {"VILLAGE", "FOREST", "CAVE", "FEN", "PEAK"};
  return names[quest_chapter_reached(hero) - 1];
}

static int progress(const void *saved, char *text, int size) {
  const quest_save *save = saved;
  quest_journey hero = quest_unpack(save);
  if (hero.level) {
    th_format(text, size, "%s, LV %d", region_of(&hero), hero.level);
    return th_min(quest_count_bits(hero.visited) * 100 / (QUEST_MAPS + 1), 99);
  }
  th_format(text, size, save->dawn_ticks ? "FINISHED" : save->king_ticks ? "KING BEATEN" : "");
  return save->dawn_ticks ? 100 : save->king_ticks ? QUEST_REEDS * 100 / QUEST_MAPS : 0;
}

static void reached(const void *memory, char *text, int size) {
  const quest_state *state = memory;
  th_format(text, size, "%s", state->mode == QUEST_ENDING ? "THE END" : region_of(&state->hero));
}

const th_showcase quest_showcase = {.draw_cover = quest_draw_cover,
                                    .color = TH_RGB(0x8C60C4),
                                    .title_tune = &quest_title_tune,
                                    .medals = medals,
                                    .progress = progress,
                                    .reached = reached};
