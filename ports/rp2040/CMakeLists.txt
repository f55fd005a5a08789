# The RP2040 firmware. cmake/port.cmake says how it is asked for.
cmake_minimum_required(VERSION 3.20)
include(../../cmake/port.cmake)
thimble_cross_compiler(arm-none-eabi-gcc)
project(rp2040 LANGUAGES C ASM)

include(../../cmake/portable.cmake)
include(../../cmake/own_board.cmake)
include(../../boards/boards.cmake)
set(port ${CMAKE_CURRENT_SOURCE_DIR})
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(board ${THIMBLE_BOARD})
set(symbol ${board.${board}.symbol})
if(THIMBLE_BOARD_FILE)
  set(board ${OWN_BOARD})
  set(symbol th_board_own)
endif()

# Enums are as wide as elsewhere, so that a state and a save have the same bytes on every processor.
set(processor -mcpu=cortex-m0plus -mthumb)
add_compile_options(${processor} -O2 -ffreestanding -ffunction-sections -fdata-sections -fno-short-enums
                    "-DTH_FAST_PLACE=__attribute__((section(\".ram_code.game\")))")
thimble_add_games(games ${THIMBLE_GAMES})

# In RAM: what every picture runs, and all that the second core's interrupts do.
set(patterns engine/display/*.c engine/draw/*.c engine/helpers/numbers.c engine/play/fit.c drivers/dcs.c
             ports/two-core/feed.c ports/two-core/painting.c ports/two-core/services.c
             ports/two-core/sharing/*.c ports/memory.c
             ports/rp2040/arithmetic.S ports/rp2040/bus.c ports/rp2040/cores.c ports/rp2040/tearing.c)
list(TRANSFORM patterns PREPEND ${THIMBLE_ROOT}/)
file(GLOB in_ram CONFIGURE_DEPENDS ${patterns})
file(GLOB in_flash CONFIGURE_DEPENDS ${port}/*.c ${THIMBLE_ROOT}/ports/two-core/*.c)
list(APPEND in_flash ${THIMBLE_PORTABLE_SOURCES} ${OWN_BOARD_SOURCE})
list(REMOVE_ITEM in_flash ${in_ram} ${port}/board.c ${THIMBLE_ROOT}/ports/two-core/turns.c)
add_library(in_ram STATIC ${in_ram})
add_library(in_flash STATIC ${in_flash})
target_include_directories(in_ram PUBLIC ${THIMBLE_ROOT} ${THIMBLE_ROOT}/include)
target_link_libraries(in_flash PUBLIC in_ram)

add_custom_command(OUTPUT sealed.S DEPENDS boot2.S seal.cmake VERBATIM
                   COMMAND ${CMAKE_C_COMPILER} ${processor} -c ${port}/boot2.S -o boot2.o
                   COMMAND ${CMAKE_OBJCOPY} -O binary boot2.o boot2.bin
                   COMMAND ${CMAKE_COMMAND} -DINPUT=boot2.bin -DOUTPUT=sealed.S -P ${port}/seal.cmake)

list(JOIN THIMBLE_GAMES " " game_names)
add_executable(rp2040.elf board.c ../note.c sealed.S $<TARGET_OBJECTS:games>)
target_compile_definitions(rp2040.elf PRIVATE TH_BOARD=${symbol} TH_ABOUT="${board} ${game_names}"
                                              TH_RECIPE="${OWN_BOARD_RECIPE}")
set_property(SOURCE ../note.c PROPERTY COMPILE_OPTIONS -include ${port}/note_facts.h)
# The port's division must be found before libgcc's.
target_link_options(rp2040.elf PRIVATE ${processor} -nostdlib -T ${port}/rp2040.ld -uth_image_note -u__aeabi_idiv
                                       -Wl,--gc-sections,--nmagic,--no-enum-size-warning,--no-warn-rwx-segments)
# Our games need under 5 KB of stack. A game that is alone has room for what an ESP32 gives it.
if(THIMBLE_ONE_GAME)
  target_link_options(rp2040.elf BEFORE PRIVATE -Wl,--defsym=first_stack_bytes=12K,--defsym=second_stack_bytes=8K)
else()
  target_link_options(rp2040.elf BEFORE PRIVATE -Wl,--defsym=first_stack_bytes=7K,--defsym=second_stack_bytes=5K)
endif()
target_link_libraries(rp2040.elf -Wl,--start-group in_flash in_ram gcc -Wl,--end-group)
set_target_properties(rp2040.elf PROPERTIES LINK_DEPENDS ${port}/rp2040.ld)

set(name firmware/${board})
set(image ${THIMBLE_RESULTS}/${name})
file(MAKE_DIRECTORY ${THIMBLE_RESULTS}/firmware)
add_custom_target(image DEPENDS rp2040.elf VERBATIM
                  COMMAND ${CMAKE_OBJCOPY} -O binary rp2040.elf flash.bin
                  COMMAND ${CMAKE_C_COMPILER} -c ${port}/uf2.S -o uf2.o
                  COMMAND ${CMAKE_OBJCOPY} -O binary -j .uf2 uf2.o ${image}.uf2
                  COMMAND ${CMAKE_COMMAND} -E copy rp2040.elf ${image}.elf)
thimble_results(TARGET image FILES ${name}.uf2 ${name}.elf)
add_custom_target(thimble-flash sh ${port}/flash.sh ${image}.uf2 USES_TERMINAL VERBATIM)
