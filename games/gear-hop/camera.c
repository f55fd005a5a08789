/* The camera trails the robot softly and looks ahead of it. */
#include "gear_hop.h"

enum {
  SOFTNESS = 10,   /* it closes a tenth of the gap in a tick */
  LEAD_SHARE = 5,  /* it looks a fifth of the canvas ahead, */
  FIGHT_SHARE = 3, /* up to a third toward a boss, */
  BELOW_SHARE = 6, /* and a sixth down, since what lies below matters more */
  BEYOND_MAP = 64, /* tiles of level ground that it may show */
};

static th_fix full_lead(void) { return TH_FIX(th_width()) / LEAD_SHARE; }

/* The greatest canvas shows the level's whole height, so there it never moves up or down. */
static void follow(hop_state *game) {
  th_following rules = {
      .bounds = {0, HOP_LEVEL_HEIGHT - HOP_VIEW_HEIGHT, (HOP_COLUMNS + BEYOND_MAP) * HOP_TILE,
                 HOP_VIEW_HEIGHT},
      .lead = {HOP_ROBOT_WIDTH / 2 + th_whole(game->camera_lead), th_height() / BELOW_SHARE},
      .softness = SOFTNESS,
  };
  /* A short canvas holds the floor in view, with a boss or the great clock above it. */
  bool looks_up = hop_in_fight(game) || game->phase == HOP_ENDING;
  th_fix y = looks_up ? TH_FIX(game->boss.floor - th_height() / 2) : game->robot.y;
  th_follow(&game->camera, game->robot.x, y, rules);
}

void hop_snap_camera(hop_state *game) {
  game->camera = (th_follower){0};
  game->camera_lead = full_lead();
  follow(game);
}

void hop_follow_robot(hop_state *game) {
  /* The lead swings with the distance walked, so a step back hardly stirs the view. */
  game->camera_lead = th_clamp(game->camera_lead + game->robot.speed_x, -full_lead(), full_lead());
  if (hop_in_fight(game)) {
    th_fix most = TH_FIX(th_width()) / FIGHT_SHARE;
    game->camera_lead = th_clamp((game->boss.x - game->robot.x) / 2, -most, most);
  }
  follow(game);
}
