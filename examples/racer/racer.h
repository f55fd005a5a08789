/* Lakeside: three laps of a Tiled map, against five rivals or the ghost of your best lap. */
#ifndef RACER_H
#define RACER_H

#include "thimble.h"

enum { RACE, TIME_TRIAL };              /* the modes */
enum { ON_THE_GRID, RACING, FINISHED }; /* the phases */
enum { CARS = 6, PLAYER = 0, CAR_SIZE = 12 /* of the box that meets walls */ };
enum { BEAT_TICKS = 50, GRID_TICKS = 5 * BEAT_TICKS }; /* the last three beats are counted down */
enum { FINISHED_TICKS = 170 };                         /* from the flag to the game-over card */
enum { NEWS_LAP, NEWS_BEST_LAP, NEWS_TOWED, NEWS_TICKS = 110 };

/* Speeds are in 4,096ths of a pixel a tick, since a th_fix is too coarse for drag. */
enum { SPEED_ONE = 4096, TOP_SPEED = SPEED_ONE * 28 / 10 /* on the road, with no boost */ };

typedef struct {
  th_body body;
  th_point velocity;
  int32_t speed, slide; /* the velocity's parts along the car and across it */
  int32_t passed;       /* the last point of the racing line, counting on from lap to lap */
  th_angle heading;
  int16_t wheel; /* -100 to 100 */
  int16_t boost_ticks, air_ticks, jump_ticks;
  int16_t lost_ticks; /* since it last passed a point */
} racer_car;

typedef struct {
  int steer; /* -100 to 100 */
  int power; /* per cent */
  bool brakes;
} racer_hands;

typedef struct {
  const char *name;
  th_color color; /* of that frame of the cars' sheet */
  int power;      /* per cent */
  int lane;       /* pixels to the right of the racing line */
} racer_driver;

/* A puff of smoke or a tyre mark, which fades as `alive` counts down. */
typedef struct {
  uint8_t alive, is_dust;
  th_angle angle;
  int16_t x, y;
} racer_trace;
enum { PUFF_TICKS = 24, MARK_TICKS = 120 };

/* A lap, as the car's pose in every GHOST_STEP ticks. A lap that does not fit leaves no ghost. */
enum { GHOST_STEP = 8, GHOST_POSES = 300 };
typedef struct {
  int16_t x, y;
  th_angle heading;
} racer_pose;
typedef struct {
  int32_t ticks;
  racer_pose poses[GHOST_POSES];
} racer_lap;

typedef struct {
  racer_lap ghost; /* saved: the best lap ever, or 0 ticks */
  racer_lap this_lap;
  racer_car cars[CARS];
  racer_trace puffs[40], marks[64];
  th_particle sparks[16];
  th_follower camera;
  int32_t form[CARS]; /* added to each driver's power, so that no two races are alike */
  int32_t car_count, phase, phase_ticks;
  int32_t lap, place; /* the player's, from 1 */
  int32_t last_lap_ticks, best_lap_ticks, knocks;
  int32_t news, news_ticks;
} racer_state;

/* track.c */
extern const th_world *const racer_track;
extern const th_walls *const racer_walls;
int racer_laps(void);
int racer_line_points(void);
th_point racer_line_point(int number); /* any number, since the line is a loop */
th_angle racer_line_heading(int number);
th_point racer_grid_slot(int place); /* from 0 */

/* car.c */
th_point racer_middle(const racer_car *car); /* in pixels */
void racer_place_car(racer_car *car, th_point at, th_angle heading);
void racer_drive(racer_state *game, racer_car *car, racer_hands hands);
void racer_jostle(racer_state *game);

/* drivers.c */
extern const racer_driver racer_drivers[CARS];
racer_hands racer_think(const racer_state *game, int driver);
th_controls racer_autoplay(const void *state, void *memory);

/* sounds.c */
enum { SOUND_BEAT, SOUND_GO, SOUND_LAP, SOUND_FINISH, SOUND_BUMP, SOUND_SQUEAL, SOUND_BOOST };
extern const th_tune racer_theme;
void racer_sound(int sound);
void racer_engine_sound(int speed);

/* draw.c and hud.c */
void racer_draw(const void *state, void *scratch);
void racer_draw_cover(th_cover cover);
void racer_draw_hud(const racer_state *game);
void racer_draw_title(const void *state, void *scratch, uint32_t ticks);
void racer_format_time(char *text, int size, int ticks); /* as "1:05.25" */

#endif
