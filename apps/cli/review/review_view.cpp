#include "cli/review/review_view.hpp"

#include "cli/console/columns.hpp"
#include "coach/review_words.hpp"

namespace noughts::cli {
namespace {

constexpr int graph_reach = 3;
constexpr std::size_t graph_width = 75;

/// One column of the graph, from the top, with the worst grade of its moves beneath.
std::string bar_of(std::span<const coach::ReviewedMove> moves) {
  const coach::Value value = coach::for_x(moves.back().value, moves.back().mover);
  const auto height = std::lround(value.expectation * graph_reach);
  const char filling = value.proof ? '#' : ':';
  std::string bar;
  for (int level = graph_reach; level >= -graph_reach; --level) {
    const bool is_filled = level > 0 ? level <= height : level >= height;
    bar += is_filled ? filling : ' ';
  }
  bar[graph_reach] = value.proof ? '=' : '-';
  const coach::Grade worst = std::ranges::max(moves, {}, &coach::ReviewedMove::grade).grade;
  if (worst == coach::Grade::blunder) return bar + 'B';
  return bar + (worst == coach::Grade::inaccuracy ? 'i' : ' ');
}

}  // namespace

std::string review_table(const coach::Review& review, const Language& language) {
  if (review.moves.empty()) return "";
  Rows rows{{"", language(message("Move")), language(message("Verdict")), "",
             language(message("Better")), language(message("After it"))}};
  for (const coach::ReviewedMove& move : review.moves) {
    rows.push_back({std::to_string(rows.size()) + '.',
                    std::string(mark_label(move.mover)) + ' ' + cell_label(review.board, move.cell),
                    language(grade_label(move.grade)), language(certainty_label(move)),
                    move.better ? cell_label(review.board, move.better->cell) : "",
                    language(coach::value_label(move.value, move.mover))});
  }
  return in_columns(rows, "rlllll");
}

std::string review_graph(const coach::Review& review, const Language& language) {
  const std::span moves(review.moves);
  if (moves.empty()) return language(message("There are no moves to review.")) + '\n';
  const std::size_t stride = (moves.size() + graph_width - 1) / graph_width;
  const std::size_t thickness = std::clamp<std::size_t>(graph_width / moves.size(), 1, 3);
  std::vector<std::string> lines((2 * graph_reach) + 2, "   ");
  lines.front() = " X ";
  lines[2 * std::size_t{graph_reach}] = " O ";
  for (std::size_t ply = 0; ply < moves.size(); ply += stride) {
    const std::string bar = bar_of(moves.subspan(ply, std::min(stride, moves.size() - ply)));
    for (std::size_t row = 0; row + 1 < lines.size(); ++row) lines[row].append(thickness, bar[row]);
    lines.back() += bar.back() + std::string(thickness - 1, ' ');
  }
  std::string text;
  for (const std::string& line : lines) end_line(text += line);
  text += "   " + language(message("### proved    ::: estimated    B blunder    i inaccuracy")) +
          "\n\n";
  for (const Mark mark : both_marks) text += language(summary(review, mark)) + '\n';
  return text;
}

}  // namespace noughts::cli
