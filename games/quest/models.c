/* The monsters, the hero in battle and the scenery, as parts from back to front. */
#include "sculpt.h"

#define BALL(ramp, ...)                                                                            \
  PART_BALL, INK_##ramp, { __VA_ARGS__ }
#define LIMB(ramp, ...)                                                                            \
  PART_LIMB, INK_##ramp, { __VA_ARGS__ }
#define SPOT(ink, ...)                                                                             \
  PART_SPOT, ink, { __VA_ARGS__ }
#define SHEET(ink, ...)                                                                            \
  PART_SHEET, ink, { __VA_ARGS__ }
#define MODEL(parts, stretch)                                                                      \
  { parts, TH_COUNT(parts), stretch }
enum { PAIR = PART_PAIR, EDGE = PART_EDGE, ROUGH = PART_ROUGH, DIM = PART_DIM };

// clang-format off
static const quest_part slime[] = {
  {BALL(WATER, 0, 4, 27, 5)}, {BALL(WATER, 30, 2, 3, 2), PAIR},
  {LIMB(LEAF, 0, 30, 1, 1, 40, 1)},
  {LIMB(LEAF, 1, 40, 1, 8, 42, 3), 0, 0, 1}, {LIMB(LEAF, 0, 39, 1, -5, 42, 2), 0, 0, 1},
  {BALL(WATER, 0, 16, 22, 18)},
  {SPOT('+', -12, 27, 3, 2)}, {SPOT('t', -17, 21, 1, 2)},
  {BALL(GOLD, 13, 8, 4, 4), DIM}, {SPOT('G', 13, 8, 1, 2)},
  {SPOT('#', -11, 17, 3, 4)}, {SPOT('#', 5, 17, 3, 4)},
  {SPOT('+', -12, 19, 1, 1)}, {SPOT('+', 4, 19, 1, 1)},
  {SPOT('E', -16, 11, 3, 1)}, {SPOT('E', 9, 12, 3, 1)},
  {SPOT('p', -3, 10, 4, 3)}, {SPOT('D', -3, 8, 2, 1)}, {SPOT('r', -3, 13, 5, 2)},
};

static const quest_part puffcap[] = {
  {BALL(EARTH, 8, 3, 7, 4), PAIR},
  {LIMB(CREAM, 11, 19, 3, 20, 13, 3), PAIR, 0, 2},
  {LIMB(CREAM, 0, 15, 13, 0, 28, 10), EDGE},
  {SPOT('U', 0, 30, 25, 5)}, {SPOT('V', 0, 28, 10, 2)},
  {BALL(RED, 0, 41, 22, 13)}, {BALL(RED, 0, 36, 29, 7)}, {SPOT('C', 2, 41, 19, 5)},
  {SPOT('D', -8, 43, 11, 5)},
  {SPOT('Y', -12, 46, 5, 3)}, {SPOT('Y', 5, 49, 4, 2)}, {SPOT('X', 16, 40, 4, 3)},
  {SPOT('Y', -22, 37, 3, 2)}, {SPOT('Y', -1, 37, 5, 3)}, {SPOT('W', 23, 34, 2, 1)},
  {SPOT('#', 5, 19, 2, 3), PAIR}, {SPOT('+', 4, 20, 1, 1)}, {SPOT('+', -6, 20, 1, 1)},
  {SHEET('k', 2, 22, 9, 26, 9, 24), PAIR}, {SPOT('E', 9, 14, 2, 1), PAIR},
  {SPOT('k', 0, 11, 4, 2)}, {SPOT('W', 0, 9, 3, 1)},
  {BALL(GOLD, 31, 46, 2, 2), PAIR, 0, 2}, {BALL(GOLD, 24, 52, 1, 1), PAIR, 1, 1},
};

static const quest_part tusker[] = {
  {LIMB(EARTH, 27, 26, 1, 32, 32, 2), DIM, 0, 1},
  {LIMB(EARTH, 14, 14, 5, 13, 3, 3), DIM}, {LIMB(EARTH, -12, 14, 5, -14, 3, 3), DIM, -1, 2},
  {SHEET('k', -10, 36, -2, 50, 4, 36)}, {SHEET('k', -2, 36, 8, 49, 12, 34)},
  {SHEET('k', 7, 36, 18, 45, 19, 30)}, {SHEET('k', 15, 32, 26, 38, 25, 24)},
  {BALL(EARTH, 7, 23, 23, 16), ROUGH | DIM},
  {LIMB(EARTH, 22, 16, 7, 24, 4, 3), DIM}, {BALL(STONE, 23, 2, 4, 3), DIM},
  {LIMB(EARTH, 2, 15, 7, 1, 4, 4), DIM}, {BALL(STONE, 0, 2, 5, 3), DIM},
  {LIMB(EARTH, -20, 33, 4, -26, 42, 1), DIM, 0, -1},
  {BALL(EARTH, -11, 23, 15, 14), ROUGH | EDGE | DIM},
  {LIMB(EARTH, -2, 33, 4, 3, 42, 1), EDGE, 1, 0}, {LIMB(RED, -2, 33, 2, 1, 38, 0), 0, 1, 0},
  {LIMB(CREAM, -26, 13, 3, -32, 17, 2)}, {LIMB(CREAM, -32, 17, 2, -32, 27, 0)},
  {LIMB(EARTH, -14, 19, 8, -20, 16, 7), DIM},
  {SPOT('B', -22, 16, 7, 6)}, {SPOT('E', -22, 17, 6, 5)},
  {SPOT('A', -25, 17, 1, 2)}, {SPOT('A', -20, 17, 1, 2)},
  {LIMB(CREAM, -12, 12, 3, -6, 15, 2), EDGE}, {LIMB(CREAM, -6, 15, 2, -4, 25, 0)},
  {SPOT('J', -10, 27, 3, 2)}, {SPOT('C', -11, 27, 1, 2)},
  {SPOT('J', -21, 27, 2, 2)}, {SPOT('C', -21, 27, 1, 1)},
  {SHEET('#', -15, 27, -5, 32, -6, 29)}, {SHEET('#', -18, 27, -24, 32, -24, 29)},
};

static const quest_part bat[] = {
  {SHEET('B', 7, 32, 21, 50, 34, 34), PAIR, 0, -5},
  {SHEET('C', 7, 32, 21, 50, 24, 28), PAIR, 0, -5},
  {SHEET('B', 7, 24, 21, 50, 15, 27), PAIR, 0, -5},
  {LIMB(PURPLE, 7, 33, 2, 21, 50, 2), PAIR, 0, -5},
  {SHEET('M', 7, 34, 21, 51, 20, 47), PAIR, 0, -5},
  {LIMB(GOLD, 4, 20, 1, 6, 14, 1), PAIR, 0, 1},
  {BALL(PURPLE, 0, 27, 9, 10), ROUGH, 0, 1}, {BALL(CREAM, 0, 25, 5, 6), ROUGH | DIM, 0, 1},
  {LIMB(PURPLE, 7, 45, 5, 11, 57, 1), PAIR, 0, 1}, {LIMB(RED, 7, 46, 2, 10, 54, 0), PAIR, 0, 1},
  {BALL(PURPLE, 0, 39, 12, 9), EDGE, 0, 1},
  {SPOT('I', 5, 41, 3, 3), PAIR, 0, 1}, {SPOT('#', 4, 41, 1, 2), PAIR, 0, 1},
  {SPOT('E', 0, 38, 2, 1), 0, 0, 1}, {SPOT('K', 0, 34, 5, 2), 0, 0, 1},
  {SPOT('+', 3, 33, 1, 2), PAIR, 0, 1},
};

static const quest_part golem[] = {
  {LIMB(STONE, 9, 16, 6, 11, 6, 6), PAIR | ROUGH | DIM}, {BALL(STONE, 12, 3, 9, 4), PAIR | EDGE},
  {LIMB(TEAL, 19, 44, 3, 23, 57, 0), PAIR}, {LIMB(TEAL, 23, 42, 3, 31, 51, 0), PAIR},
  {BALL(STONE, 0, 19, 13, 8), ROUGH | EDGE | DIM},
  {BALL(STONE, 0, 33, 19, 14), ROUGH | EDGE},
  {LIMB(STONE, 23, 36, 5, 27, 20, 5), PAIR | ROUGH | EDGE | DIM, 0, 1},
  {BALL(STONE, 21, 39, 9, 8), PAIR | ROUGH | EDGE},
  {BALL(STONE, 26, 15, 8, 9), PAIR | ROUGH | EDGE, 0, 1},
  {SPOT('u', 24, 10, 1, 3), PAIR, 0, 1}, {SPOT('u', 28, 10, 1, 3), PAIR, 0, 1},
  {BALL(STONE, 0, 46, 10, 8), EDGE},
  {BALL(LEAF, -2, 53, 8, 3), ROUGH}, {BALL(LEAF, -19, 45, 6, 2), ROUGH},
  {SPOT('u', 0, 46, 8, 2)}, {SPOT('I', 4, 46, 2, 1), PAIR}, {SPOT('v', 0, 41, 4, 1)},
  {SPOT('u', 0, 29, 6, 6)}, {BALL(GOLD, 0, 29, 4, 4)},
  {SHEET('u', 5, 31, 14, 34, 10, 30)}, {SHEET('u', -4, 26, -12, 23, -8, 27)},
};

static const quest_part wisp[] = {
  {LIMB(TEAL, 0, 24, 9, 7, 12, 4), DIM}, {LIMB(TEAL, 7, 12, 4, -1, 5, 0), DIM, 2, 0},
  {LIMB(TEAL, 10, 34, 7, 18, 51, 0), PAIR | DIM, -1, 2},
  {LIMB(TEAL, 0, 35, 13, 4, 59, 0), DIM, -3, 0},
  {LIMB(TEAL, 13, 27, 4, 23, 23, 2), PAIR | DIM, 0, 2},
  {BALL(TEAL, 0, 30, 16, 15)}, {LIMB(TEAL, -1, 37, 8, -4, 51, 0), 0, 2, 0},
  {SPOT('3', 0, 30, 12, 11)}, {SPOT('4', -1, 32, 9, 8)},
  {SPOT('0', 6, 32, 3, 5), PAIR}, {SPOT('O', 5, 31, 1, 2), PAIR},
  {SHEET('4', 0, 33, 9, 39, 0, 39), PAIR},
  {SPOT('0', 0, 23, 5, 2)}, {SPOT('4', 2, 24, 1, 1), PAIR},
  {BALL(PURPLE, 29, 36, 3, 4), 0, 0, -2}, {BALL(PURPLE, -29, 32, 3, 4), 0, 0, 2},
};

static const quest_part king[] = {
  {SHEET('A', 0, 30, 21, 53, 17, 30), PAIR}, {SHEET('B', 0, 30, 19, 49, 13, 32), PAIR},
  {SHEET('L', 14, 36, 31, 1, 0, 6), PAIR, 1, 1}, {SHEET('M', 14, 36, 24, 4, 14, 1), PAIR, 1, 0},
  {LIMB(PURPLE, 0, 6, 17, 0, 28, 12), DIM},
  {SHEET('K', 0, 32, 8, 0, -8, 0)}, {SHEET('H', 0, 32, 10, 0, 8, 0), PAIR},
  {SPOT('O', -2, 8, 1, 1), 0, 0, 1}, {SPOT('N', 2, 14, 1, 1), 0, 0, -1},
  {LIMB(PURPLE, 14, 31, 4, 24, 24, 5), PAIR | EDGE | DIM, 0, 1},
  {BALL(STONE, 28, 26, 3, 3), PAIR, 0, 1},
  {LIMB(STONE, 29, 28, 1, 33, 34, 0), PAIR, 0, 1}, {LIMB(STONE, 27, 28, 1, 28, 36, 0), PAIR, 0, 1},
  {LIMB(STONE, 26, 27, 1, 23, 34, 0), PAIR, 0, 1},
  {BALL(PURPLE, 13, 33, 7, 4), PAIR | EDGE},
  {BALL(PURPLE, 0, 42, 10, 10), EDGE}, {SPOT('#', 0, 40, 8, 7)},
  {SHEET('3', 1, 40, 7, 44, 6, 39), PAIR}, {SPOT('+', 4, 41, 1, 1), PAIR},
  {SHEET('1', 0, 34, 4, 37, -4, 37)},
  {SHEET('H', 5, 49, 12, 58, 10, 49), PAIR}, {SHEET('I', -4, 49, 0, 60, 4, 49)},
  {SHEET('I', 2, 49, 6, 57, 8, 49), PAIR}, {LIMB(GOLD, -8, 49, 2, 8, 49, 2)},
  {BALL(RED, 0, 50, 2, 2)},
  {SHEET('1', 0, 19, 5, 26, 0, 31), PAIR}, {SHEET('3', 0, 21, 3, 26, 0, 30), PAIR},
  {SPOT('+', -1, 26, 1, 2)},
};

static const quest_part toad[] = {
  {BALL(LEAF, 23, 11, 10, 10), PAIR | ROUGH}, {BALL(GRASS, 26, 2, 8, 3), PAIR | EDGE},
  {BALL(GRASS, 0, 20, 25, 18), ROUGH | EDGE}, {BALL(CREAM, 0, 13, 15, 11), DIM},
  {LIMB(GRASS, 16, 15, 4, 13, 4, 3), PAIR | EDGE}, {BALL(GRASS, 12, 2, 6, 2), PAIR | EDGE},
  {BALL(GRASS, 13, 37, 8, 8), PAIR | EDGE}, {SPOT('I', 13, 37, 5, 5), PAIR},
  {SPOT('#', 13, 36, 4, 2), PAIR}, {SPOT('b', 13, 41, 6, 2), PAIR},
  {SPOT('f', 0, 25, 19, 3)}, {SPOT('c', 0, 27, 18, 3)}, {SPOT('f', 3, 31, 1, 1), PAIR},
  {SPOT('N', 21, 29, 2, 2), PAIR}, {SPOT('N', 27, 16, 2, 2), PAIR},
  {LIMB(CREAM, 0, 37, 2, 1, 44, 2)}, {BALL(PURPLE, 1, 47, 7, 4), 0, 1, 0}, {SPOT('Y', -1, 48, 1, 1), 0, 1, 0},
};

static const quest_part crab[] = {
  {LIMB(RED, 16, 12, 2, 28, 10, 2), PAIR | DIM}, {LIMB(RED, 28, 10, 2, 32, 1, 1), PAIR | DIM},
  {LIMB(RED, 12, 9, 2, 21, 6, 2), PAIR | DIM}, {LIMB(RED, 21, 6, 2, 22, 1, 1), PAIR | DIM},
  {SHEET('X', -4, 28, 0, 42, 4, 28)}, {SHEET('W', 10, 26, 17, 37, 17, 22), PAIR},
  {LIMB(RED, 17, 19, 3, 26, 29, 3), PAIR | DIM, 0, 1},
  {LIMB(RED, 28, 39, 5, 29, 53, 1), PAIR | EDGE, 0, 1}, {LIMB(RED, 22, 39, 3, 19, 49, 1), PAIR | EDGE, 1, 1},
  {BALL(RED, 26, 35, 8, 7), PAIR | EDGE, 0, 1},
  {LIMB(RED, 6, 27, 1, 8, 36, 1), PAIR},
  {BALL(RED, 0, 18, 21, 12), EDGE}, {BALL(CREAM, 0, 10, 13, 4), DIM},
  {BALL(LEAF, -9, 26, 6, 2), ROUGH}, {SPOT('Y', 11, 23, 2, 1)}, {SPOT('Y', 15, 19, 1, 1)},
  {BALL(CREAM, 8, 38, 4, 4), PAIR | EDGE}, {SPOT('#', 7, 38, 2, 2), PAIR},
  {SPOT('A', 0, 16, 6, 2)}, {SPOT('C', 0, 15, 5, 1)},
};

static const quest_part heron[] = {
  {LIMB(GOLD, 6, 22, 1, 5, 1, 1), DIM}, {LIMB(GOLD, -1, 1, 1, 9, 1, 1), DIM},
  {LIMB(GOLD, 11, 22, 1, 18, 13, 1), DIM}, {LIMB(GOLD, 18, 13, 1, 10, 10, 1), DIM, 0, 1},
  {SHEET('v', 10, 34, 26, 58, 22, 30), 0, 1, -1}, {SHEET('w', 12, 32, 33, 50, 24, 27), 0, 0, -2},
  {SHEET('u', 16, 30, 34, 19, 18, 21)}, {BALL(STONE, 8, 28, 15, 9)},
  {LIMB(WATER, 6, 31, 6, 27, 26, 1), EDGE | DIM},
  {LIMB(STONE, -4, 29, 5, -11, 36, 3)}, {LIMB(STONE, -11, 36, 3, -4, 45, 3)},
  {SHEET('y', -11, 33, -12, 20, -4, 27)}, {LIMB(STONE, -4, 45, 3, -8, 52, 4)},
  {LIMB(GOLD, -14, 51, 3, -33, 46, 0), 0, 0, -1}, {BALL(STONE, -9, 52, 7, 5)},
  {LIMB(WATER, -10, 56, 2, 7, 58, 0), DIM, 0, -1},
  {SPOT('I', -11, 53, 2, 2)}, {SPOT('#', -12, 53, 1, 1)}, {SHEET('#', -15, 54, -6, 57, -7, 55)},
};

static const quest_part angler[] = {
  {BALL(WATER, 0, 3, 32, 4), DIM},
  {SHEET('N', 20, 24, 34, 38, 30, 22), PAIR, 0, -2}, {SHEET('M', 20, 22, 34, 12, 30, 24), PAIR, 0, 1},
  {SHEET('N', 8, 42, 19, 51, 18, 36), PAIR},
  {BALL(TEAL, 0, 24, 26, 21), DIM | ROUGH},
  {SPOT('0', 0, 17, 22, 11)}, {SPOT('A', 0, 17, 20, 9)}, {SPOT('C', 0, 12, 9, 3)},
  {SHEET('Y', 1, 26, 4, 17, 7, 26), PAIR}, {SHEET('Y', 10, 25, 13, 17, 16, 23), PAIR},
  {SHEET('+', 5, 8, 8, 18, 11, 8), PAIR}, {SHEET('+', 14, 10, 18, 21, 19, 13), PAIR},
  {SHEET('+', -3, 8, 0, 15, 3, 8)},
  {BALL(CREAM, 12, 34, 6, 5), PAIR | EDGE}, {SPOT('#', 11, 34, 2, 3), PAIR},
  {SHEET('0', 4, 36, 19, 42, 7, 41), PAIR},
  {LIMB(TEAL, 1, 43, 2, 0, 57, 1), DIM}, {LIMB(TEAL, 0, 57, 1, -11, 58, 1), DIM, -1, 0},
  {SHEET('D', -18, 52, -14, 62, -8, 52), 0, -1, 0}, {BALL(GOLD, -13, 51, 5, 5), 0, -1, 0},
  {SPOT('+', -13, 51, 2, 2), 0, -1, 0},
};

static const quest_part snowling[] = {
  {LIMB(EARTH, 12, 27, 2, 28, 35, 1), PAIR | DIM, 0, 2}, {LIMB(EARTH, 22, 32, 1, 24, 42, 1), PAIR | DIM, 0, 2},
  {BALL(STONE, 0, 13, 21, 13), EDGE}, {SPOT('+', -5, 16, 12, 7)},
  {BALL(STONE, 0, 27, 15, 9), EDGE}, {SPOT('+', -3, 28, 9, 5)},
  {SPOT('u', 0, 25, 2, 2)}, {SPOT('u', 0, 15, 2, 2)}, {SPOT('u', 1, 8, 2, 2)},
  {LIMB(RED, -9, 33, 3, 9, 33, 3)}, {LIMB(RED, 8, 32, 3, 14, 21, 3), EDGE, 1, 0},
  {BALL(STONE, 0, 43, 13, 10), EDGE}, {SPOT('+', -2, 44, 9, 7)},
  {SPOT('#', 5, 45, 2, 2), PAIR}, {SHEET('#', 1, 46, 9, 50, 9, 48), PAIR},
  {LIMB(GOLD, -1, 41, 2, -15, 39, 0), DIM}, {SPOT('u', 1, 37, 4, 1)},
  {SHEET('s', -4, 51, 0, 61, 4, 51)}, {SHEET('r', 4, 51, 10, 58, 10, 49), PAIR},
};

static const quest_part owl[] = {
  {SHEET('w', 12, 36, 33, 48, 31, 26), PAIR, 0, -3}, {SHEET('x', 12, 32, 31, 38, 26, 16), PAIR, 0, -2},
  {LIMB(STONE, 12, 33, 5, 31, 47, 2), PAIR | EDGE, 0, -3},
  {BALL(GOLD, 7, 3, 5, 3), PAIR},
  {BALL(CREAM, 0, 21, 17, 18), EDGE}, {SPOT('Y', -2, 19, 11, 12)},
  {SHEET('v', -2, 24, 0, 21, 2, 24)}, {SHEET('v', 5, 19, 7, 16, 9, 19), PAIR},
  {SHEET('v', -2, 14, 0, 11, 2, 14)},
  {SHEET('w', 6, 50, 17, 59, 15, 45), PAIR}, {BALL(CREAM, 0, 41, 17, 12), EDGE},
  {SPOT('+', 7, 41, 7, 7), PAIR}, {SPOT('H', 7, 41, 5, 5), PAIR}, {SPOT('I', 7, 40, 4, 3), PAIR},
  {SPOT('#', 6, 41, 2, 3), PAIR}, {SHEET('v', 0, 42, 15, 51, 13, 46), PAIR},
  {SHEET('u', -3, 39, 0, 31, 3, 39)},
};

static const quest_part yeti[] = {
  {LIMB(STONE, 10, 15, 7, 12, 5, 6), PAIR | ROUGH}, {BALL(WATER, 13, 3, 8, 3), PAIR | EDGE},
  {BALL(STONE, 0, 28, 22, 19), ROUGH | EDGE}, {SPOT('y', -1, 21, 11, 9)},
  {LIMB(STONE, 20, 38, 8, 27, 19, 6), PAIR | ROUGH | EDGE, 0, 1},
  {BALL(WATER, 27, 12, 6, 6), PAIR | EDGE, 0, 1},
  {LIMB(EARTH, 10, 50, 3, 18, 53, 2), PAIR}, {LIMB(EARTH, 18, 53, 2, 18, 60, 0), PAIR},
  {BALL(STONE, 0, 44, 14, 13), ROUGH | EDGE}, {SHEET('y', -5, 54, 1, 61, 5, 54)},
  {BALL(WATER, 0, 41, 10, 9)}, {SPOT('J', 4, 45, 2, 2), PAIR}, {SPOT('#', 4, 45, 1, 1), PAIR},
  {SHEET('y', 0, 45, 10, 50, 0, 51), PAIR},
  {SPOT('A', 0, 37, 7, 3)}, {SHEET('+', 3, 34, 5, 41, 7, 35), PAIR},
};

static const quest_part moth[] = {
  {BALL(PURPLE, 16, 15, 13, 12), PAIR | EDGE, -1, 0}, {SPOT('s', 18, 13, 6, 6), PAIR, -1, 0},
  {SPOT('t', 18, 13, 3, 3), PAIR, -1, 0},
  {SHEET('N', 3, 30, 33, 58, 34, 28), PAIR, -1, 0}, {BALL(WATER, 21, 38, 13, 15), PAIR | EDGE, -1, 0},
  {SPOT('t', 22, 39, 9, 10), PAIR, -1, 0}, {SPOT('H', 22, 39, 6, 7), PAIR, -1, 0},
  {SPOT('K', 22, 39, 3, 4), PAIR, -1, 0}, {SPOT('+', 21, 41, 1, 1), PAIR, -1, 0},
  {LIMB(CREAM, 0, 24, 7, 0, 7, 3), EDGE | DIM}, {SPOT('M', 0, 17, 6, 1)}, {SPOT('M', 0, 11, 4, 1)},
  {BALL(CREAM, 0, 31, 11, 8), ROUGH | EDGE},
  {LIMB(GOLD, 3, 47, 1, 10, 58, 3), PAIR | ROUGH, 1, 0},
  {BALL(CREAM, 0, 42, 9, 7), EDGE}, {SPOT('K', 5, 42, 3, 4), PAIR}, {SPOT('3', 4, 43, 1, 2), PAIR},
  {LIMB(PURPLE, 8, 29, 2, 3, 24, 1), PAIR | DIM, 0, 1},
};

/* Seen from behind, with the lantern in one hand and a blade in the other. */
static const quest_part fighter[] = {
  {LIMB(EARTH, -5, 8, 2, -7, 2, 2), DIM}, {LIMB(EARTH, 4, 8, 2, 6, 2, 2), DIM},
  {LIMB(STONE, 13, 18, 2, 20, 33, 0), 0, 0, 1}, {LIMB(GOLD, 10, 19, 1, 16, 16, 1)},
  {LIMB(WATER, 4, 17, 2, 10, 15, 2)}, {BALL(CREAM, 12, 15, 2, 2)},
  {LIMB(WATER, -5, 17, 2, -12, 16, 2)},
  {BALL(GOLD, -15, 11, 3, 4)}, {SPOT('J', -15, 11, 1, 2)}, {SPOT('v', -15, 15, 3, 1)},
  {SHEET('B', -5, 21, -11, 5, 7, 5), 0, -1, 0}, {LIMB(RED, 0, 18, 5, -1, 11, 7)},
  {SHEET('B', 0, 16, -2, 4, 1, 4)},
  {BALL(CREAM, 4, 25, 5, 5)}, {SPOT('l', 5, 29, 4, 2)}, {SPOT('#', 7, 25, 1, 1)},
  {LIMB(RED, -3, 30, 4, -10, 33, 1), 0, 0, -1}, {BALL(RED, -1, 26, 7, 7), EDGE},
};

static const quest_part oak[] = {
  {LIMB(EARTH, 0, 1, 3, 0, 8, 2), DIM}, {BALL(LEAF, 5, 10, 6, 5), PAIR | ROUGH | DIM},
  {BALL(LEAF, 0, 16, 8, 7), ROUGH}, {BALL(LEAF, -5, 12, 5, 4), ROUGH},
  {BALL(LEAF, 4, 11, 5, 4), ROUGH},
};
static const quest_part pine[] = {
  {LIMB(EARTH, 0, 1, 2, 0, 6, 2), DIM},
  {SHEET('g', -11, 3, 11, 3, 0, 17)}, {SHEET('h', -10, 4, 0, 5, 0, 17)},
  {SHEET('f', -7, 8, 8, 7, 0, 14)},
  {SHEET('g', -9, 9, 9, 9, 0, 21)}, {SHEET('h', -8, 9, 3, 10, 0, 21)},
  {SHEET('i', -7, 10, -3, 11, 0, 20)}, {SHEET('g', -4, 14, 5, 13, 0, 19)},
  {SHEET('h', -6, 15, 6, 15, 0, 25)}, {SHEET('i', -5, 16, 0, 16, 0, 25)},
};
static const quest_part berry_tree[] = {
  {LIMB(EARTH, 0, 1, 2, 1, 8, 2)}, {BALL(GRASS, 0, 11, 9, 8), ROUGH},
  {BALL(RED, -4, 13, 2, 2)}, {BALL(RED, 4, 14, 2, 2)}, {BALL(RED, 1, 8, 2, 2)},
};
static const quest_part boulder[] = {
  {BALL(STONE, -1, 5, 7, 7), ROUGH}, {BALL(STONE, 5, 2, 3, 3), EDGE},
};
static const quest_part stump[] = {
  {BALL(EARTH, 0, 2, 7, 2), DIM}, {LIMB(EARTH, 0, 4, 5, 0, 6, 5), DIM},
  {SPOT('o', 0, 8, 5, 3)}, {SPOT('m', 0, 8, 3, 2)}, {SPOT('o', 0, 8, 2, 1)},
};
static const quest_part crystals[] = {
  {SHEET('N', -1, 0, -8, 12, -7, 2)}, {SHEET('O', -1, 0, -8, 12, -3, 7)},
  {SHEET('M', 1, 0, 8, 10, 7, 1)}, {SHEET('O', 1, 0, 8, 10, 3, 7)},
  {SHEET('4', 0, -4, 0, 18, -4, 11)}, {SHEET('2', 0, -4, 0, 18, 4, 11)},
  {BALL(CAVE, 0, 0, 6, 2)},
};
static const quest_part toadstool[] = {
  {LIMB(CREAM, 0, 1, 2, 0, 6, 2)}, {BALL(RED, 0, 9, 7, 4)},
  {SPOT('Y', -3, 10, 1, 1)}, {SPOT('Y', 3, 9, 2, 1)},
};
static const quest_part glowcap[] = {
  {LIMB(CREAM, -2, 1, 2, -2, 9, 1)}, {BALL(TEAL, -2, 11, 6, 4)},
  {LIMB(CREAM, 5, 1, 1, 5, 4, 1)}, {BALL(TEAL, 5, 5, 3, 2), EDGE}, {SPOT('4', 0, 11, 1, 1)},
};
static const quest_part pillar[] = {
  {BALL(STONE, 0, 3, 8, 3)}, {LIMB(STONE, 0, 7, 5, 0, 20, 5), EDGE},
  {SPOT('w', -1, 12, 1, 8)}, {BALL(STONE, 0, 22, 7, 3), EDGE}, {SPOT('y', 0, 24, 6, 2)},
};
static const quest_part fountain[] = {
  {BALL(STONE, 0, 10, 16, 10), DIM}, {SPOT('x', 0, 14, 16, 10)}, {SPOT('y', -1, 15, 14, 9)},
  {SPOT('v', 0, 15, 13, 7)}, {SPOT('r', 0, 13, 12, 6)}, {SPOT('s', 0, 13, 8, 4)},
  {LIMB(STONE, 0, 14, 3, 0, 22, 2), EDGE}, {BALL(STONE, 0, 24, 6, 3), EDGE},
  {SPOT('s', 0, 25, 4, 1)},
};
static const quest_part stalagmite[] = {
  {LIMB(CAVE, -1, 1, 6, -2, 26, 0), DIM | ROUGH}, {LIMB(CAVE, 6, 0, 4, 7, 13, 0), EDGE | DIM},
};

static const quest_part lamp[] = {
  {BALL(STONE, 0, 1, 3, 2), DIM}, {LIMB(STONE, 0, 2, 1, 0, 16, 1), DIM},
  {SPOT('v', 0, 18, 4, 4)}, {SPOT('q', 0, 19, 3, 3)}, {SHEET('w', -6, 21, 6, 21, 0, 26)},
};
static const quest_part barrel[] = {
  {BALL(EARTH, 0, 6, 7, 8)}, {SPOT('v', 0, 3, 7, 1)}, {SPOT('w', 0, 8, 7, 1)},
  {SPOT('l', 0, 12, 6, 3)}, {SPOT('n', 0, 13, 5, 2)},
};
static const quest_part willow[] = {
  {LIMB(EARTH, 0, 1, 3, 1, 12, 2), DIM}, {LIMB(LEAF, 7, 16, 3, 9, 4, 1), PAIR | DIM},
  {BALL(LEAF, 0, 18, 9, 6), ROUGH}, {LIMB(LEAF, 4, 16, 2, 5, 6, 1), PAIR | EDGE},
  {LIMB(LEAF, -1, 18, 2, -1, 10, 1)},
};
static const quest_part reeds[] = {
  {SHEET('c', 1, 0, 9, 11, 5, 0), PAIR}, {SHEET('e', -3, 0, -4, 14, 0, 0)},
  {SHEET('d', -1, 0, 4, 13, 4, 0)}, {SHEET('e', 0, 0, 0, 15, 2, 0)},
  {LIMB(EARTH, 0, 12, 1, 0, 16, 1)}, {LIMB(EARTH, 5, 9, 1, 6, 13, 1), PAIR},
};

const quest_model quest_monster_models[QUEST_MONSTERS] = {
  MODEL(slime, 5), MODEL(puffcap, 2), MODEL(tusker, 2), MODEL(bat, 0), MODEL(golem, 1),
  MODEL(wisp, 1), MODEL(king, 1), MODEL(toad, 3), MODEL(crab, 1), MODEL(heron, 0),
  MODEL(angler, 1), MODEL(snowling, 1), MODEL(owl, 1), MODEL(yeti, 1), MODEL(moth, 1),
};
const quest_model quest_fighter_model = MODEL(fighter, 2);
const quest_model quest_prop_models[QUEST_PROPS] = {
  MODEL(oak, 0), MODEL(pine, 0), MODEL(berry_tree, 0), MODEL(boulder, 0), MODEL(stump, 0),
  MODEL(crystals, 0), MODEL(toadstool, 0), MODEL(glowcap, 0), MODEL(pillar, 0),
  MODEL(fountain, 0), MODEL(stalagmite, 0), MODEL(lamp, 0), MODEL(barrel, 0),
  MODEL(willow, 0), MODEL(reeds, 0),
};
// clang-format on
