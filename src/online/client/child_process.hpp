#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

/// What the client runs beside the interface.
namespace noughts::client {

/// A thread that takes no signals, so that Ctrl-C still reaches the one that waits for it.
std::jthread start_quiet_thread(std::function<void()> work);

/// A program that ends when this object does, or when this process is killed.
class ChildProcess {
 public:
  /// Its output and errors replace `log`, and it keeps the descriptor `inherited` open. `on_exit`
  /// is called on another thread when it has ended or could not start.
  ChildProcess(std::vector<std::string> command, const std::filesystem::path& log, int inherited,
               std::function<void()> on_exit);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  bool is_running() const { return signal(0); }

 private:
  /// False if it has ended.
  bool signal(int number) const;
  void wait(int child);

  mutable std::mutex mutex_;
  int id_ = -1;
  /// The system ties a child to the thread that made it, so that thread lives as long as the child.
  std::jthread parent_;
};

}  // namespace noughts::client
