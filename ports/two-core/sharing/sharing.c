/* The second core's two jobs. */
#include "sharing.h"

#include "ports/two-core/parts.h"

void two_core_help(void) {
  for (;;) {
    if (!two_core_paint_share()) chip_wait_for_other();
  }
}

void two_core_feed_ready(void) {
  static bool oldest_started;
  for (const queue_item *item; !chip_bus_is_reading() && (item = queue_oldest(&two_core_queue));) {
    if (oldest_started) {
      queue_pass(&two_core_queue, item);
      queue_release(&two_core_queue);
      chip_signal_other();
    } else if (item->kind != QUEUE_COMMAND_AFTER_TEARING || chip_tearing_allows()) {
      two_core_start_item(item);
    } else {
      return;
    }
    oldest_started = !oldest_started;
  }
}
