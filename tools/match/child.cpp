#include "match/child.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <poll.h>

#include "platform/posix/native_handle.hpp"
#include "platform/posix/spawn.hpp"
#include "platform/signals.hpp"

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
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(last_error());
  return ends;
}

}  // namespace

struct Child::Process {
  Process(int to, int from) : input(to), output(from) {}

  NativeHandle input;
  NativeHandle output;
  boost::process::child shell;
};

Child::Child(const std::string& command) {
  const auto [its_input, input] = open_pipe();
  const auto [output, its_output] = open_pipe();
  const std::array its_ends{NativeHandle(its_input), NativeHandle(its_output)};
  process_ = std::make_unique<Process>(input, output);
  process_->shell = spawn({"/bin/sh", "-c", command}, {its_input, its_output, STDERR_FILENO}, [] {
    setpgid(0, 0);
    std::signal(SIGPIPE, SIG_DFL);
  });
  replace_running(0, process_->shell.id());
  fcntl(input, F_SETFL, O_NONBLOCK);
}

Child::~Child() {
  kill(-process_->shell.id(), SIGKILL);
  replace_running(process_->shell.id(), 0);
}

void Child::send(std::string_view text) const { write_all(process_->input.number(), text); }

tl::expected<std::string, Fault> Child::read_line(Clock::time_point deadline) {
  while (unread_.find('\n') == std::string::npos) {
    if (unread_.size() > longest_line) return tl::unexpected(Fault::unreadable);
    const std::chrono::nanoseconds left = std::max(deadline - Clock::now(), Clock::duration());
    const timespec patience{left.count() / std::nano::den, left.count() % std::nano::den};
    pollfd watched{.fd = process_->output.number(), .events = POLLIN, .revents = 0};
    const int ready = ppoll(&watched, 1, &patience, nullptr);
    if (ready == 0) return tl::unexpected(Fault::late);
    if (ready < 0 && errno == EINTR) continue;
    std::array<char, 1024> bytes{};
    const ssize_t count = read(watched.fd, bytes.data(), bytes.size());
    if (count <= 0) return tl::unexpected(Fault::gone);
    unread_.append(bytes.data(), static_cast<std::size_t>(count));
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

void take_charge_of_signals() {
  survive_broken_pipes();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, end_all);
}

}  // namespace noughts::match
