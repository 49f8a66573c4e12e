#include "support/distant_player.hpp"

#include <chrono>
#include <stdexcept>
#include <thread>

namespace noughts::test {

using namespace std::chrono_literals;

void DistantPlayer::wait_until(const std::function<bool()>& condition) {
  for (const auto end = std::chrono::steady_clock::now() + 1min; !condition();) {
    if (std::chrono::steady_clock::now() > end) {
      throw std::runtime_error("waited in vain after:\n" + heard_ + render(session().status()));
    }
    if (!session().poll().any) std::this_thread::sleep_for(1ms);
    for (const Notice& notice : session().take_notices()) heard_ += render(notice.text) + '\n';
  }
}

void DistantPlayer::wait_for(Stage stage) {
  wait_until([&] { return session().stage() == stage; });
}

std::string DistantPlayer::hear(std::string_view text) {
  wait_until([&] { return heard_.find(text) != std::string::npos; });
  std::string told = heard_.substr(0, heard_.find(text) + text.size());
  heard_.erase(0, told.size());
  return told;
}

void DistantPlayer::play(std::string_view name) {
  wait_until([&] { return session().takes_moves(); });
  finish(session().place(cell(name)));
}

void DistantPlayer::act(Action action) {
  wait_until([&] { return session().can(action); });
  finish(session().act(action));
}

void DistantPlayer::enter(client::GameRequest game_request) {
  session_.emplace(client::connect(store_, server_, std::move(game_request), "en", [] {}));
  wait_until([&] { return session().stage() != Stage::connecting; });
}

void DistantPlayer::finish(const Result<>& request) {
  if (!request) throw std::runtime_error(render(request.error()));
  wait_until([&] { return !session().is_busy(); });
}

}  // namespace noughts::test
