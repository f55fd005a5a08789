/* The large bird, and the lands that it flies through. */
#include "jump_bird.h"

#define C TH_RGB

static const th_palette inks = {
    ['k'] = BIRD_INK,    ['r'] = C(0xF04850), ['d'] = C(0xB02848), ['p'] = C(0xFFC8B0),
    ['l'] = C(0xFF8878), ['w'] = TH_WHITE,    ['y'] = C(0xFFD020), ['o'] = C(0xF08820)};

// clang-format off
static const th_sprite body = TH_SPRITE(20, 15, inks,
    "......kk.kk........."
    ".....klrklrk........"
    "......krrrrkkk......"
    ".....kkllrrrrrkk...."
    "....kllrrrrrkwwwk..."
    "kk.klrrrrrrkwwwkwk.."
    "klkkrrrrrrrkwwwkwk.."
    "krrrrrrrrrrkwwwwwk.."
    ".kdrrrrrrrrrkwwkkkk."
    ".kddrrrrrrrrrkkyyyyk"
    "..kddrrrrrrppkoookk."
    "...kddrrrpppppkkk..."
    "...kdddppppppppk...."
    "....kkdppppppkk....."
    "......kkkkkkk.......");
static const th_sprite dazed_eye = TH_SPRITE(5, 4, inks,
    ".kwk."
    "wwkww"
    "wkwkw"
    "wwwww");
/* Up, level and down. */
static const th_sprite wings = TH_SPRITE(9, 11, inks,
    "kkk......"
    "kppkk...."
    "kppplk..."
    ".kplllk.."
    ".klllldk."
    "..kdlldk."
    "...kkkk.."
    "........."
    "........."
    "........."
    "........."

    "........."
    "........."
    "........."
    "........."
    ".kkkkkk.."
    "kppplllk."
    "kpllllldk"
    ".kkddddk."
    "...kkkk.."
    "........."
    "........."

    "........."
    "........."
    "........."
    "........."
    "........."
    "...kkkk.."
    "..kllldk."
    ".kpllldk."
    "kpplldk.."
    "kppdkk..."
    "kkkk.....");

/* The sky from the top, the clouds and the sun; the far and the near land; a pipe and the ground. */
static const jump_bird_land lands[BIRD_LANDS] = {
    {"MEADOW", {C(0x3898F0), C(0xC8F0FF), TH_WHITE, C(0xFFF8C0), 46, false,
                {TH_HILLS, C(0x90D0C0), C(0xB8E8D0)}, {TH_BUSHES, C(0x58B878), C(0x88D888)}},
     C(0xD07830), C(0x88D848), C(0x985830)},
    {"RED CANYON", {C(0x7858B0), C(0xFFC078), C(0xFFD0C0), C(0xFFF0B0), 56, false,
                    {TH_MESAS, C(0xC87070), C(0xF09878)}, {TH_HILLS, C(0x984858), C(0xC06860)}},
     C(0x30B0A0), C(0xF0B060), C(0x803838)},
    {"NIGHT CITY", {C(0x080828), C(0x483888), C(0x484880), C(0xF8F8E0), 22, true,
                    {TH_TOWERS, C(0x282858), C(0x484888)}, {TH_BUSHES, C(0x141838), C(0x284060)}},
     C(0xE058A8), C(0x7080B0), C(0x282840)},
    {"DAWN WOODS", {C(0x6888D8), C(0xFFD8C8), C(0xFFF0F0), C(0xFFF8E8), 52, false,
                    {TH_HILLS, C(0xA8A8D0), C(0xD8C0D8)}, {TH_PINES, C(0x407880), C(0x68A898)}},
     C(0xB86838), C(0x60B058), C(0x604030)},
    {"HIGH PEAKS", {C(0x2060D0), C(0xB8E0FF), TH_WHITE, C(0xFFFFF0), 16, false,
                    {TH_PEAKS, C(0x8098D0), C(0xF0F8FF)}, {TH_PINES, C(0x386890), C(0xC8E8F8)}},
     C(0xE04848), C(0xE8F8FF), C(0x7890C0)},
    {"POLAR NIGHT", {C(0x081030), C(0x208880), C(0x38B898), C(0xE8FFF8), 26, true,
                     {TH_PEAKS, C(0x183860), C(0x6098B8)}, {TH_HILLS, C(0x305888), C(0x88B8D8)}},
     C(0x70C8F0), C(0xB0D8F0), C(0x304878)},
    {"GOLD FIELDS", {C(0x48A8C8), C(0xFFF0B8), C(0xFFFFF0), TH_WHITE, 30, false,
                     {TH_HILLS, C(0xE0C078), C(0xF8E098)}, {TH_BUSHES, C(0xD08838), C(0xF0B048)}},
     C(0x7860D0), C(0xF0C840), C(0x885028)},
    {"CLOUD TOPS", {C(0x282070), C(0xF890B8), C(0xF8C0E0), C(0xFFF0F8), 24, true,
                    {TH_BUSHES, C(0xC888C8), C(0xF8C0E0)}, {TH_BUSHES, C(0xE8B8E0), C(0xFFF0F8)}},
     C(0x40B878), C(0xFFF0F8), C(0xB890D0)},
};
// clang-format on

const jump_bird_land *jump_bird_land_at(int place) { return &lands[th_wrap(place, BIRD_LANDS)]; }

void jump_bird_draw_large_bird(int x, int y, int wing, bool dazed, int scale) {
  th_look look = {.scale = (uint8_t)scale};
  th_draw_as(&body, 0, x - 10 * scale, y - 8 * scale, look);
  th_draw_as(&wings, wing, x - 9 * scale, y - 5 * scale, look);
  if (dazed) th_draw_as(&dazed_eye, 0, x + 2 * scale, y - 4 * scale, look);
}
