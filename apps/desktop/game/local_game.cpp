#include "desktop/game/local_game.hpp"

namespace noughts::desktop {

void LocalGame::start(const Plan& plan) {
  open(std::make_unique<LocalSession>(host().store(), plan, Random(random_.next())));
}

void LocalGame::resume(SavedGame saved) {
  open(std::make_unique<LocalSession>(host().store(), std::move(saved), Random(random_.next())));
}

void LocalGame::act(const QString& action) {
  if (action != "next_opponent") return GameView::act(action);
  // As if picked in the panel, so that it is remembered.
  if (const auto suggestion = session_ ? session_->next_opponent() : std::nullopt)
    change_opponent(static_cast<int>(suggestion->opponent));
}

void LocalGame::leave() {
  if (session_ && (session_->is_under_way() || !session_->is_stored())) session_->keep();
  open(nullptr);
}

void LocalGame::change_opponent(int index) {
  const Bot opponent = all_bots.at(static_cast<std::size_t>(index));
  host().keep("opponent", std::string(bot_name(opponent)));
  if (plan_) start(against(*plan_, {.computer = opponent}));
}

void LocalGame::open(std::unique_ptr<LocalSession> opened) {
  session_ = std::move(opened);
  if (session_) plan_ = session_->plan();
  start_afresh();
}

}  // namespace noughts::desktop
