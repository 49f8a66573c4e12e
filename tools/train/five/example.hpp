#pragma once

#include <bitset>
#include <cstdint>

#include "games/k_in_a_row/engine/search_state.hpp"
#include "games/k_in_a_row/rules.hpp"

/// Teaches the network for five in a row, on the board of gomoku.
namespace noughts::train::five {

namespace lines = engine::lines;

inline constexpr auto cell_count = static_cast<std::size_t>(gomoku.size.area());

constexpr std::size_t number_of(Cell cell) {
  const int number = (cell.row * gomoku.size.width) + cell.column;
  return static_cast<std::size_t>(number);
}
constexpr Cell cell_numbered(std::size_t number) {
  return {static_cast<int>(number) % gomoku.size.width,
          static_cast<int>(number) / gomoku.size.width};
}

/// A position, and what a search made of it.
struct Example {
  PerMark<std::bitset<cell_count>> stones{};
  float expectation = 0;  ///< For the mover.
  std::uint8_t best = 0;
  bool best_matters = false;  ///< False where every move loses.
  Mark mover = Mark::x;
  lines::Variant variant = lines::Variant::freestyle;
};

}  // namespace noughts::train::five
