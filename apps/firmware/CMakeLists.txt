noughts_layer(paint)
noughts_layer(chip)
noughts_layer(parts USES chip paint)
noughts_layer(screens
  USES board games bots play chip parts paint)

# Every pixel passes through these, so they trade some flash for speed.
set_property(SOURCE paint/scanline.cpp parts/display.cpp PROPERTY COMPILE_OPTIONS -O2)

set(image "${PROJECT_BINARY_DIR}/noughts-lpc1768")
set(linker_script "${CMAKE_CURRENT_SOURCE_DIR}/lpc1768.ld")

add_executable(noughts-lpc1768 main.cpp startup.cpp)
target_link_libraries(noughts-lpc1768 PRIVATE noughts::screens)
target_compile_definitions(noughts-lpc1768 PRIVATE NOUGHTS_VERSION="${PROJECT_VERSION}")
target_link_options(noughts-lpc1768 PRIVATE
  "-T${linker_script}" "LINKER:--print-memory-usage" "LINKER:-Map=${image}.map")
set_target_properties(noughts-lpc1768 PROPERTIES
  SUFFIX .elf
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
  LINK_DEPENDS "${linker_script}")
noughts_warnings(noughts-lpc1768)

add_custom_command(TARGET noughts-lpc1768 POST_BUILD
  COMMAND "${CMAKE_OBJCOPY}" -O binary "${image}.elf" "${image}.bin"
  COMMAND "${CMAKE_OBJCOPY}" -O ihex "${image}.elf" "${image}.hex"
  BYPRODUCTS "${image}.bin" "${image}.hex"
  VERBATIM)
