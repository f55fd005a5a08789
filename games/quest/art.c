/* The palette and the small sprites, a character a pixel. */
#include "art.h"

#define RAMP(ink, a, b, c, d, e) [ink] = TH_RGB(a), TH_RGB(b), TH_RGB(c), TH_RGB(d), TH_RGB(e)

// clang-format off
const th_palette quest_inks = {
  RAMP(INK_GRASS,  0x2A5A40, 0x448446, 0x62A44C, 0x74B454, 0xA4D470),
  RAMP(INK_LEAF,   0x14303A, 0x1F5448, 0x2E7A4C, 0x4EA050, 0x8CCB62),
  RAMP(INK_EARTH,  0x40282C, 0x6E4434, 0xA06E44, 0xCFA468, 0xE6C88C),
  RAMP(INK_WATER,  0x1C2C64, 0x28549C, 0x3C82C8, 0x64B4E4, 0xC4ECF8),
  RAMP(INK_STONE,  0x30304C, 0x585874, 0x8488A0, 0xACB2C0, 0xDCE0E4),
  RAMP(INK_RED,    0x4C1830, 0x8C2838, 0xC84040, 0xEC7058, 0xFCB090),
  RAMP(INK_GOLD,   0x7C3820, 0xC86424, 0xF09C30, 0xFCD050, 0xFFF4B0),
  RAMP(INK_PURPLE, 0x1C1030, 0x382058, 0x5C3890, 0x8C60C4, 0xC8A0F0),
  RAMP(INK_CAVE,   0x302844, 0x60486C, 0x947484, 0xBC9890, 0xDCBCA4),
  RAMP(INK_CREAM,  0x6C4840, 0xB07C5C, 0xE4AC80, 0xF8D8AC, 0xFFF4DC),
  RAMP(INK_TEAL,   0x104050, 0x187880, 0x28B8B0, 0x7CF0E0, 0xE0FFF8),
  [INK_OUTLINE] = TH_RGB(0x181420), [INK_WHITE] = TH_WHITE,
};

const th_palette quest_fen_inks = {
  RAMP(INK_GRASS,  0x1E3C38, 0x345C44, 0x54784C, 0x608454, 0x90AC64),
  RAMP(INK_LEAF,   0x101C2C, 0x1C3C3C, 0x2C5C4C, 0x4C7C5C, 0x88AC78),
  RAMP(INK_EARTH,  0x302430, 0x584038, 0x806448, 0xA48C60, 0xC0AC80),
  RAMP(INK_WATER,  0x142838, 0x1C4050, 0x245464, 0x3C7880, 0x84B4A4),
};

const th_palette quest_snow_inks = {
  RAMP(INK_GRASS,  0x7C88B8, 0xA4B0D8, 0xD0D8F0, 0xE0E8F8, 0xFCFCFF),
  RAMP(INK_LEAF,   0x142840, 0x1C4850, 0x98B0D0, 0xE8F0FC, 0xFCFCFF),
  RAMP(INK_EARTH,  0x383048, 0x645468, 0x94889C, 0xB4ACC4, 0xCCC8DC),
  RAMP(INK_WATER,  0x283070, 0x3C5CA0, 0x5C98D0, 0x90CCEC, 0xD8F4FC),
};

#define MIST_RAMP(ink) RAMP(ink, 0x586C98, 0x7890B4, 0x98B0CC, 0xB8D0E0, 0xE0F0F8)
const th_palette quest_mist_inks = {
  MIST_RAMP(INK_STONE), MIST_RAMP(INK_RED), MIST_RAMP(INK_GOLD), MIST_RAMP(INK_PURPLE),
  MIST_RAMP(INK_WATER), MIST_RAMP(INK_CREAM), MIST_RAMP(INK_EARTH), MIST_RAMP(INK_CAVE),
  MIST_RAMP(INK_TEAL), [INK_OUTLINE] = TH_RGB(0x485880), [INK_WHITE] = TH_WHITE,
};

const th_sprite quest_things = TH_SPRITE(16, 16, quest_inks,
  /* chest */
  "................"
  "................"
  "...##########..."
  "..#IDDDDDDDCH#.."
  ".#IIDDCCCCCCHG#."
  ".#IHCCCCCCCCHG#."
  ".#IHCCCCCCBBHG#."
  ".#HHBBBIIBBBGG#."
  ".######JH######."
  ".#IHllI##HllHG#."
  ".#IHmmmHGmmlHG#."
  ".#IHmmmmmmllHG#."
  ".#IHllllllllHG#."
  ".#HHHHGGGGGGGF#."
  "..############.."
  "................"
  /* open chest */
  "................"
  "..############.."
  ".#IHCCCCCCCBHG#."
  ".#IHBAAAAAAAHG#."
  ".#IHBAAAAAAAHG#."
  "..############.."
  ".#Ikkkkkkkkk#G#."
  ".#I##########G#."
  ".#IIIHHHHHHHGG#."
  ".#IHllllllllHG#."
  ".#IHmmmmmmmlHG#."
  ".#IHmmmmmmllHG#."
  ".#IHllllllllHG#."
  ".#HHHHGGGGGGGF#."
  "..############.."
  "................"
  /* gate */
  ".#..#..##..#..#."
  "#y##y##yx##x##x#"
  "#x##x##xw##w##w#"
  "xxxxxxxwwwwwwwww"
  "vvvvvvvvvvvvvvvv"
  "#x##x##xw##w##w#"
  "#x#.#.####.#.#w#"
  "#x##x#IIIH#w##w#"
  "#x##x#I##H#w##w#"
  "#x##x#IH#G#w##w#"
  "#x##x#HGGG#w##w#"
  "xxxxxx####wwwwww"
  "vvvvvvvvvvvvvvvv"
  "#x##x##xw##w##w#"
  "#w##w##wv##v##v#"
  ".#..#..##..#..#."
  /* door */
  "################"
  "#xxxxxxxwwwwwww#"
  "#xwwwwwIHvvvvvu#"
  "#xwwwwIJIHvvvvu#"
  "#xwwwwHIHGvvvvu#"
  "#xwIHwwHGvvIHvu#"
  "#xIJIHw#uvIJIHu#"
  "#xHIHGw#uvHIHGu#"
  "#xwHGww#uvvHGvu#"
  "#xwwwww#uvvvvvu#"
  "#xwvvvw#uvuuuvu#"
  "#xwvwxw#uvuvwvu#"
  "#xwvxxw#uvuwwvu#"
  "#xwwwww#uvvvvvu#"
  "#wvvvvv#uuuuuuu#"
  "################"
  /* brazier */
  "................"
  "................"
  "................"
  "................"
  "...##########..."
  "..#Ikk#kk#kkG#.."
  ".#IIk#lk#kl#GG#."
  ".#JIIIIHHHHHGF#."
  "..#IHHHHGGGGF#.."
  "...#HHGGGGFF#..."
  "....###GF###...."
  "......#HG#......"
  ".....#IHGF#....."
  "...##IHHGGF##..."
  "..#xxwwwwvvvu#.."
  "...##########..."
  /* crystal */
  ".......##......."
  "......#+4#......"
  ".....#++43#....."
  "....#4++433#...."
  "...#44++4332#..."
  "...#44+44332#..."
  "...#34443322#..."
  "...#34433221#..."
  "...#33432221#..."
  "....#333221#...."
  "....#233211#...."
  ".....#2321#....."
  "......#21#......"
  ".......##......."
  "................"
  "................"
  /* crate */
  ".##############."
  "#ooooooooonnnnn#"
  "#onnnnnnnnmmmmn#"
  "#onnnnnnnnmmmmn#"
  "#mmmmmmmmmlllll#"
  "################"
  "#nnkkkkkkkkkkmm#"
  "#nnnllllllllmmm#"
  "#nknnllllllmmkm#"
  "#nklnnllllmmlkm#"
  "#nkllnnnnnmllkm#"
  "#nklnnllllmmlkm#"
  "#nknnllllllmmkm#"
  "#nnnnnnnnnmmmmm#"
  "#mmmmmmmmmlllll#"
  ".##############."
  /* floating crate */
  ".kkkkkkkkkkkkkk."
  "knnnnnnnnnmmmmmk"
  "knllllllllllllmk"
  "knlmmmmmmmllllmk"
  "knlmmmmmmmllllmk"
  "knllllllllllllmk"
  "knlmmmmmmmllllmk"
  "knlmmmmmmmllllmk"
  "knllllllllllllmk"
  "knlmmmmmmmllllmk"
  "knlmmmmmmmllllmk"
  "knnnnnnnnnmmmmmk"
  "kmmmmmmmmmlllllk"
  "kllllllllllllllk"
  "tkkkkkkkkkkkkkks"
  ".tt.tt.tt.ss.ss."
  /* mirror */
  "...........###.."
  "..........#IJH#."
  ".........#I+t#H#"
  "........#I+ts#G#"
  ".......#I+ts#G#."
  "......#I+ts#G#.."
  ".....#I+ts#G#..."
  "....#I+ts#G#...."
  "...#I+ts#G#....."
  "..#I+ts#G##....."
  "..#Its#G#v#....."
  "..#HHHG#wv#....."
  "...####xwv###..."
  "...#yxxwwvvu#..."
  "...#wwwvvvuu#..."
  "....########....");

const th_sprite quest_icons = TH_SPRITE(8, 8, quest_inks,
  ".DD.DC.."
  "DEDDCCB."
  "DDDCCCB."
  "CDCCCBB."
  ".CCCBB.."
  "..CBB..."
  "...B...."
  "........"

  "...t...."
  "..tsr..."
  ".ttsrr.."
  "tt+srrq."
  ".ssrrq.."
  "..srq..."
  "...q...."
  "........"

  "..nm...."
  "..tt...."
  ".tEDs..."
  "tE+DCs.."
  "tDDCCs.."
  "tCCCBs.."
  ".ssss..."
  "........"

  "..IIH..."
  ".IJIHG.."
  "IJHGHHG."
  "IIHGHHG."
  "IIHGHHG."
  ".HHHHG.."
  "..GGG..."
  "........"

  "#J#....."
  "#JI#...."
  "#JII#..."
  "#IIIH#.."
  "#IIH#..."
  "#IH#...."
  "#H#....."
  "##......"

  "........"
  "JJJJJJJ."
  ".IIIII.."
  "..HHH..."
  "...G...."
  "........"
  "........"
  "........"

  ".######."
  "#++CC++#"
  "#++CC++#"
  "#++CC++#"
  "#++++++#"
  "#++CC++#"
  ".##++##."
  "...##...");

const th_sprite quest_flame = TH_SPRITE(8, 10, quest_inks,
  "...D...."
  "...DD..."
  "..DHD..D"
  "..DHHD.."
  ".DHIHD.."
  ".DHIIHD."
  "DHIJJIHD"
  "DHIJ+IHD"
  ".DHJJHD."
  "..DHHD.."

  "....D..."
  ".D..DD.."
  "...DHD.."
  "..DHHD.."
  "..DHIHD."
  ".DHIIHD."
  "DHIJJIHD"
  "DHI+JIHD"
  ".DHJJHD."
  "..DHHD.."

  "......D."
  "..D....."
  "..DD...."
  ".DHHD..."
  ".DHIHDD."
  "DHHIIHD."
  "DHIJJIHD"
  "DHIJ+IHD"
  ".DHJJHD."
  "..DHHD..");

const th_sprite quest_twinkle = TH_SPRITE(7, 7, quest_inks,
  "......."
  "......."
  "...H..."
  "..HJH.."
  "...H..."
  "......."
  "......."

  "......."
  "...I..."
  "...J..."
  ".IJ+JI."
  "...J..."
  "...I..."
  "......."

  "...J..."
  "...J..."
  "..I+I.."
  "JJ+++JJ"
  "..I+I.."
  "...J..."
  "...J..."

  "......."
  "...I..."
  "...J..."
  ".IJ+JI."
  "...J..."
  "...I..."
  ".......");

const th_sprite quest_ripple = TH_SPRITE(8, 2, quest_inks,
  "........"
  "...ss..."

  "...ss..."
  "..s..s.."

  "..stts.."
  "ss....ss"

  ".s....s."
  "........");

const th_sprite quest_butterfly = TH_SPRITE(5, 3, quest_inks,
  "JJ.JJ"
  "JI#IJ"
  ".I#I."

  "....."
  ".J#J."
  ".I#I.");

const th_sprite quest_jets = TH_SPRITE(20, 10, quest_inks,
  "......tt....tt......"
  "....+t........t+...."
  "...t............t..."
  "...................."
  "..t..............t.."
  "..+..............+.."
  ".t................t."
  "...................."
  ".t................t."
  "t+t..............t+t"

  ".....+t......t+....."
  "....t..........t...."
  "...t............t..."
  "..+..............+.."
  "..t..............t.."
  "...................."
  ".t................t."
  ".+................+."
  ".t................t."
  "+.+..............+.+"

  "......t+....+t......"
  "....tt........tt...."
  "...+............+..."
  "..t..............t.."
  "...................."
  "..t..............t.."
  ".+................+."
  ".t................t."
  "...................."
  ".t................t.");

const th_sprite quest_decals = TH_SPRITE(6, 5, quest_inks,
  "......"
  "..e..."
  "e.b.e."
  "b.b.b."
  ".bbb.."

  "......"
  "......"
  ".e...."
  ".b.e.."
  ".b.b.."

  "......"
  ".T...."
  "TSR..."
  ".RR.T."
  "....R."

  "R....."
  ".RR..."
  "...R.."
  "...RR."
  "..R..R"

  "..33.."
  ".3432."
  "..Y..."
  "..X.3."
  "..R.X."

  "..Y..."
  ".YIY.."
  "..Y..."
  "..b.b."
  ".bbb.."

  "..E..."
  ".EJE.."
  "..D..."
  "b.b..."
  ".bbb.."

  "..t..."
  ".tJt.."
  "..s..."
  "..b.b."
  ".bbb..");

const th_sprite quest_window = TH_SPRITE(12, 10, quest_inks,
  ".kkkkkkkkkk."
  ".kJJIkkJIIk."
  ".kJIIkkIIHk."
  ".kkkkkkkkkk."
  ".kIIHkkIHHk."
  ".kIHHkkHHGk."
  ".DiYhEiDhYi."
  "kihihhihhgik"
  "kmmmmmmmmllk"
  ".kkkkkkkkkk.");

const th_sprite quest_house_door = TH_SPRITE(14, 16, quest_inks,
  "....kkkkkk...."
  "..kkmmmmmmkk.."
  ".kmmkkkkkkmlk."
  ".kmk212212klk."
  "kmk22122121klk"
  "kmk221JI121klk"
  "kmk221IH121klk"
  "kmk22122121klk"
  "kmk22122121klk"
  "kmk221221I1klk"
  "kmk221221G1klk"
  "kmk22122121klk"
  "kmk22122121klk"
  "kmk11011010klk"
  "kyyyyyxxxxxxwk"
  "kwwwwwwvvvvvvk");

const th_sprite quest_fence = TH_SPRITE(16, 11, quest_inks,
  "...kk......kk..."
  "..konk....konk.."
  "kkkonkkkkkkonkkk"
  "nnkomknnnnkomknn"
  "llknmkllllknmkll"
  "kkknmkkkkkknmkkk"
  "nnknmknnnnknmknn"
  "llknmkllllknmkll"
  "kkkmlkkkkkkmlkkk"
  "..kmlk....kmlk.."
  ".bbkkbb..bbkkbb.");

const th_sprite quest_fissure = TH_SPRITE(12, 12, quest_inks,
  ".....#T....."
  "..#T.#T....."
  "...##T...#T."
  "....#T..#T.."
  "....##T#T..."
  ".....###T..."
  "..#T.#3#T..."
  "...###4#T..."
  "....#33##T.."
  "...##T#T.#T."
  "..#T..#T...."
  "..#T..##T...");

const th_sprite quest_lily = TH_SPRITE(10, 6, quest_inks,
  ".........."
  "..jjii.ii."
  ".jjiii.iih"
  ".jiiiiiihh"
  "..hhihhhq."
  "...qqqqq.."

  "...E+E...."
  "..jEJEiii."
  ".jjiDiiiih"
  ".ji..iiihh"
  "...hhhhhq."
  "...qqqqq..");
// clang-format on
