# Each folder is a layer, and may include only the folders that it names under USES.

# A layer keeps what differs between systems in subfolders. "native" is for all but the browser.
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  set(other_systems "native|posix|windows")
elseif(WIN32)
  set(other_systems "browser|posix")
else()
  set(other_systems "browser|windows")
endif()

function(noughts_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
endfunction()

# The presets compile a target's files in batches. GCC warns of a class in such a file whose members
# have types from its unnamed namespace.
function(noughts_compile_alone)
  set_property(SOURCE ${ARGN} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# noughts_optimise_less(LEVEL TARGET...)
#
# A first ./run is spent compiling. -O1 takes four fifths of the time of -O2, and -Og three fifths.
function(noughts_optimise_less level)
  if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-O2")
    set_property(TARGET ${ARGN} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:${level}>)
  endif()
endfunction()

# noughts_glob(VARIABLE FOLDER PATTERN...)
#
# The files below FOLDER. A new file changes its folder, which configures the build again; with
# CONFIGURE_DEPENDS, ./run would never find the build done.
function(noughts_glob variable folder)
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  list(TRANSFORM ARGN PREPEND "${folder}/")
  file(GLOB_RECURSE files ${ARGN})
  list(TRANSFORM files REPLACE "/[^/]+$" "" OUTPUT_VARIABLE folders)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}" ${folders})
  set(${variable} "${files}" PARENT_SCOPE)
endfunction()

function(noughts_library target)
  add_library(${target} STATIC)
  target_include_directories(${target} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  noughts_warnings(${target})
endfunction()

# One library, and one batch, for several layers. They use the same headers and templates, so together
# they compile in about two thirds of the time.
function(noughts_bundle name)
  noughts_library(noughts_${name})
  set_property(TARGET noughts_${name} PROPERTY UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# noughts_layer(FOLDER [IN bundle] [USES folder...] [PUBLIC library...] [PRIVATE library...])
#
# Defines noughts::NAME, after the last part of FOLDER, from all the sources below it but those of
# programs (main.cpp) and of the layers that are defined already. The layer is a library of
# its own, unless it is IN a bundle.
function(noughts_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "IN" "USES;PUBLIC;PRIVATE")
  noughts_glob(files ${folder} *.cpp *.hpp)
  list(FILTER files EXCLUDE REGEX "/${folder}/(${other_systems})/[^/]+$")
  get_property(layers GLOBAL PROPERTY noughts_layers)
  foreach(inner IN LISTS layers)
    if(inner MATCHES "^${folder}/")
      list(FILTER files EXCLUDE REGEX "/${inner}/[^.]+\\.[ch]pp$")
    endif()
  endforeach()
  set_property(GLOBAL APPEND PROPERTY noughts_layers ${folder})
  noughts_check_includes("${files}" "${folder};${layer_USES}")
  list(FILTER files INCLUDE REGEX "\\.cpp$")
  list(FILTER files EXCLUDE REGEX "main\\.cpp$")
  get_property(bundled GLOBAL PROPERTY noughts_bundle_${layer_IN})
  list(REMOVE_ITEM layer_USES ${bundled})
  list(TRANSFORM layer_USES REPLACE "^(.*/)?(.+)$" "noughts::\\2")

  cmake_path(GET folder FILENAME name)
  set(target noughts_${name})
  if(layer_IN)
    set(target noughts_${layer_IN})
    set_property(GLOBAL APPEND PROPERTY noughts_bundle_${layer_IN} ${folder})
  elseif(files)
    noughts_library(${target})
  endif()
  if(files)
    target_sources(${target} PRIVATE ${files})
    target_link_libraries(${target} PUBLIC ${layer_USES} ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
  else()
    add_library(${target} INTERFACE)
    target_link_libraries(${target} INTERFACE ${layer_USES} ${layer_PUBLIC})
    target_include_directories(${target} INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
  endif()
  add_library(noughts::${name} ALIAS ${target})
endfunction()

# In src and apps, only src/platform may include the system's headers, or its own for one system.
function(noughts_check_portable file)
  cmake_path(RELATIVE_PATH file BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE path)
  if(NOT path MATCHES "^(src|apps)/" OR path MATCHES "^(src/platform/[a-z]+/|apps/firmware/)")
    return()
  endif()
  set(folders "arpa|boost/asio/posix|boost/process|linux|net|netinet|platform/[a-z]+|sys")
  set(headers "dirent|dlfcn|errno|fcntl|grp|iconv|ifaddrs|langinfo|netdb|poll|pthread|pty|pwd"
    "sched|signal|spawn|syslog|termios|unistd|windows|winsock2")
  list(JOIN headers "|" headers)
  file(STRINGS "${file}" includes REGEX
    "^#include [<\"]((${folders})/|(${headers})\\.h>|cerrno>|csignal>|boost/process\\.hpp>)")
  foreach(include IN LISTS includes)
    message(SEND_ERROR "${file} has ${include}, but the system belongs behind src/platform")
  endforeach()
endfunction()

# A header belongs to the innermost layer that holds it.
function(noughts_check_includes files allowed)
  get_property(layers GLOBAL PROPERTY noughts_layers)
  foreach(file IN LISTS files)
    noughts_check_portable("${file}")
    file(STRINGS "${file}" includes REGEX "^#include \"[a-z_]+/")
    foreach(include IN LISTS includes)
      string(REGEX MATCH "\"(([a-z_]+)/[a-z_]+)" quoted "${include}")
      set(owner ${CMAKE_MATCH_2})
      if(CMAKE_MATCH_1 IN_LIST layers)
        set(owner ${CMAKE_MATCH_1})
      endif()
      if(NOT owner IN_LIST allowed)
        message(SEND_ERROR "${file} has ${include}, but may use only: ${allowed}")
      endif()
    endforeach()
  endforeach()
endfunction()
