find_package(benchmark REQUIRED)

add_executable(noughts_bench core_bench.cpp program_bench.cpp)
target_link_libraries(noughts_bench PRIVATE test_support noughts::table benchmark::benchmark_main)
set_target_properties(noughts_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
noughts_warnings(noughts_bench)
add_dependencies(noughts_bench noughts)
