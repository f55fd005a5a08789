/* The store's pages, in a partition of their own and read through the cache. ESP-IDF drops what the
 * cache holds of a range that it has changed. With no such partition they are in NVS. */
#include "engine/saves/ahead.h"
#include "nvs_saves.h"
#include "port.h"

#include "esp_partition.h"

static const esp_partition_t *partition;
static const void *pages; /* NULL if the saves are in NVS */

static size_t offset_of(int page) { return page * th_port_board()->store.page_size; }

/* The engine reads back, and still has the record before this one. */
static void check(esp_err_t error) {
  if (error) th_port_log("The flash refused a save");
}

static void erase(int page) {
  check(esp_partition_erase_range(partition, offset_of(page), th_port_board()->store.page_size));
}

static void program(int page, unsigned offset, const void *bytes, unsigned size) {
  check(esp_partition_write(partition, offset_of(page) + offset, bytes, size));
}

void port_saves_start(void) {
  static const th_flash flash = {erase, program};
  size_t size = th_port_board()->store.pages * th_port_board()->store.page_size;
  partition = esp_partition_find_first(ESP_PARTITION_TYPE_ANY, ESP_PARTITION_SUBTYPE_ANY, "saves");
  if (!partition || partition->size < size) {
    port_nvs_start();
    return;
  }
  esp_partition_mmap_handle_t mapping;
  ESP_ERROR_CHECK(
      esp_partition_mmap(partition, 0, size, ESP_PARTITION_MMAP_DATA, &pages, &mapping));
  th_store_flash = &flash;
}

const void *th_port_store_page(int page) {
  if (!pages) return port_nvs_page(page);
  return (const uint8_t *)pages + offset_of(page);
}

void th_port_store_write(int page, const void *buffer, unsigned size) {
  if (!pages) {
    port_nvs_write(page, buffer, size);
    return;
  }
  erase(page);
  program(page, 0, buffer, size);
}
