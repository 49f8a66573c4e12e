#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "board/cell.hpp"

namespace boost::process {
class child;
}  // namespace boost::process

namespace noughts::test {

struct Launch {
  std::vector<std::string> command;
  /// Beside PATH and the sanitizers' options, the program sees only these.
  std::map<std::string, std::string> environment{};
  /// Runs it on a pseudo-terminal of this size instead of pipes.
  std::optional<Size> terminal{};
  std::optional<std::size_t> file_size_limit{};
};

struct Finished {
  int status = 0;  ///< 128 + N after signal N.
  std::string out;
  std::string err;
};

/// A running program. Every wait throws after a minute, and none sleeps for a fixed time.
class Process {
 public:
  explicit Process(const Launch& launch);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void send(std::string_view input);
  /// Returns the standard output since the last wait, up to the end of `text`.
  std::string wait_for(std::string_view text);
  void signal(int number) const;
  /// Closes a pipe to its input, and waits for its end.
  Finished finish();

  pid_t id() const;

 private:
  void start_on_pipes(const Launch& launch);
  void start_on_terminal(const Launch& launch);
  /// Moves bytes both ways. False once its outputs have closed.
  bool pump();

  std::unique_ptr<boost::process::child> child_;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
  std::string unsent_;
  std::size_t sent_ = 0;
  std::size_t seen_ = 0;
  Finished finished_;
};

Finished run(const Launch& launch, std::string_view input = {});

}  // namespace noughts::test
