/* What the animated formats share: putting frames together, and their durations and tags. */
#include "picture.h"

#include <string.h>

picture_reel reel_new(import_job *job, int width, int height, int frame_count) {
  enum { REEL_PIXELS_MAX = 1 << 29 };
  if (import_reads_a_part(job)) frame_count = th_min(frame_count, 1); /* the rest are not used */
  if (frame_count > SHEET_FRAMES_MAX) {
    import_refuse(job, "more frames than a sprite's limit of %d", SHEET_FRAMES_MAX);
  }
  if ((int64_t)width * height * frame_count > REEL_PIXELS_MAX ||
      th_max(width, height) > UINT16_MAX) {
    import_refuse(job, "%d frames of %d x %d are over the limit of %d pixels", frame_count, width,
                  height, REEL_PIXELS_MAX);
  }
  picture_reel reel = {picture_new(job, width, height)};
  th_size size = {(uint16_t)width, (uint16_t)height};
  /* A still picture, a sheet and a colour key need every pixel for now. */
  if (frame_count > 1 && !job->wanted.frame.width && !(job->wanted.given & IMPORT_KEY)) {
    size = picture_fitted_size(job, size, frame_count);
  }
  for (int i = 0; i < frame_count; i++) {
    picture *frame = picture_new(job, size.width, size.height);
    frame->next = reel.first;
    reel.first = reel.next = frame;
  }
  return reel;
}

void reel_add(import_job *job, picture_reel *reel, reel_frame frame) {
  picture *canvas = reel->canvas, *shown = picture_copy(job, canvas), *kept = reel->next;
  int right = th_min(frame.image->width, canvas->width - frame.corner.x);
  int bottom = th_min(frame.image->height, canvas->height - frame.corner.y);
  for (int y = 0; y < bottom; y++) {
    for (int x = 0; x < right; x++) {
      int at = (frame.corner.y + y) * canvas->width + frame.corner.x + x;
      picture_pixel over = frame.image->pixels[y * frame.image->width + x];
      shown->pixels[at] = frame.replaces ? over : picture_over(shown->pixels[at], over);
      if (frame.disposal == REEL_KEEP) canvas->pixels[at] = shown->pixels[at];
      if (frame.disposal == REEL_CLEAR) canvas->pixels[at] = (picture_pixel){0};
    }
  }
  if (kept->width != shown->width || kept->height != shown->height) {
    shown = picture_shrink(job, shown, kept->width, kept->height);
  }
  memcpy(kept->pixels, shown->pixels, sizeof(picture_pixel) * kept->width * kept->height);
  kept->milliseconds = frame.milliseconds;
  reel->next = kept->next;
}

void animation_write_ticks(import_job *job, const int *milliseconds, int count) {
  enum { PER_LINE = 16, MILLISECONDS_MAX = 1000 * 1000 };
  import_define(job, "uint16_t %s_ticks[]", job->wanted.name);
  for (int i = 0; i < count; i++) {
    const char *before = !i ? "{" : i % PER_LINE ? ", " : ",\n    ";
    import_put(job, "%s%d", before,
               th_max(TH_MS(th_clamp(milliseconds[i], 0, MILLISECONDS_MAX)), 1));
  }
  import_put(job, "};\n");
}

/* One cycle of its frames. A ping-pong does not show its ends twice. */
void animation_write_tag(import_job *job, const animation_tag *tag) {
  int span = tag->last - tag->first;
  int count = tag->direction & TAG_PING_PONG && span ? 2 * span : span + 1;
  uint16_t *frames = import_zeroed(job, (size_t)count, sizeof *frames);
  for (int i = 0; i < count; i++) {
    int step = i <= span ? i : count - i;
    frames[i] = (uint16_t)(tag->direction & TAG_REVERSE ? tag->last - step : tag->first + step);
  }
  import_put(job, "\n/* The tag ");
  import_put_string(job, tag->name);
  import_put(job, " */");
  import_define(job, "uint%d_t %s[]", tag->last > UINT8_MAX ? 16 : 8,
                import_symbol(job, tag->name, "frames"));
  for (int i = 0; i < count; i++) {
    import_put(job, "%s%s%d,", i ? "" : "{", i % IMPORT_BYTES_PER_LINE ? "" : "\n    ", frames[i]);
  }
  import_put(job, "\n};\nenum { %s = %d };\n", import_symbol(job, tag->name, "repeats"),
             tag->repeats);
}
