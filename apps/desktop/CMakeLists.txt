set(CMAKE_AUTOMOC ON)

# All that runs the screens, apart from drawing them.
noughts_glob(host_sources . *.cpp *.hpp)
list(FILTER host_sources INCLUDE REGEX "/apps/desktop/+host/")
noughts_check_includes("${host_sources}"
  "desktop;base;platform;board;records;json;library;store;text;screens;session;app;online/protocol;online/client")
add_library(noughts_host STATIC ${host_sources})
qt_add_resources(noughts_host sounds
  BASE "${PROJECT_SOURCE_DIR}" PREFIX / FILES "${PROJECT_SOURCE_DIR}/art/sounds.json")
target_include_directories(noughts_host PUBLIC ..)
target_compile_definitions(noughts_host PUBLIC QT_NO_KEYWORDS)
target_link_libraries(noughts_host
  PUBLIC noughts::app noughts::client Qt6::Quick Qt6::Widgets
  PRIVATE Qt6::DBus PkgConfig::alsa)
noughts_warnings(noughts_host)

noughts_glob(qml_files . *.qml)
list(TRANSFORM qml_files REPLACE "^.*/apps/desktop/+" "")
foreach(file IN LISTS qml_files)
  cmake_path(GET file FILENAME name)
  set_property(SOURCE ${file} PROPERTY QT_RESOURCE_ALIAS ${name})
endforeach()
set_property(SOURCE Scene.qml widgets/Theme.qml PROPERTY QT_QML_SINGLETON_TYPE TRUE)

noughts_glob(sources . *.cpp *.hpp)
list(FILTER sources EXCLUDE REGEX "/apps/desktop/+host/")
noughts_check_includes("${sources}" "desktop;board;platform;records")
list(FILTER sources EXCLUDE REGEX "/(main|window)\\.[ch]pp$")
# Qt includes each QML type's header by its bare name.
list(TRANSFORM sources REPLACE "/[^/]+$" "" OUTPUT_VARIABLE folders)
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
noughts_glob(art ../../art *.svg)
list(APPEND art "${PROJECT_SOURCE_DIR}/art/sizes.json")
qt_add_resources(noughts_desktop art BASE "${PROJECT_SOURCE_DIR}" PREFIX / FILES ${art})
target_include_directories(noughts_desktop PUBLIC .. PRIVATE ${folders})
target_link_libraries(noughts_desktop PUBLIC noughts_host Qt6::Svg)
noughts_warnings(noughts_desktop)

add_library(noughts_window STATIC window.cpp)
target_link_libraries(noughts_window PUBLIC noughts_desktop noughts_desktopplugin)
noughts_warnings(noughts_window)
noughts_optimise_less(-Og noughts_host noughts_desktop)

add_executable(noughts-desktop main.cpp)
target_link_libraries(noughts-desktop PRIVATE noughts_window)
noughts_warnings(noughts-desktop)
add_dependencies(noughts-desktop catalogues)

install(TARGETS noughts-desktop DESTINATION bin COMPONENT desktop)
install(FILES noughts-desktop.6 DESTINATION share/man/man6 COMPONENT desktop)
install(FILES noughts.desktop DESTINATION share/applications COMPONENT desktop)
install(FILES "${PROJECT_SOURCE_DIR}/art/noughts.svg"
  DESTINATION share/icons/hicolor/scalable/apps COMPONENT desktop)
