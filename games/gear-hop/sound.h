/* Gear Hop's effects and tunes. */
#ifndef GEAR_HOP_SOUND_H
#define GEAR_HOP_SOUND_H

#include "gear_hop.h"

extern const th_note hop_jump_sound[], hop_skid_sound[], hop_bump_sound[], hop_spring_sound[];
extern const th_note hop_gear_sound[], hop_prize_sound[], hop_checkpoint_sound[], hop_tick_sound[];
extern const th_note hop_stomp_sound[], hop_hurt_sound[], hop_death_sound[], hop_crumble_sound[];
extern const th_note hop_thud_sound[], hop_fire_sound[], hop_firefly_sound[], hop_secret_sound[];

extern const th_tune hop_title_tune, hop_danger_tune;
extern const th_tune hop_setting_tunes[HOP_SETTINGS], hop_clear_tune, hop_ending_tune;

#endif
