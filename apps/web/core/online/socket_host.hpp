#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/host.hpp"
#include "session/online_host.hpp"

namespace noughts::app {

/// Hosts an online session on the page's WebSocket, which comes back by itself when it drops.
class SocketHost final : public OnlineHost {
 public:
  SocketHost(Host& host, const std::string& id);

  std::vector<News> take_news() override;
  void wake() override { host_->wake_in(Time(0)); }
  void post(std::uint64_t socket, const online::ClientMessage& request) override;
  void reject(std::uint64_t socket, const Message& why) override;
  std::string link(const std::string& id) const override { return host_->surroundings().base + id; }
  void keep(const Replica& now) override;
  void forget_seat() override;
  std::vector<Message> take_warnings() override { return std::exchange(warnings_, {}); }

 private:
  void open(const std::string& id);
  void take(const Fields& event);
  void hear(const std::string& text);
  void note_drop();
  void end(const Message& cause, bool is_gone);
  void tell_socket(const char* kind, const Node& text = {});

  Host* host_;
  std::string id_;
  std::string token_;
  std::set<std::string> games_left_;
  Errand socket_;
  Errand check_;
  std::uint64_t sockets_opened_ = 0;
  bool has_heard_ = false;  ///< On this socket.
  std::optional<std::chrono::steady_clock::time_point> claim_due_;
  std::vector<News> news_;
  std::vector<Message> warnings_;
};

}  // namespace noughts::app
