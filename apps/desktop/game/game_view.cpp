#include "desktop/game/game_view.hpp"

#include "desktop/game/screen_values.hpp"

namespace noughts::desktop {

GameView::GameView(Host& host) : PlayableBoard(host), screen_(game_screen(no_game_)) {
  values_ = values_of(screen_, host);
  tick_.setSingleShot(true);
  tick_.setTimerType(Qt::PreciseTimer);
  connect(&tick_, &QTimer::timeout, this, &GameView::redraw);
  connect(&host, &Host::language_changed, this, &GameView::redraw);
}

const SavedGame* GameView::saved_game() const {
  return session() != nullptr ? &session()->current() : &no_game_;
}

void GameView::act(const QString& action) {
  const auto named = find_action(action);
  if (session() != nullptr && named) follow(session()->act(*named));
}

void GameView::play(Cell cell) {
  if (session() != nullptr) follow(session()->place(cell));
}

void GameView::follow(const Result<>& outcome) {
  news_.clear();
  outcome ? poll() : refuse(outcome.error());
}

void GameView::refuse(const Message& reason) {
  news_.refuse(reason);
  Q_EMIT changed();
  Q_EMIT announced(news());
}

void GameView::start_afresh() {
  worker_.cancel();
  table_ = std::make_shared<engine::TranspositionTable>();
  news_.clear();
  redraw();
  Q_EMIT changed();
  Q_EMIT replaced();
  poll();
}

void GameView::poll() {
  const Changes changes = session() != nullptr ? session()->poll() : Changes();
  if (!changes.any) return;
  for (const Message& warning : news_.hear(*session(), changes)) host().tell(warning);
  const auto last = screen_.board.last_cell();
  redraw();
  think_if_asked();
  if (note(changes, news_.has_news())) news_.note_turn();

  Q_EMIT changed();
  if (changes.new_game) {
    Q_EMIT replaced();
  } else if (screen_.board.last_cell() != last) {
    Q_EMIT moved();
  }
  if (changes.hinted) Q_EMIT pointed();
  if (changes.ended && screen_.is_celebrated) Q_EMIT won();
  // Whoever heard those signals may have left the game.
  if (session() == nullptr) return;
  const std::vector<Message> speech = news_.take_speech(*session(), screen_.status);
  if (!speech.empty()) Q_EMIT announced(host().words(speech));
}

void GameView::think_if_asked() {
  worker_.cancel();
  auto request = session()->search_request();
  if (!request) return;
  request->table = table_;
  worker_.start(
      [asked = std::move(*request)](std::stop_token cancel) mutable {
        return think(std::move(asked), std::move(cancel));
      },
      [this](const SearchReply& reply) {
        session()->accept(reply);
        poll();
      });
}

void GameView::redraw() {
  screen_ = session() != nullptr ? session()->screen() : game_screen(no_game_);
  screen_.stale_in ? tick_.start(*screen_.stale_in) : tick_.stop();
  const QVariantMap before = std::exchange(values_, values_of(screen_, host()));
  if (values_ != before) Q_EMIT screen_changed();
}

}  // namespace noughts::desktop
