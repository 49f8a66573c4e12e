#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "server/site.hpp"

namespace noughts::server {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

class Connection {
 public:
  Connection() = default;
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() = default;

  /// Called each second: one sweep costs far less than a timer for every message.
  virtual void check_idle(Clock::time_point now) = 0;
  /// The server is stopping.
  virtual void shut_down() = 0;
};

/// Who is connected, and how many more may be.
class Connections {
 public:
  /// Unless there is no rate limit, or a proxy stands between.
  static constexpr int most_from_one_address = 500;

  /// Raises the limit on open files as far as it goes, and takes its capacity from that.
  explicit Connections(Site& site);

  /// A refusal that the new connection must be given.
  std::optional<Fault> why_not_admit(const std::string& peer) const;
  /// So many are waiting for their refusal that there is no room to give another.
  bool is_swamped(const std::string& peer) const;

  void add(const std::shared_ptr<Connection>& connection, const std::string& peer);
  void remove(const Connection& connection);

  bool is_empty() const { return open_.empty(); }
  /// `visit` must not add or remove one.
  void for_each(const auto& visit) const {
    for (const auto& entry : open_) visit(*entry.second.connection);
  }

 private:
  struct Open {
    std::shared_ptr<Connection> connection;
    std::string client;
  };

  int count_from(const std::string& peer) const;

  Site* site_;
  std::size_t capacity_;
  std::unordered_map<const Connection*, Open> open_;
  std::unordered_map<std::string, int> by_client_;
};

}  // namespace noughts::server
