# Compiling the engine is nearly all of a page's first build, and it is the same for every game. So
# given THIMBLE_SHARED_FOLDER, this project first builds itself there as far as its libraries.
include(${CMAKE_CURRENT_LIST_DIR}/join_sources.cmake)

if(THIMBLE_SHARED_FOLDER)
  file(LOCK ${THIMBLE_SHARED_FOLDER} DIRECTORY GUARD FILE)
  set(quietly OUTPUT_VARIABLE said ERROR_VARIABLE said RESULT_VARIABLE failed)
  execute_process(COMMAND ${CMAKE_COMMAND} -S ${CMAKE_SOURCE_DIR} -B ${THIMBLE_SHARED_FOLDER} -GNinja
                          -DTHIMBLE_ONE_GAME=ON -DTHIMBLE_ENGINE_ONLY=ON ${quietly})
  if(NOT failed)
    execute_process(COMMAND ${CMAKE_COMMAND} --build ${THIMBLE_SHARED_FOLDER} ${quietly})
  endif()
  if(failed)
    message(FATAL_ERROR " ${said}")
  endif()
endif()

# A static library of these sources, or of the objects that the shared folder made from them.
function(add_engine_library name)
  if(THIMBLE_SHARED_FOLDER)
    file(READ ${THIMBLE_SHARED_FOLDER}/${name}.objects objects)
    add_library(${name} STATIC ${objects})
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C)
  else()
    set(sources ${ARGN})
    if(THIMBLE_ONE_GAME)
      join_sources(sources ${name} ${sources})
    endif()
    add_library(${name} STATIC ${sources})
    file(GENERATE OUTPUT ${name}.objects CONTENT "$<TARGET_OBJECTS:${name}>")
  endif()
endfunction()
