#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "base/base_url.hpp"
#include "platform/files.hpp"

namespace noughts {

/// A million moves of the largest board fit.
inline constexpr std::size_t largest_answer = 16 * megabyte;

struct HttpReply {
  int status = 0;
  std::string body{};
  std::string location{};  ///< Where a redirection points.
};

/// HTTP and one WebSocket at a time, plain or over TLS, for one thread. Every call waits, but only
/// until its time is up or a stop is requested. A `route` is what follows the server's own path.
class Transport {
 public:
  static std::unique_ptr<Transport> create(const std::stop_token& stop);

  Transport() = default;
  Transport(const Transport&) = delete;
  Transport& operator=(const Transport&) = delete;
  virtual ~Transport() = default;

  /// A GET, or a POST if there is `json` to send.
  virtual Result<HttpReply> request(const BaseUrl& server, const std::string& route,
                                    const std::string& json, const std::string& bearer) = 0;
  /// Whether the latest call got as far as the server.
  virtual bool has_connected() const = 0;

  /// None once the socket is open; else what the server answered instead.
  virtual Result<std::optional<HttpReply>> open_socket(const BaseUrl& server,
                                                       const std::string& route) = 0;
  /// These two are given a moment even after a stop, for last words.
  virtual Result<> send(std::string_view text) = 0;
  virtual void say_goodbye() = 0;
  /// The next message; none if a nudge or `end` comes first. A server that falls silent is a
  /// failure.
  virtual Result<std::optional<std::string>> receive(
      std::optional<std::chrono::steady_clock::time_point> end) = 0;

  virtual void pause(std::chrono::milliseconds length) = 0;

  /// The only call that another thread may make.
  virtual void nudge() = 0;
};

}  // namespace noughts
