# These play the image that `cmake --workflow --preset firmware` has built.

# The firmware's lettering, with which the tests recognise words on the display.
set(firmware "${PROJECT_SOURCE_DIR}/apps/firmware")
add_library(firmware_lettering STATIC
  "${firmware}/paint/glyphs.cpp" "${firmware}/paint/scanline.cpp" "${firmware}/paint/text.cpp")
target_include_directories(firmware_lettering PUBLIC "${firmware}")
# clang-tidy sees these files in the firmware's own build.
set_target_properties(firmware_lettering PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

noughts_tests(firmware LIBRARIES firmware_lettering noughts::console noughts::play)
target_sources(firmware_tests PRIVATE screen_reader.cpp)
target_compile_definitions(firmware_tests PRIVATE NOUGHTS_SOURCE="${PROJECT_SOURCE_DIR}")

add_test(NAME KitImage.TheLinkerKeepsTheBudget COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/link_limits.sh")
add_test(NAME KitProgram.WorksByKeysInATerminalAndInAWindow
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/play_command.sh" $<TARGET_FILE:noughts-kit>)
set_tests_properties(KitImage.TheLinkerKeepsTheBudget KitProgram.WorksByKeysInATerminalAndInAWindow
  PROPERTIES LABELS firmware)
