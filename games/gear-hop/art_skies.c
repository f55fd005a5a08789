/* The colours of the backdrops: HOP_SKIES for each setting in turn. */
#include "art.h"

#define SHADES(light, plain, dark)                                                                 \
  { TH_RGB(0x##light), TH_RGB(0x##plain), TH_RGB(0x##dark) }

// clang-format off
const hop_scheme hop_schemes[HOP_SETTINGS * HOP_SKIES] = {
  /* Morning */
  {.sky = SHADES(C8F0FF, 78BCF8, 3C88F0), .lights = SHADES(FFFCD0, FFFFFF, D0E4FC),
   .far = SHADES(F0F8FF, 98B8E8, 80A0DC), .water = SHADES(E0F8FF, 90D4F0, 88D0A8),
   .near = SHADES(A0E090, 74C888, 50AC7C), .foot = SHADES(3C9870, 2C7C64, 143C48),
   .accent = SHADES(F0ECD8, D07868, A07860)},
  /* A golden evening */
  {.sky = SHADES(FFE0A0, F8B8A0, 7890E0), .lights = SHADES(FFF8E0, FFECD8, F0B8B0),
   .far = SHADES(FFE8E0, B898C8, 9480BC), .water = SHADES(FFF0C8, F8C8A8, C8B888),
   .near = SHADES(E8D878, B8BC68, 84A060), .foot = SHADES(5C8858, 446C54, 243040),
   .accent = SHADES(FFF0D8, C85858, 906050), .late = true},
  /* A misty dawn */
  {.sky = SHADES(FFF0E0, C8E0D8, 70B0C0), .lights = SHADES(FFFFF0, FFF8F0, D8E0E0),
   .far = SHADES(F8FFF8, A0C4C0, 88B0B4), .water = SHADES(F0FFF0, A8DCC8, 78C0A0),
   .near = SHADES(B0E0A8, 84C498, 60A888), .foot = SHADES(489880, 347870, 183C48),
   .accent = SHADES(F8F0E0, C88078, 907868), .late = true},
  /* Dusk */
  {.sky = SHADES(F8A888, 9868B0, 282868), .lights = SHADES(FFF0D8, C898C8, 8868A8),
   .far = SHADES(F0C8E0, 7860A8, 604C94), .water = SHADES(FFD0B8, B880B0, 586898),
   .near = SHADES(70A890, 508880, 3C7074), .foot = SHADES(306468, 284C5C, 101C34),
   .accent = SHADES(E0D0D8, A85068, 705060), .late = true},
  /* A blue lake */
  {.sky = SHADES(2C7898, 1C3C68, 100C28), .lights = SHADES(90F0E0, 4890B0, 181838),
   .far = SHADES(60B8D8, 245484, 1C4070), .water = SHADES(90F0E8, 38A8C0, 1C4878),
   .near = SHADES(38508C, 283464, 202450), .foot = SHADES(28285C, 181840, 080414),
   .accent = SHADES(B878D0, 8048A8, 583480)},
  /* Near the fire */
  {.sky = SHADES(A03C40, 582048, 180C24), .lights = SHADES(FFC070, C05858, 281030),
   .far = SHADES(F89048, 782C48, 602444), .water = SHADES(FFE890, F88838, A03040),
   .near = SHADES(8C3C50, 542448, 401C40), .foot = SHADES(401C40, 2C1434, 10040C),
   .accent = SHADES(E898A8, A8587C, 783C68)},
  /* Green depths */
  {.sky = SHADES(388868, 184848, 081820), .lights = SHADES(C8F890, 58A078, 0C2420),
   .far = SHADES(80D098, 205850, 184440), .water = SHADES(C0F8B0, 48B080, 185048),
   .near = SHADES(306860, 204448, 183438), .foot = SHADES(183438, 102428, 040C10),
   .accent = SHADES(E0D070, A89848, 686838)},
  /* Frost */
  {.sky = SHADES(88B8E0, 4068A8, 182450), .lights = SHADES(FFFFFF, A8D0F0, 203060),
   .far = SHADES(E8F8FF, 6890C8, 5078B4), .water = SHADES(FFFFFF, A0D8F0, 5080B8),
   .near = SHADES(88A8D8, 5068A8, 405490), .foot = SHADES(384880, 283460, 0C1030),
   .accent = SHADES(E0F8FF, 90C8F0, 6090D0)},
  /* Sunset */
  {.sky = SHADES(FFC070, C85080, 301C60), .lights = SHADES(FFD8B8, F09898, B05898),
   .far = SHADES(FFD890, D07878, 984870), .water = SHADES(F0A088, B05878, 70386C),
   .near = SHADES(9C5480, 683468, 582C60), .foot = SHADES(502858, 3C1C4C, 180C28),
   .accent = SHADES(FFC070, F09050, A04850)},
  /* Night */
  {.sky = SHADES(5870B0, 283878, 0C0C30), .lights = SHADES(E8F0FF, 5060A0, 343C80),
   .far = SHADES(D8B870, 3C4C88, 242C68), .water = SHADES(98B0E0, 3C5090, 243068),
   .near = SHADES(48589C, 283068, 202858), .foot = SHADES(242858, 181C44, 080818),
   .accent = SHADES(FFE890, F0A850, A06050), .late = true},
  /* Smog at noon */
  {.sky = SHADES(F0E8B8, A8C0A8, 508090), .lights = SHADES(FFFFE0, D8E0C8, 98B0A8),
   .far = SHADES(F8F0C0, 90A8A0, 688888), .water = SHADES(D8E0B8, 789898, 486870),
   .near = SHADES(688890, 446070, 385060), .foot = SHADES(304858, 243848, 0C1824),
   .accent = SHADES(FFD080, E09058, 906050)},
  /* A storm */
  {.sky = SHADES(78A8A0, 385868, 141C30), .lights = SHADES(D8FFF0, 486878, 304858),
   .far = SHADES(E0C878, 385060, 283C50), .water = SHADES(90C8C0, 386068, 203C48),
   .near = SHADES(406070, 283C50, 203044), .foot = SHADES(1C2C40, 142030, 060C14),
   .accent = SHADES(FFD878, F08848, 985040), .late = true},
};
// clang-format on
