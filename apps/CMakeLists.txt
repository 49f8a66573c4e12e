find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

noughts_layer(cli
  SOURCES arguments.cpp board_view.cpp classroom.cpp columns.cpp console.cpp context.cpp display.cpp
          engine_command.cpp games_command.cpp games_menu.cpp gomocup.cpp gomocup_terms.cpp
          invitation_view.cpp json_lines.cpp learning_commands.cpp line_editor.cpp line_reader.cpp
          listings.cpp online_flags.cpp online_menu.cpp online_sitting.cpp option_values.cpp
          plan_menu.cpp play_command.cpp position_commands.cpp process.cpp prompts.cpp
          ranking_menu.cpp replay.cpp review_view.cpp review_walk.cpp scores_command.cpp
          sibling_commands.cpp sitting.cpp terminal.cpp transcript.cpp viewport.cpp
  USES rules bots play base records engine store text coach table online remote
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::libedit)
noughts_compile_alone(cli/line_editor.cpp)
set_property(SOURCE cli/arguments.cpp cli/gomocup.cpp
  PROPERTY COMPILE_DEFINITIONS NOUGHTS_VERSION="${PROJECT_VERSION}")

add_executable(noughts cli/main.cpp)
target_link_libraries(noughts PRIVATE noughts::cli)
noughts_warnings(noughts)
add_dependencies(noughts catalogues pbrain-noughts)

add_executable(pbrain-noughts cli/pbrain_main.cpp)
target_link_libraries(pbrain-noughts PRIVATE noughts::cli)
noughts_warnings(pbrain-noughts)

install(TARGETS noughts pbrain-noughts DESTINATION bin COMPONENT terminal)
install(FILES cli/completion.bash RENAME noughts
  DESTINATION share/bash-completion/completions COMPONENT terminal)
install(FILES cli/noughts.6 DESTINATION share/man/man6 COMPONENT terminal)

# The server is built where its libraries are found.
if(server_libraries_FOUND)
  include(../cmake/WebFiles.cmake)
  noughts_layer(server
    SOURCES addresses.cpp connections.cpp conversation.cpp metrics.cpp network.cpp options.cpp
            page_files.cpp routes.cpp target.cpp words.cpp
    USES base records store text coach online service
    PRIVATE CLI11::CLI11)
  set_property(SOURCE server/options.cpp
    PROPERTY COMPILE_DEFINITIONS NOUGHTS_VERSION="${PROJECT_VERSION}")

  add_executable(noughts-server server/main.cpp)
  target_link_libraries(noughts-server PRIVATE noughts::server)
  noughts_warnings(noughts-server)
  add_dependencies(noughts-server catalogues web_files)
  install(TARGETS noughts-server DESTINATION bin COMPONENT server)
  install(FILES server/nginx.conf server/noughts.service
    DESTINATION share/doc/noughts/examples COMPONENT server)
endif()

# The desktop app is built where Qt is found.
if(Qt6_FOUND)
  noughts_check_includes(desktop "rules;bots;play;base;records;engine;store;text;coach;table;online;remote")
  add_subdirectory(desktop)
endif()
