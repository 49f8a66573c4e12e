#include "support/process.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <stdexcept>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "platform/environment.hpp"
#include "platform/posix/native_handle.hpp"
#include "platform/posix/spawn.hpp"
#include "platform/signals.hpp"

namespace noughts::test {
namespace {

void close_and_forget(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

void prepare(Launch launch) {
  if (launch.terminal) {
    setsid();
    ioctl(STDIN_FILENO, TIOCSCTTY, 0);
  }
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (const int number : {SIGPIPE, SIGINT}) std::signal(number, SIG_DFL);
  for (const char* kept : {"PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS"}) {
    if (const auto value = environment_variable(kept)) launch.environment.emplace(kept, *value);
  }
  clearenv();
  for (const auto& [name, value] : launch.environment) setenv(name.c_str(), value.c_str(), 1);
  if (launch.file_size_limit) {
    const rlimit limit{*launch.file_size_limit, RLIM_INFINITY};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
}

auto start(const Launch& launch, std::array<int, 3> streams) {
  return std::make_unique<boost::process::child>(
      spawn(launch.command, streams, [&] { prepare(launch); }));
}

void drain(int& descriptor, std::string& into) {
  std::array<char, 65536> chunk{};
  const ssize_t bytes = read(descriptor, chunk.data(), chunk.size());
  if (bytes > 0) {
    into.append(chunk.data(), static_cast<std::size_t>(bytes));
  } else if (bytes == 0 || errno != EAGAIN) {
    close_and_forget(descriptor);
  }
}

}  // namespace

Process::Process(const Launch& launch) {
  // One at a time, or a child could inherit what is being opened for another.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  survive_broken_pipes();
  launch.terminal ? start_on_terminal(launch) : start_on_pipes(launch);
  fcntl(input_, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  child_ = nullptr;
  for (int* descriptor : {&input_, &output_, &errors_}) close_and_forget(*descriptor);
}

void Process::start_on_pipes(const Launch& launch) {
  std::array<int, 2> in{};
  std::array<int, 2> out{};
  std::array<int, 2> err{};
  for (auto* ends : {&in, &out, &err}) {
    if (pipe2(ends->data(), O_CLOEXEC) != 0) throw std::system_error(last_error());
  }
  const std::array its_ends{NativeHandle(in[0]), NativeHandle(out[1]), NativeHandle(err[1])};
  input_ = in[1];
  output_ = out[0];
  errors_ = err[0];
  child_ = start(launch, {in[0], out[1], err[1]});
}

void Process::start_on_terminal(const Launch& launch) {
  const winsize size{static_cast<unsigned short>(launch.terminal->height),
                     static_cast<unsigned short>(launch.terminal->width), 0, 0};
  int terminal = -1;
  if (openpty(&output_, &terminal, nullptr, nullptr, &size) != 0) {
    throw std::system_error(last_error());
  }
  const NativeHandle its_end(terminal);
  for (const int end : {output_, terminal}) fcntl(end, F_SETFD, FD_CLOEXEC);
  input_ = fcntl(output_, F_DUPFD_CLOEXEC, 0);
  child_ = start(launch, {terminal, terminal, terminal});
}

void Process::send(std::string_view input) {
  unsent_ = input;
  for (sent_ = 0; sent_ < unsent_.size() && input_ >= 0 && pump();) {
  }
  unsent_.clear();
}

std::string Process::wait_for(std::string_view text) {
  const std::string& out = finished_.out;
  while (out.find(text, seen_) == std::string::npos) {
    if (!pump()) {
      throw std::runtime_error("it ended without '" + std::string(text) + "':\n" +
                               out.substr(seen_) + finished_.err);
    }
  }
  const std::size_t start = std::exchange(seen_, out.find(text, seen_) + text.size());
  return out.substr(start, seen_ - start);
}

void Process::signal(int number) const { kill(id(), number); }

pid_t Process::id() const { return child_->id(); }

Finished Process::finish() {
  close_and_forget(input_);
  while (pump()) {
  }
  child_->wait();
  const int status = child_->native_exit_code();
  finished_.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return finished_;
}

bool Process::pump() {
  if (output_ < 0 && errors_ < 0) return false;
  std::array<pollfd, 3> watched{{{sent_ < unsent_.size() ? input_ : -1, POLLOUT, 0},
                                 {output_, POLLIN, 0},
                                 {errors_, POLLIN, 0}}};
  if (poll(watched.data(), watched.size(), 60'000) == 0) {
    throw std::runtime_error("it hangs after:\n" + finished_.out.substr(seen_) + finished_.err);
  }
  if (watched[0].revents != 0) {
    const ssize_t bytes = write(input_, &unsent_[sent_], unsent_.size() - sent_);
    if (bytes > 0) sent_ += static_cast<std::size_t>(bytes);
    if (bytes < 0 && errno != EAGAIN) close_and_forget(input_);
  }
  if (watched[1].revents != 0) drain(output_, finished_.out);
  if (watched[2].revents != 0) drain(errors_, finished_.err);
  return true;
}

Finished run(const Launch& launch, std::string_view input) {
  Process process(launch);
  process.send(input);
  return process.finish();
}

}  // namespace noughts::test
