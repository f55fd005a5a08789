/* What enemies throw: acid, fire and ice. All of it can be dodged, and all of it flies faster and
 * hurts more in each wave. */
#include "raycaster.h"
#include "sound.h"

enum { FAN_GAP = TH_DEGREES(22), CHILL_TICKS = TH_MS(800), WAVE_SPEED = 8 };

#define CELLS_A_SECOND(cells) ((cells)*RAY_CELL / TH_TICKS_PER_SECOND)
static const struct {
  int16_t speed;
  uint8_t damage, tint;
  const th_note *sound;
} globs[RAY_GLOB_KINDS] = {
    [RAY_ACID_GLOB] = {CELLS_A_SECOND(5), 7, RAY_ACID_TINT, ray_spit_sound},
    [RAY_FIRE_GLOB] = {CELLS_A_SECOND(5), 6, RAY_CLAW_TINT, ray_flame_sound},
    [RAY_ICE_GLOB] = {CELLS_A_SECOND(6), 5, RAY_HEAL_TINT, ray_shard_sound},
};

void ray_throw(ray_state *game, const ray_actor *actor) {
  const ray_kind *kind = &ray_kinds[actor->kind];
  th_angle bearing = ray_bearing(actor->at, game->player.at);
  for (int i = 0; i < kind->fan; i++) {
    ray_glob *glob = TH_POOL_TAKE(game->globs);
    if (!glob) break;
    th_point direction = ray_direction(bearing + (i - kind->fan / 2) * FAN_GAP);
    glob->kind = kind->glob;
    glob->at = actor->at;
    glob->speed = ray_ahead((th_point){0, 0}, direction,
                            globs[kind->glob].speed + WAVE_SPEED * (game->wave - 1));
  }
  th_sound(globs[kind->glob].sound);
  ray_teach(game, RAY_STRAFE_LESSON);
}

void ray_update_globs(ray_state *game) {
  for (ray_glob *glob = game->globs; glob < game->globs + RAY_GLOBS_MAX; glob++) {
    if (!glob->alive) continue;
    th_point from = glob->at, to = {from.x + glob->speed.x, from.y + glob->speed.y};
    if (ray_is_solid(game, ray_cell_at(to)) || !ray_in_sight(game, from, to)) {
      ray_add_motes(game, glob->kind == RAY_ACID_GLOB ? RAY_DROPLET : RAY_SPARK, from, RAY_CELL / 3,
                    4);
      glob->alive = 0;
    } else if (ray_within(to, game->player.at, RAY_RADIUS * 5 / 4)) {
      if (glob->kind == RAY_ICE_GLOB) game->player.chill_ticks = CHILL_TICKS;
      ray_hurt_player(game, globs[glob->kind].damage + game->wave - 1, globs[glob->kind].tint,
                      from);
      glob->alive = 0;
    }
    glob->at = to;
  }
}
