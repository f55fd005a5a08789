# Lets an ESP-IDF project name this repository as a dependency: see docs/libraries.md.
description: A tiny game engine for ESP32 and ESP32-S3 handhelds
version: 0.2.0
license: MIT
targets: [esp32, esp32s3]
dependencies:
  idf: ">=5.5,<5.6"
