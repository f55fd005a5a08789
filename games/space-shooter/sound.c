/* Space Shooter's effects. */
#include "shooter.h"

// clang-format off
const th_note shooter_shot_sound[] = {TH_PULSE, TH_VOLUME(1), TH_SLIDE_DOWN, TH_TICKS(3), TH_A6, TH_END};
const th_note shooter_hit_sound[] = {TH_DRUM, TH_VOLUME(3), TH_TICKS(2), TH_E6, TH_END};
const th_note shooter_kill_sound[] = {TH_NOISE, TH_TICKS(11), TH_C4, TH_END};
const th_note shooter_blast_sound[] = {TH_NOISE, TH_VOLUME(7), TH_TICKS(32), TH_D3, TH_END};
const th_note shooter_hurt_sound[] = {TH_VOLUME(7), TH_SLIDE_DOWN, TH_TICKS(6), TH_F5, TH_TICKS(12), TH_C5, TH_END};
const th_note shooter_shield_sound[] = {TH_BELL, TH_VOLUME(7), TH_TICKS(3), TH_G6, TH_CS6, TH_TICKS(12), TH_G5, TH_END};
const th_note shooter_coin_sound[] = {TH_BELL, TH_VOLUME(4), TH_TICKS(2), TH_G6, TH_TICKS(6), TH_D7, TH_END};
const th_note shooter_charge_sound[] = {TH_FLUTE, TH_SLIDE_UP, TH_TICKS(12), TH_C5, TH_E5, TH_GS5, TH_C6, TH_END};
const th_note shooter_beam_sound[] = {TH_PULSE, TH_VOLUME(6), TH_TICKS(3), TH_C4, TH_FS4, TH_C4, TH_FS4, TH_C4,
                                      TH_FS4, TH_SLIDE_DOWN, TH_TICKS(10), TH_C4, TH_END};
const th_note shooter_alarm_sound[] = {TH_VOLUME(6), TH_TICKS(15), TH_AS5, TH_E5, TH_AS5, TH_E5, TH_AS5, TH_E5, TH_END};
const th_note shooter_cleared_sound[] = {TH_PLUCK, TH_VOLUME(7), TH_TICKS(5), TH_C5, TH_G5, TH_D6, TH_F6,
                                         TH_BELL, TH_TICKS(24), TH_G6, TH_END};
const th_note shooter_step_sound[] = {TH_PLUCK, TH_TICKS(3), TH_D6, TH_END};
const th_note shooter_buy_sound[] = {TH_BELL, TH_VOLUME(6), TH_TICKS(3), TH_C6, TH_F6, TH_G6, TH_TICKS(14), TH_C7, TH_END};
const th_note shooter_refusal_sound[] = {TH_PULSE, TH_TICKS(4), TH_CS4, TH_REST, TH_CS4, TH_END};
const th_note shooter_launch_sound[] = {TH_FLUTE, TH_SLIDE_UP, TH_TICKS(26), TH_C4, TH_END};
// clang-format on
