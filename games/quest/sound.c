/* Quest's effects. */
#include "sound.h"

// clang-format off
const th_note quest_sound_bump[] = {TH_BASS, TH_TICKS(3), TH_A2, TH_END};
const th_note quest_sound_burn[] = {
  TH_NOISE, TH_VOLUME(6), TH_TICKS(5), TH_C5, TH_TICKS(16), TH_G3, TH_END};
const th_note quest_sound_choose[] = {TH_PLUCK, TH_TICKS(3), TH_E5, TH_TICKS(5), TH_A5, TH_END};
const th_note quest_sound_coin[] = {TH_BELL, TH_TICKS(4), TH_G6, TH_TICKS(12), TH_D7, TH_END};
const th_note quest_sound_cursor[] = {TH_PULSE, TH_VOLUME(3), TH_TICKS(2), TH_A5, TH_END};
const th_note quest_sound_encounter[] = {
  TH_PULSE, TH_TICKS(3), TH_D5, TH_GS5, TH_D6, TH_F5, TH_B5, TH_F6, TH_TICKS(8), TH_GS6, TH_END};
const th_note quest_sound_fall[] = {
  TH_FLUTE, TH_TICKS(18), TH_E5, TH_C5, TH_B4, TH_GS4, TH_TICKS(50), TH_A4, TH_END};
const th_note quest_sound_fire[] = {TH_PULSE, TH_SLIDE_UP, TH_TICKS(12), TH_G3, TH_END};
const th_note quest_sound_firework[] = {TH_DRUM, TH_VOLUME(2), TH_TICKS(3), TH_G5, TH_END};
const th_note quest_sound_heal[] = {
  TH_BELL, TH_TICKS(4), TH_F5, TH_A5, TH_C6, TH_E6, TH_TICKS(14), TH_G6, TH_END};
const th_note quest_sound_hit[] = {
  TH_DRUM, TH_VOLUME(7), TH_TICKS(3), TH_C6, TH_SQUARE, TH_SLIDE_DOWN, TH_TICKS(7), TH_E4, TH_END};
const th_note quest_sound_hurt[] = {
  TH_NOISE, TH_VOLUME(6), TH_TICKS(4), TH_E3, TH_PULSE, TH_SLIDE_DOWN, TH_TICKS(9), TH_A3, TH_END};
const th_note quest_sound_letter[] = {TH_FLUTE, TH_VOLUME(2), TH_TICKS(2), TH_D5, TH_END};
const th_note quest_sound_level[] = {
  TH_SQUARE, TH_TICKS(5), TH_D5, TH_FS5, TH_A5, TH_D6, TH_REST, TH_B5, TH_CS6, TH_TICKS(24), TH_D6,
  TH_END};
const th_note quest_sound_push[] = {TH_NOISE, TH_VOLUME(4), TH_TICKS(9), TH_E2, TH_END};
const th_note quest_sound_slide[] = {TH_NOISE, TH_VOLUME(2), TH_TICKS(16), TH_C7, TH_END};
const th_note quest_sound_splash[] = {
  TH_FLUTE, TH_SLIDE_UP, TH_TICKS(5), TH_C4, TH_NOISE, TH_VOLUME(4), TH_TICKS(14), TH_G5, TH_END};
const th_note quest_sound_refuse[] = {
  TH_SQUARE, TH_VOLUME(4), TH_TICKS(5), TH_D3, TH_TICKS(9), TH_AS2, TH_END};
const th_note quest_sound_run[] = {
  TH_PLUCK, TH_TICKS(3), TH_A5, TH_F5, TH_G5, TH_E5, TH_F5, TH_D5, TH_END};
const th_note quest_sound_secret[] = {
  TH_BELL, TH_TICKS(6), TH_D5, TH_A5, TH_E6, TH_B5, TH_FS6, TH_TICKS(20), TH_A6, TH_END};
const th_note quest_sound_treasure[] = {
  TH_PLUCK, TH_TICKS(6), TH_G5, TH_B5, TH_D6, TH_C6, TH_E6, TH_BELL, TH_TICKS(22), TH_G6, TH_END};
const th_note quest_sound_victory[] = {
  TH_SQUARE, TH_TICKS(5), TH_A5, TH_REST, TH_A5, TH_B5, TH_CS6, TH_REST, TH_B5, TH_TICKS(20), TH_E6,
  TH_END};
// clang-format on
