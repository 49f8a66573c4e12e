#include "desktop/match.hpp"

#include "text/descriptions.hpp"

namespace noughts::desktop {

void Match::start(const Plan& plan) { sit_at(Table(host().store(), plan, Random(random_.next()))); }

void Match::resume(SavedGame saved) {
  sit_at(Table(host().store(), std::move(saved), Random(random_.next())));
}

QString Match::points() const {
  return current().unrated() ? QString() : host().words(points_label(current().points()));
}

int Match::opponent() const {
  const auto bot = game().setup().computers[other(game().acting_person())];
  return bot && game().setup().people() == 1 ? static_cast<int>(*bot) : -1;
}

void Match::play(Cell cell) {
  act([&](Table& table) { return table.place(cell); });
}

void Match::play_on() {
  if (!table_ || !is_over()) return;
  table_->play_on();
  forget_news();
  publish(true);
}

void Match::discard() {
  if (table_ && host().succeeded(table_->discard())) hear(table_->take_notices());
  leave();
}

void Match::leave() {
  if (table_ && (table_->is_under_way() || !table_->is_stored())) table_->keep();
  table_.reset();
  cancel_.request_stop();
  Q_EMIT changed();
  Q_EMIT replaced();
}

void Match::change_opponent(int index) {
  const Bot opponent = all_bots.at(static_cast<std::size_t>(index));
  host().keep("opponent", QString::fromStdString(std::string(bot_name(opponent))));
  if (plan_) start(against(*plan_, opponent));
}

void Match::act(const std::function<Result<>(Table&)>& deed) {
  if (!table_) return;
  const Result<> done = deed(*table_);
  forget_news();
  done ? publish(false) : refuse(done.error());
}

void Match::sit_at(Table table) {
  plan_ = table.plan();
  table_ = std::move(table);
  forget_news();
  publish(true);
}

void Match::publish(bool is_new_game) {
  if (!table_) return;
  Table& table = *table_;
  hear(table.take_notices());
  if (game().setup().people() == 0) forget_old_news();

  auto question = table.question();
  cancel_.request_stop();
  if (question) ask(std::move(*question));
  Q_EMIT changed();
  is_new_game ? Q_EMIT replaced() : Q_EMIT moved();
  if (winner(position().outcome())) Q_EMIT won();
  if (!game().computer_due()) Q_EMIT announced(news() + ' ' + status());
}

void Match::ask(Question question) {
  // GCC 12 takes a new stop source for uninitialised.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
  cancel_ = {};
#pragma GCC diagnostic pop
  thinkers_.start([this, cancel = cancel_.get_token(), asked = std::move(question)]() mutable {
    const auto accept = [this, cancel, answer = think(std::move(asked), cancel)] {
      if (!cancel.stop_requested() && table_ && table_->accept(answer)) publish(false);
    };
    QMetaObject::invokeMethod(this, accept, Qt::QueuedConnection);
  });
}

}  // namespace noughts::desktop
