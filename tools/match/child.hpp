#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

namespace noughts::match {

using Clock = std::chrono::steady_clock;

/// Why a program loses a game off the board.
enum class Fault : std::uint8_t { late, gone, unreadable, illegal };

/// A command line, run by the shell, with pipes to its input and from its output.
class Child {
 public:
  /// Throws `std::system_error`.
  explicit Child(const std::string& command);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  /// Ends it, and whatever it started.
  ~Child();

  /// A program that does not listen is found out by `read_line`.
  void send(std::string_view text) const;

  /// Without its line end.
  tl::expected<std::string, Fault> read_line(Clock::time_point deadline);

 private:
  struct Process;
  std::unique_ptr<Process> process_;
  std::string unread_;
};

/// Makes Ctrl-C end the children too, which it would not reach, and lets this program outlive a
/// write to one that has gone.
void take_charge_of_signals();

}  // namespace noughts::match
