#include "desktop/game/online_game.hpp"

#include "screens/online_words.hpp"

namespace noughts::desktop {

void OnlineGame::enter(client::GameRequest request) {
  request_ = request;
  has_begun_ = false;
  session_.reset();  // First, since it may hold the very seat.
  session_ = std::make_unique<OnlineSession>(client::connect(
      host().store(), home_, std::move(request), host().language().code(),
      [this] { QMetaObject::invokeMethod(this, [this] { poll(); }, Qt::QueuedConnection); }));
  start_afresh();
}

bool OnlineGame::is_your_turn() const {
  return stage() == Stage::playing && session_->view().you == game().position().turn() &&
         !scene().pending;
}

QString OnlineGame::terms() const {
  if (!session_ || stage() == Stage::connecting) return {};
  QStringList parts{host().words(screen().title)};
  if (const auto control = session_->view().time_control)
    parts << host().words(time_control_label(*control));
  return parts.join(" · ");
}

QString OnlineGame::link() const {
  if (const auto invited = invitation()) return QString::fromStdString(invited->link);
  return session_ ? QString::fromStdString(session_->link()) : QString();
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
  return invited ? host().words(reach_line(invited->reach)) : QString();
}

void OnlineGame::retry() {
  if (request_) enter(*request_);
}

void OnlineGame::leave() {
  session_.reset();
  has_begun_ = false;
  start_afresh();
}

bool OnlineGame::note(const Changes& changes, bool has_news) {
  const bool begins = !has_begun_ && (stage() == Stage::playing || stage() == Stage::over);
  has_begun_ |= begins;
  const bool is_needed = is_your_turn() || session_->can(Action::accept);
  const bool is_turning_point = changes.new_game || changes.ended || begins || is_closed();
  if (is_turning_point || (has_news && is_needed)) Q_EMIT beckoned();
  // Later, since whoever hears of it leaves the session that is being polled.
  if (is_closed() && !session_->has_failed())
    QMetaObject::invokeMethod(this, &OnlineGame::cancelled, Qt::QueuedConnection);
  return begins || is_closed();
}

}  // namespace noughts::desktop
