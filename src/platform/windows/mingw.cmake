# Builds for 64-bit Windows with Debian's MinGW.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# GCC for Windows spills AVX values to a stack that is not aligned for them.
set(CMAKE_CXX_FLAGS_INIT
  "-Wa,-muse-unaligned-vector-move -D_POSIX_THREAD_SAFE_FUNCTIONS")
# No DLL of MinGW's, and for each thread as much stack as Linux gives.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608 -Wl,--no-insert-timestamp")
