# What joins the screens to a browser. The tests and the checks build it natively too.
if(CMAKE_SYSTEM_NAME STREQUAL "WASI" OR NOUGHTS_TESTS)
  noughts_layer(web/core
    USES base platform board games records json library library/rows text coach screens session online/protocol app)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  add_subdirectory(web)
  return()
endif()

noughts_layer(help USES base platform text store PRIVATE CLI11::CLI11)
noughts_layer(cli
  USES board games bots play base platform records json engine library store text coach screens pictures session online/protocol online/client help
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(noughts_cli PRIVATE NOUGHTS_VERSION="${PROJECT_VERSION}")
noughts_optimise_less(-Og noughts_help noughts_cli)

add_executable(noughts cli/main.cpp)
target_link_libraries(noughts PRIVATE noughts::cli ${program_resources})
noughts_warnings(noughts)
add_dependencies(noughts catalogues)

add_executable(pbrain-noughts cli/pbrain_main.cpp)
target_link_libraries(pbrain-noughts PRIVATE noughts::cli ${program_resources})
noughts_warnings(pbrain-noughts)

install(TARGETS noughts pbrain-noughts DESTINATION bin COMPONENT terminal)
install(FILES cli/completion.bash RENAME noughts
  DESTINATION share/bash-completion/completions COMPONENT terminal)
install(FILES cli/noughts.6 cli/pbrain-noughts.6 DESTINATION share/man/man6 COMPONENT terminal)

# The server is built where its libraries are found.
if(server_libraries_FOUND AND mimalloc_FOUND)
  include(../cmake/Page.cmake)
  noughts_layer(server
    USES base platform records json store text coach screens online/protocol online/service help
    PRIVATE Boost::url CLI11::CLI11 message_patterns)
  target_compile_definitions(noughts_server PRIVATE NOUGHTS_VERSION="${PROJECT_VERSION}")

  add_executable(noughts-server server/main.cpp)
  target_link_libraries(noughts-server PRIVATE noughts::server)
  # A quicker allocator, except where the address sanitizer brings its own.
  if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
    target_link_libraries(noughts-server PRIVATE mimalloc)
  endif()
  noughts_warnings(noughts-server)
  add_dependencies(noughts-server catalogues)
  install(TARGETS noughts-server DESTINATION bin COMPONENT server)
  install(FILES server/noughts-server.6 DESTINATION share/man/man6 COMPONENT server)
  install(FILES server/nginx.conf server/noughts.service
    DESTINATION share/doc/noughts/examples COMPONENT server)
endif()

# The desktop app is built where Qt and ALSA are found.
if(Qt6_FOUND)
  add_subdirectory(desktop)
endif()
