#include "session/analysis_session.hpp"

#include <algorithm>

#include "games/analysis.hpp"
#include "text/descriptions.hpp"

namespace noughts {

BoardScene AnalysisSession::scene() const {
  BoardScene scene = scene_of(position(), study_.last_move());
  for (int rank = 0; const auto& move : best_)
    scene.pointers.push_back({.cell = move.cell, .rank = ++rank});
  return scene;
}

Message AnalysisSession::status() const {
  return position().awaits_chance() ? message("Click the board that chance is to draw.")
                                    : describe_position(position());
}

std::optional<std::chrono::milliseconds> AnalysisSession::next_look() const {
  // A first answer comes at once. Each later one takes four times as long.
  constexpr std::chrono::milliseconds first_look{60};
  constexpr int most_looks = 4;
  const auto is_proved = [](const auto& move) { return move.value.proof.has_value(); };
  const bool is_settled = looks_ > 0 && std::ranges::all_of(best_, is_proved);
  if (position().legal_count() == 0 || looks_ == most_looks || is_settled) return std::nullopt;
  return first_look * (1 << (2 * looks_));
}

void AnalysisSession::take(std::vector<engine::RankedMove> best) {
  best_ = std::move(best);
  ++looks_;
}

void AnalysisSession::open(coach::Study study) {
  study_ = std::move(study);
  forget_ranking();
}

void AnalysisSession::show(std::size_t count) {
  study_.show(count);
  forget_ranking();
}

Result<> AnalysisSession::play(Cell cell) {
  return study_.play(cell).map([this] { forget_ranking(); });
}

Result<> AnalysisSession::read(std::string_view text) {
  return study_.read(text).map([this] { forget_ranking(); });
}

void AnalysisSession::forget_ranking() {
  best_.clear();
  looks_ = 0;
}

std::vector<engine::RankedMove> rank_moves(const Position& position, std::chrono::milliseconds time,
                                           engine::TranspositionTable& table, StopToken cancel) {
  constexpr std::size_t ranked = 4;
  return engine::analyse(position, {.time = time, .cancel = std::move(cancel)}, table, ranked)
      .moves;
}

}  // namespace noughts
