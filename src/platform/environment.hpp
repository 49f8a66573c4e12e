#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace noughts {

/// None if it is unset or empty.
std::optional<std::string> environment_variable(const char* name);

struct Folders {
  std::filesystem::path data;
  std::filesystem::path settings;
  std::filesystem::path programs;    ///< Where this program and its siblings are.
  std::filesystem::path catalogues;  ///< Where the languages that came with it are.
};

/// NOUGHTS_HOME, else the XDG folders or %APPDATA%. The program's own files are found from where it
/// stands, so an installation can be moved.
Folders find_folders();

/// Codes such as "pl_PL.UTF-8" or "pl-PL", from the system's settings. The favourite is first.
std::vector<std::string> preferred_languages();

bool has_display();
bool has_gpu();

/// A seed that differs from run to run.
std::uint64_t fresh_seed();

/// "2026-12-25 18:30", in the local time zone.
std::string local_time(std::int64_t unix_seconds);

}  // namespace noughts
