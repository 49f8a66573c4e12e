#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "support/helpers.hpp"
#include "support/process.hpp"

namespace noughts::test {

/// The real server on a free loopback port, with a data folder of its own and no rate limit.
class RunningServer {
 public:
  /// Later options override earlier ones.
  explicit RunningServer(std::vector<std::string> options = {});

  std::uint16_t port() const { return port_; }
  std::string url() const { return "http://127.0.0.1:" + std::to_string(port_); }
  const TempFolder& home() const { return home_; }
  pid_t process_id() const { return process_.value().id(); }

  /// As by `kill -9`.
  void kill();
  /// As by SIGTERM.
  Finished stop();
  /// Again, on the same port and the same data.
  void start();

 private:
  Finished end_with(int signal);

  TempFolder home_;
  std::vector<std::string> options_;
  std::uint16_t port_ = 0;
  std::optional<Process> process_;
};

}  // namespace noughts::test
