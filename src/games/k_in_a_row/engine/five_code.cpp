#include "games/k_in_a_row/engine/five_code.hpp"

#include <vector>

namespace noughts::engine::lines::five {
namespace {

constexpr View view_of(Code side, Mark mark) {
  int cells = reach;
  for (Code count = 81; side >= count; count /= 3, --cells) side -= count;
  const Code own = digit_of(mark);
  unsigned stones = 0;
  unsigned bit = 1;
  for (; cells > 0 && (side % 3 == 0 || side % 3 == own); --cells, side /= 3, bit *= 2) {
    if (side % 3 == own) stones |= bit;
  }
  return static_cast<View>(stones | bit);
}

constexpr auto side_views = [] {
  PerMark<std::array<View, side_count>> views;
  for (const Mark mark : both_marks) {
    for (Code side = 0; side < side_count; ++side) views[mark][side] = view_of(side, mark);
  }
  return views;
}();

/// A view, with `view_count` added for an own stone on the flank.
constexpr std::size_t flanked_view_count = 2 * view_count;

Shape shape_between(std::size_t behind, std::size_t ahead, bool exact) {
  std::array<Content, (2 * length) + 1> line{};
  for (std::size_t step = 0; step < length; ++step) {
    const auto content = [&](std::size_t view) {
      if (step == reach) return view >= view_count ? Content::x : Content::empty;
      if ((view % view_count) >> (step + 1) == 0) return Content::wall;
      return ((view >> step) & 1U) != 0 ? Content::x : Content::empty;
    };
    line[length - 1 - step] = content(behind);
    line[length + 1 + step] = content(ahead);
  }
  std::array<Prospect, line.size()> prospects;
  read_line(line, Mark::x, {.size = {}, .length = length, .exact = exact}, prospects);
  return prospects[length].shape;
}

std::vector<std::uint8_t> make_shape_table(bool exact) {
  std::array<std::array<Shape, flanked_view_count>, flanked_view_count> shapes{};
  const std::size_t views = exact ? flanked_view_count : view_count;
  for (std::size_t behind = 0; behind < views; ++behind) {
    for (std::size_t ahead = 0; ahead < views; ++ahead) {
      shapes[behind][ahead] = shape_between(behind, ahead, exact);
    }
  }
  std::vector<std::uint8_t> table(std::size_t{first_flank} * (exact ? 11 : 1));
  for (Code flanks = 0; flanks < table.size() / first_flank; ++flanks) {
    for (Code pattern = 0; pattern < pattern_count; ++pattern) {
      const auto shape = [&](Mark mark) {
        const Code digit = digit_of(mark);
        const auto [behind, ahead] = views_of(pattern, mark);
        return shapes[behind + (flanks / 4 == digit ? view_count : 0)]
                     [ahead + (flanks % 4 == digit ? view_count : 0)];
      };
      table[(flanks * first_flank) + pattern] = pack(shape(Mark::x), shape(Mark::o));
    }
  }
  return table;
}

}  // namespace

Views views_of(Code pattern, Mark mark) {
  return {side_views[mark][pattern / side_count], side_views[mark][pattern % side_count]};
}

std::span<const std::uint8_t> shape_table(bool exact) {
  if (exact) {
    static const auto table = make_shape_table(true);
    return table;
  }
  static const auto table = make_shape_table(false);
  return table;
}

}  // namespace noughts::engine::lines::five
