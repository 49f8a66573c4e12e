#include "platform/environment.hpp"

#include <cwchar>

#include <boost/nowide/convert.hpp>
#include <windows.h>

namespace noughts {

Folders find_folders() {
  namespace fs = std::filesystem;
  std::wstring program(UNICODE_STRING_MAX_CHARS, L'\0');
  program.resize(GetModuleFileNameW(nullptr, program.data(), UNICODE_STRING_MAX_CHARS));
  const fs::path programs = fs::path(program).parent_path();
  const fs::path usual = fs::path(environment_variable("APPDATA").value_or(".")) / "noughts";
  const fs::path own = environment_variable("NOUGHTS_HOME").value_or(usual.string());
  return {.data = own, .settings = own, .programs = programs, .catalogues = programs / "languages"};
}

std::vector<std::string> preferred_languages() {
  ULONG count = 0;
  ULONG length = 0;
  GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &length);
  std::wstring list(length, L'\0');
  GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, list.data(), &length);
  std::vector<std::string> codes;
  for (const wchar_t* code = list.c_str(); *code != L'\0'; code += std::wcslen(code) + 1)
    codes.push_back(boost::nowide::narrow(code));
  return codes;
}

bool has_display() { return true; }

}  // namespace noughts
