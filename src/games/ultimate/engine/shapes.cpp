#include "games/ultimate/engine/shapes.hpp"

#include <unordered_map>

namespace noughts::engine::ultimate {
namespace {

constexpr std::size_t arrangements = 19683;  // 3 to the power of 9

std::size_t arrangement(Mask own, Mask other) {
  static constexpr auto in_base_three = [] {
    std::array<std::uint16_t, mask_count> table{};
    for (Mask mask = 1; mask <= all_nine; ++mask) {
      table[mask] = static_cast<std::uint16_t>((3U * table[mask >> 1U]) + (mask & 1U));
    }
    return table;
  }();
  return in_base_three[own] + (std::size_t{2} * in_base_three[other]);
}

/// The ways in which one side can still win a small board.
struct Ways {
  Mask wins = 0;
  Mask pairs = 0;
  unsigned longer_lines = 0;  ///< A bit for each line that lacks several cells, none of them a win.

  Ways(Mask own, Mask other) : wins(completions(own) & ~other) {
    for (std::size_t index = 0; index < lines.size(); ++index) {
      if ((lines[index] & (other | wins)) != 0) continue;
      longer_lines |= 1U << index;
      if ((lines[index] & own) != 0) pairs |= lines[index] & ~own;
    }
  }

  std::uint64_t code() const { return wins | (longer_lines << 9U); }

  std::size_t prospect() const {
    if (wins != 0) return count(wins) > 1 ? 5 : 4;
    if (pairs != 0) return count(pairs) > 3 ? 3 : 2;
    return longer_lines != 0 ? 1 : 0;
  }
};

Shape open_shape(Mask empty, const Ways& own, const Ways& other) {
  const auto kind = Shape::untouched + (own.prospect() * Shape::prospects) + other.prospect();
  return {.empty = static_cast<std::uint16_t>(empty),
          .wins = static_cast<std::uint16_t>(own.wins),
          .pairs = static_cast<std::uint16_t>(own.pairs),
          .kind = static_cast<std::uint8_t>(kind)};
}

void for_each_arrangement(auto&& visit) {
  for (Mask own = 0; own <= all_nine; ++own) {
    const Mask rest = all_nine & ~own;
    // Steps through the subsets of `rest`, from the empty one up.
    for (Mask other = 0;; other = (other - rest) & rest) {
      visit(own, other);
      if (other == rest) break;
    }
  }
}

}  // namespace

const Shapes& Shapes::all() {
  static const Shapes shapes;
  return shapes;
}

Shapes::Shapes()
    : shapes_{{.reversed = Shape::lost, .kind = Shape::won},
              {.reversed = Shape::won, .kind = Shape::lost},
              {.reversed = Shape::full, .kind = Shape::full}},
      by_marks_(arrangements) {
  std::unordered_map<std::uint64_t, ShapeId> known(arrangements);
  const auto identify = [&](Mask own, Mask other) {
    const Mask empty = all_nine & ~(own | other);
    if (has_line(own)) return Shape::won;
    if (has_line(other)) return Shape::lost;
    if (empty == 0) return Shape::full;
    const Ways ours(own, other);
    const Ways theirs(other, own);
    const auto [entry, is_new] = known.try_emplace(
        empty | (ours.code() << 16U) | (theirs.code() << 40U), static_cast<ShapeId>(size()));
    if (is_new) shapes_.push_back(open_shape(empty, ours, theirs));
    return entry->second;
  };
  for_each_arrangement(
      [&](Mask own, Mask other) { by_marks_[arrangement(own, other)] = identify(own, other); });

  for_each_arrangement([&](Mask crosses, Mask noughts) {
    Shape& shape = shapes_[of(crosses, noughts)];
    if (shape.empty == 0) return;
    shape.marks = static_cast<std::uint16_t>(crosses);
    shape.reversed = of(noughts, crosses);
    for_each_place(shape.empty,
                   [&](std::size_t cell) { shape.next[cell] = of(crosses | bit(cell), noughts); });
  });
}

ShapeId Shapes::of(Mask own, Mask other) const { return by_marks_[arrangement(own, other)]; }

}  // namespace noughts::engine::ultimate
