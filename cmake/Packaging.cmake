install(FILES README.md LICENSE DESTINATION share/doc/noughts COMPONENT terminal)
install(DIRECTORY docs DESTINATION share/doc/noughts COMPONENT terminal)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME noughts)
set(CPACK_PACKAGE_CONTACT "The Noughts authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_TERMINAL_PACKAGE_NAME noughts)
set(CPACK_DEBIAN_TERMINAL_PACKAGE_SUGGESTS cups-client)
set(CPACK_DEBIAN_TERMINAL_DESCRIPTION "Play in the terminal, against a friend or the computer.")

set(CPACK_DEBIAN_TERMINAL_PACKAGE_RECOMMENDS noughts-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_NAME noughts-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "noughts (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_SERVER_DESCRIPTION "Online play: the server and its web page.")

file(STRINGS packages/desktop.txt desktop_needs REGEX "^(fonts-|qml6-|qt6-qpa|qt6-translations)")
list(JOIN desktop_needs ", " desktop_needs)
set(CPACK_DEBIAN_DESKTOP_PACKAGE_NAME noughts-desktop)
set(CPACK_DEBIAN_DESKTOP_PACKAGE_DEPENDS "noughts (= ${PROJECT_VERSION}), ${desktop_needs}")
set(CPACK_DEBIAN_DESKTOP_DESCRIPTION "The desktop app.")

include(CPack)
