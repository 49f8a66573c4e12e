#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "board/game_board.hpp"
#include "engine/budget.hpp"
#include "engine/window.hpp"

namespace noughts::engine {

/// The search that needs only a game's rules: alpha-beta, ever deeper, on one thread. It knows no
/// position's worth short of the end, so it finds forced results and nothing else. It looks no
/// further than a chance step.
template <GameBoard Board>
class Negamax {
 public:
  Negamax(NodeCounter& counter, std::optional<int> deepest)
      : counter_(counter), deepest_(deepest) {}

  Analysis analyse(const Board& board, std::size_t ranked) {
    std::vector<Line> lines;
    board.for_each_legal([&](Cell cell) { lines.push_back({cell}); });
    const auto is_settled = [&] {
      return std::ranges::all_of(lines, &Line::is_proved) ||
             (ranked <= lines.size() && is_win(lines[ranked - 1].score));
    };
    const int deepest = deepest_.value_or(Board::size_of(board.rules()).area());
    while (!is_settled() && (depth_ < sure_depth || (depth_ < deepest && !counter_.is_stopped()))) {
      deepen(board, lines);
    }

    Analysis analysis{.depth = counter_.is_stopped() ? depth_ - 1 : depth_,
                      .nodes = counter_.nodes(),
                      .is_lost = is_loss(lines.front().score)};
    lines.resize(std::min(ranked, lines.size()));
    for (const Line& line : lines)
      analysis.moves.push_back({line.cell, value_of(line.score, line.is_proved)});
    return analysis;
  }

 private:
  /// No limit stops it from seeing a win or a loss in one.
  static constexpr int sure_depth = 2;

  struct Line {
    Cell cell;
    Score score = 0;
    bool is_proved = false;
  };

  void deepen(const Board& board, std::vector<Line>& lines) {
    ++depth_;
    for (Line& line : lines) {
      if (line.is_proved) continue;
      met_horizon_ = false;
      const Score score = score_of(board, line.cell, 1, {});
      if (counter_.is_stopped() && depth_ > sure_depth) break;
      line = {line.cell, score, is_decisive(score) || !met_horizon_};
    }
    // A proved draw comes after what may yet be a win.
    std::ranges::stable_sort(lines, std::greater(), [](const Line& line) {
      return std::pair(line.score, !line.is_proved);
    });
  }

  /// For the side that plays `cell` as move `ply` of the search.
  Score score_of(Board board, Cell cell, int ply, Window window) {
    if (!counter_.count() && depth_ > sure_depth) return 0;
    const Mark mover = board.turn();
    board.play(cell);
    if (const auto mark = winner(board.outcome()))
      return mark == mover ? win_in(ply) : -win_in(ply);
    if (board.outcome() == Outcome::draw) return 0;
    if (ply == depth_ || board.awaits_chance()) {
      met_horizon_ = true;
      return 0;
    }
    window = -window;
    Score best = -beyond_scores;
    board.for_each_legal([&](Cell reply) {
      if (best >= window.beta) return;
      best = std::max(best, score_of(board, reply, ply + 1, window));
      window.alpha = std::max(window.alpha, best);
    });
    return -best;
  }

  NodeCounter& counter_;
  std::optional<int> deepest_;
  int depth_ = 0;
  bool met_horizon_ = false;
};

}  // namespace noughts::engine
