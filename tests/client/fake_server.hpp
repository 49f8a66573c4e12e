#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>
#include <thread>

#include "platform/posix/native_handle.hpp"

namespace noughts::test {

/// Listens on a free loopback port, and serves one connection at a time.
class FakeServer {
 public:
  explicit FakeServer(std::function<void(int socket, const std::stop_token&)> serve);
  /// Answers whatever comes with these bytes.
  explicit FakeServer(const std::string& answer);

  std::string url() const { return "http://127.0.0.1:" + std::to_string(port_); }

 private:
  NativeHandle listener_;
  std::uint16_t port_;
  std::jthread thread_;
};

/// A line to a real server, which can break at the worst moments.
class FaultyLine {
 public:
  enum class Mishap : std::uint8_t { none, loses_request, loses_answer };

  explicit FaultyLine(std::uint16_t server_port);

  std::string url() const { return near_end_.url(); }
  /// It happens once, at the client's next words.
  void prepare(Mishap mishap) { mishap_ = mishap; }

 private:
  void relay(int client, int server, const std::stop_token& stop);

  std::atomic<Mishap> mishap_ = Mishap::none;
  FakeServer near_end_;
};

}  // namespace noughts::test
