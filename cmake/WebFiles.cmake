# The page has no build step: its files are only copied to where the server looks for them.

set(web_folder "${PROJECT_BINARY_DIR}/share/noughts/web")

function(noughts_web_files source destination)
  noughts_glob(files "${source}" ${ARGN})
  foreach(file IN LISTS files)
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY "${source}" OUTPUT_VARIABLE name)
    add_custom_command(OUTPUT "${destination}/${name}"
      COMMAND "${CMAKE_COMMAND}" -E copy "${source}/${name}" "${destination}/${name}"
      DEPENDS "${source}/${name}"
      COMMENT "Copying ${name}"
      VERBATIM)
    list(APPEND web_files "${destination}/${name}")
  endforeach()
  set(web_files "${web_files}" PARENT_SCOPE)
endfunction()

noughts_web_files("${PROJECT_SOURCE_DIR}/apps/web" "${web_folder}" *.html *.js *.css *.svg)
noughts_web_files("${PROJECT_SOURCE_DIR}/art" "${web_folder}/art" *.svg)
add_custom_target(web_files DEPENDS ${web_files})

# The desktop's typeface, where the system has it.
file(MAKE_DIRECTORY "${web_folder}/fonts")
foreach(font Quicksand-Medium.ttf Quicksand-Bold.ttf)
  file(CREATE_LINK "/usr/share/fonts/truetype/quicksand/${font}" "${web_folder}/fonts/${font}" SYMBOLIC)
endforeach()

install(DIRECTORY "${web_folder}" DESTINATION share/noughts COMPONENT server)
