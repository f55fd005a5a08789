/* The first core's offer of strips to the second. */
#include "parts.h"

typedef void work(void);
static work *_Atomic shared_work; /* the second core clears it when it has finished */

static void run_on_both(work *job) {
  shared_work = job;
  chip_signal_other();
  job();
  th_port_phase(TH_PHASE_IDLE);
  while (shared_work) {
    chip_wait_for_feeder();
  }
}

bool two_core_paint_share(void) {
  work *job = shared_work;
  if (!job) return false;
  job();
  th_port_phase(TH_PHASE_IDLE);
  shared_work = NULL;
  chip_signal_other();
  return true;
}

void two_core_share_painting(void *spare, uint32_t size) {
  static th_second_painter second = {run_on_both, chip_is_second_core, chip_lock, chip_unlock,
                                     chip_after_strip};
  second.spare = spare;
  second.spare_size = size;
  th_second = &second;
}
