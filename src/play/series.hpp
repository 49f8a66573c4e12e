#pragma once

#include "rules/mark.hpp"

namespace noughts {

/// The standings of several games between two players, who keep their marks. All games are played.
struct Series {
  static constexpr int longest = 1'000'000;
  static constexpr int points_for_a_win = 3;
  static constexpr int points_for_a_draw = 1;

  int games = 1;
  int played = 0;
  PerMark<int> points{};

  /// The standings once a game has ended in `outcome`; the same ones while it is open.
  constexpr Series after(Outcome outcome) const {
    if (outcome == Outcome::open) return *this;
    Series next = *this;
    ++next.played;
    if (const auto mark = winner(outcome)) {
      next.points[*mark] += points_for_a_win;
    } else {
      next.points.x += points_for_a_draw;
      next.points.o += points_for_a_draw;
    }
    return next;
  }

  constexpr bool is_over() const { return played >= games; }
  constexpr Outcome outcome() const { return is_over() ? decide_by_count(points) : Outcome::open; }
  bool operator==(const Series&) const = default;
};

}  // namespace noughts
