/* Gear Hop's sprites and colours. */
#ifndef GEAR_HOP_ART_H
#define GEAR_HOP_ART_H

#include "gear_hop.h"

#define HOP_INK TH_RGB(0x221A33)
#define HOP_CREAM TH_RGB(0xFFF6B8)
#define HOP_GOLD TH_RGB(0xFFD83C)
#define HOP_CYAN TH_RGB(0x6FF4FF)
extern const th_palette hop_inks;

/* art_cast.c */
typedef enum { HOP_FACE_PLAIN, HOP_FACE_BLINKING, HOP_FACE_HAPPY, HOP_FACE_HURT } hop_face;
enum { HOP_STRIDES = 5 };
typedef enum {
  HOP_POSE_STANDING,
  HOP_POSE_STRIDING,
  HOP_POSE_RISING = HOP_POSE_STRIDING + HOP_STRIDES,
  HOP_POSE_FALLING,
  HOP_POSE_SKIDDING,
} hop_pose;
enum { HOP_BEETLE_STOMPED = 2 };
extern const th_sprite hop_head, hop_body, hop_key, hop_beetle, hop_burr, hop_drone;
extern const th_sprite hop_frog, hop_bolt, hop_firefly;

/* art_bosses.c */
enum { HOP_SHOT_SPARK = 2 };
extern const th_sprite hop_bosses, hop_shots, hop_gate;

/* art_traps.c */
extern const th_sprite hop_spiked_ball, hop_cannon, hop_press, hop_drip, hop_ice, hop_jewel;

/* art_things.c */
typedef enum { HOP_BLOCK_GEAR, HOP_BLOCK_HEART, HOP_BLOCK_EMPTY, HOP_BLOCK_CRATE } hop_block_face;
extern const th_sprite hop_gear, hop_heart, hop_block, hop_plank, hop_spikes, hop_slab;
extern const th_sprite hop_platform, hop_spring, hop_belt, hop_vent, hop_flame, hop_sign;
extern const th_sprite hop_beacon;

/* art_scenery.c */
enum { HOP_TRIMMINGS = 3 };
extern const th_sprite hop_trimmings, hop_vine, *const hop_landmarks[HOP_SETTINGS];

/* art_ground.c */
typedef enum { HOP_CRUST, HOP_SUBSOIL, HOP_DEPTHS, HOP_STRATA } hop_stratum;
enum { HOP_VARIANTS = 3 };
extern const th_palette hop_ground_inks[HOP_SETTINGS];
extern const th_sprite hop_surfaces, hop_earth, hop_roof;

/* art_skies.c */
typedef struct {
  th_color light, plain, dark;
} hop_shades;
typedef struct {
  hop_shades sky;    /* from the horizon up */
  hop_shades lights; /* the sun or the moon, and clouds */
  hop_shades far, water, near;
  hop_shades foot;   /* of the near layer, down into the pits */
  hop_shades accent; /* windmills, crystals and furnaces */
  bool late;         /* the later time of day: a low sun, or the moon */
} hop_scheme;
enum { HOP_SKIES = 4 };
extern const hop_scheme hop_schemes[HOP_SETTINGS * HOP_SKIES];

#endif
