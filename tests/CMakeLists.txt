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
  list(TRANSFORM tests_SOURCES PREPEND "${folder}/")
  add_executable(${folder}_tests ${tests_SOURCES})
  target_link_libraries(${folder}_tests PRIVATE ${tests_LIBRARIES} GTest::gmock GTest::gtest_main)
  target_include_directories(${folder}_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  noughts_warnings(${folder}_tests)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
    PROPERTIES LABELS "${tests_LABEL}")
endfunction()
