#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <thread>

#include "platform/file_lock.hpp"

/// Other programs. No shell is involved, so arguments stay text.
namespace noughts {

/// Runs a program from PATH with `input`. On failure, the message holds what the program said.
Result<> run_program(const std::vector<std::string>& command, std::string_view input,
                     std::chrono::seconds patience);

/// Replaces this process. It returns only to say why it could not.
Message become_program(std::vector<std::string> command);

/// A program that ends when this object does, or when this process is killed.
class ChildProcess {
 public:
  /// Its output and errors replace `log`, and it holds `lock` too. `on_exit` is called on another
  /// thread when it has ended or could not start.
  ChildProcess(const std::vector<std::string>& command, const std::filesystem::path& log,
               const FileLock& lock, std::function<void()> on_exit);
  ~ChildProcess();

  bool is_running() const { return !ends_within(std::chrono::seconds(0)); }

 private:
  bool ends_within(std::chrono::seconds limit) const {
    return ended_.wait_for(limit) == std::future_status::ready;
  }

  std::shared_ptr<class NativeProcess> process_;
  std::future<void> ended_;
  /// The system ties a child to the thread that made it, so that thread lives as long as the child.
  std::jthread parent_;
};

}  // namespace noughts
