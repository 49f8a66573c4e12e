#include "desktop/online_match.hpp"

#include "remote/wording.hpp"
#include "text/descriptions.hpp"

namespace noughts::desktop {

using online::Action;
using remote::Stage;

OnlineMatch::OnlineMatch(Host& host) : GameView(host), home_(host.folders()) {
  note_possible_actions();
}

void OnlineMatch::enter(remote::Errand errand) {
  errand_ = errand;
  has_begun_ = false;
  forget_news();
  auto& table = table_.emplace(
      host().store(), home_, std::move(errand), host().language().code(),
      [this] { QMetaObject::invokeMethod(this, &OnlineMatch::poll, Qt::QueuedConnection); });
  note_possible_actions();
  countdowns_.follow(&table);
  Q_EMIT changed();
  Q_EMIT replaced();
}

std::optional<Cell> OnlineMatch::pending_move() const {
  return table_ ? table_->pending_move() : std::nullopt;
}

bool OnlineMatch::is_reconnecting() const {
  return table_ && !table_->is_connected() && stage() != Stage::connecting && !is_closed();
}

QString OnlineMatch::terms() const {
  if (!table_ || stage() == Stage::connecting) return {};
  QStringList parts{title()};
  if (const auto control = table_->time_control())
    parts << host().words(remote::time_control_label(*control));
  return parts.join(" · ");
}

QString OnlineMatch::link() const {
  if (const auto invited = invitation()) return QString::fromStdString(invited->link);
  return table_ ? QString::fromStdString(table_->link()) : QString();
}

QString OnlineMatch::server() const {
  const auto named = remote::parse_server(link().toStdString());
  return named ? QString::fromStdString(named->authority() + named->path) : QString();
}

QString OnlineMatch::code() const {
  const auto invited = invitation();
  return invited ? QString::fromStdString(invited->code) : QString();
}

QString OnlineMatch::reach() const {
  const auto invited = invitation();
  return invited ? host().words(remote::reach_line(invited->reach)) : QString();
}

int OnlineMatch::your_side() const {
  const auto you = table_ ? table_->you() : std::nullopt;
  return you ? static_cast<int>(*you) : -1;
}

bool OnlineMatch::is_your_turn() const {
  return stage() == Stage::playing && turn() == your_side() && !pending_move();
}

QList<bool> OnlineMatch::away() const {
  if (!table_) return {false, false};
  return {table_->is_away(Mark::x), table_->is_away(Mark::o)};
}

QString OnlineMatch::offer() const {
  if (!table_ || is_closed()) return {};
  const auto made = table_->offer();
  return made ? host().words(remote::offer_line(*made, current(), table_->you())) : QString();
}

QString OnlineMatch::leaving_note() const {
  std::vector note{message("You can come back to it from the menu.")};
  if (table_ && table_->time_control() && stage() == Stage::playing) {
    note.push_back(message("The clocks do not stop, and you may lose if you stay away."));
  }
  return host().words(note);
}

void OnlineMatch::act(const QString& action) {
  const auto named = online::find_named<Action>(action.toStdString());
  if (table_ && named) sent(table_->act(*named));
}

void OnlineMatch::play_on() {
  if (table_) sent(table_->play_on());
}

void OnlineMatch::retry() {
  if (errand_) enter(*errand_);
}

void OnlineMatch::leave() {
  countdowns_.follow(nullptr);
  table_.reset();
  has_begun_ = false;
  Q_EMIT changed();
  Q_EMIT replaced();
}

void OnlineMatch::play(Cell cell) {
  if (!table_) return;
  const Result<> request = table_->place(cell);
  sent(request);
  if (request) Q_EMIT moved();
}

std::optional<online::Invitation> OnlineMatch::invitation() const {
  return table_ ? table_->invitation() : std::nullopt;
}

bool OnlineMatch::needs_the_player() const {
  return is_your_turn() || (table_ && table_->can(Action::accept));
}

void OnlineMatch::note_possible_actions() {
  // Nothing is possible until the server has answered, but buttons must not blink at every move.
  if (is_busy()) return;
  for (const Action action : online::all_actions)
    can_[QString::fromUtf8(online::name_of(action))] = table_ && table_->can(action);
}

void OnlineMatch::poll() {
  if (!table_) return;
  remote::RemoteTable& table = *table_;
  const auto awaited = pending_move();
  const remote::Changes changes = table.poll();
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

void OnlineMatch::sent(const Result<>& request) {
  forget_news();
  request ? Q_EMIT changed() : refuse(request.error());
}

}  // namespace noughts::desktop
