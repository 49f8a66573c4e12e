#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/k_in_a_row/engine/five_code.hpp"

namespace noughts::engine::lines {

/// The network for five in a row, as whole numbers.
///
///     an empty cell's 4 patterns -> 4 rows, summed and clipped   -> the cell's traits
///     the traits and patterns along a line, summed and clipped   -> the line's traits
///     the traits of all cells and of all lines, summed -> hidden units -> the value
///                                                                     '-> tastes
///     tastes, times the traits of a cell and of its 4 lines      -> the cell's rating
///
/// Each sum counts from its value on the empty board, so the board may have any size.
inline constexpr std::size_t traits_per_side = 16;
/// X's traits come first.
inline constexpr std::size_t row_width = 2 * traits_per_side;
/// A row for cells, and then one for lines.
inline constexpr std::size_t double_width = 2 * row_width;

/// The place of the same trait of the other side.
constexpr std::size_t rivals(std::size_t trait) { return trait ^ traits_per_side; }

/// What stands for 1 in each kind of number.
inline constexpr int unit_one = 1 << 8;
inline constexpr int weight_one = 1 << 10;

/// These keep the sums within their types. Training holds the weights to them.
inline constexpr int largest_weight = 4;
inline constexpr int largest_trait = 3;
inline constexpr int largest_line_trait = 12;
inline constexpr int largest_unit = 15;
/// The summed traits are divided by this, and those of lines also by the number of directions.
inline constexpr int pooling = 8;
inline constexpr int directions = 4;

template <class Number, std::size_t Width>
struct alignas(64) Numbers {
  std::array<Number, Width> values;
};
using Row = Numbers<std::int16_t, row_width>;
using DoubleRow = Numbers<std::int16_t, double_width>;
/// The traits of all empty cells, and of all lines.
using Pool = Numbers<std::int32_t, double_width>;

template <std::size_t Inputs, std::size_t Outputs>
struct Layer {
  /// Two inputs' weights lie side by side, as a multiply-and-add instruction wants them.
  static constexpr std::size_t index(std::size_t input, std::size_t output) {
    return (input / 2 * 2 * Outputs) + (output * 2) + (input % 2);
  }

  Numbers<std::int32_t, Outputs> biases;  ///< In `unit_one` times `weight_one`.
  std::array<std::int16_t, Inputs * Outputs> weights;
};

struct Head {
  Layer<double_width, row_width> hidden;
  Layer<row_width, double_width> tastes;
  Row value;
};

/// Two views in either order are one kind of pattern, to the side that has them.
inline constexpr std::size_t pattern_kinds = five::view_count * (five::view_count - 1) / 2;

/// Patterns that differ only in what neither side can see are of one sort.
struct PatternSorts {
  std::vector<std::uint16_t> of_pattern;
  std::vector<PerMark<std::uint16_t>> kinds;  ///< For each sort.
};
const PatternSorts& pattern_sorts();

enum class Variant : std::uint8_t { freestyle, exact, renju };
inline constexpr std::array all_variants{Variant::freestyle, Variant::exact, Variant::renju};

constexpr Variant variant_of(const LineRules& rules, Fouls fouls) {
  if (fouls == Fouls::renju) return Variant::renju;
  return rules.exact ? Variant::exact : Variant::freestyle;
}

/// A side has weights for the rules that bind it. Only in renju do the two sides' differ.
inline constexpr std::size_t role_count = 4;
constexpr std::size_t role_of(Variant variant, Mark mark) {
  return static_cast<std::size_t>(variant) + (variant == Variant::renju && mark == Mark::o ? 1 : 0);
}

/// In all of it the side's own traits come first.
struct Role {
  /// What each kind of pattern adds to its cell, and to the line along which it lies.
  std::array<DoubleRow, pattern_kinds> patterns;
  Row empty_line;
  Head head;  ///< For when the side is to move.
};

/// The weights file is this structure, little-endian.
struct Weights {
  std::array<Role, role_count> roles;
};

/// The weights for one variant, laid out for searching.
struct Network {
  Network(const Weights& weights, Variant variant);

  const DoubleRow& row_of(five::Code code) const { return rows[sorts[five::pattern_of(code)]]; }

  std::span<const std::uint16_t> sorts;  ///< Of each pattern.
  std::vector<DoubleRow> rows;           ///< For each sort.
  Row empty_line;
  PerMark<Head> heads;  ///< For each mover.
};

/// From the weights that are compiled in.
const Network& trained_network(Variant variant);

}  // namespace noughts::engine::lines
