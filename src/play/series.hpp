#pragma once

#include "play/seat.hpp"

namespace noughts {

/// The standings of several games between two seats. All games are played.
struct Series {
  static constexpr int longest = 1'000'000;
  static constexpr int points_for_a_win = 3;
  static constexpr int points_for_a_draw = 1;

  int games = 1;
  int played = 0;
  PerSeat<int> points{};

  /// The standings once a game has ended in `outcome`; the same ones while it is open.
  constexpr Series after(Outcome outcome, Seating seating) const {
    if (outcome == Outcome::open) return *this;
    Series next = *this;
    ++next.played;
    if (const auto mark = winner(outcome)) {
      next.points[seating.seat_of(*mark)] += points_for_a_win;
    } else {
      next.points.one += points_for_a_draw;
      next.points.two += points_for_a_draw;
    }
    return next;
  }

  constexpr bool is_over() const { return played >= games; }
  constexpr Outcome outcome(Seating seating) const {
    return is_over() ? decide_by_count(seating.by_mark(points)) : Outcome::open;
  }

  /// With X's holder in seat one, as standings are stored and sent.
  constexpr Series reseated(Seating seating) const {
    return {games, played, {points[seating.x], points[other(seating.x)]}};
  }
  bool operator==(const Series&) const = default;
};

}  // namespace noughts
