/* The large dino and bird, and the lands that the trek crosses. */
#include "dino_run.h"

#define C TH_RGB

static const th_palette inks = {
    ['k'] = DINO_INK,    ['b'] = C(0x6880F0), ['l'] = C(0x98B0FF), ['d'] = C(0x4850B8),
    ['y'] = C(0xFFE040), ['c'] = C(0xFFF0B8), ['w'] = TH_WHITE,    ['r'] = C(0xF04058),
    ['m'] = C(0xA82058), ['p'] = C(0xFF98A0)};

// clang-format off
/* Awake and dazed. */
static const th_sprite head = TH_SPRITE(18, 13, inks,
    "..k.kkkkkk........"
    ".kykllllllkkkk...."
    "..kllbkkkbllllkk.."
    "kkkbbkwwwkbbbbllk."
    "kykbbkwwkkbbbbkblk"
    ".kkbbkwwkkbbbbbbbk"
    "..kbbbkkkbbbbbbbbk"
    "..kbpbbbbbbbbbbbdk"
    "..kbbbbkkkkkkkkkk."
    "..kdbbbbkwkwkwk..."
    "...kdbbccccccck..."
    "...kdbcckkkkkk...."
    "....kbck.........."

    "..k.kkkkkk........"
    ".kykllllllkkkk...."
    "..kllbwwwbllllkk.."
    "kkkbbwkwkwbbbbllk."
    "kykbbwwkwwbbbbkblk"
    ".kkbbwkwkwbbbbbbbk"
    "..kbbbwwwbbbbbbbbk"
    "..kbpbbbbbbbbbbbdk"
    "..kbbbbkkkkkkkkkk."
    "..kdbbbbkmmrrrk..."
    "...kdbbcccckrrk..."
    "...kdbcckkkkkk...."
    "....kbck..........");
static const th_sprite body = TH_SPRITE(23, 15, inks,
    "...........k.kbbbcck..."
    "k.......k.kykbbbbcck..."
    "kk...k.kykklbbbbbcckkk."
    "klk.kykkkllbbbbbbbbbblk"
    "kblkkkllllbbbbbbkkkkkbk"
    "kbbllllbbbbbbbbbccck.k."
    ".kbbbbbbbbbbbbbcccck..."
    "..kdbbbbbbbbbbcccck...."
    "...kkddbbbbbbcccck....."
    ".....kkkdbbbkkkddk....."
    ".......kdbbk..kdddkk..."
    ".......kbbk....kdddck.."
    ".......kbbk.....kkkk..."
    ".......kbbbck.........."
    ".......kkkkkk.........."

    "...........k.kbbbcck..."
    "........k.kykbbbbcck..."
    "k....k.kykklbbbbbcckkk."
    "kkk.kykkkllbbbbbbbbbblk"
    "kllkkkllllbbbbbbkkkkkbk"
    "kbbllllbbbbbbbbbccck.k."
    ".kbbbbbbbbbbbbbcccck..."
    "..kdbbbbbbbbbbcccck...."
    "...kkddbbbbbbcccck....."
    ".....kkkdbbkkkddk......"
    ".....kbbbbk..kddk......"
    ".....kckkk...kddk......"
    "......k......kddk......"
    ".............kdddck...."
    ".............kkkkkk....");
const th_sprite dino_run_large_bird = TH_SPRITE(22, 14, inks,
    "..........kk.........."
    "..........kpkk........"
    "..........kpprkk......"
    ".....kkkk.kprrmmk....."
    "....krrrrkkprrmmmk...."
    "..kkkwkrrkkrrrmmmk...."
    "kkyyrrrrrrrrrrrrrkkkk."
    "kyyyykkrrrrrrrrrrrrrrk"
    ".kkkk..kkppppprmmkkkk."
    ".........kkkkkkkk....."
    "......................"
    "......................"
    "......................"
    "......................"

    "......................"
    "......................"
    "......................"
    ".....kkkk............."
    "....krrrrkk..........."
    "..kkkwkrrrrkkkkkk....."
    "kkyyrrrrrrrrrrrrrkkkk."
    "kyyyykkrrrprrrmmrrrrrk"
    ".kkkk..kkkprrrmmmkkkk."
    ".........kpprrmmk....."
    "..........kprmmk......"
    "..........kprkk......."
    "..........kkk........."
    "......................");

/* The sky from the top, the clouds and the sun; the far and the near land; the ground. */
static const dino_run_land lands[DINO_LANDS] = {
    {"DESERT", {C(0x58A8E8), C(0xFFE8C0), TH_WHITE, C(0xFFFFE0), 22, false,
                {TH_MESAS, C(0xE0A898), C(0xF8C8A8)}, {TH_HILLS, C(0xF0C088), C(0xFFDCA0)}},
     C(0xF8E0A0), DINO_CACTUS},
    {"SUNDOWN", {C(0x8858A8), C(0xFFB068), C(0xFFC8B0), C(0xFFF0A8), 58, false,
                 {TH_MESAS, C(0xB86070), C(0xE88870)}, {TH_HILLS, C(0xD88060), C(0xF8A868)}},
     C(0xF0B878), DINO_CACTUS},
    {"STARRY SAND", {C(0x080830), C(0x504898), C(0x484888), C(0xF8F8E0), 24, true,
                     {TH_HILLS, C(0x383878), C(0x6060A8)}, {TH_HILLS, C(0x505090), C(0x8080C0)}},
     C(0x8880B8), DINO_CAIRN},
    {"FERN VALE", {C(0x70B0E8), C(0xF8F0D8), TH_WHITE, C(0xFFFFF0), 48, false,
                   {TH_HILLS, C(0xA0D0B8), C(0xC8E8C8)}, {TH_BUSHES, C(0x78C088), C(0xA8E098)}},
     C(0xA8D870), DINO_TOADSTOOL},
    {"SNOWFIELD", {C(0x3070D8), C(0xC8E8FF), TH_WHITE, C(0xFFFFF0), 18, false,
                   {TH_PEAKS, C(0x90A8D8), C(0xF0F8FF)}, {TH_HILLS, C(0xC0D8F0), TH_WHITE}},
     C(0xE8F4FF), DINO_FIR},
    {"ICE CAVES", {C(0x081030), C(0x209088), C(0x38B898), C(0xE8FFF8), 26, true,
                   {TH_PEAKS, C(0x204068), C(0x68A0C0)}, {TH_PINES, C(0x386090), C(0x70A0C8)}},
     C(0x88B0D8), DINO_CRYSTAL},
    {"PINE WOODS", {C(0x8090E0), C(0xFFD8D0), C(0xFFF0F0), C(0xFFF8E8), 54, false,
                    {TH_PINES, C(0xA8A8D0), C(0xD0C0D8)}, {TH_PINES, C(0x88B0B0), C(0xB0D0C0)}},
     C(0xC8B888), DINO_FIR},
    {"VOLCANOES", {C(0x381028), C(0xF06830), C(0x784048), C(0xFFD070), 40, false,
                   {TH_PEAKS, C(0x502038), C(0x983838)}, {TH_HILLS, C(0x703840), C(0xFF9838)}},
     C(0x986860), DINO_CAIRN},
    {"GLOW MARSH", {C(0x101038), C(0x7838A0), C(0x684898), C(0xF8E8FF), 22, true,
                    {TH_BUSHES, C(0x382868), C(0x6848A0)}, {TH_BUSHES, C(0x305878), C(0x50B8A8)}},
     C(0x509890), DINO_TOADSTOOL},
    {"LOST CITY", {C(0x38A8B8), C(0xFFF0B8), C(0xFFFFF0), TH_WHITE, 32, false,
                   {TH_TOWERS, C(0xC8B898), C(0xF0E0B0)}, {TH_BUSHES, C(0xA8C088), C(0xD0E098)}},
     C(0xE8D098), DINO_CRYSTAL},
};
// clang-format on

const dino_run_land *dino_run_land_at(int place) { return &lands[th_wrap(place, DINO_LANDS)]; }

void dino_run_draw_large_dino(int x, int y, dino_run_pose pose) {
  th_look look = {.scale = (uint8_t)pose.scale};
  th_point neck = pose.ducks ? (th_point){1, -15} : (th_point){-3, -26};
  th_draw_as(&body, pose.stride, x - 14 * pose.scale, y - 15 * pose.scale, look);
  th_draw_as(&head, pose.dazed, x + (neck.x - 1) * pose.scale, y + neck.y * pose.scale, look);
}
