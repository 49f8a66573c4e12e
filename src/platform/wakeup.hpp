#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

/// Each wait here ends at its `limit`, and when the program is interrupted.
namespace noughts {

using Timeout = std::optional<std::chrono::milliseconds>;

/// A socket that a library owns.
enum class NativeSocket : std::intptr_t { none = -1 };  // NOLINT(performance-enum-size)

/// Whether it became readable, or `or_writable`, in time.
bool wait_for_socket(NativeSocket socket, bool or_writable, Timeout limit);

/// Whether standard input became readable in time. Any other signal calls `on_signal`.
bool wait_for_input(Timeout limit, const std::function<void()>& on_signal = {});

/// Lets another thread end a wait, or the next one.
class Wakeup {
 public:
  Wakeup();

  void notify() const;
  /// It also ends when `socket` can be read.
  void wait(Timeout limit = {}, NativeSocket socket = NativeSocket::none) const;
  /// As `wait_for_input`, but false if notified.
  bool wait_or_input(Timeout limit, const std::function<void()>& on_signal = {}) const;

 private:
  std::shared_ptr<const class NativeHandle> event_;
};

}  // namespace noughts
