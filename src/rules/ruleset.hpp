#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <variant>

#include "rules/cell.hpp"

namespace noughts {

/// K in a row on a rectangle.
struct LineRules {
  static constexpr int longest_side = 1000;
  static constexpr int shortest_line = 2;
  static constexpr int longest_line = 64;

  Size size;
  int length = 0;
  bool exact = false;  ///< A line longer than `length` does not win.

  static constexpr int longest_line_on(Size board) {
    return std::min(longest_line, std::max(board.width, board.height));
  }
  static constexpr bool allows_side(int side) { return side >= 1 && side <= longest_side; }
  constexpr bool is_possible() const {
    return allows_side(size.width) && allows_side(size.height) && length >= shortest_line &&
           length <= longest_line_on(size);
  }
  constexpr bool wins(int run) const { return exact ? run == length : run >= length; }
  bool operator==(const LineRules&) const = default;
};

enum class UltimateRules : std::uint8_t {
  standard,
  count,        ///< With no line, more small boards win.
  nine_in_one,  ///< A move sent to a closed board goes to an open one by chance.
};

using Ruleset = std::variant<LineRules, UltimateRules>;

inline constexpr LineRules classic{.size = {3, 3}, .length = 3};
inline constexpr LineRules gomoku{.size = {15, 15}, .length = 5};
inline constexpr LineRules gomoku_exact{.size = {15, 15}, .length = 5, .exact = true};
inline constexpr Size ultimate_size{9, 9};

struct NamedGame {
  std::string_view name;
  Ruleset rules;
};

inline constexpr std::array<NamedGame, 6> named_games{{
    {"classic", classic},
    {"gomoku", gomoku},
    {"gomoku-exact", gomoku_exact},
    {"ultimate", UltimateRules::standard},
    {"ultimate-count", UltimateRules::count},
    {"nine-in-one", UltimateRules::nine_in_one},
}};

constexpr bool is_named(const Ruleset& rules) {
  return std::ranges::any_of(named_games, [&](const auto& game) { return game.rules == rules; });
}

constexpr bool is_ultimate(const Ruleset& rules) {
  return std::holds_alternative<UltimateRules>(rules);
}

constexpr Size size_of(const Ruleset& rules) {
  const auto* line = std::get_if<LineRules>(&rules);
  return line != nullptr ? line->size : ultimate_size;
}

/// Why the rules refuse a move.
enum class Illegal : std::uint8_t {
  game_over,
  chance_pending,
  off_board,
  closed_board,
  wrong_board,
  taken,
};

}  // namespace noughts
