#include "desktop/game/local_game.hpp"

#include "text/descriptions.hpp"

namespace noughts::desktop {

void LocalGame::start(const Plan& plan) {
  sit_at(Table(host().store(), plan, Random(random_.next())));
}

void LocalGame::resume(SavedGame saved) {
  sit_at(Table(host().store(), std::move(saved), Random(random_.next())));
}

QString LocalGame::points() const {
  return current().unrated() ? QString() : host().words(points_label(current().points()));
}

int LocalGame::opponent() const {
  const auto bot = game().setup().computers[other(game().acting_person())];
  return bot && game().setup().people() == 1 ? static_cast<int>(*bot) : -1;
}

void LocalGame::play(Cell cell) {
  act([&](Table& table) { return table.place(cell); });
}

void LocalGame::hint() {
  if (!table_ || !can_hint()) return;
  auto question = table_->hint_request();
  if (!host().succeeded(question)) return;
  worker_.start([asked = std::move(*question)](
                    std::stop_token cancel) { return think(asked, std::move(cancel)); },
                [this](const HintReply& answer) {
                  if (!table_ || !table_->accept(answer)) return;
                  forget_news();
                  const QString said = hear(table_->take_notices());
                  Q_EMIT changed();
                  Q_EMIT pointed();
                  Q_EMIT announced(said);
                });
  Q_EMIT changed();
}

void LocalGame::play_on() {
  if (!table_ || !is_over()) return;
  table_->play_on();
  forget_news();
  publish(true);
}

void LocalGame::discard() {
  if (table_ && host().succeeded(table_->discard())) hear(table_->take_notices());
  leave();
}

void LocalGame::leave() {
  if (table_ && (table_->is_under_way() || !table_->is_stored())) table_->keep();
  table_.reset();
  suggestion_.reset();
  worker_.cancel();
  Q_EMIT changed();
  Q_EMIT replaced();
}

void LocalGame::change_opponent(int index) {
  const Bot opponent = all_bots.at(static_cast<std::size_t>(index));
  host().keep("opponent", QString::fromStdString(std::string(bot_name(opponent))));
  if (plan_) start(against(*plan_, opponent));
}

void LocalGame::act(const std::function<Result<>(Table&)>& deed) {
  if (!table_) return;
  const Result<> done = deed(*table_);
  forget_news();
  done ? publish(false) : refuse(done.error());
}

void LocalGame::sit_at(Table table) {
  plan_ = table.plan();
  table_ = std::move(table);
  forget_news();
  publish(true);
}

void LocalGame::publish(bool is_new_game) {
  if (!table_) return;
  Table& table = *table_;
  hear(table.take_notices());
  if (game().setup().people() == 0) forget_old_news();

  suggestion_ = table.next_opponent();
  if (suggestion_ && !suggestion_->is_change) suggestion_.reset();

  worker_.cancel();
  if (auto question = table.question()) {
    worker_.start(
        [asked = std::move(*question)](std::stop_token cancel) mutable {
          return think(std::move(asked), std::move(cancel));
        },
        [this](const MoveReply& answer) {
          if (table_ && table_->accept(answer)) publish(false);
        });
  }
  Q_EMIT changed();
  is_new_game ? Q_EMIT replaced() : Q_EMIT moved();
  if (winner(position().outcome())) Q_EMIT won();
  if (!game().computer_due()) Q_EMIT announced(news() + ' ' + status());
}

}  // namespace noughts::desktop
