/* Reads an atlas's XML (Starling, Sparrow, Kenney, TexturePacker) or JSON (TexturePacker's hash and
 * array, Phaser, Aseprite). */
#include "atlas.h"

#include "markup.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* What cannot be a place in a picture becomes one that is outside any. */
static int32_t whole_of(double number) {
  return fabs(number) <= UINT16_MAX ? (int32_t)lround(number) : -UINT16_MAX;
}

/* Of a JSON number, or an XML attribute; 0 if there is none. */
static int32_t number_in(const json_t *object, const char *key) {
  const json_t *value = json_object_get(object, key);
  return whole_of(json_is_string(value) ? strtod(json_string_value(value), NULL)
                                        : json_number_value(value));
}

static const char *text_in(const json_t *object, const char *key) {
  const char *text = json_string_value(json_object_get(object, key));
  return text ? text : "";
}

static th_area area_in(const json_t *object, const char *x, const char *y, const char *width,
                       const char *height) {
  return (th_area){number_in(object, x), number_in(object, y), number_in(object, width),
                   number_in(object, height)};
}

static void add_region(atlas *found, atlas_region region) {
  if (found->region_count == SHEET_FRAMES_MAX) {
    import_refuse(found->job, "more regions than the limit of %d", SHEET_FRAMES_MAX);
  }
  region.page = found->page_count - 1;
  found->regions[found->region_count++] = region;
}

static void add_page(atlas *found, const char *name) {
  if (found->page_count == ATLAS_PAGES_MAX) {
    import_refuse(found->job, "more pictures than the limit of %d", ATLAS_PAGES_MAX);
  }
  found->pages[found->page_count++] = name;
}

/* ---- XML ---- */

/* Each element becomes an object of its attributes, with its own name under "". */
static void on_element(void *elements, const char *name, const char **attributes) {
  if (json_array_size(elements) > 2 * SHEET_FRAMES_MAX) return;
  json_t *element = json_pack("{ss}", "", name);
  for (; *attributes; attributes += 2) {
    json_object_set_new(element, attributes[0], json_string(attributes[1]));
  }
  json_array_append_new(elements, element);
}

static void add_element(atlas *found, const json_t *element) {
  atlas_region region;
  if (strcmp(text_in(element, ""), "SubTexture") == 0) {
    region =
        (atlas_region){.name = text_in(element, "name"),
                       .area = area_in(element, "x", "y", "width", "height"),
                       .is_turned = strcmp(text_in(element, "rotated"), "true") == 0,
                       .whole = area_in(element, "frameX", "frameY", "frameWidth", "frameHeight")};
    region.whole.x = -region.whole.x;
    region.whole.y = -region.whole.y;
  } else if (strcmp(text_in(element, ""), "sprite") == 0) {
    region = (atlas_region){.name = text_in(element, "n"),
                            .area = area_in(element, "x", "y", "w", "h"),
                            .is_turned = strcmp(text_in(element, "r"), "y") == 0,
                            .whole = area_in(element, "oX", "oY", "oW", "oH")};
  } else {
    return;
  }
  th_area stored = region.area;
  if (region.is_turned) region.area = (th_area){stored.x, stored.y, stored.height, stored.width};
  add_region(found, region);
}

static void read_xml(atlas *found, import_bytes file) {
  import_job *job = found->job;
  json_t *elements = import_own_json(job, json_array());
  import_xml xml = import_new_xml(job, elements);
  XML_SetStartElementHandler(xml.parser, on_element);
  bool is_whole = import_parse_xml(&xml, file);
  const json_t *root = json_array_get(elements, 0);
  if (strcmp(text_in(root, ""), "TextureAtlas") != 0) import_pass_over(job, "it is not an atlas");
  if (!is_whole) import_refuse_xml(job, &xml);
  add_page(found, text_in(root, "imagePath"));
  for (size_t i = 1; i < json_array_size(elements); i++) {
    add_element(found, json_array_get(elements, i));
  }
}

/* ---- JSON ---- */

static void add_frame(atlas *found, const char *name, const json_t *frame) {
  const json_t *area = json_object_get(frame, "frame");
  if (!json_is_object(area)) import_pass_over(found->job, "it is not an atlas");
  th_area place = area_in(json_object_get(frame, "spriteSourceSize"), "x", "y", "w", "h");
  th_area size = area_in(json_object_get(frame, "sourceSize"), "x", "y", "w", "h");
  add_region(found, (atlas_region){.name = name,
                                   .area = area_in(area, "x", "y", "w", "h"),
                                   .is_turned = json_is_true(json_object_get(frame, "rotated")),
                                   .whole = {place.x, place.y, size.width, size.height},
                                   .milliseconds = number_in(frame, "duration")});
}

static void add_frames(atlas *found, const char *page, json_t *frames) {
  add_page(found, page);
  const char *name;
  size_t index;
  json_t *frame;
  json_object_foreach(frames, name, frame) { add_frame(found, name, frame); }
  json_array_foreach(frames, index, frame) { add_frame(found, text_in(frame, "filename"), frame); }
}

/* Aseprite's. */
static void read_tags(atlas *found, const json_t *tags) {
  enum { TAGS_MAX = 255 };
  if (json_array_size(tags) > TAGS_MAX)
    import_refuse(found->job, "more tags than the limit of %d", TAGS_MAX);
  found->tags = import_zeroed(found->job, TAGS_MAX, sizeof *found->tags);
  for (size_t i = 0; i < json_array_size(tags); i++) {
    const json_t *entry = json_array_get(tags, i);
    const char *direction = text_in(entry, "direction");
    animation_tag tag = {text_in(entry, "name"), number_in(entry, "from"), number_in(entry, "to"),
                         (strstr(direction, "reverse") ? TAG_REVERSE : 0) |
                             (strstr(direction, "pingpong") ? TAG_PING_PONG : 0),
                         th_max(number_in(entry, "repeat"), 0)};
    if (tag.first < 0 || tag.first > tag.last || tag.last >= found->region_count) {
      import_refuse(found->job, "tag " IMPORT_QUOTED " does not name frames of the atlas",
                    tag.name);
    }
    found->tags[found->tag_count++] = tag;
  }
}

static void read_json(atlas *found, import_bytes text) {
  const json_t *root = import_parse_json(found->job, text);
  const json_t *meta = json_object_get(root, "meta");
  size_t index;
  json_t *page;
  json_array_foreach(json_object_get(root, "textures"), index, page) {
    add_frames(found, text_in(page, "image"), json_object_get(page, "frames"));
  }
  if (!found->page_count)
    add_frames(found, text_in(meta, "image"), json_object_get(root, "frames"));
  if (!found->region_count) import_pass_over(found->job, "it is not an atlas");
  read_tags(found, json_object_get(meta, "frameTags"));
}

const atlas *atlas_read(import_job *job, import_bytes file) {
  atlas *found = import_zeroed(job, 1, sizeof *found);
  found->job = job;
  found->regions = import_zeroed(job, SHEET_FRAMES_MAX, sizeof *found->regions);
  if (host_has_ending(job->wanted.path, ".json")) {
    read_json(found, import_text(job, file));
  } else {
    read_xml(found, file);
  }
  if (!found->region_count) import_refuse(job, "the atlas has no regions");
  return found;
}
