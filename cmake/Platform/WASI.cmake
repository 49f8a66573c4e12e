# CMake knows this system only from version 3.31 on.
set(CMAKE_EXECUTABLE_SUFFIX .wasm)
