#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "base/result.hpp"

/// What platform/files.hpp asks of each system.
namespace noughts::file_calls {

/// Reads to the end of the file, or until `contents` is longer than `limit`.
std::error_code read(const std::filesystem::path& path, std::size_t limit, std::string& contents);

/// Makes the file if need be.
std::error_code append(const std::filesystem::path& path, std::string_view contents);

/// Writes `draft`, and once that is on the disk, puts it in the place of `target`.
std::error_code replace(const std::filesystem::path& target, const std::filesystem::path& draft,
                        std::string_view contents);

int own_process();
/// False also where the system cannot tell.
bool has_ended(int process);

inline auto cannot_write(const std::filesystem::path& path, std::error_code error) {
  return failure("Cannot write {0}: {1}.", path.string(), error.message());
}

}  // namespace noughts::file_calls
