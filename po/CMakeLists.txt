find_program(MSGFMT msgfmt REQUIRED)

set(languages pl)

foreach(code IN LISTS languages)
  set(translation "${CMAKE_CURRENT_SOURCE_DIR}/${code}.po")
  set(folder "share/locale/${code}/LC_MESSAGES")
  set(catalogue "${PROJECT_BINARY_DIR}/${folder}/noughts.mo")
  add_custom_command(OUTPUT "${catalogue}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_BINARY_DIR}/${folder}"
    COMMAND "${MSGFMT}" --output-file "${catalogue}" "${translation}"
    DEPENDS "${translation}"
    VERBATIM)
  list(APPEND catalogues "${catalogue}")
  install(FILES "${catalogue}" DESTINATION "${folder}" COMPONENT terminal)
endforeach()
add_custom_target(catalogues ALL DEPENDS ${catalogues})
