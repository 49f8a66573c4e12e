#include "cli/console/process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <thread>

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files.hpp"
#include "base/scan.hpp"
#include "base/unicode.hpp"

namespace noughts::cli {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

auto cannot_run(const std::string& program) {
  const std::string cause = last_system_error();
  return failure("Cannot run {0}: {1}.", program, cause);
}

/// -1, with `errno` set, if it cannot start.
pid_t start(std::vector<std::string>& command, int input, int output) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
  pid_t child = -1;
  const int error = posix_spawnp(&child, command.front().c_str(), &actions, nullptr,
                                 pointers_to(command).data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  errno = error;
  return error == 0 ? child : -1;
}

/// Its status, or none if it had to be killed.
std::optional<int> wait_for(pid_t child, std::chrono::seconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  int status = 0;
  while (waitpid(child, &status, WNOHANG) == 0) {
    if (std::chrono::steady_clock::now() > deadline) {
      kill(child, SIGKILL);
      waitpid(child, &status, 0);
      return std::nullopt;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return status;
}

}  // namespace

Result<> run_program(std::vector<std::string> command, std::string_view input,
                     std::chrono::seconds patience) {
  // Files in memory rather than pipes: neither side can block the other.
  const Descriptor source(memfd_create("input", MFD_CLOEXEC));
  const Descriptor said(memfd_create("output", MFD_CLOEXEC));
  const bool is_ready = source && said && write_all(source.number(), input) &&
                        lseek(source.number(), 0, SEEK_SET) == 0;
  const pid_t child = is_ready ? start(command, source.number(), said.number()) : -1;
  if (child < 0) return cannot_run(command.front());

  const auto status = wait_for(child, patience);
  if (!status)
    return failure("{0} did not answer within {1} s.", command.front(), patience.count());
  if (*status == 0) return {};
  std::array<char, 400> start{};
  const ssize_t bytes = pread(said.number(), start.data(), start.size(), 0);
  std::string_view words(start.data(), bytes > 0 ? static_cast<std::size_t>(bytes) : 0);
  if (trim(words).empty()) return failure("{0} failed.", command.front());
  return failure(verbatim(trim(take_line(words))));
}

Message become_program(std::vector<std::string> command) {
  execv(command.front().c_str(), pointers_to(command).data());
  return cannot_run(command.front()).value();
}

}  // namespace noughts::cli
