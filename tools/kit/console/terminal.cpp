#include "console/terminal.hpp"

#include <algorithm>
#include <array>
#include <iostream>
#include <stdexcept>
#include <vector>

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "console/text_art.hpp"

namespace noughts::kit {
namespace {

constexpr int log_columns = 27;

/// Up to `count` of the last lines, with long ones folded.
std::vector<std::string_view> end_of(std::string_view log, std::size_t count, std::size_t width) {
  std::vector<std::string_view> lines;
  while (!log.empty()) {
    std::size_t length = std::min(log.find('\n'), log.size());
    if (length > width) length = std::min(log.rfind(' ', width), width);
    lines.push_back(log.substr(0, length));
    log.remove_prefix(length);
    if (log.starts_with('\n') || log.starts_with(' ')) log.remove_prefix(1);
  }
  if (lines.size() > count)
    lines.erase(lines.begin(), lines.end() - static_cast<std::ptrdiff_t>(count));
  return lines;
}

/// Those of the arrows and function keys are full of letters and digits.
std::string without_escape_sequences(std::string typed) {
  for (auto start = typed.find('\033'); start != std::string::npos; start = typed.find('\033')) {
    const std::size_t last = typed.find_first_not_of("0123456789;", start + 2);
    typed.erase(start, last == std::string::npos ? last : last - start + 1);
  }
  return typed;
}

class Terminal : public Console {
 public:
  Terminal() {
    if (isatty(STDOUT_FILENO) == 0 || tcgetattr(STDIN_FILENO, &usual_) != 0) {
      throw std::runtime_error("there is no window or terminal to play in; try --keys and --png");
    }
    termios raw = usual_;
    cfmakeraw(&raw);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    std::cout << "\033[?1049h\033[?25l\033[?7l";  // The other screen, no cursor, no wrapping.
  }
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal() override {
    std::cout << "\033[?7h\033[?25h\033[?1049l" << std::flush;
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_);
  }

  std::string take_input() override {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
    if (poll(&input, 1, 0) <= 0) return "";
    std::array<char, 64> buffer{};
    const ssize_t length = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (length <= 0) return "q";

    const std::string typed(buffer.data(), static_cast<std::size_t>(length));
    if (typed.find_first_of("\003\004") != std::string::npos) return "q";  // Ctrl-C, Ctrl-D
    return without_escape_sequences(typed);
  }

  void show(const Picture& picture, std::string_view log) override {
    winsize window{};
    const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0;
    State state{picture, log.size(), known ? window.ws_col : 80, known ? window.ws_row : 24};
    if (state == shown_) return;
    shown_ = std::move(state);

    const TextArt art = to_text_art(picture, shown_.columns - log_columns, shown_.lines - 1);
    const int room = std::max(1, shown_.columns - art.columns - 2);
    auto words = end_of(log, art.lines.size(), static_cast<std::size_t>(room));
    words.resize(art.lines.size());

    std::string screen = "\033[H";
    for (std::size_t line = 0; line < art.lines.size(); ++line) {
      screen += fmt::format("{} {}\033[K\r\n", art.lines[line], words[line]);
    }
    std::cout << screen << console_help << "\033[J" << std::flush;
  }

 private:
  struct State {
    Picture picture;
    std::size_t log_size = 0;
    int columns = 0;
    int lines = 0;

    bool operator==(const State&) const = default;
  };

  termios usual_{};
  State shown_;
};

}  // namespace

std::unique_ptr<Console> open_terminal() { return std::make_unique<Terminal>(); }

}  // namespace noughts::kit
