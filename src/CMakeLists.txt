# These two also build for the microcontroller: no heap, exceptions, RTTI or libraries.
noughts_layer(board)
noughts_layer(bots USES board)

if(CMAKE_SYSTEM_NAME STREQUAL "Generic")
  # So do the rules of the firmware's games, and a game as a step.
  add_library(noughts_games STATIC games/ultimate/rules.cpp)
  add_library(noughts::games ALIAS noughts_games)
  target_link_libraries(noughts_games PUBLIC noughts::bots)
  noughts_warnings(noughts_games)
  noughts_layer(play USES board bots games)
  return()
endif()

noughts_layer(base PUBLIC fmt::fmt tl::expected PRIVATE ${base_libraries})
noughts_layer(platform USES base PUBLIC ${thread_libraries} PRIVATE ${platform_libraries})
target_compile_definitions(noughts_platform PUBLIC BOOST_PROCESS_USE_STD_FS)
noughts_compile_alone(platform/posix/line_editor.cpp platform/posix/transport.cpp)

noughts_bundle(rules)
noughts_layer(engine IN rules USES board platform)
noughts_layer(games/defaults IN rules USES board base engine)
target_include_directories(noughts_rules SYSTEM PRIVATE ${highway_INCLUDE_DIRS})

# Searching is too slow to test without -O2. The page must be small, so there only the engines get it.
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  file(GLOB_RECURSE searches engine/*.cpp games/*/engine/*.cpp)
  set_property(SOURCE ${searches} PROPERTY COMPILE_OPTIONS -O2)
else()
  target_compile_options(noughts_rules PRIVATE -O2)
endif()

# Each folder with a game.hpp is a game, and its weights, puzzles and openings are compiled in.
file(GLOB games RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" games/*/game.hpp)
list(TRANSFORM games REPLACE "/game.hpp" "")
foreach(game IN LISTS games)
  cmake_path(GET game FILENAME name)
  # A game may build on k in a row, whose folder comes first.
  set(relatives games/k_in_a_row)
  list(REMOVE_ITEM relatives ${game})
  noughts_layer(${game} IN rules USES board bots base platform engine games/defaults ${relatives})
  noughts_glob(files ${game} weights.bin puzzles.txt openings.txt)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM stem)
    noughts_embed(${name}_${stem} "${file}")
    target_link_libraries(noughts_rules PRIVATE ${name}_${stem})
  endforeach()
  noughts_glob(kernels ${game} kernels.cpp)
  noughts_compile_alone(${kernels})
endforeach()
noughts_layer(games IN rules USES board bots base engine ${games})
noughts_layer(play USES board bots games)

noughts_bundle(formats)
noughts_layer(records IN formats USES board bots base platform games play)
noughts_layer(json IN formats USES base games play records PUBLIC nlohmann_json::nlohmann_json)
noughts_layer(online/protocol IN formats
  USES board bots base platform games play records json PRIVATE ${protocol_libraries})

noughts_bundle(table)
noughts_layer(text IN table USES base bots platform play records PRIVATE ${text_libraries})
noughts_layer(coach IN table USES base platform engine games play records json text)
noughts_layer(screens IN table USES base platform board play records text coach online/protocol)
noughts_layer(session IN table
  USES board bots base engine games play records json text coach online/protocol screens)

# What a player's programs need, and the server does not.
noughts_bundle(player)
noughts_layer(pictures IN player USES base records screens PRIVATE ${picture_libraries})
find_file(picture_font Quicksand-Bold.ttf PATHS /usr/share/fonts/truetype/quicksand REQUIRED)
noughts_embed(pictures_font "${picture_font}")
target_link_libraries(noughts_player PRIVATE pictures_font)

noughts_bundle(storage)
noughts_layer(library/rows USES base platform board records text json session library)
noughts_layer(library IN storage USES base platform board records text json session)
noughts_layer(app
  USES base platform board bots engine games records json library text coach screens pictures session online/protocol)
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  return()
endif()

noughts_layer(store IN storage
  USES base platform games records json text library PRIVATE SQLiteCpp SQLite::SQLite3)
noughts_layer(online/client IN player
  USES base platform records online/protocol screens session store)
noughts_optimise_less(-O1 noughts_formats noughts_storage)
noughts_optimise_less(-Og noughts_platform noughts_table noughts_player noughts_app)

if(server_libraries_FOUND AND mimalloc_FOUND)
  noughts_layer(online/service
    USES base platform games play records json coach online/protocol session store
    PRIVATE SQLiteCpp SQLite::SQLite3 PkgConfig::server_libraries PkgConfig::utf8proc)
endif()
