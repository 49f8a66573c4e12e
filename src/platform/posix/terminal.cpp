#include "platform/terminal.hpp"

#include <sys/ioctl.h>

#include "platform/environment.hpp"
#include "platform/posix/native_handle.hpp"

namespace noughts {

std::size_t read_input(std::span<char> buffer, const std::function<void()>& on_signal) {
  for (wait_for_input({}, on_signal); !was_interrupted(); wait_for_input({}, on_signal)) {
    const ssize_t bytes = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (bytes >= 0) return static_cast<std::size_t>(bytes);
    if (errno != EINTR && errno != EAGAIN) break;
  }
  return 0;
}

std::error_code write_to(Stream stream, std::string_view bytes) {
  return write_all(static_cast<int>(stream), bytes) ? std::error_code() : last_error();
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) == 1; }

bool can_redraw() { return environment_variable("TERM") != "dumb"; }

ScreenSize window_size(Stream stream) {
  winsize window{};
  ioctl(static_cast<int>(stream), TIOCGWINSZ, &window);
  return {window.ws_col, window.ws_row};
}

}  // namespace noughts
