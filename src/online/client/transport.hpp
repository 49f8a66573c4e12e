#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "base/files.hpp"
#include "online/client/link.hpp"

namespace noughts::client {

/// A million moves of the largest board fit.
inline constexpr std::size_t largest_answer = 16 * megabyte;

struct Reply {
  int status = 0;
  std::string body{};
  std::string location{};  ///< Where a redirection points.
};

/// HTTP and one WebSocket at a time, plain or over TLS, for one thread. Every call waits, but only
/// until its time is up or a stop is requested. A `route` is what follows the server's own path.
class Transport {
 public:
  explicit Transport(const std::stop_token& stop);
  Transport(const Transport&) = delete;
  Transport& operator=(const Transport&) = delete;
  ~Transport();

  Result<Reply> get(const Server& server, const std::string& route);
  Result<Reply> post(const Server& server, const std::string& route, const std::string& json);

  /// None once the socket is open; else what the server answered instead.
  Result<std::optional<Reply>> open_socket(const Server& server, const std::string& route);
  /// These two are given a moment even after a stop, for last words.
  Result<> send(std::string_view text);
  void say_goodbye();
  /// The next message; none if a nudge or `end` comes first. A server that falls silent is a
  /// failure.
  Result<std::optional<std::string>> receive(
      std::optional<std::chrono::steady_clock::time_point> end);

  void pause(std::chrono::milliseconds length);

  /// The only call that another thread may make.
  void nudge();

 private:
  class Network;
  std::unique_ptr<Network> network_;
};

}  // namespace noughts::client
