/* What each kind of enemy is like, and how many of each a wave brings. */
#include "raycaster.h"

// clang-format off
const ray_kind ray_kinds[RAY_KINDS] = {
  /*                           health     speed  points gait            blow glob           fan volleys reload brood */
  [RAY_ROBOT]   = {"robot",      30, 5,  100, 6,  100, RAY_CHASES,          5},
  [RAY_SLIME]   = {"slime",      20, 4,   64, 4,  150, RAY_KEEPS_DISTANCE,  0, RAY_ACID_GLOB, 1, 1, 108},
  [RAY_WASP]    = {"wasp",       10, 2,  170, 4,  120, RAY_WEAVES,          4},
  [RAY_CRAWLER] = {"crawler",    10, 1,  140, 4,   80, RAY_CHASES},
  [RAY_GUARD]   = {"guard",      30, 5,   60, 2,  250, RAY_KEEPS_DISTANCE,  0, RAY_FIRE_GLOB, 1, 3, 120},
  [RAY_FOREMAN] = {"foreman",  1000, 0,   70, 0, 2000, RAY_CHASES,         12, RAY_FIRE_GLOB, 3, 1, 120, RAY_ROBOT},
  [RAY_CHILLER] = {"chiller",  2000, 0,  110, 0, 4000, RAY_KEEPS_DISTANCE,  0, RAY_ICE_GLOB,  1, 5, 150, RAY_WASP},
  [RAY_MOTHER]  = {"mother",   4400, 0,   56, 0, 8000, RAY_KEEPS_DISTANCE, 12, RAY_ACID_GLOB, 3, 4, 130, RAY_CRAWLER},
  [RAY_BARREL]  = {"barrel",     10, 0,    0, 0,   10, RAY_STANDS},
};

const uint8_t ray_waves[RAY_WAVES][RAY_COMMON_KINDS] = {
  /* robots slimes wasps crawlers guards */
  { 4,  2,  0,  0,  0},
  { 7,  4,  0,  0,  0},
  { 7,  3,  8,  0,  0},
  { 4,  2,  2,  0,  0}, /* and the foreman */
  { 9,  4,  4,  7,  0},
  { 9,  4,  4,  4,  5},
  {11,  6,  9,  6,  5},
  { 5,  2,  4,  2,  3}, /* and the chiller */
  {12, 12,  6,  6,  4},
  {14,  8, 10, 10,  6},
  {16, 10, 10,  8,  8},
  { 6,  4,  4,  2,  4}, /* and the mother */
};
// clang-format on
