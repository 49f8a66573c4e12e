find_package(GTest REQUIRED)
include(GoogleTest)

# noughts_tests(FOLDER SOURCES file... LIBRARIES library... [LABEL label])
#
# One test program for a folder. Those labelled "unsanitized" are left out of the sanitizers' run.
function(noughts_tests folder)
  cmake_parse_arguments(PARSE_ARGV 1 tests "" "LABEL" "SOURCES;LIBRARIES")
  if(NOT tests_LABEL)
    set(tests_LABEL ${folder})
  endif()
  list(TRANSFORM tests_SOURCES PREPEND "${PROJECT_SOURCE_DIR}/tests/${folder}/")
  add_executable(${folder}_tests ${tests_SOURCES})
  target_link_libraries(${folder}_tests PRIVATE ${tests_LIBRARIES} GTest::gmock GTest::gtest_main)
  target_include_directories(${folder}_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  # One folder deep, like bin, so that it finds the catalogues as the product does.
  set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  noughts_warnings(${folder}_tests)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
    PROPERTIES LABELS "${tests_LABEL}")
endfunction()

find_package(nlohmann_json REQUIRED)
find_package(SQLiteCpp REQUIRED)

add_library(fuzzed_readers STATIC fuzz/online_readers.cpp fuzz/readers.cpp)
target_link_libraries(fuzzed_readers PUBLIC noughts::service)
target_include_directories(fuzzed_readers PUBLIC .)
noughts_warnings(fuzzed_readers)
# Without libFuzzer the entry point is still compiled, so that it cannot rot.
add_library(fuzz_entry OBJECT fuzz/fuzz_readers.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzzed_readers)
if(NOUGHTS_LIBFUZZER)
  add_executable(fuzz_readers)
  target_link_libraries(fuzz_readers PRIVATE fuzz_entry -fsanitize=fuzzer)
endif()

noughts_tests(rules SOURCES counts_test.cpp properties_test.cpp LIBRARIES test_support)
noughts_tests(bots SOURCES bots_test.cpp LIBRARIES test_support)
noughts_tests(engine SOURCES memory_test.cpp ultimate_board_test.cpp ultimate_search_test.cpp
  LIBRARIES test_support noughts::engine)
noughts_tests(lines SOURCES board_test.cpp proof_test.cpp search_test.cpp
  LIBRARIES test_support noughts::engine)
noughts_tests(coach SOURCES puzzles_test.cpp reasons_test.cpp review_test.cpp study_test.cpp
  LIBRARIES test_support noughts::coach noughts::puzzles)
noughts_tests(tools SOURCES match_test.cpp train_test.cpp
  LIBRARIES test_support noughts::match noughts::train)
noughts_tests(play SOURCES game_test.cpp points_test.cpp LIBRARIES test_support)
noughts_tests(base SOURCES text_test.cpp LIBRARIES test_support)
noughts_tests(records SOURCES notation_test.cpp record_file_test.cpp score_file_test.cpp
  LIBRARIES test_support)
noughts_tests(fuzz SOURCES mutations_test.cpp LIBRARIES fuzzed_readers)
noughts_tests(store SOURCES database_test.cpp profiles_test.cpp saved_games_test.cpp seats_test.cpp
  LIBRARIES test_support noughts::store SQLiteCpp)
noughts_tests(text SOURCES language_test.cpp LIBRARIES test_support noughts::text)
noughts_tests(table SOURCES table_test.cpp LIBRARIES test_support noughts::table)
noughts_tests(service SOURCES chores_test.cpp database_test.cpp referee_test.cpp service_test.cpp
  LIBRARIES test_support noughts::service SQLiteCpp)
noughts_tests(server
  SOURCES coach_test.cpp durability_test.cpp limits_test.cpp routes_test.cpp sockets_test.cpp
          stored_test.cpp
  LIBRARIES test_support wire noughts::server SQLiteCpp)
add_dependencies(server_tests noughts-server)
noughts_tests(remote SOURCES connection_test.cpp fake_server.cpp table_test.cpp words_test.cpp
  LIBRARIES distant_player)
noughts_tests(cli
  SOURCES coach_test.cpp durability_test.cpp engine_test.cpp gomocup_test.cpp keyboard_test.cpp
          online_test.cpp outputs_test.cpp play_test.cpp positions_test.cpp stored_test.cpp
          ../support/with_program.cpp
  LIBRARIES test_support noughts::cli nlohmann_json::nlohmann_json)
noughts_tests(desktop
  SOURCES board_test.cpp coach_test.cpp game_test.cpp looks_test.cpp online_test.cpp screens_test.cpp
  LIBRARIES window_driver distant_player)
add_dependencies(text_tests catalogues)
add_dependencies(cli_tests noughts noughts-server)
# The window looks for its home server beside the program that it runs in.
file(CREATE_LINK ../bin/noughts-server "${PROJECT_BINARY_DIR}/tests/noughts-server" SYMBOLIC)
add_subdirectory(web)

if(NOUGHTS_KIT)
  add_subdirectory(firmware)
endif()

add_test(NAME Installation.PlaysWhereverItIsPut
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/scripts/install.sh" "${PROJECT_BINARY_DIR}")
set_tests_properties(Installation.PlaysWhereverItIsPut PROPERTIES LABELS unsanitized)
