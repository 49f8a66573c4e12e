find_program(MSGFMT msgfmt REQUIRED)

set(languages pl)

foreach(code IN LISTS languages)
  set(translation "${CMAKE_CURRENT_SOURCE_DIR}/${code}.po")
  set(folder "share/locale/${code}/LC_MESSAGES")
  set(name noughts.mo)
  if(WIN32)
    # All of Noughts for Windows is in one folder.
    set(folder bin/languages)
    set(name ${code}.mo)
  endif()
  set(catalogue "${PROJECT_BINARY_DIR}/${folder}/${name}")
  add_custom_command(OUTPUT "${catalogue}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_BINARY_DIR}/${folder}"
    COMMAND "${MSGFMT}" --output-file "${catalogue}" "${translation}"
    DEPENDS "${translation}"
    VERBATIM)
  list(APPEND catalogues "${catalogue}")
  install(FILES "${catalogue}" DESTINATION "${folder}" COMPONENT terminal)
endforeach()
add_custom_target(catalogues ALL DEPENDS ${catalogues})

# Boost.Locale cannot list a catalogue, so the server asks it for each pattern without plural forms.
# A test sees to it that the Polish file has them all.
find_program(MSGEXEC msgexec REQUIRED)
set(patterns "${CMAKE_CURRENT_BINARY_DIR}/patterns.bin")
add_custom_command(OUTPUT "${patterns}"
  COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C.UTF-8
          "${MSGEXEC}" --input "${CMAKE_CURRENT_SOURCE_DIR}/pl.po"
          sh -c [[test -n "$MSGEXEC_MSGID_PLURAL" || printf '%s\0' "$MSGEXEC_MSGID"]]
          | "${CMAKE_COMMAND}" -E env LC_ALL=C sort --zero-terminated > "${patterns}"
  DEPENDS pl.po
  VERBATIM)
noughts_embed(message_patterns "${patterns}")
