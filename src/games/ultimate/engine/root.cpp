#include "games/ultimate/engine/root.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <span>

namespace noughts::engine::ultimate {
namespace {

constexpr int first_tolerance = 50;

/// Keeps the order of equals. The lists are short, and often in order already.
void sort_down(std::vector<Root::Line>& lines, int Root::Line::* key) {
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    std::rotate(std::ranges::upper_bound(lines.begin(), line, (*line).*key, std::greater(), key),
                line, line + 1);
  }
}

std::vector<Root::Line> rated_lines(const Board& board, Evaluator& evaluator) {
  Products products;
  const Score estimate = evaluator.evaluate(board, products).score;
  std::vector<Root::Line> lines;
  evaluator.rate_steps(board, products,
                       [&](Step step, int rating) { lines.push_back({step, rating, estimate}); });
  sort_down(lines, &Root::Line::rating);
  return lines;
}

}  // namespace

Root::Root(const Board& board, std::size_t ranked, Evaluator& evaluator, TranspositionTable& table,
           Budget& budget, int thread)
    : board_(board),
      budget_(budget),
      search_(evaluator, table, budget, thread),
      lines_(rated_lines(board, evaluator)),
      ranked_(std::clamp<std::size_t>(ranked, 1, lines_.size())),
      top_rating_(lines_.front().rating) {}

void Root::deepen() {
  while (depth_ < ample_depth(board_.empty_cells())) {
    if (!go_deeper() || is_settled() || !budget_.allows_depth(depth_ + 1)) return;
  }
  if (board_.rules() == UltimateRules::nine_in_one) return;
  const std::vector<Line> estimated = lines_;
  search_all(exhaustive);
  is_exhausted_ = !search_.is_stopped();
  // Half of such a search may have put a draw in place of a likely win that it had yet to reach.
  if (!is_exhausted_ && !is_win(best().score)) lines_ = estimated;
}

void Root::glance(std::uint64_t nodes) {
  while (depth_ < ample_depth(board_.empty_cells())) {
    if (!go_deeper() || is_decisive(best().score) || search_.nodes() >= nodes) return;
  }
}

void Root::prove() {
  // A selective search finds most wins far sooner, and leaves good moves to try first in a draw.
  while (depth_ < ample_depth(board_.empty_cells())) {
    if (!go_deeper() || is_decisive(best().score)) return;
  }
  exhaust();
}

bool Root::go_deeper() {
  search_all((depth_ + 1) * one_move);
  if (search_.is_stopped()) {
    // The favourite may just have turned out to lose, before the others were looked at again.
    const auto hope = std::ranges::find_if_not(lines_, is_loss, &Line::score);
    is_stopgap_ = hope != lines_.end() && hope != lines_.begin();
    if (is_stopgap_) std::rotate(lines_.begin(), hope, hope + 1);
    return false;
  }
  ++depth_;
  search_.allow_stopping();
  return true;
}

/// Tells only wins, draws and losses apart, which is much quicker than finding their lengths.
void Root::exhaust() {
  Line found{.score = -beyond_scores};
  for (const Line& line : lines_) {
    const Window window{found.score < 0 ? -1 : 0, 1};
    const Score score = search_.score_step(board_, line.step, exhaustive, window);
    if (search_.is_stopped()) return;
    if (score > found.score) found = {line.step, line.rating, score};
    if (is_win(score)) break;
  }
  lines_ = {found};
  is_exhausted_ = true;
}

Analysis Root::analysis() const {
  std::vector<Line> best(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(ranked_));
  // A search that was stopped midway leaves scores of two depths.
  sort_down(best, &Line::score);
  Analysis analysis{.depth = depth_,
                    .is_lost = std::ranges::all_of(lines_, is_loss, &Line::score),
                    .is_stopgap = is_stopgap_};
  for (const Line& line : best) {
    analysis.moves.push_back({line.step.on_grid(), value_of(line.score, is_exhausted_)});
  }
  return analysis;
}

void Root::search_all(int depth) {
  for (std::size_t place = 0; place < lines_.size() && !search_.is_stopped(); ++place) {
    if (place >= ranked_) {
      search_later_line(place, depth);
      continue;
    }
    Line& line = lines_[place];
    const Score score = exact_score(line.step, depth, line.score);
    if (search_.is_stopped()) return;
    line.score = score;
    promote(place);
  }
}

void Root::search_later_line(std::size_t place, int depth) {
  Line& line = lines_[place];
  const Score to_beat = lines_[ranked_ - 1].score;
  // A runner-up deserves a closer look than the same step would get within the tree.
  const int cut = Search::reduction(depth, place, top_rating_ - line.rating) / 2;
  Score score = search_.score_step(board_, line.step, depth - cut, Window::just_above(to_beat));
  if (score > to_beat && cut > 0 && !search_.is_stopped()) {
    score = search_.score_step(board_, line.step, depth, Window::just_above(to_beat));
  }
  if (search_.is_stopped()) return;
  line.score = score;
  if (score <= to_beat) return;
  // It has shown itself better, even if there is no time to learn by how much.
  score = exact_score(line.step, depth, score);
  if (!search_.is_stopped()) line.score = score;
  promote(place);
}

Score Root::exact_score(Step step, int depth, Score guess) {
  const int tolerance =
      depth <= 2 * one_move || is_decisive(guess) ? 2 * beyond_scores : first_tolerance;
  const auto search = [&](Window window) {
    const Score score = search_.score_step(board_, step, depth, window);
    return search_.is_stopped() ? std::nullopt : std::optional(score);
  };
  return home_in(guess, tolerance, search).value_or(guess);
}

/// Moves a line with an exact score ahead of those that it beats, if that earns it a rank.
void Root::promote(std::size_t place) {
  const auto line = lines_.begin() + static_cast<std::ptrdiff_t>(place);
  const auto end = lines_.begin() + static_cast<std::ptrdiff_t>(std::min(place, ranked_));
  const auto beaten = std::find_if(lines_.begin(), end,
                                   [&](const Line& ahead) { return ahead.score < line->score; });
  std::rotate(beaten, line, line + 1);
}

/// All ranked lines are proved, and a quicker win is unlikely to turn up.
bool Root::is_settled() const {
  return std::ranges::all_of(std::span(lines_).first(ranked_), [&](const Line& line) {
    return is_decisive(line.score) && depth_ >= ample_depth(won - std::abs(line.score));
  });
}

}  // namespace noughts::engine::ultimate
