# All of host/, for a desktop. The site compiles only the folders that need no system.

find_package(GIF REQUIRED)
find_package(Iconv REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(HOST REQUIRED IMPORTED_TARGET GLOBAL cgif expat freetype2 inih jansson libjpeg
                  libpng libzstd pixman-1 samplerate sdl2 sndfile zlib)

file(GLOB_RECURSE host_sources CONFIGURE_DEPENDS *.c)
include(../cmake/chips.cmake)
add_library(thimble_host STATIC ${host_sources} ${THIMBLE_CHIP_SOURCES})
target_compile_definitions(thimble_host PUBLIC _XOPEN_SOURCE=700)
target_link_libraries(thimble_host PUBLIC thimble_games thimble_core PkgConfig::HOST m
                                   PRIVATE GIF::GIF Iconv::Iconv)
