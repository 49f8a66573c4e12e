cmake_minimum_required(VERSION 3.25)
project(Noughts
  VERSION 0.1.0
  DESCRIPTION "Noughts and crosses, gomoku and Ultimate"
  LANGUAGES CXX)

option(NOUGHTS_TESTS "Build the tests" OFF)
option(NOUGHTS_BENCHMARKS "Build the benchmarks" OFF)
option(NOUGHTS_KIT "Build the emulated LPC1768 kit" OFF)
option(NOUGHTS_LIBFUZZER "Link the fuzz targets with libFuzzer; needs Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The build tree mirrors an installation, so that the programs find their files the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(cmake/Embed.cmake)
include(cmake/Layers.cmake)

if(CMAKE_SYSTEM_NAME STREQUAL "Generic")
  # Spelled out in compile_commands.json, so that clang-tidy finds the cross-compiler's headers.
  set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
  add_subdirectory(src)
  add_subdirectory(apps/firmware)
  return()
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  include(cmake/BrowserLibraries.cmake)
  add_subdirectory(src)
  add_subdirectory(apps)
  return()
endif()

if(WIN32)
  include(cmake/WindowsLibraries.cmake)
  add_subdirectory(src)
  add_subdirectory(po)
  add_subdirectory(apps)
  # A release is made without GoogleTest.
  if(EXISTS /usr/src/googletest)
    add_subdirectory(tests/windows EXCLUDE_FROM_ALL)
  endif()
  return()
endif()

find_package(PkgConfig REQUIRED)
include(cmake/LinuxLibraries.cmake)

# The tests must not pass by leaving the server or the desktop app out.
if(NOUGHTS_TESTS)
  find_package(mimalloc 2 REQUIRED)
  pkg_check_modules(server_libraries REQUIRED IMPORTED_TARGET libpq libsodium)
else()
  find_package(mimalloc 2 QUIET)
  pkg_check_modules(server_libraries QUIET IMPORTED_TARGET libpq libsodium)
endif()

add_subdirectory(src)
add_subdirectory(po)

if(NOUGHTS_TESTS AND NOT NOUGHTS_LIBFUZZER)
  pkg_check_modules(alsa REQUIRED IMPORTED_TARGET alsa)
  find_package(Qt6 6.4 REQUIRED COMPONENTS DBus Quick Svg Widgets)
else()
  pkg_check_modules(alsa QUIET IMPORTED_TARGET alsa)
  if(alsa_FOUND)
    find_package(Qt6 6.4 QUIET COMPONENTS DBus Quick Svg Widgets)
  endif()
endif()

add_subdirectory(apps)
include(cmake/Packaging.cmake)

if(NOUGHTS_KIT)
  add_subdirectory(tools/kit)
endif()
if(NOUGHTS_TESTS OR NOUGHTS_BENCHMARKS)
  add_subdirectory(tests/support)
  add_subdirectory(tools)
endif()
if(NOUGHTS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(NOUGHTS_BENCHMARKS)
  add_subdirectory(bench)
endif()
