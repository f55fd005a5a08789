/* Skythread's effects, its theme and its title tune. */
#include "skythread.h"

// clang-format off
#define CHIME(low, high) (const th_note[]){TH_BELL, TH_VOLUME(6), TH_TICKS(4), low, TH_TICKS(14), high, TH_END}
const th_note *const sky_ring_sounds[SKY_COMBO_MAX] = {
    CHIME(TH_D5, TH_G5), CHIME(TH_E5, TH_A5), CHIME(TH_G5, TH_B5), CHIME(TH_A5, TH_D6), CHIME(TH_B5, TH_E6)};
const th_note sky_perfect_sound[] = {TH_BELL, TH_TICKS(3), TH_G5, TH_B5, TH_D6, TH_G6, TH_B6, TH_TICKS(14), TH_D7, TH_END};
const th_note sky_miss_sound[] = {TH_PULSE, TH_TICKS(7), TH_DS4, TH_TICKS(14), TH_A3, TH_END};
const th_note sky_bump_sound[] = {TH_DRUM, TH_VOLUME(7), TH_TICKS(4), TH_C2, TH_NOISE, TH_TICKS(16), TH_E3, TH_END};
const th_note sky_splash_sound[] = {TH_NOISE, TH_VOLUME(6), TH_TICKS(5), TH_A4, TH_TICKS(22), TH_E6, TH_END};
const th_note sky_boost_sound[] = {TH_NOISE, TH_VOLUME(4), TH_SLIDE_UP, TH_TICKS(26), TH_C4, TH_END};
const th_note sky_brake_sound[] = {TH_NOISE, TH_VOLUME(3), TH_SLIDE_DOWN, TH_TICKS(12), TH_G5, TH_END};
const th_note sky_hurry_sound[] = {TH_PLUCK, TH_VOLUME(6), TH_TICKS(4), TH_A6, TH_END};
const th_note sky_hour_sound[] = {TH_FLUTE, TH_TICKS(6), TH_D5, TH_G5, TH_A5, TH_TICKS(20), TH_D6, TH_END};
const th_note sky_over_sound[] = {TH_FLUTE, TH_VOLUME(6), TH_TICKS(12), TH_D6, TH_B5, TH_G5, TH_E5, TH_TICKS(40), TH_D5, TH_END};

/* A section is eight bars of three-four. The theme plays on through the changes of sky, which come
 * too often for a tune to start again at each. */
#define HOLD TH_TIE
#define OFF TH_REST
enum { SOARING, THERMAL, GOLDEN, STARLIT, HOMEWARD };
#define FORM TH_KEY(0), TH_PLAY(SOARING), TH_PLAY(THERMAL), TH_PLAY(SOARING), TH_PLAY(GOLDEN), \
             TH_PLAY(STARLIT), TH_PLAY(HOMEWARD), TH_PLAY(THERMAL), TH_KEY(2), TH_PLAY(SOARING), \
             TH_PLAY(HOMEWARD), TH_LOOP
static const th_note melody[] = {
    TH_VOLUME(4),
    TH_PHRASE(SOARING, TH_FLUTE, TH_TICKS(11),
        TH_D5, HOLD, TH_G5, TH_A5, TH_B5, HOLD,   TH_CS6, HOLD, HOLD, TH_A5, TH_E5, HOLD,
        TH_FS5, HOLD, TH_B5, TH_CS6, TH_D6, HOLD,   TH_E6, HOLD, HOLD, HOLD, TH_D6, TH_B5,
        TH_C6, HOLD, TH_G5, HOLD, TH_E6, TH_D6,   TH_B5, HOLD, HOLD, TH_G5, TH_D5, HOLD,
        TH_E5, TH_G5, TH_C6, HOLD, TH_B5, TH_G5,   TH_A5, HOLD, HOLD, HOLD, HOLD, OFF),
    TH_PHRASE(THERMAL, TH_PULSE, TH_TICKS(11),
        TH_E5, TH_G5, TH_B5, HOLD, TH_G5, TH_B5,   TH_E6, HOLD, HOLD, TH_C6, TH_G5, HOLD,
        TH_D5, TH_G5, TH_B5, HOLD, TH_G5, TH_B5,   TH_D6, HOLD, HOLD, TH_A5, TH_FS5, HOLD,
        TH_G5, TH_B5, TH_E6, HOLD, TH_B5, TH_E6,   TH_G6, HOLD, HOLD, TH_E6, TH_C6, HOLD,
        TH_A5, TH_CS6, TH_E6, HOLD, TH_G6, TH_E6,   TH_FS6, HOLD, HOLD, HOLD, TH_D6, OFF),
    TH_PHRASE(GOLDEN, TH_FLUTE, TH_TICKS(13),
        TH_B5, HOLD, HOLD, TH_G5, TH_E5, TH_G5,   TH_A5, HOLD, TH_FS5, HOLD, TH_D5, HOLD,
        TH_FS5, HOLD, HOLD, TH_A5, TH_D6, TH_A5,   TH_B5, HOLD, HOLD, HOLD, OFF, TH_G5,
        TH_C6, HOLD, TH_B5, TH_A5, TH_E5, HOLD,   TH_DS5, HOLD, TH_G5, HOLD, TH_A5, HOLD,
        TH_B5, HOLD, TH_D5, HOLD, TH_A5, TH_B5,   TH_G5, HOLD, HOLD, HOLD, HOLD, OFF),
    TH_PHRASE(STARLIT, TH_BELL, TH_TICKS(14),
        TH_B5, HOLD, TH_FS6, HOLD, TH_G6, HOLD,   TH_E6, HOLD, HOLD, HOLD, TH_B5, HOLD,
        TH_C6, HOLD, TH_B5, HOLD, TH_E5, HOLD,   TH_FS5, HOLD, HOLD, HOLD, HOLD, HOLD,
        TH_G5, HOLD, TH_B5, HOLD, TH_FS6, HOLD,   TH_D6, HOLD, HOLD, HOLD, TH_A5, HOLD,
        TH_G5, HOLD, TH_C6, HOLD, TH_A5, HOLD,   TH_B5, HOLD, HOLD, HOLD, OFF, OFF),
    TH_PHRASE(HOMEWARD, TH_FLUTE, TH_TICKS(12),
        TH_G5, HOLD, HOLD, TH_E5, TH_G5, TH_C6,   TH_A5, HOLD, HOLD, TH_FS5, TH_A5, TH_D6,
        TH_B5, HOLD, TH_D6, HOLD, TH_G6, HOLD,   TH_E6, HOLD, HOLD, TH_B5, TH_G5, HOLD,
        TH_A5, TH_B5, TH_C6, HOLD, TH_E6, HOLD,   TH_D6, HOLD, TH_B5, HOLD, TH_G5, HOLD,
        TH_E5, HOLD, TH_G5, HOLD, TH_C6, TH_B5,   TH_A5, HOLD, TH_FS5, HOLD, TH_D5, OFF),
    FORM};
#define BROKEN(root, fifth, third) root, fifth, third, fifth, third, fifth
static const th_note chords[] = {
    TH_VOLUME(2),
    TH_PHRASE(SOARING, TH_PLUCK, TH_TICKS(11),
        BROKEN(TH_G3, TH_D4, TH_B4), BROKEN(TH_A3, TH_E4, TH_CS5), BROKEN(TH_B3, TH_FS4, TH_D5), BROKEN(TH_E3, TH_B3, TH_G4),
        BROKEN(TH_C4, TH_G4, TH_E5), BROKEN(TH_G3, TH_D4, TH_B4), BROKEN(TH_A3, TH_E4, TH_C5), BROKEN(TH_D3, TH_A3, TH_FS4)),
    TH_PHRASE(THERMAL, TH_PLUCK, TH_TICKS(11),
        BROKEN(TH_E3, TH_B3, TH_G4), BROKEN(TH_C4, TH_G4, TH_E5), BROKEN(TH_G3, TH_D4, TH_B4), BROKEN(TH_D3, TH_A3, TH_FS4),
        BROKEN(TH_E3, TH_B3, TH_G4), BROKEN(TH_C4, TH_G4, TH_E5), BROKEN(TH_A3, TH_E4, TH_CS5), BROKEN(TH_D3, TH_A3, TH_FS4)),
    TH_PHRASE(GOLDEN, TH_PLUCK, TH_TICKS(13),
        BROKEN(TH_C4, TH_G4, TH_E5), BROKEN(TH_D4, TH_A4, TH_FS4), BROKEN(TH_B3, TH_FS4, TH_D5), BROKEN(TH_E3, TH_B3, TH_G4),
        BROKEN(TH_A3, TH_E4, TH_C5), BROKEN(TH_C4, TH_G4, TH_DS4), BROKEN(TH_G3, TH_D4, TH_B4), BROKEN(TH_G3, TH_D4, TH_A4)),
    TH_PHRASE(STARLIT, TH_FLUTE, TH_TICKS(14),
        BROKEN(TH_E3, TH_B3, TH_G4), BROKEN(TH_C4, TH_G4, TH_E4), BROKEN(TH_A3, TH_E4, TH_C5), BROKEN(TH_B3, TH_FS4, TH_D4),
        BROKEN(TH_E3, TH_B3, TH_G4), BROKEN(TH_D4, TH_A4, TH_FS4), BROKEN(TH_C4, TH_G4, TH_E4), BROKEN(TH_B3, TH_FS4, TH_DS4)),
    TH_PHRASE(HOMEWARD, TH_PLUCK, TH_TICKS(12),
        BROKEN(TH_C4, TH_G4, TH_E5), BROKEN(TH_D3, TH_A3, TH_FS4), BROKEN(TH_G3, TH_D4, TH_B4), BROKEN(TH_E3, TH_B3, TH_G4),
        BROKEN(TH_A3, TH_E4, TH_C5), BROKEN(TH_G3, TH_D4, TH_B4), BROKEN(TH_C4, TH_G4, TH_E5), BROKEN(TH_D3, TH_A3, TH_FS4)),
    FORM};
static const th_note bass[] = {
    TH_BASS, TH_VOLUME(3),
    TH_PHRASE(SOARING, TH_TICKS(66), TH_G2, TH_G2, TH_B2, TH_E2, TH_C3, TH_B2, TH_A2, TH_D3),
    TH_PHRASE(THERMAL, TH_TICKS(66), TH_E2, TH_C3, TH_G2, TH_D3, TH_E2, TH_C3, TH_A2, TH_D3),
    TH_PHRASE(GOLDEN, TH_TICKS(78), TH_C3, TH_C3, TH_B2, TH_E2, TH_A2, TH_C3, TH_D3, TH_G2),
    TH_PHRASE(STARLIT, TH_TICKS(84), TH_E2, TH_C3, TH_A2, TH_B2, TH_E2, TH_D3, TH_C3, TH_B2),
    TH_PHRASE(HOMEWARD, TH_TICKS(72), TH_C3, TH_D3, TH_G2, TH_E2, TH_A2, TH_B2, TH_C3, TH_D3),
    FORM};
const th_tune sky_theme = {{melody, chords, bass}};

static const th_note title_melody[] = {
    TH_BELL, TH_VOLUME(4), TH_TICKS(15),
    TH_G5, HOLD, HOLD, TH_D6, HOLD, TH_B5,   TH_C6, HOLD, HOLD, HOLD, TH_G5, HOLD,
    TH_E5, HOLD, TH_G5, HOLD, TH_B5, HOLD,   TH_A5, HOLD, HOLD, HOLD, HOLD, OFF,
    TH_B5, HOLD, HOLD, TH_G6, HOLD, TH_D6,   TH_E6, HOLD, HOLD, HOLD, TH_C6, HOLD,
    TH_C6, HOLD, TH_B5, HOLD, TH_A5, HOLD,   TH_FS5, HOLD, TH_A5, HOLD, HOLD, OFF,
    TH_LOOP};
static const th_note title_chords[] = {
    TH_PLUCK, TH_VOLUME(2), TH_TICKS(15),
    BROKEN(TH_G3, TH_D4, TH_B4), BROKEN(TH_C4, TH_G4, TH_E5), BROKEN(TH_E3, TH_B3, TH_G4), BROKEN(TH_D3, TH_A3, TH_FS4),
    BROKEN(TH_G3, TH_D4, TH_B4), BROKEN(TH_C4, TH_G4, TH_E5), BROKEN(TH_A3, TH_E4, TH_C5), BROKEN(TH_D3, TH_A3, TH_FS4),
    TH_LOOP};
const th_tune sky_title_tune = {{title_melody, title_chords}};
// clang-format on
