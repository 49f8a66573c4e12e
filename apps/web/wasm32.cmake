# Builds for WebAssembly with Debian's Clang and WASI's C library.
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}/../../cmake")
set(CMAKE_CXX_COMPILER clang++-19)
# Newer Clangs prefer "wasip1", but Debian's libraries are under this name.
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# A throw compiles, but nothing is caught: see src/platform/browser/runtime.cpp.
set(CMAKE_CXX_FLAGS_INIT "-msimd128 -mbulk-memory -mnontrapping-fptoint -fignore-exceptions -fno-rtti \
-Wno-deprecated \
-DHWY_COMPILE_ONLY_STATIC -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE")
