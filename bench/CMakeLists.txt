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

if(Qt6_FOUND)
  pkg_check_modules(xtest REQUIRED IMPORTED_TARGET x11 xtst)
  noughts_benchmark(desktop_bench desktop_bench.cpp virtual_screen.cpp)
  target_link_libraries(desktop_bench PRIVATE PkgConfig::xtest)
  add_dependencies(desktop_bench noughts-desktop)
endif()
