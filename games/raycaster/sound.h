/* The effects and the music. */
#ifndef RAYCASTER_SOUND_H
#define RAYCASTER_SOUND_H

#include "raycaster.h"

extern const th_note ray_rivet_sound[], ray_scatter_sound[], ray_swap_sound[], ray_door_sound[],
    ray_heal_sound[], ray_ammo_sound[], ray_hurt_sound[], ray_death_sound[], ray_wreck_sound[],
    ray_splat_sound[], ray_spit_sound[], ray_blast_sound[], ray_arrival_sound[], ray_flame_sound[],
    ray_shard_sound[], ray_clang_sound[];
extern const th_tune ray_map_tunes[RAY_MAPS], ray_boss_tune, ray_title_tune, ray_cleared_tune;

#endif
