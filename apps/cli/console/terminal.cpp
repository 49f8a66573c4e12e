#include "cli/console/terminal.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/environment.hpp"
#include "base/scan.hpp"

namespace noughts::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

void note_interruption(int /*signal*/) { interrupted = 1; }

/// Returns whether the `input` can be read. A descriptor of -1 is not waited for.
bool wait_for(int input, int bell, std::optional<Time> limit,
              const std::function<void()>& on_wake) {
  // With signals blocked until ppoll, none can slip in between the check and the wait.
  sigset_t all;
  sigset_t usual;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &usual);
  std::array<pollfd, 2> sources{{{input, POLLIN, 0}, {bell, POLLIN, 0}}};
  const auto milliseconds = limit.value_or(Time(0)).count();
  const timespec span{milliseconds / 1000, milliseconds % 1000 * 1'000'000};
  while (!was_interrupted() &&
         ppoll(sources.data(), sources.size(), limit ? &span : nullptr, &usual) < 0 &&
         errno == EINTR) {
    if (on_wake && !was_interrupted()) on_wake();
  }
  pthread_sigmask(SIG_SETMASK, &usual, nullptr);
  eventfd_t rings = 0;
  const bool was_rung = sources[1].revents != 0 && eventfd_read(bell, &rings) == 0;
  return !was_rung && sources[0].revents != 0;
}

void wait_for_input(const std::function<void()>& on_wake) {
  wait_for(STDIN_FILENO, -1, std::nullopt, on_wake);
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

Bell::Bell() : event_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  if (!event_) throw std::system_error(errno, std::generic_category());
}

void Bell::ring() const { eventfd_write(event_.number(), 1); }

void Bell::wait(std::optional<Time> limit) const { wait_for(-1, event_.number(), limit, {}); }

bool Bell::wait_or_input(std::optional<Time> limit, const std::function<void()>& on_wake) const {
  return wait_for(STDIN_FILENO, event_.number(), limit, on_wake);
}

bool has_input() { return wait_for(STDIN_FILENO, -1, Time(0), {}); }

bool is_terminal(int descriptor) { return isatty(descriptor) == 1; }

bool can_redraw() { return environment_variable("TERM") != "dumb"; }

bool wants_colour(int descriptor) {
  return is_terminal(descriptor) && !environment_variable("NO_COLOR") && can_redraw();
}

Size screen_size(int descriptor) {
  winsize window{};
  if (ioctl(descriptor, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0) {
    return {window.ws_col, window.ws_row};
  }
  return {size_from("COLUMNS", 100), size_from("LINES", 40)};
}

}  // namespace noughts::cli
