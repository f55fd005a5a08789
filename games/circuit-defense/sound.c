/* Circuit Defense's effects. */
#include "defense.h"

// clang-format off
const th_note defense_move_sound[] = {TH_PLUCK, TH_VOLUME(2), TH_TICKS(1), TH_E6, TH_END};
const th_note defense_tool_sound[] = {TH_PLUCK, TH_VOLUME(4), TH_TICKS(2), TH_B5, TH_E6, TH_END};
const th_note defense_build_sound[] = {TH_DRUM, TH_TICKS(2), TH_C4, TH_PLUCK, TH_TICKS(4), TH_E5, TH_B5, TH_END};
const th_note defense_upgrade_sound[] = {TH_BELL, TH_TICKS(3), TH_E5, TH_GS5, TH_B5, TH_TICKS(9), TH_E6, TH_END};
const th_note defense_sell_sound[] = {TH_BELL, TH_TICKS(3), TH_G6, TH_D6, TH_TICKS(7), TH_G5, TH_END};
const th_note defense_refuse_sound[] = {TH_TICKS(5), TH_DS3, TH_TICKS(2), TH_REST, TH_TICKS(8), TH_C3, TH_END};
const th_note defense_laser_sound[] = {TH_PULSE, TH_VOLUME(2), TH_SLIDE_DOWN, TH_TICKS(2), TH_B6, TH_END};
const th_note defense_zap_sound[] = {TH_NOISE, TH_VOLUME(3), TH_TICKS(5), TH_C6, TH_END};
const th_note defense_kill_sound[] = {TH_PLUCK, TH_VOLUME(4), TH_TICKS(2), TH_G4, TH_D6, TH_END};
const th_note defense_queen_sound[] = {TH_PULSE, TH_SLIDE_UP, TH_TICKS(6), TH_E3, TH_G3, TH_AS3, TH_END};
const th_note defense_bite_sound[] = {TH_VOLUME(7), TH_TICKS(4), TH_AS4, TH_E4, TH_NOISE, TH_TICKS(14), TH_E3, TH_END};
const th_note defense_wave_sound[] = {TH_TICKS(7), TH_E4, TH_B4, TH_E4, TH_TICKS(14), TH_B4, TH_END};
const th_note defense_cleared_sound[] = {TH_BELL, TH_VOLUME(6), TH_TICKS(5), TH_G5, TH_B5, TH_D6, TH_B5,
                                         TH_TICKS(18), TH_G6, TH_END};
// clang-format on
