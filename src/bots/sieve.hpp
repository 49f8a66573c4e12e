#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "rules/grid.hpp"

namespace noughts {

/// Rules out most cells of a large board, eight at a time, before anything looks at them closely.
/// It passes every cell that matters, and some that do not.
///
/// Eight cells of a row are the bytes of one word, and a cell that passes has its lowest bit set.
template <class Cells>
class Sieve {
 public:
  using Lanes = std::uint64_t;
  static constexpr int width = 8;

  explicit Sieve(const Grid<Cells>& grid) : grid_(grid) {}

  /// A winning cell has at least half of its line on one side.
  Lanes may_win(Cell first, Mark mark) const {
    const auto own = [mark](Lanes word) { return holding(word, mark); };
    Lanes passed = 0;
    for (const Direction line : line_directions) {
      passed |= beside_run(all_lanes, first, line, half_line(), own);
    }
    return passed;
  }

  /// An extending cell touches its own mark, and has room for half a line on one side.
  Lanes may_extend(Cell first, Mark mark) const {
    const auto own = [mark](Lanes word) { return holding(word, mark); };
    const auto usable = [mark](Lanes word) {
      return ~(holding(word, other(mark)) | holding(word, Content::wall));
    };
    Lanes passed = 0;
    for (const Direction line : line_directions) {
      const Lanes touching = beside_run(all_lanes, first, line, 1, own);
      passed |= beside_run(touching, first, line, half_line(), usable);
    }
    return passed;
  }

  /// Visits the empty cells for which `passing(first)` sets a lane.
  [[gnu::flatten]] void for_each(const auto& passing, auto&& visit) const {
    const Size size = grid_.rules().size;
    for (Cell first; first.row < size.height; ++first.row) {
      for (first.column = 0; first.column < size.width; first.column += width) {
        const Lanes lanes = passing(first);
        if (lanes == 0) continue;
        Cell cell = first;
        for (const auto passed : std::bit_cast<std::array<std::uint8_t, width>>(lanes)) {
          if (passed != 0 && size.contains(cell) && !grid_.at(cell)) visit(cell);
          ++cell.column;
        }
      }
    }
  }

 private:
  static constexpr Lanes all_lanes = 0x0101010101010101U;

  static Lanes holding(Lanes word, Content content) {
    return (word >> std::countr_zero(static_cast<unsigned>(content))) & all_lanes;
  }
  static Lanes holding(Lanes word, Mark mark) { return holding(word, content_of(mark)); }

  int half_line() const { return grid_.rules().length / 2; }

  /// Those of `lanes` whose next `reach` cells along `line`, on either side, are all `wanted`.
  Lanes beside_run(Lanes lanes, Cell first, Direction line, int reach, const auto& wanted) const {
    const std::size_t origin = grid_.index(first);
    // Unsigned arithmetic wraps, so a step backwards is an addition too.
    const std::size_t step = grid_.index(first + line) - origin;
    Lanes ahead = lanes;
    Lanes behind = lanes;
    for (std::size_t offset = step; reach > 0 && (ahead | behind) != 0; --reach, offset += step) {
      ahead &= wanted(load(origin + offset));
      behind &= wanted(load(origin - offset));
    }
    return ahead | behind;
  }

  Lanes load(std::size_t index) const {
    if (index >= whole_words_) [[unlikely]]
      return load_at_the_edge(index);
    Lanes word = 0;
    std::memcpy(&word, &contents_[index], sizeof word);
    return word;
  }

  [[gnu::noinline]] Lanes load_at_the_edge(std::size_t index) const {
    std::array<Content, width> word{};
    for (Content& content : word) {
      content = index < contents_.size() ? contents_[index] : Content::wall;
      ++index;
    }
    return std::bit_cast<Lanes>(word);
  }

  const Grid<Cells>& grid_;
  std::span<const Content> contents_ = grid_.contents();
  std::size_t whole_words_ = contents_.size() - std::min<std::size_t>(contents_.size(), width);
};

}  // namespace noughts
