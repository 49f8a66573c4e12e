#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/k_in_a_row/engine/five_code.hpp"

namespace noughts::engine::lines {

/// The network for five in a row, as whole numbers. Each side has the same weights.
///
///     an empty cell's 4 codes -> 4 rows, summed and clipped -> the cell's traits
///     the traits of all cells, summed -> hidden units -> the value
///                                                    '-> tastes; times a cell's traits, its rating
inline constexpr std::size_t traits_per_side = 16;
inline constexpr std::size_t row_width = 2 * traits_per_side;

/// What stands for 1 in each kind of number.
inline constexpr int unit_one = 1 << 8;
inline constexpr int weight_one = 1 << 10;

/// These keep every sum within its type. Training holds the weights to them.
inline constexpr int largest_weight = 4;
inline constexpr int largest_trait = 3;
inline constexpr int largest_unit = 16;
/// The summed traits are divided by this.
inline constexpr int pooling = 8;

struct alignas(64) Row {
  std::array<std::int16_t, row_width> values;
};

/// Traits summed over the empty cells, less those of the empty board. X's come first.
struct alignas(64) Pool {
  std::array<std::int32_t, row_width> values;
};

struct Layer {
  /// Two inputs' weights lie side by side, as a multiply-and-add instruction wants them.
  static constexpr std::size_t index(std::size_t input, std::size_t output) {
    return (input / 2 * 2 * row_width) + (output * 2) + (input % 2);
  }

  Pool biases;  ///< In `unit_one` times `weight_one`.
  std::array<std::int16_t, row_width * row_width> weights;
};

struct Head {
  Layer hidden;
  Layer tastes;
  Row value;
};

/// Two views in either order are one kind of line.
inline constexpr std::size_t line_kinds = five::view_count * (five::view_count - 1) / 2;
constexpr std::size_t line_kind(five::Views views) {
  const std::size_t greater = std::max(views.behind, views.ahead);
  return (greater * (greater - 1) / 2) + std::min(views.behind, views.ahead) - 1;
}

/// The weights file is this structure, little-endian.
struct Weights {
  /// What a kind of line adds to the traits of the side that sees it so, and then to its rival's.
  std::array<Row, line_kinds> lines;
  Head head;  ///< The mover's traits come first.
};

/// The weights, laid out for searching.
struct Network {
  explicit Network(const Weights& weights);

  std::vector<Row> rows;  ///< For each pattern.
  PerMark<Head> heads;    ///< For each mover.
};

/// The one that is compiled in.
const Network& trained_network();

}  // namespace noughts::engine::lines
