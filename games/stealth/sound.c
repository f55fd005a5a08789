/* The music bed, the heartbeat and the effects. Low notes are TH_BASS from E3 up, so that their
 * second harmonic is above the 300 Hz where the speaker begins. Only the alarm has volume 8. */
#include "stealth.h"

// clang-format off
#define PROWL(root, second, third) \
  root, TH_REST, TH_REST, root, TH_REST, TH_REST, second, TH_REST, \
  root, TH_REST, TH_REST, root, TH_REST, third, second, TH_REST

static const th_note bass[] = {
    TH_BASS, TH_VOLUME(3), TH_TICKS(10),
    PROWL(TH_FS3, TH_A3, TH_B3), PROWL(TH_FS3, TH_G3, TH_CS4),
    PROWL(TH_E3, TH_G3, TH_B3), PROWL(TH_G3, TH_GS3, TH_CS4), TH_LOOP};
static const th_note melody[] = {
    TH_BELL, TH_VOLUME(2), TH_TICKS(20),
    TH_REST, TH_REST, TH_CS5, TH_TIE, TH_TIE, TH_A4, TH_C5, TH_TIE,
    TH_CS5, TH_TIE, TH_TIE, TH_TIE, TH_REST, TH_REST, TH_G5, TH_FS5,
    TH_TIE, TH_TIE, TH_B4, TH_TIE, TH_TIE, TH_G4, TH_AS4, TH_TIE,
    TH_B4, TH_TIE, TH_TIE, TH_D5, TH_CS5, TH_TIE, TH_TIE, TH_TIE,
    TH_REST, TH_REST, TH_FS5, TH_TIE, TH_A5, TH_TIE, TH_GS5, TH_E5,
    TH_FS5, TH_TIE, TH_TIE, TH_TIE, TH_REST, TH_CS5, TH_D5, TH_TIE,
    TH_TIE, TH_TIE, TH_E5, TH_TIE, TH_G5, TH_FS5, TH_TIE, TH_B4,
    TH_D5, TH_TIE, TH_TIE, TH_TIE, TH_F5, TH_TIE, TH_TIE, TH_TIE, TH_LOOP};
static const th_note brushes[] = {
    TH_DRUM, TH_VOLUME(1), TH_TICKS(10),
    TH_REST, TH_REST, TH_A7, TH_REST, TH_D6, TH_REST, TH_A7, TH_A7,
    TH_REST, TH_REST, TH_A7, TH_REST, TH_D6, TH_REST, TH_REST, TH_A7, TH_LOOP};
const th_tune stealth_tune = {{melody, bass, brushes}};

static const th_note title_melody[] = {
    TH_PLUCK, TH_VOLUME(4), TH_TICKS(10),
    TH_FS4, TH_REST, TH_A4, TH_REST, TH_C5, TH_CS5, TH_TIE, TH_TIE,
    TH_REST, TH_REST, TH_E5, TH_CS5, TH_C5, TH_B4, TH_A4, TH_REST,
    TH_FS4, TH_REST, TH_A4, TH_REST, TH_C5, TH_CS5, TH_TIE, TH_FS5,
    TH_G5, TH_TIE, TH_TIE, TH_FS5, TH_CS5, TH_TIE, TH_REST, TH_REST,
    TH_FLUTE, TH_B4, TH_TIE, TH_TIE, TH_E5, TH_G5, TH_TIE, TH_TIE, TH_FS5,
    TH_E5, TH_TIE, TH_D5, TH_TIE, TH_B4, TH_TIE, TH_TIE, TH_TIE,
    TH_D5, TH_TIE, TH_TIE, TH_G5, TH_B5, TH_TIE, TH_A5, TH_G5,
    TH_BELL, TH_GS5, TH_TIE, TH_F5, TH_TIE, TH_CS5, TH_TIE, TH_TIE, TH_TIE, TH_LOOP};
const th_tune stealth_title_tune = {{title_melody, bass, brushes}};

#define HEARTBEAT(volume, lub, dub, gap) (const th_note[]){ \
    TH_BASS, TH_VOLUME(volume), TH_SLIDE_DOWN, TH_TICKS(4), lub, TH_TICKS(gap), TH_REST, \
    TH_VOLUME((volume) - 1), TH_TICKS(3), dub, TH_END}
const th_note *const stealth_heartbeats[HEARTBEATS] = {
    HEARTBEAT(4, TH_G3, TH_FS3, 7), HEARTBEAT(5, TH_A3, TH_G3, 6),
    HEARTBEAT(6, TH_B3, TH_A3, 4), HEARTBEAT(6, TH_D4, TH_C4, 3)};

const th_note stealth_alarm[] = {
    TH_SQUARE, TH_VOLUME(8), TH_TICKS(5), TH_C6, TH_FS6, TH_C6, TH_FS6, TH_C6, TH_TICKS(9), TH_FS6,
    TH_END};
const th_note stealth_footstep[] = {TH_DRUM, TH_VOLUME(4), TH_TICKS(3), TH_A4, TH_END};
const th_note stealth_throw[] = {TH_FLUTE, TH_VOLUME(3), TH_SLIDE_UP, TH_TICKS(12), TH_E5, TH_END};
const th_note stealth_bang[] = {
    TH_VOLUME(6), TH_DRUM, TH_TICKS(2), TH_C6, TH_BELL, TH_VOLUME(5), TH_TICKS(8), TH_CS6,
    TH_VOLUME(3), TH_CS6, TH_VOLUME(2), TH_CS6, TH_VOLUME(1), TH_CS6, TH_END};
const th_note stealth_empty[] = {TH_PULSE, TH_VOLUME(3), TH_TICKS(3), TH_G4, TH_CS4, TH_END};
const th_note stealth_puzzled[] = {
    TH_FLUTE, TH_VOLUME(4), TH_TICKS(5), TH_FS4, TH_SLIDE_UP, TH_TICKS(7), TH_G4, TH_END};
const th_note stealth_freed[] = {
    TH_BELL, TH_TICKS(4), TH_FS5, TH_CS6, TH_TICKS(16), TH_FS6, TH_END};
const th_note stealth_opened[] = {
    TH_BELL, TH_TICKS(4), TH_FS5, TH_CS6, TH_FS6, TH_REST, TH_GS5, TH_DS6, TH_GS6, TH_REST,
    TH_TICKS(22), TH_AS6, TH_END};
const th_note stealth_caught[] = {
    TH_PULSE, TH_VOLUME(5), TH_TICKS(8), TH_C5, TH_B4, TH_SLIDE_DOWN, TH_TICKS(16), TH_AS4, TH_END};
const th_note stealth_cleared[] = {
    TH_PLUCK, TH_VOLUME(6), TH_TICKS(6), TH_FS4, TH_CS5, TH_FS5, TH_GS5, TH_REST, TH_CS5, TH_GS5,
    TH_BELL, TH_TICKS(36), TH_AS5, TH_END};
const th_note stealth_click[] = {TH_PLUCK, TH_VOLUME(4), TH_TICKS(3), TH_CS6, TH_END};
// clang-format on
