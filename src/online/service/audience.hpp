#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "online/service/referee.hpp"

namespace noughts::service {

/// One socket. None of these calls may come back into the service.
class Watcher {
 public:
  Watcher() = default;
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;
  virtual ~Watcher() = default;

  virtual void deliver(std::shared_ptr<const std::string> text) = 0;
  /// The last that it will hear.
  virtual void dismiss(const Fault& fault) = 0;
};

/// Those on this server who follow one game.
class Audience {
 public:
  void add(std::shared_ptr<Watcher> watcher, std::optional<Seat> seat);
  void remove(const Watcher& watcher);

  bool is_empty() const { return members_.empty(); }
  PerSeat<bool> players() const;

  /// `write` is called once for each player, and once for all the spectators.
  void show(const std::function<std::string(std::optional<Seat>)>& write) const;
  void dismiss(const Fault& fault);

 private:
  struct Member {
    std::shared_ptr<Watcher> watcher;
    std::optional<Seat> seat;
  };

  std::vector<Member> members_;
};

}  // namespace noughts::service
