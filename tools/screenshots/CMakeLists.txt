add_executable(screenshots screenshots.cpp)
target_link_libraries(screenshots PRIVATE window_driver)
set_target_properties(screenshots PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")
noughts_warnings(screenshots)
