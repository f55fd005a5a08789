/* The machines and hazards of the later levels, and the jewel that each hides. */
#include "art.h"

// clang-format off
const th_sprite hop_spiked_ball = TH_SPRITE(16, 16, hop_inks,
  ".......kk......."
  "......kwWk......"
  "..kkk.kkkk.kkk.."
  "..kwWkkmrkkwWk.."
  "..kWkmmmrrrksk.."
  "...kmwwmmrrrk..."
  ".kkkmmmmrrrrkkk."
  "kwkrrmmmrrrrRkWk"
  "kWkrrrrrrrrRRksk"
  ".kkkrrrrrrrRkkk."
  "...krrrrrrRRk..."
  "..kwkrrRRRRksk.."
  "..kWskkRRkkssk.."
  "..kkk.kkkk.kkk.."
  "......kWsk......"
  ".......kk.......");

const th_sprite hop_cannon = TH_SPRITE(16, 16, hop_inks,
  "................"
  ".......kkkkkk..."
  "kkkk..krrrRRRk.."
  "kyYkkkkkmrrRRRk."
  "kyYkmmmmmrrRRRRk"
  "kyYkrrrrrrRRRRRk"
  "kyYkrrrrrRRRRRRk"
  "kyYkrrrrrRRRRRRk"
  "kyYkRRRRRRRRRRRk"
  "kYYkRRRRRRRRRRRk"
  "kYYkkkkkRRRRRRk."
  "kkkk..kRRRRRRk.."
  "..kkkkkkkkkkkk.."
  ".kttttkyykttttk."
  ".kbbbbkYYkbbbBk."
  ".kkkkkkkkkkkkkk.");

const th_sprite hop_press = TH_SPRITE(22, 16, hop_inks,
  "kkkkkkkkkkkkkkkkkkkkkk"
  "kwwwwwwwwwwwwwwwwwwwwk"
  "kWsssssssssssssssssSSk"
  "kWssskksssssssskkssSSk"
  "kWssskrkksssskkrkssSSk"
  "kWssskrrrksskrrrkssSSk"
  "kWsssskkksssskkksssSSk"
  "kWsssssssssssssssssSSk"
  "kWsssssssssssssssssSSk"
  "kykkkyyykkkyyykkkyyykk"
  "kkkkyyykkkyyykkkyyykkk"
  "kkkyyykkkyyykkkyyykkkk"
  "kkkkkkkkkkkkkkkkkkkkkk"
  "kwWsskwWsskkwWsskwWssk"
  ".kWsk.kWsk..kWsk.kWsk."
  "..kk...kk....kk...kk..");

const th_sprite hop_drip = TH_SPRITE(10, 14, hop_inks,
  "kkkkkkkkkk"
  "kwcccCCCUk"
  "kwccCCCUUk"
  ".kwcCCCUk."
  ".kwcCCUUk."
  ".kccCCUUk."
  "..kwcCUk.."
  "..kwcCUk.."
  "..kccCUk.."
  "..kcCUUk.."
  "...kwCk..."
  "...kwCk..."
  "...kcCk..."
  "....kk....");

const th_sprite hop_ice = TH_SPRITE(16, 10, hop_inks,
  "kkkkkkkkkkkkkkkk"
  "wwwwwwwwwwwwwwww"
  "cwwccccccwcccccc"
  "wwccccccwccccccc"
  "ccccCccccccccCcc"
  "CCcCCCCcccCCCCCc"
  "CCCCCCCCcCCCCCCC"
  "vCCvvvCCCCvvvCCv"
  ".vv...vCCv...vv."
  ".......vv.......");

const th_sprite hop_jewel = TH_SPRITE(14, 12, hop_inks,
  "...kkkkkkkk..."
  "..kwwmmwmmrk.."
  ".kwmmrwmrrrRk."
  "kwmmrrwmrrrRRk"
  "kkkkkkkkkkkkkk"
  "kmwmmrmrrrRRRk"
  ".kmmmrmrrRRRk."
  "..kmmrmrrRRk.."
  "...kmrmrRRk..."
  "....kmmrRk...."
  ".....kmRk....."
  "......kk......");
// clang-format on
