#include "desktop/match.hpp"

#include "records/notation.hpp"
#include "text/descriptions.hpp"

namespace noughts::desktop {

void Match::start(const Plan& plan) { sit_at(Table(host().store(), plan, Random(random_.next()))); }

void Match::resume(SavedGame saved) {
  sit_at(Table(host().store(), std::move(saved), Random(random_.next())));
}

QString Match::title() const {
  const Series& series = current().series;
  const Message name = game_title(game().setup().rules);
  if (series.games == 1) return host().words(name);
  return host().words(message("{0}, game {1} of {2}", name, series.played + 1, series.games));
}

QString Match::goal() const { return host().words(goal_of(game().setup().rules)); }

QString Match::points() const {
  return current().unrated() ? QString() : host().words(points_label(current().points()));
}

QStringList Match::names() const {
  QStringList both;
  for (const Mark mark : both_marks) both << host().words(player_title(current().player(mark)));
  return both;
}

QStringList Match::series_points() const {
  const Series standings = current().standings();
  if (standings.games == 1) return {"", ""};
  return {QString::number(standings.points.x), QString::number(standings.points.o)};
}

int Match::winning_side() const {
  const auto mark = winner(game().verdict().outcome);
  return mark ? static_cast<int>(*mark) : -1;
}

int Match::opponent() const {
  const auto bot = game().setup().computers[other(game().acting_person())];
  return bot && game().setup().people() == 1 ? static_cast<int>(*bot) : -1;
}

void Match::place(QPoint cell) {
  if (takes_moves()) act([&](Table& table) { return table.place({cell.x(), cell.y()}); });
}

void Match::type_digit(const QString& digit) {
  if (!takes_moves()) return;
  act([&](Table& table) {
    return parse_cell(position(), digit.toStdString()).and_then([&](Cell cell) {
      return table.place(cell);
    });
  });
}

void Match::play_on() {
  if (!table_ || !is_over()) return;
  table_->play_on();
  news_.clear();
  publish(true);
}

void Match::discard() {
  if (table_ && host().succeeded(table_->discard())) {
    for (const auto& [kind, text] : table_->take_notices()) {
      if (kind == Notice::Kind::warning) host().tell(text);
    }
  }
  leave();
}

void Match::leave() {
  if (table_ && (table_->is_under_way() || !table_->is_stored())) table_->keep();
  table_.reset();
  ++sitting_;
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
  news_.clear();
  if (done) {
    publish(false);
    return;
  }
  news_.push_back(done.error());
  Q_EMIT changed();
  Q_EMIT announced(news());
}

void Match::sit_at(Table table) {
  plan_ = table.plan();
  table_ = std::move(table);
  ++sitting_;
  news_.clear();
  publish(true);
}

void Match::publish(bool is_new_game) {
  if (!table_) return;
  for (const auto& [kind, text] : table_->take_notices()) {
    // The title, the panel and the status line show the rest.
    const bool is_news =
        kind == Notice::Kind::lot || kind == Notice::Kind::move || kind == Notice::Kind::reckoning;
    if (is_news) news_.push_back(text);
    if (kind == Notice::Kind::warning) host().tell(text);
  }
  if (game().setup().people() == 0 && news_.size() > 4) news_.erase(news_.begin(), news_.end() - 4);

  if (auto question = table_->question()) {
    thinkers_.start([this, sitting = sitting_, asked = std::move(*question)]() mutable {
      const auto accept = [this, sitting, answer = think(std::move(asked))] {
        if (sitting == sitting_ && table_ && table_->accept(answer)) publish(false);
      };
      QMetaObject::invokeMethod(this, accept, Qt::QueuedConnection);
    });
  }
  Q_EMIT changed();
  is_new_game ? Q_EMIT replaced() : Q_EMIT moved();
  if (winner(position().outcome())) Q_EMIT won();
  if (!game().computer_due()) Q_EMIT announced(news() + ' ' + status());
}

}  // namespace noughts::desktop
