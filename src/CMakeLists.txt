# These three also build for the microcontroller: no heap, exceptions, RTTI or libraries.
noughts_layer(rules)
noughts_layer(bots USES rules)
noughts_layer(play USES rules bots)

if(CMAKE_SYSTEM_NAME STREQUAL "Generic")
  return()
endif()

find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS locale)
# Loading one more shared library would add 0.2 ms to every start.
block()
  set(Boost_USE_STATIC_LIBS ON)
  find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url GLOBAL)
endblock()
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(SQLite3 3.38 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
pkg_check_modules(highway REQUIRED libhwy>=1.0.3)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-uc icu-i18n)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

noughts_layer(base
  PUBLIC fmt::fmt tl::expected
  PRIVATE PkgConfig::icu PkgConfig::utf8proc)
noughts_layer(platform
  USES base
  PRIVATE Boost::headers Threads::Threads)
target_compile_definitions(noughts_platform PUBLIC BOOST_PROCESS_USE_STD_FS)
noughts_layer(records
  USES rules bots play base platform)
noughts_embed(ultimate_weights engine/ultimate/weights.bin)
noughts_embed(five_weights engine/lines/weights.bin)
noughts_layer(engine
  USES rules bots platform
  PRIVATE Threads::Threads five_weights ultimate_weights)
target_include_directories(noughts_engine SYSTEM PRIVATE ${highway_INCLUDE_DIRS})
noughts_compile_alone(engine/lines/kernels.cpp engine/ultimate/kernels.cpp)
# Searching is too slow to test without this.
target_compile_options(noughts_engine PRIVATE -O2)
noughts_layer(store
  USES rules play base platform records
  PRIVATE SQLiteCpp SQLite::SQLite3 nlohmann_json::nlohmann_json)
noughts_layer(text
  USES play base platform records
  PRIVATE Boost::locale)
noughts_embed(puzzle_list coach/puzzles.txt)
noughts_layer(coach
  USES rules bots play base records engine text
  PRIVATE nlohmann_json::nlohmann_json puzzle_list)
noughts_layer(table
  USES rules bots play base records engine store text coach)
noughts_layer(online/protocol
  USES rules bots play base records
  PUBLIC nlohmann_json::nlohmann_json
  PRIVATE Boost::url PkgConfig::qrencode)
noughts_layer(online/client
  USES rules bots play base platform records store text table online/protocol
  PRIVATE Boost::headers OpenSSL::SSL)
noughts_compile_alone(online/client/transport.cpp)

if(server_libraries_FOUND)
  noughts_layer(online/service
    USES rules bots play base platform records engine store text coach table online/protocol
    PRIVATE SQLiteCpp SQLite::SQLite3 PkgConfig::server_libraries)
endif()
