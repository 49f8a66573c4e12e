# Each folder is one target, and may include only the folders that it names under USES.

function(noughts_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
endfunction()

# The presets compile a target's files in batches. GCC warns of a class in such a file whose members
# have types from its unnamed namespace.
function(noughts_compile_alone)
  set_property(SOURCE ${ARGN} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# noughts_layer(NAME [SOURCES file...] [USES layer...] [PUBLIC library...] [PRIVATE library...])
#
# Defines noughts::NAME from the folder NAME beside the calling CMakeLists.txt.
function(noughts_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "SOURCES;USES;PUBLIC;PRIVATE")
  noughts_check_includes(${name} "${layer_USES}")
  list(TRANSFORM layer_SOURCES PREPEND "${name}/")
  list(TRANSFORM layer_USES PREPEND "noughts::")

  set(target noughts_${name})
  if(layer_SOURCES)
    add_library(${target} STATIC ${layer_SOURCES})
    target_link_libraries(${target} PUBLIC ${layer_USES} ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
    target_include_directories(${target} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    noughts_warnings(${target})
  else()
    add_library(${target} INTERFACE)
    target_link_libraries(${target} INTERFACE ${layer_USES} ${layer_PUBLIC})
    target_include_directories(${target} INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
  endif()
  add_library(noughts::${name} ALIAS ${target})
endfunction()

function(noughts_check_includes name allowed)
  file(GLOB_RECURSE files "${name}/*.hpp" "${name}/*.cpp")
  foreach(file IN LISTS files)
    file(STRINGS "${file}" includes REGEX "^#include \"[a-z_]+/")
    foreach(include IN LISTS includes)
      string(REGEX REPLACE "^#include \"([a-z_]+)/.*" "\\1" folder "${include}")
      if(NOT folder STREQUAL name AND NOT folder IN_LIST allowed)
        message(SEND_ERROR "${file} has ${include}, but ${name} may use only: ${allowed}")
      endif()
    endforeach()
  endforeach()
endfunction()
