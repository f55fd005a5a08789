/* Light sleep. By then the sampling has stopped and the panel is asleep. */
#include "port.h"

#include "driver/gpio.h"
#include "esp_sleep.h"

/* The ESP32-S3 lets every pin float in sleep unless it is told otherwise. */
static void keep_pins(void) {
  for (const th_pin *pin = th_port_board()->pins; pin->role; pin++) {
    if (pin->pin != TH_NO_PIN) ESP_ERROR_CHECK(gpio_sleep_sel_dis(pin->pin));
  }
}

void th_port_sleep(const int8_t *pins, int count, unsigned most_ms) {
  two_core_drain();
  port_speaker_run(false);
  keep_pins();
  for (int i = 0; i < count; i++) {
    ESP_ERROR_CHECK(gpio_wakeup_enable(pins[i], GPIO_INTR_LOW_LEVEL));
  }
  ESP_ERROR_CHECK(esp_sleep_enable_gpio_wakeup());
  ESP_ERROR_CHECK(esp_sleep_enable_timer_wakeup((uint64_t)most_ms * US_PER_MS));
  /* It refuses when a button is down already or the time is too short: both are early returns. */
  (void)esp_light_sleep_start();
  port_watchdog_feed();
  for (int i = 0; i < count; i++) {
    ESP_ERROR_CHECK(gpio_wakeup_disable(pins[i]));
  }
  port_speaker_run(true);
}
