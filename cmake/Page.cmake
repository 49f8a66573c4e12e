# The page has a compiler and a build of its own, in build/page, which all the others share.
# No program depends on it, so that none waits for it.

set(site "${PROJECT_SOURCE_DIR}/build/page/site")
set(web_folder "${PROJECT_BINARY_DIR}/share/noughts/web")
file(REMOVE_RECURSE "${web_folder}")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/noughts")
file(CREATE_LINK "${site}" "${web_folder}" SYMBOLIC)

add_custom_target(page ALL COMMAND "${PROJECT_SOURCE_DIR}/scripts/build-page" VERBATIM)
install(DIRECTORY "${site}/" DESTINATION share/noughts/web COMPONENT server)
