/* The effects and the music. A line is a bar, or four in a bass, and a track's last lines give the
 * order of its sections. */
#include "sound.h"

#define HOLD TH_TIE
#define REST TH_REST
enum { A, B, C, D }; /* sections */

// clang-format off
const th_note ray_rivet_sound[] = {
  TH_DRUM, TH_VOLUME(7), TH_TICKS(2), TH_A5, TH_PULSE, TH_VOLUME(4), TH_SLIDE_DOWN, TH_TICKS(5), TH_A3, TH_END};
const th_note ray_scatter_sound[] = { /* the shot, and then the pump */
  TH_NOISE, TH_VOLUME(8), TH_SLIDE_DOWN, TH_TICKS(14), TH_E4, TH_SLIDE_OFF, TH_TICKS(4), REST,
  TH_DRUM, TH_VOLUME(5), TH_TICKS(3), TH_C5, TH_TICKS(6), REST, TH_TICKS(3), TH_G5, TH_END};
const th_note ray_swap_sound[] = {TH_DRUM, TH_TICKS(3), TH_E4, TH_TICKS(6), REST, TH_TICKS(3), TH_B5, TH_END};
const th_note ray_door_sound[] = {
  TH_DRUM, TH_TICKS(3), TH_C3, TH_BASS, TH_VOLUME(4), TH_SLIDE_UP, TH_TICKS(7), TH_C2, TH_E2, TH_G2, TH_END};
const th_note ray_heal_sound[] = {TH_FLUTE, TH_VOLUME(6), TH_TICKS(4), TH_E5, TH_A5, TH_TICKS(10), TH_CS6, TH_END};
const th_note ray_ammo_sound[] = {TH_PLUCK, TH_VOLUME(6), TH_TICKS(3), TH_B4, TH_FS5, TH_TICKS(6), TH_B5, TH_END};
const th_note ray_hurt_sound[] = {
  TH_NOISE, TH_VOLUME(7), TH_TICKS(3), TH_G4, TH_SQUARE, TH_SLIDE_DOWN, TH_TICKS(8), TH_DS3, TH_END};
const th_note ray_death_sound[] = {
  TH_SQUARE, TH_VOLUME(7), TH_SLIDE_DOWN, TH_TICKS(12), TH_B4, TH_F4, TH_B3, TH_NOISE, TH_TICKS(30), TH_E4, TH_END};
const th_note ray_wreck_sound[] = {
  TH_PULSE, TH_SLIDE_DOWN, TH_TICKS(3), TH_E6, TH_AS5, TH_NOISE, TH_VOLUME(7), TH_TICKS(14), TH_C4, TH_END};
const th_note ray_splat_sound[] = {
  TH_FLUTE, TH_VOLUME(7), TH_SLIDE_DOWN, TH_TICKS(4), TH_G4, TH_C5, TH_D4, TH_NOISE, TH_VOLUME(4), TH_TICKS(6), TH_A5, TH_END};
const th_note ray_spit_sound[] = {TH_FLUTE, TH_SLIDE_UP, TH_TICKS(4), TH_D4, TH_TICKS(6), TH_GS4, TH_END};
const th_note ray_flame_sound[] = {TH_NOISE, TH_VOLUME(5), TH_SLIDE_UP, TH_TICKS(8), TH_C4, TH_END};
const th_note ray_shard_sound[] = {TH_BELL, TH_VOLUME(4), TH_SLIDE_DOWN, TH_TICKS(6), TH_B6, TH_END};
const th_note ray_clang_sound[] = {TH_BELL, TH_TICKS(2), TH_FS6, TH_TICKS(5), TH_C7, TH_END};
const th_note ray_blast_sound[] = {TH_NOISE, TH_VOLUME(8), TH_SLIDE_DOWN, TH_TICKS(28), TH_A3, TH_END};
const th_note ray_arrival_sound[] = {TH_BELL, TH_VOLUME(3), TH_SLIDE_UP, TH_TICKS(5), TH_C5, TH_FS5, TH_C6, TH_END};

static const th_note hammers[] = {
  TH_DRUM, TH_VOLUME(3), TH_TICKS(12),
  TH_C2, REST, TH_C7, TH_C2, TH_G4, REST, TH_C7, REST,
  TH_C2, TH_C2, TH_C7, REST, TH_G4, REST, TH_C2, TH_G4,
  TH_LOOP};

/* The title and the ending: a slow call in D Phrygian. */
static const th_note title_riff[] = {
  TH_PHRASE(A,
    TH_D4,  HOLD,   HOLD,   HOLD,   TH_A4,  HOLD,   HOLD,   TH_G4,
    TH_F4,  HOLD,   TH_DS4, HOLD,   TH_D4,  HOLD,   HOLD,   HOLD,
    TH_D4,  HOLD,   HOLD,   HOLD,   TH_AS4, HOLD,   HOLD,   TH_A4,
    TH_G4,  HOLD,   TH_F4,  TH_G4,  TH_A4,  HOLD,   HOLD,   HOLD),
  TH_PHRASE(B,
    TH_D5,  HOLD,   HOLD,   TH_C5,  TH_AS4, HOLD,   TH_A4,  HOLD,
    TH_G4,  HOLD,   HOLD,   TH_A4,  TH_AS4, HOLD,   TH_G4,  HOLD,
    TH_A4,  HOLD,   HOLD,   TH_G4,  TH_F4,  HOLD,   TH_DS4, HOLD,
    TH_D4,  HOLD,   HOLD,   HOLD,   HOLD,   HOLD,   REST,   REST),
  TH_VOLUME(4), TH_TICKS(12),
  TH_FLUTE, TH_PLAY(A), TH_PLAY(B), TH_SQUARE, TH_KEY(5), TH_PLAY(A), TH_KEY(0), TH_PLAY(B),
  TH_LOOP};
static const th_note title_bass[] = {
  TH_PHRASE(A,
    TH_D2,  TH_D2,  TH_DS2, TH_D2,  TH_AS2, TH_AS2, TH_C3,  TH_A2),
  TH_PHRASE(B,
    TH_AS2, TH_AS2, TH_G2,  TH_G2,  TH_F2,  TH_DS2, TH_D2,  TH_D2),
  TH_BASS, TH_VOLUME(4), TH_TICKS(48),
  TH_PLAY(A), TH_PLAY(B), TH_KEY(5), TH_PLAY(A), TH_KEY(0), TH_PLAY(B), TH_LOOP};

/* The foundry: a stamping riff in D Phrygian. */
static const th_note foundry_riff[] = {
  TH_PHRASE(A,
    TH_D3,  REST,   TH_A3,  TH_D3,  TH_AS3, HOLD,   TH_A3,  REST,
    TH_D3,  REST,   TH_F3,  TH_G3,  TH_DS3, HOLD,   REST,   REST,
    TH_D3,  REST,   TH_A3,  TH_D3,  TH_C4,  HOLD,   TH_AS3, TH_A3,
    TH_G3,  HOLD,   TH_F3,  TH_DS3, TH_D3,  HOLD,   REST,   REST),
  TH_PHRASE(B,
    TH_G3,  REST,   TH_D4,  TH_G3,  TH_DS4, HOLD,   TH_D4,  REST,
    TH_G3,  REST,   TH_AS3, TH_C4,  TH_A3,  HOLD,   REST,   REST,
    TH_F4,  HOLD,   TH_DS4, TH_D4,  TH_C4,  HOLD,   TH_AS3, TH_A3,
    TH_DS4, HOLD,   HOLD,   TH_C4,  TH_D4,  HOLD,   REST,   REST),
  TH_PHRASE(C,
    TH_D4,  HOLD,   HOLD,   HOLD,   TH_F4,  HOLD,   TH_G4,  HOLD,
    TH_A4,  HOLD,   HOLD,   HOLD,   TH_AS4, TH_A4,  TH_G4,  HOLD,
    TH_F4,  HOLD,   HOLD,   HOLD,   TH_G4,  TH_F4,  TH_DS4, HOLD,
    TH_D4,  HOLD,   HOLD,   HOLD,   HOLD,   HOLD,   REST,   REST),
  TH_PHRASE(D,
    TH_A4,  REST,   TH_A4,  TH_AS4, REST,   TH_A4,  TH_D5,  REST,
    TH_C5,  REST,   TH_AS4, TH_A4,  REST,   TH_G4,  TH_A4,  REST,
    TH_G4,  REST,   TH_G4,  TH_A4,  REST,   TH_G4,  TH_C5,  REST,
    TH_AS4, TH_A4,  TH_G4,  TH_F4,  TH_DS4, HOLD,   TH_DS4, REST),
  TH_VOLUME(3), TH_TICKS(12),
  TH_PULSE, TH_PLAY(A), TH_PLAY(A), TH_PLAY(B), TH_SQUARE, TH_PLAY(C), TH_PLUCK, TH_PLAY(D),
  TH_PLAY(D), TH_PULSE, TH_PLAY(A), TH_PLAY(B), TH_SQUARE, TH_KEY(2), TH_PLAY(C), TH_PLAY(D),
  TH_KEY(0), TH_LOOP};
static const th_note foundry_bass[] = {
  TH_PHRASE(A,
    TH_D2,  TH_D2,  TH_D2,  TH_DS2, TH_D2,  TH_F2,  TH_DS2, TH_D2),
  TH_PHRASE(B,
    TH_G2,  TH_G2,  TH_G2,  TH_F2,  TH_AS2, TH_F2,  TH_DS2, TH_D2),
  TH_PHRASE(C,
    TH_D2,  TH_D2,  TH_F2,  TH_G2,  TH_AS2, TH_C3,  TH_D2,  TH_D2),
  TH_PHRASE(D,
    TH_D2,  TH_D2,  TH_F2,  TH_F2,  TH_C2,  TH_C2,  TH_DS2, TH_DS2),
  TH_BASS, TH_VOLUME(4), TH_TICKS(48),
  TH_PLAY(A), TH_PLAY(A), TH_PLAY(B), TH_PLAY(C), TH_PLAY(D), TH_PLAY(D), TH_PLAY(A), TH_PLAY(B),
  TH_KEY(2), TH_PLAY(C), TH_PLAY(D), TH_KEY(0), TH_LOOP};

/* The cold store: drips in B minor. */
static const th_note cold_riff[] = {
  TH_PHRASE(A,
    TH_B4,  REST,   TH_FS4, REST,   TH_CS5, TH_D5,  REST,   TH_FS4,
    TH_B4,  REST,   TH_FS4, REST,   TH_F5,  HOLD,   TH_E5,  REST,
    TH_G4,  REST,   TH_D4,  REST,   TH_A4,  TH_B4,  REST,   TH_D4,
    TH_AS4, REST,   TH_FS4, REST,   TH_CS5, HOLD,   REST,   REST),
  TH_PHRASE(B,
    TH_D5,  REST,   TH_B4,  REST,   TH_FS5, TH_G5,  REST,   TH_B4,
    TH_E5,  REST,   TH_G4,  REST,   TH_D5,  HOLD,   TH_CS5, REST,
    TH_C5,  REST,   TH_G4,  REST,   TH_E5,  TH_C5,  REST,   TH_G4,
    TH_FS4, REST,   TH_AS4, TH_CS5, TH_B4,  HOLD,   REST,   REST),
  TH_PHRASE(C,
    TH_FS5, HOLD,   HOLD,   HOLD,   TH_E5,  HOLD,   TH_D5,  HOLD,
    TH_CS5, HOLD,   HOLD,   HOLD,   TH_A4,  HOLD,   HOLD,   HOLD,
    TH_B4,  HOLD,   HOLD,   HOLD,   TH_D5,  HOLD,   TH_G5,  HOLD,
    TH_FS5, HOLD,   HOLD,   HOLD,   HOLD,   HOLD,   REST,   REST),
  TH_PHRASE(D,
    TH_B5,  TH_FS5, TH_D5,  TH_B4,  REST,   REST,   TH_D5,  TH_FS5,
    TH_A5,  TH_E5,  TH_CS5, TH_A4,  REST,   REST,   TH_CS5, TH_E5,
    TH_G5,  TH_D5,  TH_B4,  TH_G4,  REST,   REST,   TH_B4,  TH_D5,
    TH_FS5, TH_CS5, TH_AS4, TH_FS4, HOLD,   HOLD,   REST,   REST),
  TH_VOLUME(4), TH_TICKS(12),
  TH_BELL, TH_PLAY(A), TH_PLAY(B), TH_FLUTE, TH_PLAY(C), TH_BELL, TH_PLAY(A), TH_PLUCK,
  TH_PLAY(D), TH_PLAY(D), TH_FLUTE, TH_PLAY(C), TH_BELL, TH_PLAY(B), TH_KEY(5), TH_PLAY(A),
  TH_PLAY(D), TH_KEY(0), TH_LOOP};
static const th_note cold_bass[] = {
  TH_PHRASE(A,
    TH_B2,  HOLD,   TH_B2,  TH_A2,  TH_G2,  HOLD,   TH_FS2, HOLD),
  TH_PHRASE(B,
    TH_B2,  HOLD,   TH_E2,  HOLD,   TH_C3,  HOLD,   TH_FS2, TH_B2),
  TH_PHRASE(C,
    TH_D2,  HOLD,   TH_A2,  HOLD,   TH_G2,  HOLD,   TH_FS2, HOLD),
  TH_PHRASE(D,
    TH_B2,  HOLD,   TH_A2,  HOLD,   TH_G2,  HOLD,   TH_FS2, HOLD),
  TH_BASS, TH_VOLUME(4), TH_TICKS(48),
  TH_PLAY(A), TH_PLAY(B), TH_PLAY(C), TH_PLAY(A), TH_PLAY(D), TH_PLAY(D), TH_PLAY(C), TH_PLAY(B),
  TH_KEY(5), TH_PLAY(A), TH_PLAY(D), TH_KEY(0), TH_LOOP};

/* The vats: a chromatic crawl round F. */
static const th_note vats_riff[] = {
  TH_PHRASE(A,
    TH_F3,  TH_GS3, TH_B3,  TH_C4,  REST,   TH_B3,  TH_GS3, REST,
    TH_F3,  TH_GS3, TH_B3,  TH_CS4, TH_C4,  HOLD,   REST,   TH_E3,
    TH_F3,  TH_GS3, TH_C4,  TH_F4,  REST,   TH_E4,  TH_CS4, REST,
    TH_C4,  TH_B3,  TH_AS3, TH_G3,  TH_GS3, HOLD,   TH_E3,  REST),
  TH_PHRASE(B,
    TH_AS3, TH_CS4, TH_E4,  TH_F4,  REST,   TH_E4,  TH_CS4, REST,
    TH_AS3, TH_CS4, TH_F4,  TH_GS4, TH_G4,  HOLD,   REST,   TH_C4,
    TH_FS4, REST,   TH_CS4, TH_AS3, TH_FS4, TH_F4,  TH_CS4, REST,
    TH_E4,  TH_C4,  TH_G3,  TH_E3,  TH_F3,  HOLD,   REST,   REST),
  TH_PHRASE(C,
    TH_C5,  HOLD,   TH_B4,  HOLD,   TH_C5,  HOLD,   TH_GS4, HOLD,
    TH_G4,  HOLD,   TH_GS4, HOLD,   TH_F4,  HOLD,   REST,   REST,
    TH_CS5, HOLD,   TH_C5,  HOLD,   TH_CS5, HOLD,   TH_AS4, HOLD,
    TH_G4,  HOLD,   TH_AS4, TH_GS4, TH_G4,  HOLD,   TH_E4,  REST),
  TH_PHRASE(D,
    TH_F4,  REST,   TH_F4,  REST,   TH_GS4, TH_G4,  TH_F4,  REST,
    TH_FS4, REST,   TH_FS4, REST,   TH_A4,  TH_GS4, TH_FS4, REST,
    TH_G4,  REST,   TH_G4,  REST,   TH_AS4, TH_A4,  TH_G4,  REST,
    TH_C5,  TH_B4,  TH_AS4, TH_GS4, TH_G4,  HOLD,   TH_C4,  REST),
  TH_VOLUME(4), TH_TICKS(12),
  TH_PLUCK, TH_PLAY(A), TH_PLAY(A), TH_PLAY(B), TH_PULSE, TH_PLAY(C), TH_PLUCK, TH_PLAY(D),
  TH_PLAY(A), TH_PULSE, TH_PLAY(C), TH_KEY(1), TH_PLAY(D), TH_PLUCK, TH_PLAY(A), TH_KEY(0),
  TH_PLAY(B), TH_LOOP};
static const th_note vats_bass[] = {
  TH_PHRASE(A,
    TH_F2,  TH_F2,  TH_F2,  TH_E2,  TH_F2,  TH_CS2, TH_C2,  TH_E2),
  TH_PHRASE(B,
    TH_AS2, TH_AS2, TH_CS3, TH_C3,  TH_FS2, TH_FS2, TH_C2,  TH_F2),
  TH_PHRASE(C,
    TH_F2,  TH_F2,  TH_C2,  TH_F2,  TH_AS2, TH_AS2, TH_C2,  TH_C2),
  TH_PHRASE(D,
    TH_F2,  TH_F2,  TH_FS2, TH_FS2, TH_G2,  TH_G2,  TH_C3,  TH_C2),
  TH_BASS, TH_VOLUME(4), TH_TICKS(48),
  TH_PLAY(A), TH_PLAY(A), TH_PLAY(B), TH_PLAY(C), TH_PLAY(D), TH_PLAY(A), TH_PLAY(C), TH_KEY(1),
  TH_PLAY(D), TH_PLAY(A), TH_KEY(0), TH_PLAY(B), TH_LOOP};

/* A boss: octaves in E, a semitone higher each time round. */
static const th_note boss_riff[] = {
  TH_PHRASE(A,
    TH_E3,  TH_E3,  TH_E4,  TH_E3,  TH_F3,  TH_F3,  TH_F4,  TH_F3,
    TH_E3,  TH_E3,  TH_E4,  TH_E3,  TH_AS3, TH_A3,  TH_G3,  TH_F3,
    TH_E3,  TH_E3,  TH_E4,  TH_E3,  TH_F3,  TH_F3,  TH_F4,  TH_F3,
    TH_G3,  TH_G4,  TH_F3,  TH_F4,  TH_E3,  TH_E4,  REST,   REST),
  TH_PHRASE(B,
    TH_B4,  HOLD,   HOLD,   HOLD,   TH_C5,  HOLD,   TH_B4,  TH_A4,
    TH_AS4, HOLD,   HOLD,   HOLD,   TH_G4,  HOLD,   TH_E4,  HOLD,
    TH_A4,  HOLD,   HOLD,   HOLD,   TH_AS4, HOLD,   TH_A4,  TH_G4,
    TH_F4,  HOLD,   TH_G4,  TH_F4,  TH_E4,  HOLD,   REST,   REST),
  TH_PHRASE(C,
    TH_E5,  REST,   TH_E5,  REST,   TH_F5,  TH_E5,  REST,   TH_B4,
    TH_C5,  REST,   TH_C5,  REST,   TH_D5,  TH_C5,  REST,   TH_G4,
    TH_A4,  REST,   TH_A4,  REST,   TH_AS4, TH_A4,  REST,   TH_F4,
    TH_B4,  TH_B4,  REST,   TH_B4,  TH_DS5, HOLD,   TH_F5,  HOLD),
  TH_VOLUME(3), TH_TICKS(8),
  TH_SQUARE, TH_PLAY(A), TH_PLAY(A), TH_PLAY(B), TH_PLAY(C), TH_PULSE, TH_KEY(1), TH_PLAY(A),
  TH_PLAY(B), TH_PLAY(B), TH_PLAY(C), TH_SQUARE, TH_KEY(2), TH_PLAY(A), TH_PLAY(A), TH_PLAY(B),
  TH_PLAY(C), TH_PULSE, TH_KEY(3), TH_PLAY(B), TH_PLAY(C), TH_PLAY(C), TH_KEY(0), TH_PLAY(A), TH_LOOP};
static const th_note boss_bass[] = {
  TH_PHRASE(A,
    TH_E2,  TH_F2,  TH_E2,  TH_AS2, TH_E2,  TH_F2,  TH_G2,  TH_E2),
  TH_PHRASE(B,
    TH_E2,  TH_E2,  TH_G2,  TH_G2,  TH_F2,  TH_F2,  TH_F2,  TH_E2),
  TH_PHRASE(C,
    TH_E2,  TH_E2,  TH_C2,  TH_C2,  TH_F2,  TH_F2,  TH_B2,  TH_B2),
  TH_BASS, TH_VOLUME(4), TH_TICKS(32),
  TH_PLAY(A), TH_PLAY(A), TH_PLAY(B), TH_PLAY(C), TH_KEY(1), TH_PLAY(A), TH_PLAY(B), TH_PLAY(B),
  TH_PLAY(C), TH_KEY(2), TH_PLAY(A), TH_PLAY(A), TH_PLAY(B), TH_PLAY(C), TH_KEY(3), TH_PLAY(B),
  TH_PLAY(C), TH_PLAY(C), TH_KEY(0), TH_PLAY(A), TH_LOOP};

static const th_note boss_hammers[] = {
  TH_DRUM, TH_VOLUME(4), TH_TICKS(8), TH_C2, TH_C7, TH_G4, TH_C2, TH_C2, TH_C7, TH_G4, TH_G4, TH_LOOP};

static const th_note cleared_call[] = {
  TH_SQUARE, TH_TICKS(8), REST, REST, TH_D4, TH_A4, TH_G4, TH_C5, TH_A4, HOLD, TH_D5, HOLD, HOLD, HOLD, TH_END};
static const th_note cleared_bass[] = {TH_BASS, TH_TICKS(16), REST, TH_D3, TH_C3, TH_A2, TH_D3, HOLD, TH_END};
// clang-format on

const th_tune ray_map_tunes[RAY_MAPS] = {
    {{foundry_riff, foundry_bass, hammers}},
    {{cold_riff, cold_bass, hammers}},
    {{vats_riff, vats_bass, hammers}},
};
const th_tune ray_title_tune = {{title_riff, title_bass, hammers}};
const th_tune ray_boss_tune = {{boss_riff, boss_bass, boss_hammers}};
const th_tune ray_cleared_tune = {{cleared_call, cleared_bass}};
