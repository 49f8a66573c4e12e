#pragma once

#include <cstdint>

namespace noughts::firmware {

/// A key of the 4x4 keypad. The codes, and what the keys do:
///
///      0  1  2  3      Menu  1  2  3
///      4  5  6  7      Undo  4  5  6
///      8  9 10 11        .   7  8  9
///     12 13 14 15        .   .  .  .
struct Key {
  static constexpr int per_side = 4;
  static constexpr int count = per_side * per_side;

  std::uint8_t code = 0;

  static constexpr Key at(int row, int column) {
    return {static_cast<std::uint8_t>((per_side * row) + column)};
  }
  constexpr int row() const { return code / per_side; }
  constexpr int column() const { return code % per_side; }

  /// 1 to 9, or 0 for a spare key.
  constexpr int digit() const { return row() < 3 && column() > 0 ? (3 * row()) + column() : 0; }

  bool operator==(const Key&) const = default;
};

inline constexpr Key menu_key{0};
inline constexpr Key undo_key{4};

}  // namespace noughts::firmware
