# The page, in real browsers, alone and against the real server. ./run-tests installs what they need.
foreach(suite browsers club connection endings games input keys local looks meeting nginx one_file repeats review
    site slips steadiness storage study terminal)
  add_test(NAME Page.${suite} COMMAND node --test "${CMAKE_CURRENT_SOURCE_DIR}/${suite}.test.js")
  set_tests_properties(Page.${suite} PROPERTIES
    TIMEOUT 900
    LABELS "web;unsanitized"
    ENVIRONMENT "NOUGHTS_PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endforeach()
