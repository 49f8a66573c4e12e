#include "desktop/review/review_view.hpp"

#include "coach/review_words.hpp"

namespace noughts::desktop {

ReviewView::ReviewView(Host& host, Players& players, LocalGame& local, AnalysisBoard& analysis)
    : BoardSource(host), players_(&players), local_(&local), analysis_(&analysis) {}

const coach::Review* ReviewView::review() const {
  const auto& found = session_.review();
  return found ? &*found : nullptr;
}

QVariantList ReviewView::entries() const {
  QVariantList list;
  const coach::Review* found = review();
  for (std::size_t ply = 0; found != nullptr && ply < found->moves.size(); ++ply) {
    const coach::ReviewedMove& move = found->moves[ply];
    list << QVariantMap{{"cell", QString::fromStdString(cell_name(move.cell))},
                        {"sign", grade_sign(move.grade)},
                        {"name", host().words(headline(*found, ply))}};
  }
  return list;
}

void ReviewView::show(int count) {
  session_.show(static_cast<std::size_t>(std::max(count, 0)));
  Q_EMIT changed();
  Q_EMIT moved();
}

bool ReviewView::is_mistake() const {
  const coach::ReviewedMove* move = session_.shown_move();
  return move != nullptr && move->is_mistake();
}

bool ReviewView::start(BoardSource* source) {
  const SavedGame* saved = source->saved_game();
  if (saved == nullptr || !saved->game.is_over()) return false;
  session_ = ReviewSession(saved->record(), source->scene().lead);
  take_step(coach::Reviewer(saved->record()), std::make_shared<engine::TranspositionTable>());
  Q_EMIT reviewed();
  Q_EMIT changed();
  Q_EMIT replaced();
  return true;
}

void ReviewView::try_again() {
  const coach::Study& line = session_.line();
  if (line.shown() == 0) return;
  local_->leave();
  local_->resume(second_try(line.record(), line.shown() - 1, players_->name(), fresh_seed()));
}

void ReviewView::take_step(coach::Reviewer reviewer,
                           const std::shared_ptr<engine::TranspositionTable>& table) {
  session_.note_progress(reviewer.moves_done());
  Q_EMIT progressed();
  if (reviewer.is_done()) {
    worker_.cancel();
    session_.take(reviewer.review());
    Q_EMIT reviewed();
    Q_EMIT changed();
    Q_EMIT moved();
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
