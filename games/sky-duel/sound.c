/* Sky Duel's effects. */
#include "duel.h"

// clang-format off
const th_note duel_gun_sound[] = {TH_DRUM, TH_VOLUME(4), TH_TICKS(2), TH_A4, TH_END};
const th_note duel_enemy_gun_sound[] = {TH_DRUM, TH_VOLUME(3), TH_TICKS(2), TH_D4, TH_END};
const th_note duel_hit_sound[] = {TH_PLUCK, TH_TICKS(2), TH_E6, TH_B6, TH_END};
const th_note duel_hurt_sound[] = {TH_VOLUME(6), TH_SLIDE_DOWN, TH_TICKS(5), TH_A4, TH_E4, TH_END};
const th_note duel_kill_sound[] = {TH_NOISE, TH_VOLUME(6), TH_TICKS(10), TH_G3,
                                   TH_BELL, TH_VOLUME(5), TH_TICKS(4), TH_A5, TH_D6, TH_END};
const th_note duel_blast_sound[] = {TH_NOISE, TH_VOLUME(6), TH_TICKS(28), TH_C3, TH_END};
const th_note duel_flak_sound[] = {TH_NOISE, TH_TICKS(10), TH_E3, TH_END};
const th_note duel_bomb_sound[] = {TH_FLUTE, TH_VOLUME(4), TH_TICKS(4), TH_E7, TH_DS7, TH_D7, TH_CS7,
                                   TH_C7, TH_B6, TH_AS6, TH_A6, TH_END};
const th_note duel_empty_sound[] = {TH_PULSE, TH_TICKS(2), TH_C3, TH_REST, TH_C3, TH_END};
const th_note duel_stall_sound[] = {TH_PULSE, TH_TICKS(5), TH_AS5, TH_E5, TH_END};
const th_note duel_pickup_sound[] = {TH_BELL, TH_TICKS(3), TH_D6, TH_FS6, TH_A6, TH_TICKS(10), TH_D7, TH_END};
const th_note duel_cleared_sound[] = {TH_VOLUME(6), TH_TICKS(6), TH_A4, TH_D5, TH_FS5, TH_TICKS(12), TH_A5,
                                      TH_TICKS(6), TH_B5, TH_CS6, TH_TICKS(24), TH_D6, TH_END};
const th_note duel_down_sound[] = {TH_VOLUME(6), TH_SLIDE_DOWN, TH_TICKS(14), TH_A5, TH_F5, TH_TICKS(24),
                                   TH_D5, TH_END};
// clang-format on
