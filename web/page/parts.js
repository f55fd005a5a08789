// The drawn electronic parts. They are ornaments, so they load after the first frame.
import "@wokwi/elements/dist/esm/buzzer-element.js";
import "@wokwi/elements/dist/esm/esp32-devkit-v1-element.js";
import "@wokwi/elements/dist/esm/ili9341-element.js";
