#include "train/example.hpp"

#include <utility>
#include <vector>

namespace noughts::train {
namespace {

struct Symmetry {
  std::array<std::uint8_t, Board::anywhere + 1> places{};
  std::vector<ShapeId> shapes;

  explicit Symmetry(unsigned number) : shapes(Shapes::all().size()) {
    for (std::size_t place = 0; place < 9; ++place) {
      std::size_t row = has(number, 0) ? 2 - (place / 3) : place / 3;
      std::size_t column = has(number, 1) ? 2 - (place % 3) : place % 3;
      if (has(number, 2)) std::swap(row, column);
      places[place] = static_cast<std::uint8_t>((row * 3) + column);
    }
    places[Board::anywhere] = Board::anywhere;
    for (Mask own = 0; own <= all_nine; ++own) {
      for (Mask other = 0; other <= all_nine; ++other) {
        if ((own & other) != 0) continue;
        shapes[Shapes::all().of(own, other)] = Shapes::all().of(moved(own), moved(other));
      }
    }
  }

  Mask moved(Mask mask) const {
    Mask result = 0;
    for_each_place(mask, [&](std::size_t place) { result |= bit(places[place]); });
    return result;
  }
};

}  // namespace

Example transformed(const Example& example, int symmetry) {
  static const std::array<Symmetry, symmetries> all{Symmetry(0), Symmetry(1), Symmetry(2),
                                                    Symmetry(3), Symmetry(4), Symmetry(5),
                                                    Symmetry(6), Symmetry(7)};
  const auto& [places, shapes] = all[static_cast<std::size_t>(symmetry)];
  Example result = example;
  for (std::size_t board = 0; board < 9; ++board) {
    result.shapes[places[board]] = shapes[example.shapes[board]];
  }
  result.required = places[example.required];
  result.best = {places[example.best.board], places[example.best.cell]};
  return result;
}

}  // namespace noughts::train
