#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace noughts {

enum class Mark : std::uint8_t { x, o };

inline constexpr std::array both_marks{Mark::x, Mark::o};

constexpr Mark other(Mark mark) { return mark == Mark::x ? Mark::o : Mark::x; }

/// One value for each side.
template <class T>
struct PerMark {
  T x{};
  T o{};

  constexpr T& operator[](Mark mark) { return mark == Mark::x ? x : o; }
  constexpr const T& operator[](Mark mark) const { return mark == Mark::x ? x : o; }
  bool operator==(const PerMark&) const = default;
};

enum class Outcome : std::uint8_t { open, x_wins, o_wins, draw };

constexpr Outcome win_for(Mark mark) { return mark == Mark::x ? Outcome::x_wins : Outcome::o_wins; }

constexpr std::optional<Mark> winner(Outcome outcome) {
  if (outcome == Outcome::x_wins) return Mark::x;
  if (outcome == Outcome::o_wins) return Mark::o;
  return std::nullopt;
}

/// The side with more wins; equal counts are a draw.
constexpr Outcome decide_by_count(PerMark<int> counts) {
  if (counts.x == counts.o) return Outcome::draw;
  return counts.x > counts.o ? Outcome::x_wins : Outcome::o_wins;
}

}  // namespace noughts
