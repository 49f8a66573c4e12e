#include "desktop/review/review_view.hpp"

#include "coach/review_words.hpp"

namespace noughts::desktop {

ReviewView::ReviewView(Host& host, Players& players, LocalGame& local, AnalysisBoard& analysis)
    : BoardSource(host), players_(&players), local_(&local), analysis_(&analysis) {}

BoardScene ReviewView::scene() const {
  const coach::ReviewedMove* move = shown_move();
  BoardScene scene =
      move != nullptr ? scene_of(line_.position(), *move) : scene_of(line_.position());
  scene.last_move = line_.last_move();
  scene.lead = lead_;
  return scene;
}

QString ReviewView::subtitle() const {
  return host().words(message("{0}: {1} against {2}", game_title(record_.rules),
                              player_label(record_.players.x, Mark::x),
                              player_label(record_.players.o, Mark::o)));
}

double ReviewView::progress() const {
  return static_cast<double>(moves_done_) / std::max(moves(), 1);
}

QString ReviewView::progress_text() const {
  return host().words(coach::progress_line(moves_done_, line_.moves()));
}

QString ReviewView::summary_text() const {
  return review_ ? host().words({summary(*review_, Mark::x), summary(*review_, Mark::o)})
                 : QString();
}

QVariantList ReviewView::entries() const {
  QVariantList list;
  for (std::size_t ply = 0; review_ && ply < review_->moves.size(); ++ply) {
    const coach::ReviewedMove& move = review_->moves[ply];
    list << QVariantMap{{"cell", QString::fromStdString(cell_name(move.cell))},
                        {"sign", grade_sign(move.grade)},
                        {"name", host().words(headline(*review_, ply))}};
  }
  return list;
}

void ReviewView::show(int count) {
  line_.show(static_cast<std::size_t>(std::max(count, 0)));
  Q_EMIT changed();
  Q_EMIT moved();
}

QString ReviewView::headline_text() const {
  if (!review_) return {};
  return host().words(shown() == 0 ? message("The empty board.")
                                   : headline(*review_, line_.shown() - 1));
}

QString ReviewView::remarks_text() const {
  return review_ && shown() > 0 ? host().words(remarks(*review_, line_.shown() - 1)) : QString();
}

int ReviewView::next_mistake() const {
  if (!review_) return 0;
  auto ply = review_->next_mistake(line_.shown());
  if (!ply) ply = review_->next_mistake(0);
  return ply ? static_cast<int>(*ply + 1) : 0;
}

bool ReviewView::start(BoardSource* source) {
  const SavedGame* saved = source->saved_game();
  if (saved == nullptr || !saved->game.is_over()) return false;
  record_ = saved->record();
  line_ = coach::Study(record_);
  lead_ = source->scene().lead;
  review_.reset();
  take_step(coach::Reviewer(record_), std::make_shared<engine::TranspositionTable>());
  Q_EMIT reviewed();
  Q_EMIT changed();
  Q_EMIT replaced();
  return true;
}

void ReviewView::try_again() {
  if (shown() == 0) return;
  local_->leave();
  local_->resume(second_try(record_, line_.shown() - 1, players_->name(), fresh_seed()));
}

const coach::ReviewedMove* ReviewView::shown_move() const {
  return review_ && shown() > 0 ? &review_->moves[line_.shown() - 1] : nullptr;
}

void ReviewView::take_step(coach::Reviewer reviewer,
                           const std::shared_ptr<engine::TranspositionTable>& table) {
  moves_done_ = reviewer.moves_done();
  Q_EMIT progressed();
  if (reviewer.is_done()) {
    worker_.cancel();
    review_ = reviewer.review();
    Q_EMIT reviewed();
    const auto first = reviewer.review().next_mistake(0);
    show(first ? static_cast<int>(*first + 1) : shown());
    return;
  }
  worker_.start(
      [next = std::move(reviewer), table](std::stop_token cancel) mutable {
        next.step(*table, std::move(cancel));
        return std::move(next);
      },
      [this, table](coach::Reviewer next) { take_step(std::move(next), table); });
}

}  // namespace noughts::desktop
