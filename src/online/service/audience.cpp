#include "online/service/audience.hpp"

namespace noughts::service {

void Audience::add(std::shared_ptr<Watcher> watcher, std::optional<Seat> seat) {
  // Players hear first, however many watch.
  members_.insert(seat ? members_.begin() : members_.end(), {std::move(watcher), seat});
}

void Audience::remove(const Watcher& watcher) {
  std::erase_if(members_, [&](const Member& member) { return member.watcher.get() == &watcher; });
}

PerSeat<bool> Audience::players() const {
  PerSeat<bool> here;
  for (const Member& member : members_) {
    if (!member.seat) break;
    here[*member.seat] = true;
  }
  return here;
}

void Audience::show(const std::function<std::string(std::optional<Seat>)>& write) const {
  PerSeat<std::shared_ptr<const std::string>> for_players;
  std::shared_ptr<const std::string> for_spectators;
  for (const auto& [watcher, seat] : members_) {
    auto& text = seat ? for_players[*seat] : for_spectators;
    if (!text) text = std::make_shared<const std::string>(write(seat));
    watcher->deliver(text);
  }
}

void Audience::dismiss(const Fault& fault) {
  for (const Member& member : std::exchange(members_, {})) member.watcher->dismiss(fault);
}

}  // namespace noughts::service
