# Toolchain file: GCC for a bare Cortex-M3.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_CXX_COMPILER arm-none-eabi-g++)

# Nothing links without our linker script.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(CMAKE_CXX_FLAGS_INIT
  "-mcpu=cortex-m3 -mthumb -fno-exceptions -fno-rtti -ffunction-sections -fdata-sections")

# The C++ library serves as headers only, and the C library gets no system calls: code that needs a
# heap or exceptions fails to link.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-nostdlib -Wl,--gc-sections")
set(CMAKE_CXX_STANDARD_LIBRARIES "-lc -lgcc")
