/* The large snake, and the fruit, burrow and stones in both sizes. */
#include "snake.h"

enum { LARGE = SNAKE_LARGE_CELL, SMALL = SNAKE_SMALL_CELL };

// clang-format off
/* In the order of the cells' values. Grass has no shape, so the lawn shows. */
static const uint8_t shape_rows[] = {
    /* tail, body above */
    TH_ROW12(".1222222221."),
    TH_ROW12(".1222222221."),
    TH_ROW12("..12222221.."),
    TH_ROW12("..12222221.."),
    TH_ROW12("..12222221.."),
    TH_ROW12("...122221..."),
    TH_ROW12("...122221..."),
    TH_ROW12("....1221...."),
    TH_ROW12("....1221...."),
    TH_ROW12(".....11....."),
    TH_ROW12(".....11....."),
    TH_ROW12("............"),
    /* tail, body below */
    TH_ROW12("............"),
    TH_ROW12(".....11....."),
    TH_ROW12(".....11....."),
    TH_ROW12("....1221...."),
    TH_ROW12("....1221...."),
    TH_ROW12("...122221..."),
    TH_ROW12("...122221..."),
    TH_ROW12("..12222221.."),
    TH_ROW12("..12222221.."),
    TH_ROW12("..12222221.."),
    TH_ROW12(".1222222221."),
    TH_ROW12(".1222222221."),
    /* upright body */
    TH_ROW12(".1222222221."),
    TH_ROW12(".1222222221."),
    TH_ROW12(".1222222221."),
    TH_ROW12(".1222222221."),
    TH_ROW12(".1222332221."),
    TH_ROW12(".1223333221."),
    TH_ROW12(".1223333221."),
    TH_ROW12(".1222332221."),
    TH_ROW12(".1222222221."),
    TH_ROW12(".1222222221."),
    TH_ROW12(".1222222221."),
    TH_ROW12(".1222222221."),
    /* tail, body to the left */
    TH_ROW12("............"),
    TH_ROW12("11.........."),
    TH_ROW12("22111......."),
    TH_ROW12("2222211....."),
    TH_ROW12("222222211..."),
    TH_ROW12("22222222211."),
    TH_ROW12("22222222211."),
    TH_ROW12("222222211..."),
    TH_ROW12("2222211....."),
    TH_ROW12("22111......."),
    TH_ROW12("11.........."),
    TH_ROW12("............"),
    /* corner: up and left */
    TH_ROW12(".1222222221."),
    TH_ROW12("12222222221."),
    TH_ROW12("22222222221."),
    TH_ROW12("22222222221."),
    TH_ROW12("22222332221."),
    TH_ROW12("22223333221."),
    TH_ROW12("22223333221."),
    TH_ROW12("22222332221."),
    TH_ROW12("2222222221.."),
    TH_ROW12("222222221..."),
    TH_ROW12("11111111...."),
    TH_ROW12("............"),
    /* corner: down and left */
    TH_ROW12("............"),
    TH_ROW12("11111111...."),
    TH_ROW12("222222221..."),
    TH_ROW12("2222222221.."),
    TH_ROW12("22222332221."),
    TH_ROW12("22223333221."),
    TH_ROW12("22223333221."),
    TH_ROW12("22222332221."),
    TH_ROW12("22222222221."),
    TH_ROW12("22222222221."),
    TH_ROW12("12222222221."),
    TH_ROW12(".1222222221."),
    /* head facing left */
    TH_ROW12(".....33....."),
    TH_ROW12("..113..31111"),
    TH_ROW12(".1223..32222"),
    TH_ROW12(".12233332222"),
    TH_ROW12("121222222222"),
    TH_ROW12("122222222222"),
    TH_ROW12("122222222222"),
    TH_ROW12("121222222222"),
    TH_ROW12(".12233332222"),
    TH_ROW12(".1223..32222"),
    TH_ROW12("..113..31111"),
    TH_ROW12(".....33....."),
    /* tail, body to the right */
    TH_ROW12("............"),
    TH_ROW12("..........11"),
    TH_ROW12(".......11122"),
    TH_ROW12(".....1122222"),
    TH_ROW12("...112222222"),
    TH_ROW12(".11222222222"),
    TH_ROW12(".11222222222"),
    TH_ROW12("...112222222"),
    TH_ROW12(".....1122222"),
    TH_ROW12(".......11122"),
    TH_ROW12("..........11"),
    TH_ROW12("............"),
    /* corner: up and right */
    TH_ROW12(".1222222221."),
    TH_ROW12(".12222222221"),
    TH_ROW12(".12222222222"),
    TH_ROW12(".12222222222"),
    TH_ROW12(".12223322222"),
    TH_ROW12(".12233332222"),
    TH_ROW12(".12233332222"),
    TH_ROW12(".12223322222"),
    TH_ROW12("..1222222222"),
    TH_ROW12("...122222222"),
    TH_ROW12("....11111111"),
    TH_ROW12("............"),
    /* corner: down and right */
    TH_ROW12("............"),
    TH_ROW12("....11111111"),
    TH_ROW12("...122222222"),
    TH_ROW12("..1222222222"),
    TH_ROW12(".12223322222"),
    TH_ROW12(".12233332222"),
    TH_ROW12(".12233332222"),
    TH_ROW12(".12223322222"),
    TH_ROW12(".12222222222"),
    TH_ROW12(".12222222222"),
    TH_ROW12(".12222222221"),
    TH_ROW12(".1222222221."),
    /* head facing right */
    TH_ROW12(".....33....."),
    TH_ROW12("11113..311.."),
    TH_ROW12("22223..3221."),
    TH_ROW12("22223333221."),
    TH_ROW12("222222222121"),
    TH_ROW12("222222222221"),
    TH_ROW12("222222222221"),
    TH_ROW12("222222222121"),
    TH_ROW12("22223333221."),
    TH_ROW12("22223..3221."),
    TH_ROW12("11113..311.."),
    TH_ROW12(".....33....."),
    /* level body */
    TH_ROW12("............"),
    TH_ROW12("111111111111"),
    TH_ROW12("222222222222"),
    TH_ROW12("222222222222"),
    TH_ROW12("222223322222"),
    TH_ROW12("222233332222"),
    TH_ROW12("222233332222"),
    TH_ROW12("222223322222"),
    TH_ROW12("222222222222"),
    TH_ROW12("222222222222"),
    TH_ROW12("111111111111"),
    TH_ROW12("............"),
    /* head facing up */
    TH_ROW12("....1111...."),
    TH_ROW12("..11222211.."),
    TH_ROW12(".1221221221."),
    TH_ROW12(".1222222221."),
    TH_ROW12(".3332222333."),
    TH_ROW12("3..322223..3"),
    TH_ROW12("3..322223..3"),
    TH_ROW12(".3332222333."),
    TH_ROW12(".1222222221."),
    TH_ROW12(".1222222221."),
    TH_ROW12(".1222222221."),
    TH_ROW12(".1222222221."),
    /* head facing down */
    TH_ROW12(".1222222221."),
    TH_ROW12(".1222222221."),
    TH_ROW12(".1222222221."),
    TH_ROW12(".1222222221."),
    TH_ROW12(".3332222333."),
    TH_ROW12("3..322223..3"),
    TH_ROW12("3..322223..3"),
    TH_ROW12(".3332222333."),
    TH_ROW12(".1222222221."),
    TH_ROW12(".1221221221."),
    TH_ROW12("..11222211.."),
    TH_ROW12("....1111...."),
};

static const uint8_t apple_rows[] = {
    TH_ROW12("......333..."),
    TH_ROW12(".....333...."),
    TH_ROW12("...11.311..."),
    TH_ROW12(".1111111111."),
    TH_ROW12("112211111111"),
    TH_ROW12("122111111111"),
    TH_ROW12("121111111111"),
    TH_ROW12("111111111111"),
    TH_ROW12("111111111111"),
    TH_ROW12(".1111111111."),
    TH_ROW12(".1111111111."),
    TH_ROW12("...11..11..."),
};

static const uint8_t large_stone_rows[] = {
    TH_ROW12("333333313333"),
    TH_ROW12("322222213222"),
    TH_ROW12("222222212222"),
    TH_ROW12("222222212222"),
    TH_ROW12("222222112222"),
    TH_ROW12("111111111111"),
    TH_ROW12("333133333333"),
    TH_ROW12("222132222222"),
    TH_ROW12("222122222222"),
    TH_ROW12("222122222222"),
    TH_ROW12("221122222222"),
    TH_ROW12("111111111111"),
};
static const uint8_t small_stone_rows[] = {
    TH_ROW8("33333133"),
    TH_ROW8("22222122"),
    TH_ROW8("22222122"),
    TH_ROW8("11111111"),
    TH_ROW8("31333333"),
    TH_ROW8("21222222"),
    TH_ROW8("21222222"),
    TH_ROW8("11111111"),
};

#define C TH_RGB
static const th_palette inks = {
    ['g'] = C(0x88E048), ['y'] = C(0xFFD838), ['o'] = C(0xE88820), ['w'] = C(0xFFF8E0),
    ['v'] = C(0xB868F8), ['u'] = C(0x7038C0), ['l'] = C(0xE8C8FF), ['b'] = C(0xA87040),
    ['e'] = C(0x684028), ['k'] = C(0x080808), ['t'] = C(0xE0B070)};
const th_sprite snake_large_things = TH_SPRITE(LARGE, LARGE, inks,
    ".........gg."
    ".........yy."
    "........wyyo"
    "........wyyo"
    ".......wyyyo"
    "......wyyyyo"
    "b...wwyyyyo."
    "yywwyyyyyyo."
    "oyyyyyyyyo.."
    ".oyyyyyoo..."
    "..ooooo....."
    "............"

    "......bgg..."
    ".....bgggg.."
    "..lv.lv.lv.."
    ".lvvlvvlvvu."
    ".vvuvvuvvuu."
    "..uulvulvu.."
    "...lvvlvvu.."
    "...vvuvvuu.."
    "....ulvuu..."
    "....lvvu...."
    "....vvuu...."
    ".....uu....."

    "...g.gg.g..."
    "....gggg...."
    "..g.gggg.g.."
    "...gggggg..."
    "...wyoyyo..."
    "..wyoyyoyo.."
    "..yoyyoyyo.."
    "..oyyoyyoo.."
    "..yyoyyoyo.."
    "..yoyyoyyo.."
    "...yyoyyo..."
    "....oooo...."

    "....tttt...."
    "..ttbbbbtt.."
    ".tbbeeeebbt."
    ".tbekkkkebt."
    "tbekkkkkkebt"
    "tbekkkkkkebt"
    "tbkkkkkkkkbt"
    "tbkkkkkkkkbt"
    ".tbkkkkkkbt."
    ".tbbkkkkbbt."
    "..ttbbbbtt.."
    "....tttt....");
const th_sprite snake_small_things = TH_SPRITE(SMALL, SMALL, inks,
    "......g." ".....wyo" ".....wyo" "....wyyo" "b.wwyyo." "yyyyyyo." ".ooooo.." "........"
    "....gg.." ".lv.lv.." "lvvlvvu." ".ulvulv." ".lvvlvu." "..ulvu.." "..lvvu.." "...uu..."
    ".g.gg.g." "..gggg.." "..wyoy.." ".wyoyyo." ".yoyyoo." ".oyyoyo." ".yyoyyo." "..oooo.."
    "..tttt.." ".tbeebt." "tbkkkkbt" "tekkkket" "tkkkkkkt" "tbkkkkbt" ".tbkkbt." "..tttt..");

/* Mortar, face and edge. */
static const th_color masonry[][3] = {{C(0x383848), C(0x8890A0), C(0xC0C8D0)},
                                      {C(0x502828), C(0xB85840), C(0xE89868)},
                                      {C(0x584020), C(0xC8A060), C(0xF0D898)},
                                      {C(0x202858), C(0x5870C0), C(0x98B8F0)}};
#define STONES(n) {TH_PACKED_SPRITE(SMALL, SMALL, masonry[n], small_stone_rows), \
                   TH_PACKED_SPRITE(LARGE, LARGE, masonry[n], large_stone_rows)}
// clang-format on

static const th_sprite stones[][2] = {STONES(0), STONES(1), STONES(2), STONES(3)};
const th_sprite snake_large_shapes = TH_PACKED_SPRITE(LARGE, LARGE, snake_scales, shape_rows);
const th_sprite snake_large_apple = TH_PACKED_SPRITE(LARGE, LARGE, snake_apple_colors, apple_rows);

const th_sprite *snake_stones(int maze, bool is_large) {
  return &stones[maze % TH_COUNT(stones)][is_large];
}
