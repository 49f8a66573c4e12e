#include "support/process.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/environment.hpp"

namespace noughts::test {
namespace {

void close_and_forget(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

[[noreturn]] void become(Launch launch) {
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
  std::vector<char*> words(launch.command.size() + 1);
  for (std::size_t index = 0; index < launch.command.size(); ++index) {
    words[index] = launch.command[index].data();
  }
  execvp(launch.command.front().c_str(), words.data());
  _exit(127);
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
  std::signal(SIGPIPE, SIG_IGN);
  launch.terminal ? start_on_terminal(launch) : start_on_pipes(launch);
  if (id_ < 0) throw std::runtime_error("cannot start " + launch.command.front());
  fcntl(input_, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  if (id_ > 0) {
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
  }
  for (int* descriptor : {&input_, &output_, &errors_}) close_and_forget(*descriptor);
}

void Process::start_on_pipes(const Launch& launch) {
  std::array<int, 2> in{};
  std::array<int, 2> out{};
  std::array<int, 2> err{};
  for (auto* ends : {&in, &out, &err}) {
    if (pipe2(ends->data(), O_CLOEXEC) != 0) return;
  }
  id_ = fork();
  if (id_ == 0) {
    dup2(in[0], STDIN_FILENO);
    dup2(out[1], STDOUT_FILENO);
    dup2(err[1], STDERR_FILENO);
    become(launch);
  }
  for (const int childs : {in[0], out[1], err[1]}) close(childs);
  input_ = in[1];
  output_ = out[0];
  errors_ = err[0];
}

void Process::start_on_terminal(const Launch& launch) {
  const winsize size{static_cast<unsigned short>(launch.terminal->height),
                     static_cast<unsigned short>(launch.terminal->width), 0, 0};
  id_ = forkpty(&output_, nullptr, nullptr, &size);
  if (id_ == 0) become(launch);
  input_ = dup(output_);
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

void Process::signal(int number) const { kill(id_, number); }

Finished Process::finish() {
  close_and_forget(input_);
  while (pump()) {
  }
  int status = 0;
  waitpid(std::exchange(id_, -1), &status, 0);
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
