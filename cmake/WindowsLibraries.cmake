# The libraries of the terminal program, for Windows. Those that are more than headers are built
# from Debian's source packages, which scripts/fetch-sources unpacks.

set(NOUGHTS_SOURCES "" CACHE PATH "The folder that scripts/fetch-sources has filled")
set(sources "${NOUGHTS_SOURCES}")
if(NOT EXISTS "${sources}/fetched")
  message(FATAL_ERROR "The libraries' sources are missing. scripts/build-windows fetches them.")
endif()

enable_language(C RC)
add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)

include(cmake/BorrowedHeaders.cmake)
noughts_borrow_headers(boost/config.hpp CLI/CLI.hpp qrcodegen/qrcodegen.hpp)
foreach(library Boost::headers CLI11::CLI11)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE "${borrowed}")
endforeach()

# noughts_foreign_library(NAME FILES pattern... [HEADERS folder...] [DEFINITIONS definition...])
function(noughts_foreign_library name)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "" "FILES;HEADERS;DEFINITIONS")
  file(GLOB files ${library_FILES})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${files})
  target_include_directories(${name} SYSTEM PUBLIC "${borrowed}" ${library_HEADERS})
  target_compile_definitions(${name} PUBLIC ${library_DEFINITIONS})
  # No game waits for these, and more optimisation would double the time of their build.
  target_compile_options(${name} PRIVATE -O1 -w)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
endfunction()

set(locale "${sources}/boost1.81/libs/locale/src")
noughts_foreign_library(boost_locale
  FILES "${locale}/boost/locale/encoding/codepage.cpp" "${locale}/boost/locale/shared/ids.cpp"
        "${locale}/boost/locale/shared/message.cpp" "${locale}/boost/locale/shared/mo_lambda.cpp"
  HEADERS "${locale}")

file(CONFIGURE OUTPUT boost_url.cpp CONTENT "#include <boost/url/src.hpp>\n")
noughts_foreign_library(boost_url FILES "${PROJECT_BINARY_DIR}/boost_url.cpp")

set(icu "${sources}/icu/source")
set(left_out BREAK_ITERATION COLLATION FILE_IO FORMATTING IDNA NORMALIZATION SERVICE)
list(TRANSFORM left_out PREPEND UCONFIG_NO_)
# These are the files that the linker asks for: a third of the whole.
set(needed
  appendable bytesinkutil bytestream bytestrie charstr cmemory csdetect csmatch csr2022 csrecog
  csrmbcs csrsbcs csrucode csrutf8 cstring edits errorcode inputext localebuilder locid loclikely
  locmap patternprops propname putil resource stringpiece uarrsort ucln_cmn ucln_in ucmndata ucnv
  ucnv2022 ucnv_bld ucnv_cb ucnv_cnv ucnv_ct ucnv_err ucnv_ext ucnv_io ucnv_lmb ucnv_u16 ucnv_u32
  ucnv_u7 ucnv_u8 ucnvbocu ucnvhz ucnvisci ucnvlat1 ucnvmbcs ucnvscsu ucsdet udata udatamem udataswp
  uenum uhash uinvchar uloc uloc_keytype uloc_tag umapfile umath umutex unistr uobject uresbund
  uresdata uscript_props ustr_cnv ustrenum ustrfmt ustring ustrtrns utf_impl util utrace utypes
  uvector wintz)
list(TRANSFORM needed REPLACE ".+" "${icu}/*/\\0.cpp")
noughts_foreign_library(icu
  FILES ${needed} "${sources}/icu/tables.c"
  HEADERS "${icu}/common" "${icu}/i18n"
  DEFINITIONS U_STATIC_IMPLEMENTATION ${left_out})
target_compile_definitions(icu PRIVATE
  "$<$<COMPILE_LANGUAGE:CXX>:U_COMMON_IMPLEMENTATION;U_I18N_IMPLEMENTATION>")
set_target_properties(icu PROPERTIES CXX_STANDARD 11)

noughts_foreign_library(qrcodegen FILES "${sources}/qr-code-generator/cpp/qrcodegen.cpp")
noughts_foreign_library(sqlite3 FILES "${sources}/sqlite3/sqlite3.c" HEADERS "${sources}/sqlite3")
add_library(SQLite::SQLite3 ALIAS sqlite3)
noughts_foreign_library(SQLiteCpp
  FILES "${sources}/sqlitecpp/src/*.cpp" HEADERS "${sources}/sqlitecpp/include")
target_link_libraries(SQLiteCpp PUBLIC sqlite3)
noughts_foreign_library(utf8proc
  FILES "${sources}/utf8proc/utf8proc.c" HEADERS "${sources}/utf8proc" DEFINITIONS UTF8PROC_STATIC)

file(CONFIGURE OUTPUT expat/expat_config.h CONTENT [[
#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1
]])
set(expat "${sources}/expat/expat/lib")
noughts_foreign_library(expat
  FILES "${expat}/xmlparse.c" "${expat}/xmlrole.c" "${expat}/xmltok.c"
  HEADERS "${expat}" "${PROJECT_BINARY_DIR}/expat" DEFINITIONS XML_STATIC)

# Each program gets the manifest and the icon.
set(logo "${PROJECT_SOURCE_DIR}/art/noughts.svg")
foreach(side 16 32 48 256)
  list(APPEND icons "icon-${side}.png")
  add_custom_command(OUTPUT icon-${side}.png
    COMMAND rsvg-convert --width ${side} --height ${side} --output icon-${side}.png "${logo}"
    DEPENDS "${logo}" VERBATIM)
endforeach()
list(TRANSFORM icons PREPEND "--raw=" OUTPUT_VARIABLE raw_icons)
add_custom_command(OUTPUT program.ico
  COMMAND icotool --create --output program.ico ${raw_icons} DEPENDS ${icons} VERBATIM)
add_library(resources OBJECT src/platform/windows/program.rc)
set_property(SOURCE src/platform/windows/program.rc
  PROPERTY OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/program.ico")
target_include_directories(resources PRIVATE "${PROJECT_BINARY_DIR}")
set_target_properties(resources PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
set(program_resources resources)

# src/platform/windows/utf8_paths.cpp says why.
set(codecvt_in _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
add_library(utf8_paths INTERFACE)
target_compile_definitions(utf8_paths INTERFACE NOUGHTS_CODECVT_IN="${codecvt_in}")
target_link_options(utf8_paths INTERFACE LINKER:--wrap=${codecvt_in},--undefined=__wrap_${codecvt_in})

set(base_libraries boost_locale expat icu utf8proc)
set(platform_libraries Boost::headers utf8_paths)
set(protocol_libraries boost_url qrcodegen)
set(text_libraries boost_locale)
