#include "cli/board/viewport.hpp"

#include <numeric>

namespace noughts::cli {
namespace {

constexpr int page_side = 24;

std::vector<int> lines_around(int focus, int room, int total) {
  const int count = std::clamp(room, 1, total);
  std::vector<int> lines(static_cast<std::size_t>(count));
  std::iota(lines.begin(), lines.end(), std::clamp(focus - (count / 2), 0, total - count));
  return lines;
}

std::vector<int> lines_near(const std::vector<bool>& marked) {
  constexpr int longest_kept_gap = 3;
  const int total = static_cast<int>(marked.size());
  std::vector<int> lines;
  for (int line = 0; line < total; ++line) {
    if (!marked[static_cast<std::size_t>(line)]) continue;
    int next = std::max(line - 1, 0);
    if (!lines.empty() && next - lines.back() - 1 > longest_kept_gap) {
      lines.push_back(Viewport::gap);
    } else if (!lines.empty()) {
      next = lines.back() + 1;
    }
    for (; next <= std::min(line + 1, total - 1); ++next) lines.push_back(next);
  }
  return lines.empty() ? lines_around(total / 2, 3, total) : lines;
}

}  // namespace

Viewport viewport_around(Cell focus, Size cells, Size board) {
  return {lines_around(focus.column, cells.width, board.width),
          lines_around(focus.row, cells.height, board.height)};
}

Viewport viewport_of_marks(const Position& position) {
  const Size size = position.size();
  if (std::max(size.width, size.height) <= page_side) return viewport_around({}, size, size);
  std::vector<bool> columns(static_cast<std::size_t>(size.width));
  std::vector<bool> rows(static_cast<std::size_t>(size.height));
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      if (!position.at({column, row})) continue;
      columns[static_cast<std::size_t>(column)] = true;
      rows[static_cast<std::size_t>(row)] = true;
    }
  }
  return {lines_near(columns), lines_near(rows)};
}

}  // namespace noughts::cli
