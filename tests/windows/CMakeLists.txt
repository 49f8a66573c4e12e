# The tests of the core, as one program for Wine. It is built only on request.

set(googletest /usr/src/googletest)
noughts_foreign_library(googletest
  FILES ${googletest}/googlemock/src/gmock-all.cc ${googletest}/googlemock/src/gmock_main.cc
        ${googletest}/googletest/src/gtest-all.cc
  HEADERS ${googletest}/googlemock ${googletest}/googlemock/include
          ${googletest}/googletest ${googletest}/googletest/include)
target_compile_options(googletest PRIVATE -O0)

set(tests "${PROJECT_SOURCE_DIR}/tests")
set(files "${tests}/support/helpers.cpp" "${tests}/support/naive_game.cpp")
set_property(SOURCE "${tests}/support/helpers.cpp" PROPERTY COMPILE_DEFINITIONS
  NOUGHTS_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" NOUGHTS_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
foreach(folder base bots engine games k_in_a_row play records store ultimate windows)
  noughts_glob(found "${tests}/${folder}" *_test.cpp)
  # That one needs ICU's tables of characters.
  list(FILTER found EXCLUDE REGEX nicknames_test)
  set_property(SOURCE ${found} PROPERTY UNITY_GROUP ${folder})
  list(APPEND files ${found})
endforeach()

add_executable(core_tests ${files})
set_target_properties(core_tests PROPERTIES UNITY_BUILD_MODE GROUP)
target_include_directories(core_tests PRIVATE "${tests}")
target_compile_options(core_tests PRIVATE -Og -Wa,-mbig-obj)
target_link_libraries(core_tests PRIVATE
  noughts::coach noughts::store SQLiteCpp googletest ${program_resources})
noughts_warnings(core_tests)
