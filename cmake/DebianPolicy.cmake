# CPack runs this on the files that it is about to pack. Debian wants a copyright file in each
# package, and man pages compressed.

set(parts_of_terminal terminal)
set(parts_of_desktop terminal)
set(parts_of_server terminal page)

foreach(component terminal desktop server)
  set(share "${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share")
  if(NOT EXISTS "${share}")
    continue()
  endif()
  string(TOUPPER ${component} upper)
  set(documents "${share}/doc/${CPACK_DEBIAN_${upper}_PACKAGE_NAME}")
  file(MAKE_DIRECTORY "${documents}")
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -E env FOR_DEBIAN=1
            "${CMAKE_CURRENT_LIST_DIR}/../scripts/licences" ${parts_of_${component}}
    OUTPUT_FILE "${documents}/copyright" COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND gzip --best --no-name --recursive "${share}/man" COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND chmod --recursive u=rwX,go=rX "${share}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()
