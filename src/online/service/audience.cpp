#include "online/service/audience.hpp"

#include <utility>

#include "online/protocol/answers.hpp"

namespace noughts::service {

void Audience::add(std::shared_ptr<Watcher> watcher, std::optional<Mark> mark) {
  // Players hear first, however many watch.
  members_.insert(mark ? members_.begin() : members_.end(), {std::move(watcher), mark});
}

void Audience::remove(const Watcher& watcher) {
  std::erase_if(members_, [&](const Member& member) { return member.watcher.get() == &watcher; });
}

PerMark<bool> Audience::players() const {
  PerMark<bool> here;
  for (const Member& member : members_) {
    if (!member.mark) break;
    here[*member.mark] = true;
  }
  return here;
}

void Audience::show(const auto& write) const {
  PerMark<std::shared_ptr<const std::string>> for_players;
  std::shared_ptr<const std::string> for_spectators;
  for (const auto& [watcher, mark] : members_) {
    auto& text = mark ? for_players[*mark] : for_spectators;
    if (!text) text = std::make_shared<const std::string>(write(mark));
    watcher->deliver(text);
  }
}

void Audience::show_view(const Referee& referee, const Address& address) const {
  show([&](std::optional<Mark> mark) { return online::write(view_of(referee, mark, address)); });
}

void Audience::show_update(const Referee& referee, std::size_t ply) const {
  show([&](std::optional<Mark> mark) { return online::write(update_of(referee, mark, ply)); });
}

void Audience::dismiss(const Fault& fault) {
  for (const Member& member : std::exchange(members_, {})) member.watcher->dismiss(fault);
}

}  // namespace noughts::service
