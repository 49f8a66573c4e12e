#include "platform/environment.hpp"

#include <array>
#include <cstdlib>
#include <ctime>
#include <random>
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

std::optional<std::string> environment_variable(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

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

std::uint64_t fresh_seed() {
  std::random_device source;
  return (std::uint64_t{source()} << 32U) | source();
}

std::string local_time(std::int64_t unix_seconds) {
  const std::time_t moment = unix_seconds;
  std::tm parts{};
  std::array<char, 32> text{};
  if (localtime_r(&moment, &parts) == nullptr) return {};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &parts)};
}

}  // namespace noughts
