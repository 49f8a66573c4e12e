#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

/// HTTP and WebSockets to a port on loopback, as any script would speak them.
namespace noughts::test {

using Headers = std::map<std::string, std::string>;

struct Reply {
  int status = 0;  ///< 0 if the connection failed.
  std::string body{};
  Headers headers{};
};

/// One connection, made when it is needed and kept while it works. Its calls block.
class Http {
 public:
  explicit Http(std::uint16_t port);
  Http(Http&& other) noexcept;
  ~Http();

  Reply get(const std::string& target, const Headers& headers = {});
  Reply post(const std::string& target, const std::string& body = "", const Headers& headers = {});
  /// Sends these bytes, whatever they are.
  Reply exchange(const std::string& request);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Carries the messages of many sockets, on the calling thread.
class Loop {
 public:
  Loop();
  ~Loop();

  void run_until(std::chrono::steady_clock::time_point deadline);
  /// Throws after a minute in which nothing happens.
  void run_until(const std::function<bool()>& is_done);

 private:
  friend class WebSocket;
  struct State;
  std::unique_ptr<State> state_;
};

class WebSocket {
 public:
  /// Throws if the handshake is refused.
  WebSocket(Loop& loop, std::uint16_t port, const std::string& target, const Headers& headers = {});
  WebSocket(WebSocket&& other) noexcept;
  /// Drops the connection without a word.
  ~WebSocket();

  /// False if the connection has ended.
  bool send(const std::string& text);
  /// Runs the loop until a message comes. None if the connection ends first.
  std::optional<std::string> receive();
  /// Instead of `receive`: every message goes to `listener` while the loop runs.
  void listen(std::function<void(const std::string&)> listener);
  /// What the server closed it with, if it did so properly.
  int close_code() const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace noughts::test
