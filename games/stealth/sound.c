/* The music bed, the heartbeat and the effects. Low notes are TH_BASS from E3 up, so that their
 * second harmonic is above the 300 Hz where the speaker begins. Only the alarm has volume 8. */
#include "stealth.h"

// clang-format off
#define PROWL(root, second, third) \
  root, TH_REST, TH_REST, root, TH_REST, TH_REST, second, TH_REST, \
  root, TH_REST, TH_REST, root, TH_REST, third, second, TH_REST

/* The theme is seven sections of 640 ticks, 75 seconds in all: the prowl on tiptoe, the call, its answer,
 * a still bridge, the call a third higher over a walking bass, a climb, and the answer again. */
enum { ROUND, CALL, ANSWER, STEPS, SPARSE, BUSY };

#define PROWLING TH_PHRASE(ROUND, TH_TICKS(10), \
  PROWL(TH_FS3, TH_A3, TH_B3), PROWL(TH_FS3, TH_G3, TH_CS4), \
  PROWL(TH_E3, TH_G3, TH_B3), PROWL(TH_G3, TH_GS3, TH_CS4))
#define BRUSHING TH_PHRASE(STEPS, \
  TH_REST, TH_REST, TH_A7, TH_REST, TH_D6, TH_REST, TH_A7, TH_A7, \
  TH_REST, TH_REST, TH_A7, TH_REST, TH_D6, TH_REST, TH_REST, TH_A7)

static const th_note melody[] = {
    TH_PHRASE(CALL,
      TH_REST, TH_REST, TH_CS5, TH_TIE, TH_TIE, TH_A4, TH_C5, TH_TIE,
      TH_CS5, TH_TIE, TH_TIE, TH_TIE, TH_REST, TH_REST, TH_G5, TH_FS5,
      TH_TIE, TH_TIE, TH_B4, TH_TIE, TH_TIE, TH_G4, TH_AS4, TH_TIE,
      TH_B4, TH_TIE, TH_TIE, TH_D5, TH_CS5, TH_TIE, TH_TIE, TH_TIE),
    TH_PHRASE(ANSWER,
      TH_REST, TH_REST, TH_FS5, TH_TIE, TH_A5, TH_TIE, TH_GS5, TH_E5,
      TH_FS5, TH_TIE, TH_TIE, TH_TIE, TH_REST, TH_CS5, TH_D5, TH_TIE,
      TH_TIE, TH_TIE, TH_E5, TH_TIE, TH_G5, TH_FS5, TH_TIE, TH_B4,
      TH_D5, TH_TIE, TH_TIE, TH_TIE, TH_F5, TH_TIE, TH_TIE, TH_TIE),
    TH_PLUCK, TH_VOLUME(2), TH_TICKS(20),
    TH_REPEAT(2, TH_REPEAT(6, TH_REST), TH_CS5, TH_C5, TH_REPEAT(6, TH_REST), TH_G4, TH_FS4),
    TH_BELL, TH_PLAY(CALL), TH_PLAY(ANSWER),
    TH_FLUTE, TH_TICKS(40),
    TH_D5, TH_TIE, TH_FS5, TH_E5, TH_D5, TH_TIE, TH_B4, TH_TIE,
    TH_E5, TH_TIE, TH_G5, TH_FS5, TH_F5, TH_TIE, TH_GS4, TH_REST,
    TH_BELL, TH_TICKS(20), TH_KEY(3), TH_PLAY(CALL), TH_KEY(0),
    TH_PLUCK, TH_TICKS(10),
    TH_REPEAT(2, TH_B4, TH_REST, TH_D5, TH_REST, TH_FS5, TH_REST, TH_D5, TH_REST),
    TH_REPEAT(2, TH_C5, TH_REST, TH_DS5, TH_REST, TH_FS5, TH_REST, TH_DS5, TH_REST),
    TH_REPEAT(2, TH_CS5, TH_REST, TH_FS5, TH_REST, TH_A5, TH_REST, TH_FS5, TH_GS5),
    TH_CS5, TH_F5, TH_GS5, TH_B5, TH_D6, TH_B5, TH_GS5, TH_F5, TH_CS6, TH_REPEAT(7, TH_REST),
    TH_FLUTE, TH_TICKS(20), TH_PLAY(ANSWER), TH_LOOP};
static const th_note bass[] = {
    PROWLING, TH_BASS, TH_VOLUME(3),
    TH_KEY(12), TH_PLAY(ROUND), TH_KEY(0), TH_REPEAT(2, TH_PLAY(ROUND)),
    TH_TICKS(80), TH_B3, TH_FS3, TH_G3, TH_D4, TH_E3, TH_B3, TH_CS4, TH_GS3,
    TH_TICKS(20), TH_KEY(3),
    TH_FS3, TH_REST, TH_A3, TH_REST, TH_CS4, TH_REST, TH_A3, TH_G3,
    TH_FS3, TH_REST, TH_CS4, TH_REST, TH_B3, TH_REST, TH_G3, TH_FS3,
    TH_E3, TH_REST, TH_G3, TH_REST, TH_B3, TH_REST, TH_G3, TH_FS3,
    TH_G3, TH_REST, TH_B3, TH_REST, TH_CS4, TH_REST, TH_GS3, TH_REST, TH_KEY(0),
    TH_TICKS(10), TH_REPEAT(8, TH_B3, TH_REST), TH_REPEAT(8, TH_C4, TH_REST),
    TH_REPEAT(12, TH_CS4, TH_REST), TH_GS3, TH_REPEAT(7, TH_REST),
    TH_PLAY(ROUND), TH_LOOP};
static const th_note brushes[] = {
    BRUSHING,
    TH_PHRASE(SPARSE, TH_REPEAT(8, TH_REPEAT(4, TH_REST), TH_A7, TH_REPEAT(3, TH_REST))),
    TH_PHRASE(BUSY, TH_REPEAT(8, TH_A4, TH_A7, TH_A7, TH_REST, TH_D6, TH_A7, TH_REST, TH_A7)),
    TH_DRUM, TH_VOLUME(1), TH_TICKS(10),
    TH_PLAY(SPARSE), TH_REPEAT(8, TH_PLAY(STEPS)), TH_PLAY(SPARSE),
    TH_REPEAT(2, TH_PLAY(BUSY)), TH_REPEAT(4, TH_PLAY(STEPS)), TH_LOOP};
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
static const th_note title_bass[] = {PROWLING, TH_BASS, TH_VOLUME(4), TH_PLAY(ROUND), TH_LOOP};
static const th_note title_brushes[] = {
    BRUSHING, TH_DRUM, TH_VOLUME(2), TH_TICKS(10), TH_PLAY(STEPS), TH_LOOP};
const th_tune stealth_title_tune = {{title_melody, title_bass, title_brushes}};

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
