/* The words. '|' starts a new page, and lines break by themselves. */
#include "quest.h"

const char *const quest_names[QUEST_FACES] = {
    [FACE_HERO] = "Wren",         [FACE_ELDER] = "Elder Maud", [FACE_MERCHANT] = "Tobin",
    [FACE_BAKER] = "Hattie",      [FACE_CHILD] = "Pip",        [FACE_WOODCUTTER] = "Gorse",
    [FACE_MOLE] = "Mr Delve",     [FACE_CAT] = "Biscuit",      [FACE_KING] = "Shade King",
    [FACE_SHADE] = "Small Shade",
};

const char *const quest_goals[QUEST_GOALS] = {
    [GOAL_ELDER] = "Talk to Elder Maud by the fountain.",
    [GOAL_GATE] = "Cross the forest to the Old Gate.",
    [GOAL_BRAZIERS] = "Find a way to the heart of the cave.",
    [GOAL_KING] = "Face the Shade King.",
};

// clang-format off
const quest_speech quest_speeches[QUEST_SPEECHES] = {
  [SAY_NOTHING] = {FACE_HERO, 0, "..."},
  [SAY_CONTINUE] = {FACE_HERO, SAY_START_OVER,
    "I must have nodded off.\nNow, where was I?", "Continue", "New journey"},
  [SAY_START_OVER] = {FACE_HERO, 0,
    "Begin again from the very first morning? This journey will be forgotten.",
    "Keep it", "Begin again"},

  [SAY_ELDER_PLEA] = {FACE_ELDER, SAY_GOT_KEY,
    "There you are, Wren. Look at our poor fountain. Three hundred years the crystal shone on "
    "top of it, and now look.|"
    "The Shade King came in the night and carried it off to the old cave. He even wiped his "
    "feet. I can't make him out at all.|"
    "Without it the lamps won't stay lit, and winter is on its way. I would go myself, but my "
    "knees have voted against it.|"
    "You are our lamplighter, and you have never once been late. Take the key to the Old Gate, "
    "and bring our light home."},
  [SAY_GOT_KEY] = {FACE_KEY, 0,
    "You got the GATE KEY! It is still warm from her pocket. The forest lies to the east."},
  [SAY_ELDER_ADVICE] = {FACE_ELDER, 0,
    "Drink from the fountain when you are weary, and buy a potion or two from Tobin.|"
    "And watch a monster before you swing at it. Nearly everyone shows what they mean to do, if "
    "you pay attention."},
  [SAY_ELDER_KING] = {FACE_ELDER, 0,
    "So you have seen him. Kings are creatures of habit, dear. He will do the same things in "
    "the same order.|"
    "Burn his mist, never his mirror, and when he gathers the dark, hide. There is no shame in "
    "a good pillar."},
  [SAY_WAKE] = {FACE_ELDER, 0,
    "Easy, now. Gorse brought you home in his wheelbarrow. Half your gold fell out on the way, "
    "but all of you is here.|"
    "Lamps go out, Wren. What do we do about it? That's right. We light them again."},

  [SAY_SHOP] = {FACE_MERCHANT, 0,
    "Potions! Ten gold! They mend 30 health and taste very nearly of cherries.",
    "Buy one", "Not now"},
  [SAY_SHOP_AGAIN] = {FACE_MERCHANT, 0,
    "A fine choice. It was the only choice, but you made it well. Another?", "Buy one", "Enough"},
  [SAY_SHOP_POOR] = {FACE_MERCHANT, 0,
    "Ten gold, I'm afraid. Try the slimes. They swallow coins, and nobody knows why."},
  [SAY_SHOP_FULL] = {FACE_MERCHANT, 0, "Nine bottles! Any more and they'll hear you clinking "
    "from the cave."},
  [SAY_BAKER_GIFT] = {FACE_BAKER, 0,
    "Off to the cave on an empty stomach? Not while I have an oven. Eat this bun. No, all of it.|"
    "There. You look sturdier already. (Your greatest health rose by 4.)"},
  [SAY_BAKER] = {FACE_BAKER, 0,
    "Seven stars fell the night the crystal went. If something twinkles on the ground, walk "
    "over it.|One of them came down behind the house with the yellow roof."},
  [SAY_CHILD_WORRIED] = {FACE_CHILD, 0,
    "Biscuit ran away when the light went out. She's orange, and she doesn't come when you call. "
    "That's how you'll know her.|"
    "She likes the flowers past the bridge. She walks along them, straight into the trees, and "
    "then she's just GONE."},
  [SAY_CHILD_THANKS] = {FACE_CHILD, SAY_GOT_SCARF,
    "You found her! She came home and sat on my dinner! Here, I knitted you this. The holes are "
    "on purpose."},
  [SAY_GOT_SCARF] = {FACE_SCARF, 0,
    "You got the LUMPY SCARF! Defense rose by 1, and your greatest magic by 3."},
  [SAY_CHILD_HAPPY] = {FACE_CHILD, 0,
    "When I grow up I'm going to be a lamplighter. Or a cat."},
  [SAY_CAT_FOUND] = {FACE_CAT, 0,
    "Mrrp.|(Biscuit looks at you as though you were the one who was lost. She stretches, and "
    "strolls off home to Pip.)"},
  [SAY_CAT_HOME] = {FACE_CAT, 0, "Prrrr. (She has never seen you before in her life.)"},
  [SAY_WOODCUTTER] = {FACE_WOODCUTTER, 0,
    "You're going to fight a king with a lamp pole? Hm. Hm, hm. No.|"
    "My gran's sword is in the chest past the stumps, to the west. She'd like it to get some "
    "fresh air."},
  [SAY_WOODCUTTER_SWORD] = {FACE_WOODCUTTER, 0,
    "Suits you. Here's a woodsman's secret: a tree with red berries has shallow roots. Lean on "
    "one and see."},
  [SAY_MOLE_RHYME] = {FACE_MOLE, SAY_MOLE_SHOP,
    "A visitor! Do point that lantern elsewhere. You'll be wanting the King, I suppose. We have "
    "a rhyme about him:|"
    "Fire for the mist,\nsteel for the glass,\nand when the dark gathers,\nhide. Let it pass.|"
    "Odd fellow. I hear him through the wall at night, and I could swear that he is crying."},
  [SAY_MOLE_SHOP] = {FACE_MOLE, 0,
    "Fire for mist, steel for glass, hide from the dark. And potions, ten gold.",
    "Buy one", "Not now"},
  [SAY_MOLE_AGAIN] = {FACE_MOLE, 0, "Hardly any worms in that one. Another?", "Buy one", "Enough"},
  [SAY_MOLE_POOR] = {FACE_MOLE, 0, "I may not see much, but I can hear an empty purse. The "
    "spring is free."},
  [SAY_MOLE_FULL] = {FACE_MOLE, 0, "Your bag is full. I do admire a hoarder."},

  [SAY_FOUNTAIN] = {FACE_HERO, 0,
    "Cold, clear and a little bit fizzy. (Health and magic are restored.)"},
  [SAY_HOUSE] = {FACE_HERO, 0, "Nobody's in. It smells of toast and woodsmoke."},
  [SAY_LAMP] = {FACE_HERO, 0,
    "Wick trimmed, glass polished, and it still won't take a flame. Hold on, old friend."},
  [SAY_BARREL] = {FACE_HERO, 0, "Turnips. It is always turnips."},
  [SAY_STONE_ASLEEP] = {FACE_WAYSTONE, 0,
    "A waystone, fast asleep. Touch one of its sisters in the wild, and it will carry you to her."},
  [SAY_STONE_OUT] = {FACE_WAYSTONE, 0,
    "The waystone hums. Far away, the last stone that you touched hums back.", "Go there", "Stay"},
  [SAY_STONE_HOME] = {FACE_WAYSTONE, 0,
    "The waystone wakes. It can carry you to Emberwick, and back here again.", "Go home", "Stay"},
  [SAY_GOT_POTIONS] = {FACE_POTION, 0,
    "You found TWO POTIONS, and a note: \"For whoever needs them. Please return the bottles.\""},
  [SAY_GOT_SWORD] = {FACE_SWORD, 0,
    "You found the IRON SWORD, wrapped in a tea towel. Attack rose by 4!"},
  [SAY_GOT_RING] = {FACE_RING, 0,
    "You found the SILVER RING. Inside it says, \"Come home safe.\" Defense rose by 2!"},
  [SAY_BAG_FULL] = {FACE_POTION, 0, "Two potions, and no room in your bag. They will keep."},
  [SAY_CHEST_EMPTY] = {FACE_HERO, 0, "Still empty. It was worth a look."},
  [SAY_GOT_SEED] = {FACE_SEED, 0,
    "A STAR SEED! It melts in your hand like warm snow. Your greatest health rose by 2."},
  [SAY_GATE_LOCKED] = {FACE_HERO, 0,
    "Locked. Elder Maud keeps the key, back by the village fountain."},
  [SAY_GATE_OPENS] = {FACE_KEY, 0,
    "The key turns with a groan. Cold air sighs out of the cave, and you light your lantern."},
  [SAY_DOOR_SHUT] = {FACE_HERO, 0,
    "No handle and no keyhole. Only three little suns, carved in an arch."},
  [SAY_DOOR_OPENS] = {FACE_HERO, 0,
    "Dawn, noon and dusk. That's a day's work. And there goes the door!"},
  [SAY_BRAZIERS_OUT] = {FACE_HERO, 0,
    "A cold draught, and every flame is out. Wrong order. Where does the sun rise?"},

  [SAY_SIGN_VILLAGE] = {FACE_SIGN, 0,
    "EMBERWICK\nWe leave a light on.\nEast: the forest. Mind the slimes."},
  [SAY_SIGN_LANE] = {FACE_SIGN, 0,
    "North: Gorse, woodcutter.\nEast: Otter Crossing.\nDown: your feet."},
  [SAY_SIGN_CROSSING] = {FACE_SIGN, 0,
    "OTTER CROSSING\nOtters have right of way.|Small orange paw prints lead over the bridge, "
    "then south along the flowers."},
  [SAY_SIGN_THICKET] = {FACE_SIGN, 0,
    "BEWARE OF TUSKERS\nOne that paws the ground is about to charge. Finish it with fire."},
  [SAY_SIGN_GATE] = {FACE_SIGN, 0,
    "CAVE CLOSED\nTravellers may drink at the spring and should touch the waystone."},
  [SAY_SIGN_HALL] = {FACE_SIGN, 0,
    "West: the silver mine.\nEast: the lake, and worse.\nPlease do not feed the bats."},
  [SAY_SIGN_MINE] = {FACE_SIGN, 0,
    "NOTICE TO MINERS\nGolems blunt swords. Use fire.\nDo NOT lean on cracked walls."},
  [SAY_SIGN_GALLERY] = {FACE_SIGN, 0,
    "Wake us as the sun would:\nfirst where it rises,\nthen where it stands,\nlast where it "
    "sleeps."},

  [SAY_KING] = {FACE_KING, 0,
    "WHO BRINGS A LANTERN INTO MY HALL? A lamplighter. They sent me a LAMPLIGHTER.|"
    "You had windows full of light. Every night I watched them from the hill. You had so much, "
    "and I took only one.|"
    "No. You shall not have it back. I will not sit down here without it. NEVER AGAIN!"},
  [SAY_KING_AGAIN] = {FACE_KING, 0, "YOU AGAIN. Does nothing put you out?"},
  [SAY_SHADE] = {FACE_SHADE, SAY_LANTERN_GIVEN,
    "Don't look at me. It was mostly cloak.|"
    "Take your crystal. I only wanted it until morning. But morning never comes down here, and "
    "I... I am afraid of the dark."},
  [SAY_LANTERN_GIVEN] = {FACE_HERO, SAY_SHADE_THANKS,
    "So was I. Why do you think I became a lamplighter?|"
    "Here, hold my lantern. There are forty lamps in Emberwick, and I could use someone who is "
    "up all night anyway."},
  [SAY_SHADE_THANKS] = {FACE_SHADE, 0, "...It's warm. Nobody told me that it would be warm."},
  [SAY_FEAST] = {FACE_ELDER, SAY_FEAST_SHADE,
    "There it shines, just where it belongs. Well done, Wren. And on time, too.|"
    "And who is this behind you? Ah. The one who wiped his feet. Hattie, dear, set another place."},
  [SAY_FEAST_SHADE] = {FACE_SHADE, 0,
    "For me? Then I shall light every lamp in the village. Twice, to be sure."},
};

/* In these, @ is the monster, $ the amount and * the monster's gold. */
static const char *const tells[QUEST_STANCES] = {
  [QUEST_STRIKE] = "The @ is ready to strike.",
  [QUEST_DAWDLE] = "The @ seems to be thinking about lunch.",
  [QUEST_SPORES] = "The @ swells with spores. No armour will stop them.",
  [QUEST_CHARGE] = "The @ paws the ground. It will hit twice as hard!",
  [QUEST_BITE] = "The @ licks its fangs.",
  [QUEST_SIP] = "The @ eyes your magic thirstily.",
  [QUEST_MIST] = "The @ thins into a cold mist.",
  [QUEST_MIRROR] = "The @ raises a mirror of black glass.",
  [QUEST_ECLIPSE] = "The @ gathers all the dark in the room...",
  [QUEST_SPENT] = "The @ sags, out of breath. Now!",
};

static const char *const reports[QUEST_REPORTS] = {
  [REPORT_NO_MAGIC] = "Fire needs 3 MP. You manage a small puff of smoke.",
  [REPORT_NO_POTION] = "You have no potions.",
  [REPORT_UNHURT] = "You are not hurt. Save it for later.",
  [REPORT_SWING] = "You attack!",
  [REPORT_CAST] = "You cast fire!",
  [REPORT_HIT] = "You attack!\nThe @ takes $ damage.",
  [REPORT_BURNED] = "You cast fire!\nThe @ takes $ damage.",
  [REPORT_MISSED] = "You attack!\nThe blow passes through the mist.",
  [REPORT_MIST_BURNED] = "You cast fire!\nThe mist burns away for $ damage. He reels!",
  [REPORT_REFLECTED] = "You cast fire!\nThe mirror throws it back. You take $.",
  [REPORT_UNCORK] = "You drink a potion.",
  [REPORT_HEALED] = "You drink a potion.\n$ health returns.",
  [REPORT_TURN_TAIL] = "You run...",
  [REPORT_FLED] = "You run...\nand get clean away!",
  [REPORT_CORNERED] = "You run...\nbut the @ cuts you off!",
  [REPORT_HIDDEN] = "You run...\nand duck behind a pillar.",
  [REPORT_MONSTER_MOVES] = "The @ attacks!",
  [REPORT_STRUCK] = "The @ attacks!\nYou take $ damage.",
  [REPORT_BITTEN] = "The @ attacks!\nIt drains $ health.",
  [REPORT_SIPPED] = "The @ attacks!\nYou take $ damage and lose some magic.",
  [REPORT_ECLIPSED] = "ECLIPSE!\nThe dark crashes down for $ damage.",
  [REPORT_SHELTERED] = "ECLIPSE!\nThe dark breaks on the pillar. You are safe!",
  [REPORT_IDLE] = "The @ does nothing at all.",
  [REPORT_RAGE] = "\"ENOUGH!\"\nHis crown blazes. He is changing his pattern!",
  [REPORT_VICTORY] = "The @ is beaten!\n+$ experience\n+* gold",
  [REPORT_KING_BEATEN] = "The crown rolls away, and the great cloak falls in a heap...",
  [REPORT_LEVEL_UP] = "LEVEL $! Good as new.\nHealth +6   Magic +2\nAttack +2   Defense +1",
};
// clang-format on

void quest_write_report(char text[QUEST_REPORT_SIZE], int report, int monster, int stance,
                        int amount) {
  const quest_monster *kind = &quest_monsters[monster];
  int length = 0;
  for (const char *from = report == REPORT_STANCE ? tells[stance] : reports[report]; *from;
       from++) {
    int room = QUEST_REPORT_SIZE - length;
    if (*from == '@') {
      length += th_format(text + length, room, "%s", kind->name);
    } else if (*from == '$' || *from == '*') {
      length += th_format(text + length, room, "%d", *from == '$' ? amount : kind->gold);
    } else if (room > 1) {
      text[length++] = *from;
    }
  }
  text[length] = '\0';
}

static bool ends_page(char letter) { return letter == '\0' || letter == QUEST_PAGE_BREAK; }

int quest_page_length(const char *page) {
  int length = 0;
  while (!ends_page(page[length]))
    length++;
  return length;
}

int quest_line_length(const char *text, int letters) {
  int last_space = letters;
  for (int at = 0; at <= letters; at++) {
    if (ends_page(text[at]) || text[at] == '\n') return at;
    if (text[at] == ' ') last_space = at;
  }
  return last_space;
}
