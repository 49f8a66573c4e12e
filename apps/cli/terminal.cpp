#include "cli/terminal.hpp"

#include <cerrno>
#include <csignal>

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/environment.hpp"
#include "base/scan.hpp"

namespace noughts::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

void note_interruption(int /*signal*/) { interrupted = 1; }

void wait_for_input(const std::function<void()>& on_wake) {
  // With signals blocked until ppoll, none can slip in between the check and the wait.
  sigset_t all;
  sigset_t usual;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, &usual);
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
  while (!was_interrupted() && ppoll(&input, 1, nullptr, &usual) < 0 && errno == EINTR) {
    if (on_wake && !was_interrupted()) on_wake();
  }
  sigprocmask(SIG_SETMASK, &usual, nullptr);
}

int size_from(const char* variable, int otherwise) {
  return parse_number<int>(environment_variable(variable).value_or("")).value_or(otherwise);
}

}  // namespace

void catch_interruptions() {
  struct sigaction action{};
  action.sa_handler = note_interruption;
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaction(signal, &action, nullptr);
}

bool was_interrupted() { return interrupted != 0; }

std::size_t read_input(std::span<char> buffer, const std::function<void()>& on_wake) {
  for (wait_for_input(on_wake); !was_interrupted(); wait_for_input(on_wake)) {
    const ssize_t bytes = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (bytes >= 0) return static_cast<std::size_t>(bytes);
    if (errno != EINTR && errno != EAGAIN) break;
  }
  return 0;
}

bool is_terminal(int descriptor) { return isatty(descriptor) == 1; }

bool wants_colour(int descriptor) {
  return is_terminal(descriptor) && !environment_variable("NO_COLOR") &&
         environment_variable("TERM") != "dumb";
}

Size screen_size(int descriptor) {
  winsize window{};
  if (ioctl(descriptor, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0) {
    return {window.ws_col, window.ws_row};
  }
  return {size_from("COLUMNS", 100), size_from("LINES", 40)};
}

}  // namespace noughts::cli
