#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <system_error>

#include "platform/signals.hpp"
#include "platform/wakeup.hpp"

/// The standard streams, and the screen that they may lead to.
namespace noughts {

enum class Stream : std::uint8_t { input, output, error };

struct ScreenSize {
  int columns = 0;
  int rows = 0;
};

/// Waits for standard input, as `wait_for_input` does. Returns 0 at its end, and when interrupted.
std::size_t read_input(std::span<char> buffer, const std::function<void()>& on_signal = {});
/// Whether `read_input` would return at once.
inline bool has_input() { return wait_for_input(std::chrono::milliseconds(0)); }

/// Unbuffered.
std::error_code write_to(Stream stream, std::string_view bytes);

bool is_terminal(Stream stream);
/// Whether the terminal can erase what it has shown.
bool can_redraw();
inline constexpr const char* erase_line = "\r\033[K";
/// Only on a terminal, and never with NO_COLOR.
bool wants_colour(Stream stream);
/// Zeroes where there is no terminal.
ScreenSize window_size(Stream stream);
/// The same, but COLUMNS and LINES stand in for those.
ScreenSize screen_size(Stream stream);

}  // namespace noughts
