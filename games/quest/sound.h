/* Quest's effects and music. */
#ifndef QUEST_SOUND_H
#define QUEST_SOUND_H

#include "quest.h"

extern const th_note quest_sound_bump[], quest_sound_burn[], quest_sound_choose[],
    quest_sound_coin[], quest_sound_cursor[], quest_sound_encounter[], quest_sound_fall[],
    quest_sound_fire[], quest_sound_firework[], quest_sound_heal[], quest_sound_hit[],
    quest_sound_hurt[], quest_sound_letter[], quest_sound_level[], quest_sound_refuse[],
    quest_sound_push[], quest_sound_slide[], quest_sound_splash[], quest_sound_run[],
    quest_sound_secret[], quest_sound_treasure[], quest_sound_victory[];

extern const th_tune quest_title_tune;
const th_tune *quest_tune(const quest_state *state); /* NULL for silence */

#endif
