# These three also build for the microcontroller: no heap, exceptions, RTTI or libraries.
noughts_layer(rules SOURCES perft.cpp ultimate_board.cpp)
noughts_layer(bots USES rules)
noughts_layer(play USES rules bots)

if(CMAKE_SYSTEM_NAME STREQUAL "Generic")
  return()
endif()

find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS locale)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(SQLite3 3.38 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
pkg_check_modules(highway REQUIRED libhwy>=1.0.3)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

noughts_layer(base
  SOURCES encoding.cpp environment.cpp file_lock.cpp files.cpp message.cpp unicode.cpp
  PUBLIC fmt::fmt tl::expected
  PRIVATE PkgConfig::utf8proc)
noughts_layer(records
  SOURCES explain.cpp names.cpp notation.cpp player.cpp psq.cpp record.cpp record_file.cpp
          score_file.cpp sgf.cpp sgf_syntax.cpp text_record.cpp
  USES rules bots play base)
noughts_embed(ultimate_weights engine/ultimate/weights.bin)
noughts_embed(five_weights engine/lines/weights.bin)
noughts_layer(engine
  SOURCES engine.cpp levels.cpp memory.cpp pages.cpp
          lines/board.cpp lines/countdown.cpp lines/evaluator.cpp lines/five_code.cpp lines/kernels.cpp lines/layout.cpp
          lines/neighbourhood.cpp lines/network.cpp lines/root.cpp lines/scene.cpp lines/search.cpp
          lines/shape.cpp lines/tactics.cpp lines/thinker.cpp
          proof/duel.cpp proof/goals.cpp proof/ledger.cpp proof/pairing.cpp proof/puzzle.cpp
          proof/siege.cpp proof/solver.cpp
          ultimate/board.cpp ultimate/countdown.cpp ultimate/evaluator.cpp ultimate/kernels.cpp ultimate/playout.cpp
          ultimate/root.cpp ultimate/search.cpp ultimate/shapes.cpp ultimate/thinker.cpp
          ultimate/weights.cpp
  USES rules bots
  PRIVATE Threads::Threads five_weights ultimate_weights)
target_include_directories(noughts_engine SYSTEM PRIVATE ${highway_INCLUDE_DIRS})
noughts_compile_alone(engine/lines/kernels.cpp engine/ultimate/kernels.cpp)
# Searching is too slow to test without this.
target_compile_options(noughts_engine PRIVATE -O2)
noughts_layer(store
  SOURCES game_rows.cpp learning.cpp profiles.cpp saved_game.cpp saved_games.cpp schema.cpp score_rows.cpp
          seats.cpp settings.cpp store.cpp
  USES rules play base records
  PRIVATE SQLiteCpp SQLite::SQLite3 nlohmann_json::nlohmann_json)
noughts_layer(text
  SOURCES catalogue.cpp descriptions.cpp language.cpp rules_guide.cpp
  USES play base records
  PRIVATE Boost::locale)
noughts_embed(puzzle_list coach/puzzles.txt)
noughts_layer(coach
  SOURCES exercise.cpp forced_win.cpp hint.cpp lessons.cpp next_opponent.cpp puzzles.cpp reasons.cpp
          review.cpp review_json.cpp review_words.cpp study.cpp valuation.cpp
  USES rules bots play base records engine text
  PRIVATE nlohmann_json::nlohmann_json puzzle_list)
noughts_layer(table
  SOURCES imports.cpp narration.cpp plan.cpp puzzle_book.cpp table.cpp thinking.cpp
  USES rules bots play base records engine store text coach)
noughts_layer(online
  SOURCES fields.cpp qr_code.cpp read_answers.cpp requests.cpp write_answers.cpp
  USES rules bots play base records
  PUBLIC nlohmann_json::nlohmann_json
  PRIVATE PkgConfig::qrencode)
noughts_layer(remote
  SOURCES arrival.cpp child_process.cpp commentary.cpp connection.cpp home_server.cpp link.cpp
          remote_table.cpp replica.cpp seat_keeper.cpp session.cpp transport.cpp wording.cpp
  USES rules bots play base records store text table online
  PRIVATE Boost::headers OpenSSL::SSL)
noughts_compile_alone(remote/transport.cpp)

if(server_libraries_FOUND)
  noughts_layer(service
    SOURCES audience.cpp chores.cpp desk.cpp entries.cpp house.cpp journal.cpp
            postgres_connection.cpp postgres_database.cpp postgres_schema.cpp referee.cpp reviews.cpp
            room.cpp
            secrets.cpp service.cpp sqlite_database.cpp thinkers.cpp views.cpp
    USES rules bots play base records engine store text coach table online
    PRIVATE SQLiteCpp SQLite::SQLite3 PkgConfig::server_libraries)
endif()
