#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

#include "base/files.hpp"

namespace noughts {

/// A claim that all programs and threads respect. The system drops it when its holder ends, however
/// that happens, so it is never stale. One file serves for any number of locks.
class FileLock {
 public:
  /// None while someone else has the lock with that `number`. It does not wait.
  static Result<std::optional<FileLock>> take(const std::filesystem::path& path,
                                              std::uint32_t number);

  /// A child process that keeps this open holds the lock too.
  int descriptor() const { return file_->number(); }

 private:
  explicit FileLock(std::unique_ptr<Descriptor> file) : file_(std::move(file)) {}

  std::unique_ptr<Descriptor> file_;
};

}  // namespace noughts
