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
  unannounced_.clear();
  outcome ? poll() : refuse(outcome.error());
}

void GameView::refuse(const Message& reason) {
  news_ = {reason};
  Q_EMIT changed();
  Q_EMIT announced(news());
}

void GameView::start_afresh() {
  worker_.cancel();
  table_ = std::make_shared<engine::TranspositionTable>();
  news_.clear();
  unannounced_.clear();
  redraw();
  Q_EMIT changed();
  Q_EMIT replaced();
  poll();
}

void GameView::poll() {
  const Changes changes = session() != nullptr ? session()->poll() : Changes();
  if (!changes.any) return;
  if (changes.new_game) news_.clear();
  const bool has_news = hear(session()->take_notices());
  const auto last = screen_.board.last_cell();
  redraw();
  think_if_asked();
  const bool is_turning_point = note(changes, has_news);

  Q_EMIT changed();
  if (changes.new_game) {
    Q_EMIT replaced();
  } else if (screen_.board.last_cell() != last) {
    Q_EMIT moved();
  }
  if (changes.hinted) Q_EMIT pointed();
  if (changes.ended && screen_.is_celebrated) Q_EMIT won();
  if (worker_.is_busy() || game().verdict().ending == Ending::abandonment) return;
  if (is_turning_point || changes.moved) unannounced_.push_back(screen_.status);
  if (!unannounced_.empty()) Q_EMIT announced(host().words(std::exchange(unannounced_, {})));
}

bool GameView::hear(const std::vector<Notice>& notices) {
  const std::size_t before = news_.size();
  for (const auto& [kind, text] : notices) {
    // The title, the panel and the status line show these.
    if (kind == Notice::Kind::opening || kind == Notice::Kind::result) continue;
    kind == Notice::Kind::warning ? host().tell(text) : news_.push_back(text);
  }
  const bool has_news = news_.size() > before;
  unannounced_.insert(unannounced_.end(), news_.begin() + static_cast<int>(before), news_.end());

  // Where the person need not act, the news would otherwise grow for a whole game.
  constexpr int kept = 4;
  const bool may_grow = saved_game()->origin == Origin::online || game().setup().people() == 0;
  if (may_grow && news_.size() > kept) news_.erase(news_.begin(), news_.end() - kept);
  if (game().setup().people() == 0) unannounced_ = news_;
  return has_news;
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
