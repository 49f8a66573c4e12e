#pragma once

#include <array>
#include <cstdint>

#include "board/mark.hpp"

/// A player holds a seat for a whole series, and a seat holds a mark, which may change.
///
/// Saved games and messages name the players by the marks that they hold at that moment. So in a
/// game that was just read, seat one holds X.
namespace noughts {

enum class Seat : std::uint8_t { one, two };

inline constexpr std::array both_seats{Seat::one, Seat::two};

constexpr Seat other(Seat seat) { return seat == Seat::one ? Seat::two : Seat::one; }

template <class T>
struct PerSeat {
  T one{};
  T two{};

  constexpr T& operator[](Seat seat) { return seat == Seat::one ? one : two; }
  constexpr const T& operator[](Seat seat) const { return seat == Seat::one ? one : two; }
  bool operator==(const PerSeat&) const = default;
};

/// Which seat holds which mark.
struct Seating {
  Seat x = Seat::one;

  constexpr Seat seat_of(Mark mark) const { return mark == Mark::x ? x : other(x); }
  constexpr Mark mark_of(Seat seat) const { return seat == x ? Mark::x : Mark::o; }
  constexpr Seating swapped() const { return {other(x)}; }

  template <class T>
  constexpr PerMark<T> by_mark(const PerSeat<T>& values) const {
    return {values[x], values[other(x)]};
  }

  bool operator==(const Seating&) const = default;
};

}  // namespace noughts
