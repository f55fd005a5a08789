/* The queue between the painting core and the bus's. */
#include "ports/two-core/queue.h"
#include "tests/support/testing.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

enum { LARGEST = 100, SIZE = 2 * LARGEST + 12, ITEMS = 3000 };

static panel_queue queue;

/* On the heap, where the sanitizer sees any byte beyond it. */
static int start(void **memory) {
  *memory = malloc(SIZE);
  return !queue_start(&queue, *memory, SIZE, LARGEST);
}

static int finish(void **memory) {
  free(*memory);
  return 0;
}

static uint32_t size_of(uint32_t number) { return th_noise(number) % (LARGEST + 1); }

/* Some items claim more than they post. */
static bool write_item(uint32_t number) {
  uint8_t *bytes = queue_claim(&queue, number % 5 ? size_of(number) : LARGEST);
  if (!bytes) return false;
  for (uint32_t i = 0; i < size_of(number); i++) {
    bytes[i] = number + i;
  }
  queue_post(&queue, number % 2 ? QUEUE_PIXELS : QUEUE_COMMAND, number, size_of(number));
  return true;
}

static bool read_item(uint32_t number) {
  const queue_item *item = queue_oldest(&queue);
  if (!item) return false;
  assert_int_equal((uintptr_t)item->data % 4, 0);
  assert_int_equal(item->kind, number % 2 ? QUEUE_PIXELS : QUEUE_COMMAND);
  assert_int_equal(item->command, number % 256);
  assert_int_equal(item->size, size_of(number));
  for (uint32_t i = 0; i < item->size; i++) {
    assert_int_equal(((const uint8_t *)item->data)[i], (number + i) % 256);
  }
  queue_pass(&queue, item);
  queue_release(&queue);
  return true;
}

TEST(a_queue_that_could_stall_is_refused) {
  uint32_t memory[SIZE / 4];
  assert_true(queue_start(&queue, memory, SIZE, LARGEST));
  assert_false(queue_start(&queue, memory, SIZE - 4, LARGEST));
  assert_false(queue_start(&queue, memory, UINT32_MAX, 65536));
}

TEST(items_come_out_whole_and_in_order_and_an_empty_queue_takes_any) {
  testing_seed(1);
  uint32_t written = 0, read = 0, refusals = 0;
  while (read < ITEMS) {
    assert_int_equal(queue_empty(&queue), written == read);
    if (testing_random(0, 1)) {
      assert_int_equal(read_item(read), read < written);
      read += read < written;
    } else if (write_item(written)) {
      written++;
    } else {
      assert_true(read < written);
      refusals++;
    }
  }
  assert_true(refusals > 0);
}

static void *write_all(void *unused) {
  for (uint32_t number = 0; number < ITEMS; number++) {
    while (!write_item(number)) {
      sched_yield();
    }
  }
  return unused;
}

TEST(two_threads_need_no_lock) {
  pthread_t writer;
  assert_int_equal(pthread_create(&writer, NULL, write_all, NULL), 0);
  for (uint32_t number = 0; number < ITEMS; number++) {
    while (!read_item(number)) {
      sched_yield();
    }
  }
  pthread_join(writer, NULL);
  assert_true(queue_empty(&queue));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_queue_that_could_stall_is_refused),
      cmocka_unit_test_setup_teardown(
          items_come_out_whole_and_in_order_and_an_empty_queue_takes_any, start, finish),
      cmocka_unit_test_setup_teardown(two_threads_need_no_lock, start, finish),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
