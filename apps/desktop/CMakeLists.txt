set(CMAKE_AUTOMOC ON)

set(qml_files
  AnalysisScreen.qml Announcer.qml BigButton.qml Board.qml Callout.qml Caption.qml Card.qml
  Choice.qml ClockChoice.qml ClockFace.qml ClosingQuestion.qml ColourChoice.qml Confetti.qml
  Confirmation.qml CopyButton.qml EntryList.qml EntryRow.qml ExerciseScreen.qml Field.qml
  FlatButton.qml FocusRing.qml GamePanel.qml GameScreen.qml GameTile.qml Illustration.qml
  InvitationCard.qml JoinScreen.qml Label.qml LanguageChoice.qml LearnScreen.qml LoginScreen.qml
  Logo.qml Main.qml MenuScreen.qml Navigation.qml NoticeBar.qml NumberField.qml
  OnlineGameScreen.qml OnlinePanel.qml OnlineSetupScreen.qml Option.qml Page.qml Piece.qml
  PlayArea.qml PlayBoard.qml Pressable.qml ProgressBar.qml Question.qml RankingScreen.qml
  ReplayBoard.qml ReviewPanel.qml ReviewScreen.qml RulesChoice.qml SavedGamesScreen.qml
  ScrollBar.qml ScrollColumn.qml Seat.qml SeriesChoice.qml ServerField.qml SettingsScreen.qml
  SetupScreen.qml SidesChoice.qml StartRow.qml StepButtons.qml TallyRow.qml Theme.qml
  ThemeChoice.qml WaitingScreen.qml ZoomButtons.qml)
list(TRANSFORM qml_files PREPEND "qml/")
foreach(file IN LISTS qml_files)
  cmake_path(GET file FILENAME name)
  set_property(SOURCE ${file} PROPERTY QT_RESOURCE_ALIAS ${name})
endforeach()
set_property(SOURCE qml/Navigation.qml qml/Theme.qml PROPERTY QT_QML_SINGLETON_TYPE TRUE)

set(sources
  analysis_board.cpp app.cpp art.cpp board_item.cpp board_painter.cpp board_source.hpp
  board_style.hpp camera.cpp classroom.cpp countdowns.cpp course_graph.cpp file_chooser.cpp
  game_form.cpp game_view.cpp host.cpp input_watch.cpp join_form.cpp kept_seats.cpp library.cpp
  match.cpp online_form.cpp online_match.cpp paged_list.cpp playable_board.cpp players.cpp
  preferences.cpp qr_picture.cpp review_view.cpp setup_form.cpp worker.cpp)
qt_add_library(noughts_desktop STATIC ${sources})
# Each QML file becomes a C++ file that is all Qt headers. Together they compile as fast as one.
set_property(TARGET noughts_desktop PROPERTY UNITY_BUILD_BATCH_SIZE 50)
# Bytecode starts as fast as compiled bindings, and builds in a fraction of the time.
set_property(TARGET noughts_desktop PROPERTY QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
qt_add_qml_module(noughts_desktop
  URI Noughts
  VERSION 1.0
  RESOURCE_PREFIX /
  OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/qml/Noughts"
  DEPENDENCIES QtQuick
  QML_FILES ${qml_files})
set(art die fill flower fruit noughts o x)
list(TRANSFORM art REPLACE ".+" "${PROJECT_SOURCE_DIR}/art/\\0.svg")
qt_add_resources(noughts_desktop art BASE "${PROJECT_SOURCE_DIR}" PREFIX / FILES ${art})
target_include_directories(noughts_desktop PUBLIC .. PRIVATE .)
target_compile_definitions(noughts_desktop PUBLIC QT_NO_KEYWORDS)
target_link_libraries(noughts_desktop PUBLIC noughts::remote Qt6::Quick Qt6::Svg Qt6::Widgets)
noughts_warnings(noughts_desktop)

add_library(noughts_window STATIC window.cpp)
target_link_libraries(noughts_window PUBLIC noughts_desktop noughts_desktopplugin)
noughts_warnings(noughts_window)

add_executable(noughts-desktop main.cpp)
target_link_libraries(noughts-desktop PRIVATE noughts_window)
noughts_warnings(noughts-desktop)
add_dependencies(noughts-desktop catalogues)

install(TARGETS noughts-desktop DESTINATION bin COMPONENT desktop)
install(FILES noughts.desktop DESTINATION share/applications COMPONENT desktop)
install(FILES "${PROJECT_SOURCE_DIR}/art/noughts.svg"
  DESTINATION share/icons/hicolor/scalable/apps COMPONENT desktop)
