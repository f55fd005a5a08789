/* What the main loop and inner loops call. This file is in IRAM. */
#include "port.h"

#include "esp_cpu.h"
#include "esp_rom_sys.h"
#include "esp_timer.h"

uint32_t chip_microseconds(void) { return (uint32_t)esp_timer_get_time(); }
uint32_t chip_counts_per_us(void) { return esp_rom_get_cpu_ticks_per_us(); }

void th_port_phase(th_phase phase) {
  if ((phase == TH_PHASE_PAINT || phase == TH_PHASE_FIND) && esp_cpu_get_core_id() == GAME_CORE) {
    two_core_painting(phase == TH_PHASE_PAINT, esp_cpu_get_cycle_count());
  }
}

void chip_probe(two_core_event event, two_core_probe *probe) { (void)event, (void)probe; }
