#include "games/k_in_a_row/solver/hypergraph.hpp"

#include <cmath>

#include "board/symmetry.hpp"

namespace noughts::engine::proof {
namespace {

/// Looking through a larger board could hold up a cancel.
constexpr int largest_area = 50 * 50;

/// Visits each run of K cells that `mark` can still fill and win with, and its number of gaps,
/// until `visit` gives false. False in that case.
bool for_each_window(const Grid<HeapCells>& grid, Mark mark, auto&& visit) {
  const auto [size, length, is_exact] = grid.rules();
  for (int index = 0; index < size.area(); ++index) {
    for (const Direction step : line_directions) {
      const Run run{size.cell_at(index), step, length};
      if (!size.contains(run.last())) continue;
      if (is_exact && (grid.content(run[-1]) == content_of(mark) ||
                       grid.content(run[length]) == content_of(mark)))
        continue;
      int free = 0;
      int gaps = 0;
      for (; free < length && grid.content(run[free]) != content_of(other(mark)); ++free) {
        gaps += grid.content(run[free]) == Content::empty ? 1 : 0;
      }
      if (free == length && !visit(run, gaps)) return false;
    }
  }
  return true;
}

bool has_symmetry(const Grid<HeapCells>& grid, int symmetry) {
  const Size size = grid.rules().size;
  for (int index = 0; index < size.area(); ++index) {
    const Cell cell = size.cell_at(index);
    if (grid.content(cell) != grid.content(image_of(cell, size, symmetry))) return false;
  }
  return true;
}

class PuzzleMaker {
 public:
  explicit PuzzleMaker(const Grid<HeapCells>& grid) : grid_(grid), bits_(grid.contents().size()) {}

  std::optional<Hypergraph> make() {
    const Size size = grid_.rules().size;
    hypergraph_.is_exact = grid_.rules().exact;
    for (int index = 0; index < size.area() && hypergraph_.is_exact; ++index) {
      if (!enrol(size.cell_at(index))) return std::nullopt;
    }
    if (!add_lines(Mark::x) || !add_lines(Mark::o)) return std::nullopt;
    // Where no line is left, any one cell stands for them all.
    for (int index = 0; hypergraph_.cells.empty(); ++index) enrol(size.cell_at(index));
    hypergraph_.images.resize(hypergraph_.cells.size());
    for (int symmetry = 0; symmetry < symmetry_count(size); ++symmetry) {
      if (!has_symmetry(grid_, symmetry)) continue;
      for (std::size_t cell = 0; cell < hypergraph_.cells.size(); ++cell) {
        hypergraph_.images[cell] |= bit(image_of(hypergraph_.cells[cell], size, symmetry));
      }
    }
    return std::move(hypergraph_);
  }

 private:
  Cells& bit(Cell cell) { return bits_[grid_.index(cell)]; }

  /// False if there is no bit left for it.
  bool enrol(Cell cell) {
    if (grid_.content(cell) != Content::empty || bit(cell) != 0) return true;
    if (hypergraph_.cells.size() == most_cells) return false;
    bit(cell) = only(hypergraph_.cells.size());
    hypergraph_.cells.push_back(cell);
    return true;
  }

  bool add_lines(Mark mark) {
    return for_each_window(grid_, mark, [&](const Run& run, int /*gaps*/) {
      Line line{.flanks = hypergraph_.is_exact ? bit(run[-1]) | bit(run[run.length]) : 0};
      for (int index = 0; index < run.length; ++index) {
        if (!enrol(run[index])) return false;
        line.gaps |= bit(run[index]);
      }
      hypergraph_.lines[mark].push_back(line);
      return hypergraph_.lines[mark].size() <= Goals::capacity;
    });
  }

  const Grid<HeapCells>& grid_;
  std::vector<Cells> bits_;
  Hypergraph hypergraph_;
};

}  // namespace

std::optional<Hypergraph> hypergraph_of(const Grid<HeapCells>& grid) {
  if (grid.rules().size.area() > largest_area) return std::nullopt;
  return PuzzleMaker(grid).make();
}

std::optional<Cell> draw_by_scarcity(const Grid<HeapCells>& grid, Mark mover) {
  const Size size = grid.rules().size;
  if (size.area() > largest_area) return std::nullopt;
  constexpr double certain = 1 - 1e-9;  // with room for rounding
  std::vector<double> weights(grid.contents().size());
  for (const Mark mark : both_marks) {
    // The mover's next stone may double the weight of its lines.
    double total = 0;
    const bool is_scarce = for_each_window(grid, mark, [&](const Run& run, int gaps) {
      const double weight = std::ldexp(mark == mover ? 2 : 1, -gaps);
      for (int index = 0; index < run.length && mark != mover; ++index)
        weights[grid.index(run[index])] += weight;
      total += weight;
      return total < certain;
    });
    if (!is_scarce) return std::nullopt;
  }
  std::optional<Cell> heaviest;
  for (int index = 0; index < size.area(); ++index) {
    const Cell cell = size.cell_at(index);
    if (grid.content(cell) != Content::empty) continue;
    if (!heaviest || weights[grid.index(cell)] > weights[grid.index(*heaviest)]) heaviest = cell;
  }
  return heaviest;
}

}  // namespace noughts::engine::proof
