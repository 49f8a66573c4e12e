#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace noughts::engine::ultimate {

/// A set of the nine places of a 3x3 arrangement, cells or small boards, by `Square::index`.
///
///     bit 0 1 2
///         3 4 5
///         6 7 8
using Mask = unsigned;

inline constexpr Mask all_nine = 0777;
inline constexpr std::size_t mask_count = all_nine + 1;
inline constexpr std::array<Mask, 8> lines{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

constexpr Mask bit(std::size_t place) { return 1U << place; }
constexpr bool has(Mask mask, std::size_t place) { return ((mask >> place) & 1U) != 0; }
constexpr std::size_t first_of(Mask mask) {
  return static_cast<std::size_t>(std::countr_zero(mask));
}

constexpr void for_each_place(Mask mask, auto&& visit) {
  for (; mask != 0; mask &= mask - 1) visit(first_of(mask));
}

namespace detail {

struct MaskFacts {
  std::uint16_t completions = 0;
  std::uint8_t size = 0;
  bool has_line = false;
};

inline constexpr auto mask_facts = [] {
  std::array<MaskFacts, mask_count> table{};
  for (Mask mask = 0; mask <= all_nine; ++mask) {
    table[mask].size = static_cast<std::uint8_t>(std::popcount(mask));
    for (const Mask line : lines) {
      const auto missing = static_cast<std::uint16_t>(line & ~mask);
      if (missing == 0) table[mask].has_line = true;
      if (std::has_single_bit(missing)) table[mask].completions |= missing;
    }
  }
  return table;
}();

}  // namespace detail

/// From a table, since a build for any x86-64 has no instruction for it.
constexpr int count(Mask mask) { return detail::mask_facts[mask].size; }
constexpr bool has_line(Mask mask) { return detail::mask_facts[mask].has_line; }
/// The places that would each give `mask` a line.
constexpr Mask completions(Mask mask) { return detail::mask_facts[mask].completions; }

}  // namespace noughts::engine::ultimate
