#include "platform/terminal.hpp"

#include <clocale>

#include <langinfo.h>
#include <sys/ioctl.h>

#include "base/scan.hpp"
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

bool wants_colour(Stream stream) {
  return is_terminal(stream) && !environment_variable("NO_COLOR") && can_redraw();
}

ScreenSize screen_size(Stream stream) {
  winsize window{};
  ioctl(static_cast<int>(stream), TIOCGWINSZ, &window);
  if (window.ws_col > 0 && window.ws_row > 0) return {window.ws_col, window.ws_row};
  return {parse_number<int>(environment_variable("COLUMNS").value_or("")).value_or(100),
          parse_number<int>(environment_variable("LINES").value_or("")).value_or(40)};
}

void use_utf8_locale() {
  std::setlocale(LC_CTYPE, "");
  if (std::string_view(nl_langinfo(CODESET)) != "UTF-8") std::setlocale(LC_CTYPE, "C.UTF-8");
}

}  // namespace noughts
