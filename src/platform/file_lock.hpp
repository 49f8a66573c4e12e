#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

#include "base/result.hpp"

namespace noughts {

/// A claim that all programs and threads respect. The system drops it when its holder ends, however
/// that happens, so it is never stale.
struct FileLock {
  /// None while someone else has the lock with that `number`. It does not wait.
  static Result<std::optional<FileLock>> take(const std::filesystem::path& path,
                                              std::uint32_t number);
  /// The same for a database, whose numbered locks are SQLite's. A new one is made private.
  static Result<std::optional<FileLock>> take_whole(const std::filesystem::path& path);

  std::shared_ptr<const class NativeHandle> file;
};

}  // namespace noughts
