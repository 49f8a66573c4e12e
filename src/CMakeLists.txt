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
noughts_layer(engine USES board platform)
noughts_layer(games/defaults USES board base engine)

# Searching is too slow to test without -O2. The page must be small, so there only the engines get it.
function(noughts_optimise target folder)
  if(NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
    target_compile_options(${target} PRIVATE -O2)
    return()
  endif()
  noughts_glob(sources ${folder} *.cpp)
  list(FILTER sources INCLUDE REGEX "/engine/")
  set_property(SOURCE ${sources} PROPERTY COMPILE_OPTIONS -O2)
endfunction()
noughts_optimise(noughts_engine engine)

# Each folder with a game.hpp is a game, and its weights, puzzles and openings are compiled in.
file(GLOB games RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" games/*/game.hpp)
list(TRANSFORM games REPLACE "/game.hpp" "")
foreach(game IN LISTS games)
  cmake_path(GET game FILENAME name)
  # A game may build on k in a row, whose folder comes first.
  set(relatives games/k_in_a_row)
  list(REMOVE_ITEM relatives ${game})
  noughts_layer(${game} USES board bots base platform engine games/defaults ${relatives})
  target_include_directories(noughts_${name} SYSTEM PRIVATE ${highway_INCLUDE_DIRS})
  noughts_optimise(noughts_${name} ${game})
  noughts_glob(files ${game} weights.bin puzzles.txt openings.txt)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM stem)
    noughts_embed(${name}_${stem} "${file}")
    target_link_libraries(noughts_${name} PRIVATE ${name}_${stem})
  endforeach()
  noughts_glob(kernels ${game} kernels.cpp)
  noughts_compile_alone(${kernels})
endforeach()
noughts_layer(games USES board bots base engine ${games})
noughts_optimise(noughts_games games/defaults)

noughts_layer(play USES board bots games)
noughts_layer(records USES board bots base platform games play)
noughts_layer(text USES base bots platform play records PRIVATE ${text_libraries})
noughts_layer(json USES base games play records PUBLIC nlohmann_json::nlohmann_json)
noughts_layer(coach USES base platform engine games play records text PRIVATE nlohmann_json::nlohmann_json)
noughts_layer(online/protocol
  USES board bots base platform games play records json PRIVATE ${protocol_libraries})
noughts_layer(screens USES base platform board play records text coach online/protocol)
noughts_layer(session
  USES board bots base engine games play records json text coach online/protocol screens)
noughts_layer(pictures USES base records screens PRIVATE ${picture_libraries})
find_file(picture_font Quicksand-Bold.ttf PATHS /usr/share/fonts/truetype/quicksand REQUIRED)
noughts_embed(pictures_font "${picture_font}")
target_link_libraries(noughts_pictures PRIVATE pictures_font)
noughts_layer(library/rows USES base platform board records text json session library)
noughts_layer(library USES base platform board records text json session)
noughts_layer(app
  USES base platform board bots engine games records json library text coach screens pictures session online/protocol)
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  return()
endif()

noughts_layer(store
  USES base platform games records text library
  PRIVATE SQLiteCpp SQLite::SQLite3 nlohmann_json::nlohmann_json)
noughts_layer(online/client USES base platform records online/protocol screens session store)
noughts_unhurried(
  noughts_platform noughts_text noughts_coach noughts_screens noughts_session noughts_app noughts_client)

if(server_libraries_FOUND AND mimalloc_FOUND)
  noughts_layer(online/service
    USES base platform games play records json coach online/protocol session store
    PRIVATE SQLiteCpp SQLite::SQLite3 PkgConfig::server_libraries PkgConfig::utf8proc)
endif()
