#include "platform/environment.hpp"

#include <ranges>
#include <system_error>

#include <pwd.h>
#include <unistd.h>

namespace noughts {
namespace {

namespace fs = std::filesystem;

fs::path home_folder() {
  if (const auto home = environment_variable("HOME")) return *home;
  const passwd* account = getpwuid(getuid());
  return account != nullptr ? account->pw_dir : ".";
}

fs::path user_folder(const char* xdg_variable, const char* below_home) {
  if (const auto own = environment_variable("NOUGHTS_HOME")) return *own;
  const fs::path chosen = environment_variable(xdg_variable).value_or("");
  return (chosen.is_absolute() ? chosen : home_folder() / below_home) / "noughts";
}

}  // namespace

Folders find_folders() {
  std::error_code unknown;
  const fs::path programs = fs::read_symlink("/proc/self/exe", unknown).parent_path();
  return {.data = user_folder("XDG_DATA_HOME", ".local/share"),
          .settings = user_folder("XDG_CONFIG_HOME", ".config"),
          .programs = programs,
          .catalogues = programs.parent_path() / "share/locale"};
}

bool has_display() {
  return environment_variable("DISPLAY") || environment_variable("WAYLAND_DISPLAY");
}

bool has_gpu() {
  std::error_code unknown;
  for (fs::directory_iterator one("/dev/dri", unknown), end; one != end; one.increment(unknown)) {
    if (one->path().filename().string().starts_with("renderD")) return true;
  }
  return fs::exists("/dev/nvidiactl", unknown);
}

// As gettext reads them.
std::vector<std::string> preferred_languages() {
  std::string locale = "C";
  for (const char* variable : {"LANG", "LC_MESSAGES", "LC_ALL"}) {
    locale = environment_variable(variable).value_or(locale);
  }
  std::vector<std::string> codes;
  if (locale != "C" && locale != "POSIX") {
    const std::string list = environment_variable("LANGUAGE").value_or("");
    for (const auto code : std::views::split(list, ':'))
      codes.emplace_back(code.begin(), code.end());
  }
  codes.push_back(locale);
  return codes;
}

}  // namespace noughts
