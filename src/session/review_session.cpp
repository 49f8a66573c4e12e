#include "session/review_session.hpp"

#include <algorithm>

#include "coach/review_words.hpp"
#include "screens/narration.hpp"
#include "text/descriptions.hpp"

namespace noughts {

const coach::ReviewedMove* ReviewSession::shown_move() const {
  return review_ && line_.shown() > 0 ? &review_->moves[line_.shown() - 1] : nullptr;
}

BoardScene ReviewSession::scene() const {
  const coach::ReviewedMove* move = shown_move();
  BoardScene scene =
      move != nullptr ? scene_of(line_.position(), *move) : scene_of(line_.position());
  scene.last_move = line_.last_move();
  scene.stones = &line_.record().prelude.stones;
  scene.lead = own_.value_or(Mark::x);
  return scene;
}

Message ReviewSession::subtitle() const {
  const Record& record = line_.record();
  return message("{0}: {1} against {2}", game_title(record.rules),
                 player_label(record.players.x, Mark::x), player_label(record.players.o, Mark::o));
}

double ReviewSession::progress() const {
  return static_cast<double>(moves_done_) /
         static_cast<double>(std::max<std::size_t>(line_.moves(), 1));
}

Message ReviewSession::progress_line() const {
  return coach::progress_line(moves_done_, line_.moves());
}

std::vector<Message> ReviewSession::summary() const {
  if (!review_) return {};
  return {coach::summary(*review_, Mark::x), coach::summary(*review_, Mark::o)};
}

Message ReviewSession::headline() const {
  if (!review_) return {};
  return line_.shown() == 0 ? start_line(line_.record().prelude)
                            : coach::headline(*review_, line_.shown() - 1);
}

std::vector<Message> ReviewSession::remarks() const {
  if (!review_ || line_.shown() == 0) return {};
  return coach::remarks(*review_, line_.shown() - 1);
}

std::optional<std::size_t> ReviewSession::next_mistake() const {
  if (!review_) return std::nullopt;
  auto ply = review_->next_mistake(line_.shown(), own_);
  if (!ply) ply = review_->next_mistake(0, own_);
  return ply ? std::optional(*ply + 1) : std::nullopt;
}

Message ReviewSession::no_more_mistakes() const {
  if (!own_) return message("There are no more mistakes.");
  return next_mistake() ? message("You made no more mistakes.") : message("You made no mistakes.");
}

std::optional<std::size_t> ReviewSession::ply_to_retry() const {
  const coach::ReviewedMove* move = shown_move();
  if (move == nullptr) return std::nullopt;
  const std::size_t shown = line_.shown();
  if (move->mover == own_.value_or(move->mover)) return shown - 1;
  if (shown < line_.moves()) return shown;
  return shown > 1 ? std::optional(shown - 2) : std::nullopt;
}

void ReviewSession::take(coach::Review review) {
  moves_done_ = line_.moves();
  review_ = std::move(review);
  const std::size_t shown = line_.shown();
  show(0);
  show(next_mistake().value_or(shown));
}

}  // namespace noughts
