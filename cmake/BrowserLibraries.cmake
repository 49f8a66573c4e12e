# The libraries of the core, for WebAssembly: only those that are all in their headers.

include(cmake/BorrowedHeaders.cmake)

# No message holds a fraction, and the code for them is large.
target_compile_definitions(fmt::fmt INTERFACE
  FMT_USE_FLOAT=0 FMT_USE_DOUBLE=0 FMT_USE_LONG_DOUBLE=0 FMT_USE_INT128=0
  "FMT_STATIC_THOUSANDS_SEPARATOR=','")
target_compile_definitions(nlohmann_json::nlohmann_json INTERFACE JSON_NO_IO JSON_NOEXCEPTION)
