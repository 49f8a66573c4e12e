#include "support/distant_player.hpp"

#include <chrono>
#include <stdexcept>
#include <thread>

namespace noughts::test {

using namespace std::chrono_literals;

void DistantPlayer::wait_until(const std::function<bool()>& condition) {
  for (const auto end = std::chrono::steady_clock::now() + 1min; !condition();) {
    if (std::chrono::steady_clock::now() > end) {
      throw std::runtime_error("waited in vain after:\n" + heard_ + render(table().status()));
    }
    if (!table().poll().any) std::this_thread::sleep_for(1ms);
    for (const Notice& notice : table().take_notices()) heard_ += render(notice.text) + '\n';
  }
}

void DistantPlayer::wait_for(client::Stage stage) {
  wait_until([&] { return table().stage() == stage; });
}

std::string DistantPlayer::hear(std::string_view text) {
  wait_until([&] { return heard_.find(text) != std::string::npos; });
  std::string told = heard_.substr(0, heard_.find(text) + text.size());
  heard_.erase(0, told.size());
  return told;
}

void DistantPlayer::play(std::string_view name) {
  wait_until([&] { return table().takes_moves(); });
  finish(table().place(cell(name)));
}

void DistantPlayer::act(online::Action action) {
  wait_until([&] { return table().can(action); });
  finish(table().act(action));
}

void DistantPlayer::enter(client::GameRequest game_request) {
  table_.emplace(store_, server_, std::move(game_request), "en", [] {});
  wait_until([&] { return table().stage() != client::Stage::connecting; });
}

void DistantPlayer::finish(const Result<>& request) {
  if (!request) throw std::runtime_error(render(request.error()));
  wait_until([&] { return !table().is_busy(); });
}

}  // namespace noughts::test
