/* The launcher's picture: the glider before a thread of rings. It has no world to cast rays in. */
#include "picture.h"

// clang-format off
static const th_palette inks = {['k'] = SKY_INK, ['w'] = TH_RGB(0xFFF8E8), ['y'] = TH_RGB(0xFFC030),
                                ['o'] = TH_RGB(0xFF7828), ['r'] = TH_RGB(0xE83040), ['b'] = TH_RGB(0x3858C0)};
static const th_sprite glider = TH_SPRITE(39, 15, inks,
    "..................kkk.................."
    "...............kkkwwwkkk..............."
    "............kkkyywwwwwyykkk............"
    ".........kkkoyyywwwwwwwyyyokkk........."
    "......kkkoooyyyywwwwwwwyyyyoookkk......"
    "...kkkrooooyyyywwwwwwwwwyyyyoooorkkk..."
    ".kkrrrooooyyyyywwwwwwwwwyyyyyoooorrrkk."
    "krrrrrookkkkkkkkkkkwkkkkkkkkkkkoorrrrrk"
    "krkkkkkk.........kkkkk.........kkkkkkrk"
    ".k..............k.www.k..............k."
    "...............k.kwwwk.k..............."
    "..............k.kbbbbbk.k.............."
    ".............kkkkkbbbkkkkk............."
    "..................kbk.................."
    "...................k...................");
static const th_scenery golden_hour = {
    TH_RGB(0x3858B8), TH_RGB(0xFFC888), TH_RGB(0xFFE8D8), TH_RGB(0xFFF8D0), 50, false,
    {TH_PEAKS, TH_RGB(0x8078A8), TH_RGB(0xF8D8C8)}, {TH_HILLS, TH_RGB(0x407848), TH_RGB(0x98B858)}};
// clang-format on

void sky_draw_cover(th_cover cover) {
  int scale = cover.scale, x = cover.width / 2, y = cover.height / 2;
  int sway = th_wave((th_angle)(cover.ticks * 400), 3 * scale);
  th_draw_scenery((th_area){0, 0, cover.width, cover.height}, &golden_hour, &golden_hour, 0,
                  cover.ticks);
  for (int away = 3; away > 0; away--) {
    int radius = cover.height * 4 / (3 + 7 * away), thickness = radius / 6 + 1;
    int ring_x = x - (away - 1) * cover.height / 2 - sway / away,
        ring_y = y - (away - 1) * cover.height / 9;
    th_ring(ring_x, ring_y, radius + 1, thickness + 2, TH_RGB(0x985818));
    th_ring(ring_x, ring_y, radius, thickness, away == 1 ? SKY_GOLD : SKY_CREAM);
  }
  th_draw_as(&glider, 0, x - glider.width * scale / 2 + sway, y - 4 * scale,
             (th_look){.scale = (uint8_t)scale});
}
