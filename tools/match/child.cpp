#include "match/child.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files.hpp"

namespace noughts::match {
namespace {

constexpr std::size_t longest_line = 4096;

/// The process groups of the two sides, where a signal handler can find them.
std::array<std::atomic<pid_t>, 2> running;

void replace_running(pid_t old, pid_t fresh) {
  for (auto& slot : running) {
    if (pid_t expected = old; slot.compare_exchange_strong(expected, fresh)) return;
  }
}

void end_all(int signal) {
  for (const pid_t group : running) {
    if (group != 0) kill(-group, SIGKILL);
  }
  _exit(128 + signal);
}

std::array<int, 2> open_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
  return ends;
}

}  // namespace

Child::Child(const std::string& command) {
  const auto [its_input, input] = open_pipe();
  const auto [output, its_output] = open_pipe();
  id_ = fork();
  if (id_ < 0) throw std::system_error(errno, std::generic_category());
  setpgid(id_, 0);
  if (id_ == 0) {
    dup2(its_input, STDIN_FILENO);
    dup2(its_output, STDOUT_FILENO);
    std::signal(SIGPIPE, SIG_DFL);
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    _exit(127);
  }
  replace_running(0, id_);
  close(its_input);
  close(its_output);
  input_ = input;
  output_ = output;
  fcntl(input_, F_SETFL, O_NONBLOCK);
}

Child::~Child() {
  kill(-id_, SIGKILL);
  replace_running(id_, 0);
  waitpid(id_, nullptr, 0);
  close(input_);
  close(output_);
}

void Child::send(std::string_view text) const { write_all(input_, text); }

tl::expected<std::string, Fault> Child::read_line(Clock::time_point deadline) {
  while (unread_.find('\n') == std::string::npos) {
    if (unread_.size() > longest_line) return tl::unexpected(Fault::unreadable);
    const std::chrono::nanoseconds left = std::max(deadline - Clock::now(), Clock::duration());
    const timespec patience{left.count() / std::nano::den, left.count() % std::nano::den};
    pollfd watched{.fd = output_, .events = POLLIN, .revents = 0};
    const int ready = ppoll(&watched, 1, &patience, nullptr);
    if (ready == 0) return tl::unexpected(Fault::late);
    if (ready < 0 && errno == EINTR) continue;
    std::array<char, 1024> bytes{};
    const ssize_t count = read(output_, bytes.data(), bytes.size());
    if (count <= 0) return tl::unexpected(Fault::gone);
    unread_.append(bytes.data(), static_cast<std::size_t>(count));
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

void take_charge_of_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, end_all);
}

}  // namespace noughts::match
