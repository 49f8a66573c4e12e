#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "board/grid.hpp"

namespace noughts {

/// Rules out most cells of a large board, sixteen of a row at a time, before anything looks at them
/// closely. It passes every cell that matters, and some that do not.
class Sieve {
 public:
  static constexpr int width = 16;
  /// A lane for each cell: its content, or whether it passes.
  using Lanes [[gnu::vector_size(width)]] = std::int8_t;

  explicit Sieve(const Grid<HeapCells>& grid) : grid_(&grid), contents_(grid.contents()) {}

  /// A winning cell has at least half of its line on one side.
  Lanes may_win(Cell first, Mark mark) const {
    const auto own = [mark](Lanes cells) { return holding(cells, content_of(mark)); };
    Lanes passed{};
    for (const Direction line : line_directions) {
      passed |= beside_run(~Lanes{}, first, line, half_line(), own);
    }
    return passed;
  }

  /// An extending cell touches its own mark, and has room for half a line on one side.
  Lanes may_extend(Cell first, Mark mark) const {
    const auto own = [mark](Lanes cells) { return holding(cells, content_of(mark)); };
    const auto usable = [&](Lanes cells) { return own(cells) | holding(cells, Content::empty); };
    const Lanes empty = holding(load(grid_->index(first)), Content::empty);
    Lanes passed{};
    for (const Direction line : line_directions) {
      const Lanes touching = beside_run(empty, first, line, 1, own);
      passed |= beside_run(touching, first, line, half_line(), usable);
    }
    return passed;
  }

  /// Visits the empty cells for which `passing(first)` sets a lane.
  [[gnu::flatten]] void for_each(const auto& passing, auto&& visit) const {
    const Size size = grid_->rules().size;
    for (Cell first; first.row < size.height; ++first.row) {
      for (first.column = 0; first.column < size.width; first.column += width) {
        const Lanes lanes = passing(first);
        if (!any(lanes)) continue;
        for (int lane = 0; lane < width; ++lane) {
          const Cell cell{first.column + lane, first.row};
          if (lanes[lane] != 0 && size.contains(cell) && !grid_->at(cell)) visit(cell);
        }
      }
    }
  }

 private:
  static Lanes holding(Lanes cells, Content content) {
    return cells == static_cast<std::int8_t>(content);
  }

  static bool any(Lanes lanes) {
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
    return (low | high) != 0;
  }

  int half_line() const { return grid_->rules().length / 2; }

  /// Those of `lanes` whose next `reach` cells along `line`, on either side, are all `wanted`.
  Lanes beside_run(Lanes lanes, Cell first, Direction line, int reach, const auto& wanted) const {
    const std::size_t origin = grid_->index(first);
    // Unsigned arithmetic wraps, so a step backwards is an addition too.
    const std::size_t step = grid_->index(first + line) - origin;
    Lanes ahead = lanes;
    Lanes behind = lanes;
    for (std::size_t offset = step; reach > 0 && any(ahead | behind); --reach, offset += step) {
      ahead &= wanted(load(origin + offset));
      behind &= wanted(load(origin - offset));
    }
    return ahead | behind;
  }

  Lanes load(std::size_t index) const {
    if (index >= whole_loads_) [[unlikely]] {
      return load_at_the_edge(index);
    }
    Lanes cells{};
    std::memcpy(&cells, &contents_[index], sizeof cells);
    return cells;
  }

  [[gnu::noinline]] Lanes load_at_the_edge(std::size_t index) const {
    std::array<Content, width> cells{};
    for (Content& content : cells) {
      content = index < contents_.size() ? contents_[index] : Content::wall;
      ++index;
    }
    return std::bit_cast<Lanes>(cells);
  }

  const Grid<HeapCells>* grid_;
  std::span<const Content> contents_;
  std::size_t whole_loads_ = contents_.size() - std::min<std::size_t>(contents_.size(), width);
};

}  // namespace noughts
