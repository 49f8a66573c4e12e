# noughts_borrow_headers(HEADER...)
#
# For another system's build: the libraries that are all in their headers, such as fmt/format.h.
# Links to them are gathered in the folder `borrowed`, because this system's C headers lie beside them.
set(borrowed "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${borrowed}")

function(noughts_borrow_headers)
  foreach(header IN LISTS ARGN)
    cmake_path(GET header PARENT_PATH library)
    find_path(${library}_folder ${header} PATHS /usr/local/include /usr/include REQUIRED)
    file(CREATE_LINK "${${library}_folder}/${library}" "${borrowed}/${library}" SYMBOLIC)
  endforeach()
endfunction()

noughts_borrow_headers(fmt/format.h hwy/highway.h nlohmann/json.hpp stb/stb_truetype.h tl/expected.hpp)
set(highway_INCLUDE_DIRS "${borrowed}")
foreach(library fmt::fmt nlohmann_json::nlohmann_json tl::expected)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE "${borrowed}")
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

# Debian has stb compiled only for its own processors.
file(CONFIGURE OUTPUT stb.cpp CONTENT [[
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_image_write.h>
#include <stb/stb_truetype.h>
]])
add_library(stb STATIC "${PROJECT_BINARY_DIR}/stb.cpp")
target_include_directories(stb SYSTEM PUBLIC "${borrowed}")
set_target_properties(stb PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
set(picture_libraries stb)
