/* The second core, and what passes between the two. The FIFO is only a doorbell. */
#include "port.h"

extern uint32_t second_stack_top[];

static volatile bool wanted_parked, parked;

static void empty_fifo(void) {
  while (SIO->fifo_st & FIFO_HAS_DATA) {
    (void)SIO->fifo_rd;
  }
  SIO->fifo_st = FIFO_ERRORS;
}

/* ---- Starting ---- */

static void second_core_main(void) {
  bus_listen();
  tearing_listen();
  NVIC_ISER = 1 << IRQ_CORE1_FIFO;
  two_core_help();
}

static bool is_echoed(uint32_t word) {
  if (!word) empty_fifo();
  send_event(); /* it may be waiting for room */
  while (!(SIO->fifo_st & FIFO_HAS_ROOM)) {
  }
  SIO->fifo_wr = word;
  send_event();
  while (!(SIO->fifo_st & FIFO_HAS_DATA)) {
    wait_for_event();
  }
  return SIO->fifo_rd == word;
}

/* It waits in the boot ROM for these words, and echoes each. */
void second_core_start(void) {
  const uint32_t words[] = {
      0, 0, 1, address_of(vectors), address_of(second_stack_top), (uintptr_t)second_core_main};
  for (int lock = 0; lock < TH_LOCK_COUNT; lock++) {
    chip_unlock(lock);
  }
  for (int sent = 0; sent < TH_COUNT(words);) {
    sent = is_echoed(words[sent]) ? sent + 1 : 0;
  }
}

/* ---- The doorbell ---- */

void second_core_ring(void) {
  if (chip_is_second_core()) {
    NVIC_ISPR = 1 << IRQ_CORE1_FIFO;
  } else if (SIO->fifo_st & FIFO_HAS_ROOM) {
    SIO->fifo_wr = 0;
  }
}

void on_doorbell(void) {
  empty_fifo();
  if (wanted_parked) {
    parked = true;
    send_event();
    while (wanted_parked) {
      wait_for_event();
    }
    parked = false;
    send_event();
  }
  two_core_feed_ready();
}

static void ask_parked(bool wanted) {
  wanted_parked = wanted;
  second_core_ring();
  send_event();
  while (parked != wanted) {
    wait_for_event();
  }
}

void second_core_park(void) { ask_parked(true); }
void second_core_release(void) { ask_parked(false); }

/* ---- For the shared code ---- */

/* The end of a transfer makes it look anyway. */
void chip_signal_feeder(void) {
  if (!chip_bus_is_reading()) second_core_ring();
}

void chip_wait_for_feeder(void) { wait_for_event(); }
void chip_after_strip(void) {}
void chip_signal_other(void) { send_event(); }
void chip_wait_for_other(void) { wait_for_event(); }
bool chip_is_second_core(void) { return SIO->cpuid; }

void chip_lock(th_lock lock) {
  while (!SIO->spinlock[lock]) {
    wait_for_event();
  }
}

void chip_unlock(th_lock lock) {
  SIO->spinlock[lock] = 0;
  send_event();
}

/* ---- For emulators ---- */

void th_port_phase(th_phase phase) {
  if ((phase == TH_PHASE_PAINT || phase == TH_PHASE_FIND) && !chip_is_second_core()) {
    two_core_painting(phase == TH_PHASE_PAINT, TIMER->rawl);
  }
}

void chip_probe(two_core_event event, two_core_probe *probe) { (void)event, (void)probe; }
