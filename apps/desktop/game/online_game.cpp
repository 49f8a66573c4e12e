#include "desktop/game/online_game.hpp"

#include "online/client/wording.hpp"
#include "text/descriptions.hpp"

namespace noughts::desktop {

using client::Stage;
using online::Action;

OnlineGame::OnlineGame(Host& host) : GameView(host), home_(host.folders()) {
  note_possible_actions();
}

void OnlineGame::enter(client::GameRequest game_request) {
  request_ = game_request;
  has_begun_ = false;
  forget_news();
  auto& table = table_.emplace(
      host().store(), home_, std::move(game_request), host().language().code(),
      [this] { QMetaObject::invokeMethod(this, &OnlineGame::poll, Qt::QueuedConnection); });
  note_possible_actions();
  countdowns_.follow(&table);
  Q_EMIT changed();
  Q_EMIT replaced();
}

std::optional<Cell> OnlineGame::pending_move() const {
  return table_ ? table_->pending_move() : std::nullopt;
}

bool OnlineGame::is_reconnecting() const {
  return table_ && !table_->is_connected() && stage() != Stage::connecting && !is_closed();
}

QString OnlineGame::terms() const {
  if (!table_ || stage() == Stage::connecting) return {};
  QStringList parts{title()};
  if (const auto control = table_->time_control())
    parts << host().words(client::time_control_label(*control));
  return parts.join(" · ");
}

QString OnlineGame::link() const {
  if (const auto invited = invitation()) return QString::fromStdString(invited->link);
  return table_ ? QString::fromStdString(table_->link()) : QString();
}

QString OnlineGame::server() const {
  const auto named = client::parse_server(link().toStdString());
  return named ? QString::fromStdString(named->authority() + named->path) : QString();
}

QString OnlineGame::code() const {
  const auto invited = invitation();
  return invited ? QString::fromStdString(invited->code) : QString();
}

QString OnlineGame::reach() const {
  const auto invited = invitation();
  return invited ? host().words(client::reach_line(invited->reach)) : QString();
}

int OnlineGame::your_side() const {
  const auto you = table_ ? table_->you() : std::nullopt;
  return you ? static_cast<int>(*you) : -1;
}

bool OnlineGame::is_your_turn() const {
  return stage() == Stage::playing && turn() == your_side() && !pending_move();
}

QList<bool> OnlineGame::away() const {
  if (!table_) return {false, false};
  return {table_->is_away(Mark::x), table_->is_away(Mark::o)};
}

QString OnlineGame::offer() const {
  if (!table_ || is_closed()) return {};
  const auto made = table_->offer();
  return made ? host().words(client::offer_line(*made, current(), table_->you())) : QString();
}

QString OnlineGame::leaving_note() const {
  std::vector note{message("You can come back to it from the menu.")};
  if (table_ && table_->time_control() && stage() == Stage::playing) {
    note.push_back(message("The clocks do not stop, and you may lose if you stay away."));
  }
  return host().words(note);
}

void OnlineGame::act(const QString& action) {
  const auto named = online::find_named<Action>(action.toStdString());
  if (table_ && named) sent(table_->act(*named));
}

void OnlineGame::play_on() {
  if (table_) sent(table_->play_on());
}

void OnlineGame::retry() {
  if (request_) enter(*request_);
}

void OnlineGame::leave() {
  countdowns_.follow(nullptr);
  table_.reset();
  has_begun_ = false;
  Q_EMIT changed();
  Q_EMIT replaced();
}

void OnlineGame::play(Cell cell) {
  if (!table_) return;
  const Result<> request = table_->place(cell);
  sent(request);
  if (request) Q_EMIT moved();
}

std::optional<online::Invitation> OnlineGame::invitation() const {
  return table_ ? table_->invitation() : std::nullopt;
}

bool OnlineGame::needs_the_player() const {
  return is_your_turn() || (table_ && table_->can(Action::accept));
}

void OnlineGame::note_possible_actions() {
  // Nothing is possible until the server has answered, but buttons must not blink at every move.
  if (is_busy()) return;
  for (const Action action : online::all_actions)
    can_[QString::fromUtf8(online::name_of(action))] = table_ && table_->can(action);
}

void OnlineGame::poll() {
  if (!table_) return;
  client::RemoteTable& table = *table_;
  const auto awaited = pending_move();
  const client::Changes changes = table.poll();
  if (!changes.any) return;

  if (changes.new_game) forget_news();
  const QString fresh = hear(table.take_notices());
  forget_old_news();
  const bool had_begun =
      std::exchange(has_begun_, has_begun_ || stage() == Stage::playing || stage() == Stage::over);
  const bool has_just_begun = has_begun_ && !had_begun;
  const bool was_cancelled = is_closed() && !table.has_failed();
  note_possible_actions();
  countdowns_.follow(&table);

  // The player's own move has landed already, when it was made.
  const auto last = last_move();
  const bool is_new_move = changes.moved && !(last && last->cell == awaited);
  Q_EMIT changed();
  if (changes.new_game) Q_EMIT replaced();
  if (is_new_move && !changes.new_game) Q_EMIT moved();
  if (changes.ended && winning_side() >= 0 && winning_side() == your_side()) Q_EMIT won();

  const bool is_a_turning = changes.new_game || changes.ended || has_just_begun || is_closed();
  if (is_a_turning || changes.moved) {
    Q_EMIT announced((fresh + ' ' + status()).trimmed());
  } else if (!fresh.isEmpty()) {
    Q_EMIT announced(fresh);
  }
  if (is_a_turning || (!fresh.isEmpty() && needs_the_player())) Q_EMIT beckoned();
  if (was_cancelled) Q_EMIT cancelled();
}

void OnlineGame::sent(const Result<>& request) {
  forget_news();
  request ? Q_EMIT changed() : refuse(request.error());
}

}  // namespace noughts::desktop
