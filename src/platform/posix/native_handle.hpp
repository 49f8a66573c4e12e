#pragma once

#include <cerrno>
#include <string_view>
#include <system_error>

#include <unistd.h>

namespace noughts {

/// Owns a file descriptor. The portable headers know it only by name.
class NativeHandle {
 public:
  explicit NativeHandle(int number) : number_(number) {}
  NativeHandle(const NativeHandle&) = delete;
  NativeHandle& operator=(const NativeHandle&) = delete;
  ~NativeHandle() {
    if (number_ >= 0) close(number_);
  }

  int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_;
};

inline std::error_code last_error() { return {errno, std::generic_category()}; }

/// After `false`, `last_error` says why.
inline bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

}  // namespace noughts
