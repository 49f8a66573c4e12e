find_package(benchmark REQUIRED)

function(noughts_benchmark name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE test_support benchmark::benchmark_main)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
  noughts_warnings(${name})
  add_dependencies(${name} noughts)
endfunction()

noughts_benchmark(noughts_bench core_bench.cpp program_bench.cpp)
target_link_libraries(noughts_bench PRIVATE noughts::store)

if(server_libraries_FOUND)
  noughts_benchmark(server_bench hosts.cpp server_bench.cpp)
  target_link_libraries(server_bench PRIVATE wire noughts::online)
  add_dependencies(server_bench noughts-server)
endif()

noughts_benchmark(ultimate_bench ultimate_bench.cpp)
target_link_libraries(ultimate_bench PRIVATE noughts::engine noughts::match)

if(Qt6_FOUND)
  pkg_check_modules(xtest REQUIRED IMPORTED_TARGET x11 xtst)
  noughts_benchmark(desktop_bench desktop_bench.cpp virtual_screen.cpp)
  target_link_libraries(desktop_bench PRIVATE PkgConfig::xtest)
  add_dependencies(desktop_bench noughts-desktop)
endif()
