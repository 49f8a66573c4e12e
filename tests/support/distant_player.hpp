#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "remote/remote_table.hpp"
#include "support/window_driver.hpp"
#include "text/language.hpp"

namespace noughts::test {

/// Someone at another computer, for the window to play. Each deed waits until it is possible, and
/// then until the server has taken it; meanwhile the window lives.
class DistantPlayer {
 public:
  explicit DistantPlayer(remote::Errand errand) { enter(std::move(errand)); }
  DistantPlayer(const std::string& link, const std::string& name)
      : DistantPlayer(remote::Join{remote::parse_game_address(link).value(), name}) {}

  remote::RemoteTable& table() { return table_.value(); }

  void wait_until(const std::function<bool()>& condition) {
    WindowDriver::wait_until([&] {
      table().poll();
      return condition();
    });
  }

  void play(std::string_view name) {
    wait_until([&] { return table().takes_moves(); });
    finish(table().place(cell(name)));
  }

  void act(online::Action action) {
    wait_until([&] { return table().can(action); });
    finish(table().act(action));
  }

  void leave() { table_.reset(); }
  void come_back() { enter(remote::Return{list_seats(store_, 1).value().at(0)}); }

 private:
  void enter(remote::Errand errand) {
    table_.emplace(store_, server_, std::move(errand), "en", [] {});
    wait_until([&] { return table().stage() != remote::Stage::connecting; });
  }

  void finish(const Result<>& request) {
    if (!request) throw std::runtime_error(Language()(request.error()));
    wait_until([&] { return !table().is_busy(); });
  }

  TempFolder home_;
  Store store_{home_.path()};
  remote::HomeServer server_{{.data = home_.path()}};
  std::optional<remote::RemoteTable> table_;
};

}  // namespace noughts::test
