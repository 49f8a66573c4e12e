#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/k_in_a_row/engine/board.hpp"
#include "games/k_in_a_row/engine/network.hpp"

namespace noughts::engine::lines {

/// Numbers the lines that run one way across a board, so that neighbours differ by 1.
constexpr int line_through(std::size_t direction, int column, int row) {
  return std::array{row, column, column - row, column + row}[direction];
}

/// A line whose sum a move changes, because it has a cell in line with the move and within reach.
struct NearbyLine {
  std::size_t direction;
  int offset;  ///< From the number of the line through the move.
  /// The cells where it crosses the move's lines, as `neighbour_index` numbers them.
  std::array<std::size_t, directions - 1> crossings{};
  std::size_t crossing_count = 0;
};

inline constexpr std::size_t neighbour_count = std::size_t{directions} * 2 * five::reach;
constexpr std::size_t neighbour_index(std::size_t direction, int distance) {
  return (direction * 2 * five::reach) +
         static_cast<std::size_t>(distance + five::reach - (distance > 0 ? 1 : 0));
}

/// The move's own four lines come first.
inline constexpr auto nearby_lines = [] {
  std::array<NearbyLine, 44> lines{};
  std::size_t count = 0;
  for (; count < directions; ++count) lines[count] = {count, 0};
  for (std::size_t direction = 0; direction < directions; ++direction) {
    for (int offset = -2 * five::reach; offset <= 2 * five::reach; ++offset) {
      NearbyLine line{direction, offset};
      for (std::size_t along = 0; along < directions && offset != 0; ++along) {
        const auto [across, up] = line_directions[along];
        const int pace = line_through(direction, across, up);
        if (pace != 0 && offset % pace == 0 && offset / pace >= -five::reach &&
            offset / pace <= five::reach)
          line.crossings[line.crossing_count++] = neighbour_index(along, offset / pace);
      }
      if (line.crossing_count > 0) lines.at(count++) = line;
    }
  }
  return lines;
}();

/// The sums of the four lines through one cell. Each lies in an array with those beside it.
using Crossing = std::array<Row*, directions>;

/// For each line of a board, the sum that is clipped to give its traits.
class LineSums {
 public:
  LineSums() = default;
  LineSums(const Board& board, const Row& empty_line)
      : stride_(board.steps()[1]),
        reciprocal_(((std::uint64_t{1} << 32U) / static_cast<unsigned>(stride_)) + 1) {
    // Room for any line near any place, on the board or in its wall.
    const int rows = (static_cast<int>(board.place_count()) / stride_) + 1;
    const int span = rows + stride_ + (4 * five::reach);
    sums_.assign(std::size_t{directions} * static_cast<std::size_t>(span), empty_line);
    for (int direction = 0; int& origin : origins_)
      origin = (direction++ * span) + (2 * five::reach);
    origins_[2] += rows;
  }

  Crossing through(Place place) {
    // A division would take as long as the rest of a rating.
    const auto row = static_cast<int>((static_cast<std::uint64_t>(place) * reciprocal_) >> 32U);
    const int column = place - (row * stride_);
    const auto sum = [&](std::size_t direction) {
      return sums_.data() + origins_[direction] + line_through(direction, column, row);
    };
    return {sum(0), sum(1), sum(2), sum(3)};
  }

 private:
  int stride_ = 0;
  std::uint64_t reciprocal_ = 0;
  std::array<int, directions> origins_{};
  std::vector<Row> sums_;
};

}  // namespace noughts::engine::lines
