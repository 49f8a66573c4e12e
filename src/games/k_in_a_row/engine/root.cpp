#include "games/k_in_a_row/engine/root.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace noughts::engine::lines {
namespace {

constexpr int first_tolerance = 60;
constexpr int widest_root_gap = 20 * rating_one;
constexpr int deepest_search = 100;
/// Taken from the rating of a move that ignores a threat.
constexpr int heedlessness = 1'000'000 * rating_one;

/// The moves that do not lose to a threat that is already on the board. None if there is no threat.
std::vector<Place> urgent_moves(Board& board, Mark mover, NodeCounter* counter) {
  std::vector<Place> places;
  for (const Mark mark : {mover, other(mover)}) {
    for (const Place place : board.fours(mark)) {
      if (board[place].threat(mark) == Threat::win) places.push_back(place);
    }
    if (!places.empty()) return places;
  }
  if (counter != nullptr) Tactics(board, *counter).danger(mover, places);
  return places;
}

/// The network has learnt only from positions where this is false.
bool wins_by_threats(Board& board, Mark mover, NodeCounter* counter) {
  if (board.has(mover, Threat::win) || board.has(other(mover), Threat::win)) return false;
  return decided_in(board, mover) > 0 ||
         (counter != nullptr && Tactics(board, *counter).win_by_fours(mover) > 0);
}

}  // namespace

std::vector<Candidate> first_impressions(SearchState& state, Mark mover, NodeCounter* counter) {
  std::vector<Place> urgent = urgent_moves(state.board, mover, counter);
  std::ranges::sort(urgent);
  for (const Place place : urgent) state.neighbourhood.add(place);
  std::vector<Candidate> moves;
  state.list_candidates(moves);
  state.drop_forbidden(moves, mover);
  state.evaluator.rate(mover, moves);
  if (wins_by_threats(state.board, mover, counter)) {
    constexpr int per_threat = 16 * rating_one;
    for (auto& [place, rating] : moves)
      rating += per_threat * static_cast<int>(state.board[place].threat(mover));
  }
  if (!urgent.empty()) {
    for (auto& [place, rating] : moves) {
      if (!std::ranges::binary_search(urgent, place)) rating -= heedlessness;
    }
  }
  std::ranges::stable_sort(moves, std::greater(), &Candidate::rating);
  return moves;
}

bool is_heedless(const Candidate& move, const Candidate& best) {
  return best.rating - move.rating > heedlessness / 2;
}

Root::Root(SearchState& state, Mark mover, std::span<const Candidate> moves, std::size_t ranked,
           TranspositionTable& table, NodeCounter& counter, int thread)
    : board_(state.board),
      mover_(mover),
      counter_(counter),
      search_(state, table, counter, thread),
      ranked_(std::clamp<std::size_t>(ranked, 1, moves.size())),
      top_rating_(moves.front().rating),
      has_all_moves_(std::ssize(moves) == state.board.playable_cells(mover) ||
                     is_heedless(moves.back(), moves.front())) {
  const Score estimate = state.evaluator.evaluate(mover);
  // These scores stand if there is no time for a search.
  const bool must_block = board_.has(other(mover), Threat::win) && !board_.has(mover, Threat::win);
  const Score heedless = must_block ? -win_in(2) : doubt - win_in(2);
  for (const Candidate& move : moves) {
    lines_.push_back({move, is_heedless(move, moves.front()) ? heedless : estimate});
  }
}

void Root::deepen(const Budget& budget, const std::function<void()>& after_each_depth) {
  while (go_deeper()) {
    if (after_each_depth) after_each_depth();
    if (is_settled() || is_at_bottom() || !budget.allows_depth(depth_ + 1)) return;
  }
}

bool Root::is_lost() const {
  return has_all_moves_ && std::ranges::all_of(lines_, is_loss, &Line::score);
}

bool Root::is_at_bottom() const {
  return depth_ >= std::min(deepest_search, ample_depth(board_.empty_cells()));
}

bool Root::go_deeper() {
  is_stopgap_ = false;
  const int depth = depth_ * one_move;
  const bool seemed_lost = seems_lost(best().score);
  const std::size_t most_lines = ranked_ + 4 + (4 * static_cast<std::size_t>(depth_));
  for (std::size_t rank = 0; rank < lines_.size() && !counter_.is_stopped(); ++rank) {
    if (rank < ranked_) {
      score_exactly(rank, depth);
    } else if (rank < most_lines || seems_lost(lines_[ranked_ - 1].score) || lines_.size() <= 64) {
      if (!is_loss(lines_[rank].score) || seems_lost(lines_[ranked_ - 1].score))
        search_later_line(rank, depth);
    }
  }
  if (!counter_.is_stopped()) {
    ++depth_;
    return true;
  }
  // The favourite has just turned out to lose, so any move that is not known to is better.
  if (seems_lost(best().score) && !seemed_lost) {
    const auto hope = std::ranges::find_if_not(lines_, seems_lost, &Line::score);
    is_stopgap_ = hope != lines_.end();
    if (is_stopgap_) std::rotate(lines_.begin(), hope, hope + 1);
  }
  return false;
}

std::vector<Root::Line> Root::ranked_lines() const {
  std::vector<Line> best(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(ranked_));
  // A search that was stopped midway leaves scores of two depths.
  std::ranges::stable_sort(best, std::greater(), &Line::score);
  return best;
}

void Root::search_later_line(std::size_t rank, int depth) {
  Line& line = lines_[rank];
  const Window window = Window::just_above(lines_[ranked_ - 1].score);
  // A runner-up deserves a closer look than the same move would get within the tree.
  const int cut =
      Search::reduction(depth, rank, std::min(top_rating_ - line.move.rating, widest_root_gap)) *
      2 / 3;
  Score score = search_.score_move(line.move.place, mover_, depth - cut, window);
  if (score > window.alpha && cut > 0)
    score = search_.score_move(line.move.place, mover_, depth, window);
  if (counter_.is_stopped()) return;
  line.score = score;
  if (score > window.alpha) score_exactly(rank, depth);
}

/// Then moves the line ahead of those that it beats. Without time to finish, it keeps its score.
void Root::score_exactly(std::size_t rank, int depth) {
  const auto line = lines_.begin() + static_cast<std::ptrdiff_t>(rank);
  const bool is_guess_poor = depth < 2 * one_move || std::abs(line->score) > surest_estimate;
  const auto score =
      home_in(line->score, is_guess_poor ? 2 * beyond_scores : first_tolerance, [&](Window window) {
        const Score found = search_.score_move(line->move.place, mover_, depth, window);
        return counter_.is_stopped() ? std::nullopt : std::optional(found);
      });
  if (!score && rank < ranked_) return;
  // A proved win stands, even if this search cut it short.
  if (score && (is_win(*score) || !is_win(line->score))) line->score = *score;
  const auto end = lines_.begin() + static_cast<std::ptrdiff_t>(std::min(rank, ranked_));
  const auto beaten = std::find_if(lines_.begin(), end,
                                   [&](const Line& ahead) { return ahead.score < line->score; });
  if (beaten != end) std::rotate(beaten, line, line + 1);
}

/// All ranked lines are proved, and a quicker win is unlikely to turn up.
bool Root::is_settled() const {
  return std::ranges::all_of(std::span(lines_).first(ranked_), [&](const Line& line) {
    return is_decisive(line.score) && depth_ >= won - std::abs(line.score);
  });
}

}  // namespace noughts::engine::lines
