#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>

#include "base/result.hpp"
#include "online/client/link.hpp"
#include "platform/environment.hpp"

namespace noughts::client {

/// The server behind "Invite a friend": the sibling `noughts-server`, listening on the home
/// network. Its database and its port are kept in the data folder, so links outlive it.
///
/// A front end keeps one for as long as it runs. It costs nothing until a session starts it, and
/// the server stops with it, even if this program is killed.
class HomeServer {
 public:
  explicit HomeServer(const Folders& folders);
  ~HomeServer();

  const std::filesystem::path& program() const { return program_; }
  /// Fails, with words for the player, if the program is not installed.
  Result<> check_installed() const;
  /// Why `start` will take long: a first `./run` builds the program while the game is open.
  std::optional<Message> delay() const;
  /// Whether this object runs the server now, so that quitting would interrupt its games.
  bool is_running() const;

  /// Its address on this computer. Starts it, unless this or another program with the same data
  /// folder runs it already. This waits, so a connection calls it on its own thread.
  Result<Server> start(const std::stop_token& stop = {});

 private:
  class Process;

  /// Finds the running server, or else starts one on `port`.
  Result<Server> launch(std::uint16_t port, const std::stop_token& stop);

  std::filesystem::path program_;
  std::filesystem::path folder_;
  mutable std::mutex mutex_;
  std::unique_ptr<Process> process_;
};

}  // namespace noughts::client
