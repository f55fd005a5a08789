# importer.wasm: host/import/ on the libraries that tools/library_sources.sh has unpacked. A source
# that needs another library is left out, and compile/importer.js refuses the files that call it.
set(unpacked ${THIMBLE_ROOT}/build/libraries)
file(GLOB is_unpacked CONFIGURE_DEPENDS ${unpacked}/complete)
if(NOT is_unpacked)
  return()
endif()

set(here ${CMAKE_CURRENT_LIST_DIR}/importer)
set(settings ${CMAKE_CURRENT_BINARY_DIR}/library-settings)
file(GLOB expat ${unpacked}/expat/lib ${unpacked}/expat/expat/lib) # the second is Debian's
configure_file(${unpacked}/png/scripts/pnglibconf.h.prebuilt ${settings}/pnglibconf.h COPYONLY)
configure_file(${unpacked}/jansson/android/jansson_config.h ${settings}/jansson_config.h COPYONLY)
file(CONFIGURE OUTPUT ${settings}/jansson_private_config.h CONTENT "#define HAVE_STDINT_H 1\n")
file(CONFIGURE OUTPUT ${settings}/expat_config.h CONTENT "#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024\n#define XML_DTD 1\n#define XML_GE 1\n#define XML_NS 1
#define HAVE_ARC4RANDOM_BUF 1\n")

set(png png pngerror pngget pngmem pngread pngrio pngrtran pngrutil pngset pngtrans)
set(zlib adler32 crc32 inffast inflate inftrees zutil)
list(TRANSFORM png REPLACE "(.+)" "${unpacked}/png/\\1.c")
list(TRANSFORM zlib REPLACE "(.+)" "${unpacked}/zlib/\\1.c")
file(GLOB others ${unpacked}/jansson/src/*.c ${unpacked}/zstd/lib/common/*.c
     ${unpacked}/zstd/lib/decompress/*.c)
add_library(importer_libraries STATIC ${png} ${zlib} ${others} ${expat}/xmlparse.c
                                      ${expat}/xmlrole.c ${expat}/xmltok.c)
target_include_directories(importer_libraries SYSTEM PUBLIC ${here} ${settings} ${unpacked}/png
                           ${unpacked}/zlib ${expat} ${unpacked}/jansson/src ${unpacked}/zstd/lib)
target_compile_definitions(importer_libraries PRIVATE _GNU_SOURCE HAVE_STDINT_H ZSTD_NO_INLINE
                                                      ZSTD_TRACE=0)
target_compile_options(importer_libraries PUBLIC -w -O1 -ftls-model=local-exec)

get_target_property(folders importer_libraries INCLUDE_DIRECTORIES)
list(TRANSFORM folders PREPEND -I)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${THIMBLE_ROOT}/host/import/*.c)
foreach(source IN LISTS sources)
  execute_process(COMMAND ${CMAKE_C_COMPILER} --target=wasm32-wasi -M ${folders} -I${THIMBLE_ROOT}
                          -I${THIMBLE_ROOT}/include ${source}
                  RESULT_VARIABLE lacks_header OUTPUT_QUIET ERROR_QUIET)
  if(lacks_header)
    list(REMOVE_ITEM sources ${source})
  endif()
endforeach()
add_executable(importer.wasm ${here}/importer.c ${sources} ${THIMBLE_ROOT}/host/support.c
               ${THIMBLE_ROOT}/host/desktop/host.c ${THIMBLE_ROOT}/host/desktop/utf8_text.c)
target_compile_definitions(importer.wasm PRIVATE _XOPEN_SOURCE=700)
# WASI lacks dup and realpath, which only the writing of a user's own files calls.
target_compile_options(importer.wasm PRIVATE -Wno-implicit-function-declaration -Wno-int-conversion)
target_link_libraries(importer.wasm importer_libraries core c-printscan-long-double)
set_target_properties(importer.wasm PROPERTIES RUNTIME_OUTPUT_DIRECTORY tools LINK_OPTIONS
  "--target=wasm32-wasi;-mexec-model=reactor;LINKER:--allow-undefined,--wrap=import_file;LINKER:--strip-all,--stack-first,-z,stack-size=4194304")
