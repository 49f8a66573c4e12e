find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(PNG REQUIRED)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(unicorn REQUIRED IMPORTED_TARGET unicorn>=2)

noughts_layer(machine
  PUBLIC fmt::fmt
  PRIVATE PkgConfig::unicorn PNG::PNG)
# Millions of accesses pass through here in every test.
target_compile_options(noughts_machine PRIVATE -O2)
# Where the firmware preset puts it.
target_compile_definitions(noughts_machine
  INTERFACE NOUGHTS_IMAGE="${PROJECT_SOURCE_DIR}/build/firmware/noughts-lpc1768.bin")

noughts_layer(console
  USES machine
  PRIVATE PkgConfig::sdl2)

add_executable(noughts-kit main.cpp)
target_link_libraries(noughts-kit PRIVATE noughts::console CLI11::CLI11)
noughts_warnings(noughts-kit)
