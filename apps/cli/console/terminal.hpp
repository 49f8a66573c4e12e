#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>

#include "base/files.hpp"
#include "play/clocks.hpp"
#include "rules/cell.hpp"

/// The system's side of the terminal: signals, waiting for input, and the size of the screen.
namespace noughts::cli {

/// From now on Ctrl-C, SIGTERM and SIGHUP ask the program to leave. A second one ends it at once.
void catch_interruptions();
bool was_interrupted();

/// Waits for standard input. Returns 0 at its end, and when interrupted. After any other
/// signal it calls `on_wake`, and waits on.
std::size_t read_input(std::span<char> buffer, const std::function<void()>& on_wake = {});

/// Lets another thread end a wait.
class Bell {
 public:
  Bell();

  void ring() const;
  /// Until it is rung, the `limit` passes, or the program is interrupted.
  void wait(std::optional<Time> limit = std::nullopt) const;
  /// The same, but returns true as soon as standard input can be read. `on_wake` is as above.
  bool wait_or_input(std::optional<Time> limit, const std::function<void()>& on_wake = {}) const;

 private:
  Descriptor event_;
};

/// Whether `read_input` would return at once.
bool has_input();

bool is_terminal(int descriptor);
/// Whether the terminal can erase what it has shown.
bool can_redraw();
inline constexpr const char* erase_line = "\r\033[K";
/// Only on a terminal, and never with NO_COLOR.
bool wants_colour(int descriptor);
/// In characters. COLUMNS and LINES stand in where there is no terminal.
Size screen_size(int descriptor);

}  // namespace noughts::cli
