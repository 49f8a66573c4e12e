#pragma once

#include <array>
#include <cstdint>

#include "games/ultimate/engine/features.hpp"

namespace noughts::engine::ultimate {

/// The network, as whole numbers.
///
///     features -> 192 sums -> 96 products of two sums, each clipped to 0..1
///                             |-> 15 units for the required board -> the value
///                             |-> 1 more: the logarithm of the value's likely error
///                             '-> 9 preferences for the cells of each playable board
inline constexpr std::size_t product_count = 96;
inline constexpr std::size_t sum_count = 2 * product_count;
inline constexpr std::size_t unit_count = 16;
inline constexpr std::size_t doubt_unit = unit_count - 1;

/// What stands for 1 in each kind of number.
inline constexpr int sum_one = 1 << 9;
inline constexpr int product_one = 1 << 12;
inline constexpr int weight_one = 1 << 10;

/// Training keeps weights within this, so that no 32-bit total can overflow.
inline constexpr int largest_weight = 4;
inline constexpr int largest_unit = 8;

struct alignas(64) Sums {
  std::array<std::int16_t, sum_count> values;
};

struct alignas(64) Products {
  std::array<std::int16_t, product_count> values;
};

/// In `product_one` times `weight_one`.
struct alignas(64) Units {
  std::array<std::int32_t, unit_count> values;
};

/// From the products to the units.
struct Layer {
  /// Two products' weights lie side by side, as a multiply-and-add instruction wants them.
  static constexpr std::size_t index(std::size_t product, std::size_t unit) {
    return (product / 2 * 2 * unit_count) + (unit * 2) + (product % 2);
  }

  Units biases;
  std::array<std::int16_t, product_count * unit_count> weights;
};

struct ValueHead {
  Layer layer;
  Units weights;  ///< In `weight_one`; 0 for `doubt_unit`.
};

/// Rates the cells of one small board. Few of them are empty, so each is worked out alone.
struct CellHead {
  std::array<Products, 9> weights;  ///< In `weight_one`.
  Units biases;                     ///< The first nine.
};

/// The weights file is this structure, little-endian.
struct Weights {
  std::array<Sums, features::total> rows;
  std::array<ValueHead, features::requirements> value_heads;
  std::array<CellHead, 9> cell_heads;
  std::array<std::int16_t, features::step_kinds> step_biases;  ///< In `weight_one`.
};

/// Those that are compiled in.
const Weights& trained_weights();

}  // namespace noughts::engine::ultimate
