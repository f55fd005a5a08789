/* The list of targets. */
#include "targets.h"

const fuzz_target fuzz_targets[] = {
    {"aseprite", fuzz_aseprite},   {"atlas", fuzz_atlas},   {"font", fuzz_font},
    {"picture", fuzz_picture},     {"board", fuzz_board},   {"flash", fuzz_flash},
    {"image", fuzz_image},         {"input", fuzz_input},   {"png", fuzz_png},
    {"progress", fuzz_progress},   {"rom", fuzz_rom},       {"rtttl", fuzz_rtttl},
    {"save-file", fuzz_save_file}, {"serial", fuzz_serial}, {"tiled", fuzz_tiled},
    {"midi", fuzz_midi},
};
const int fuzz_target_count = TH_COUNT(fuzz_targets);
