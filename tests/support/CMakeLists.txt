# Shared by the tests and the benchmarks.
add_library(test_support STATIC helpers.cpp naive_game.cpp process.cpp)
target_link_libraries(test_support PUBLIC noughts::records)
target_include_directories(test_support PUBLIC ..)
set_property(SOURCE helpers.cpp PROPERTY COMPILE_DEFINITIONS
  NOUGHTS_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" NOUGHTS_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
noughts_warnings(test_support)
