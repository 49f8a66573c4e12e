#include "engine/ultimate/playout.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>
#include <vector>

namespace noughts::engine::ultimate {
namespace {

/// For each mask, its places in order, four bits each.
constexpr auto listed_places = [] {
  std::array<std::uint64_t, mask_count> table{};
  for (Mask mask = 1; mask <= all_nine; ++mask) {
    table[mask] = first_of(mask) | (table[mask & (mask - 1)] << 4U);
  }
  return table;
}();

std::size_t place_in(Mask mask, std::size_t index) {
  return (listed_places[mask] >> (4 * index)) & 15U;
}

/// Scaling is quicker than `Random::below`, and uneven by less than one part in ten million.
std::size_t scaled(std::uint64_t bits, unsigned bound) { return ((bits >> 32U) * bound) >> 32U; }

/// Only what random play needs, in masks that stay in the nearest cache.
class Playout {
 public:
  explicit Playout(const Board& start);

  /// Makes a move. False if it ends the game.
  bool advance(std::uint64_t bits);
  Board::State result() const;

 private:
  struct Choice {
    std::size_t board;
    std::size_t index;  ///< Among its empty cells.
  };

  Choice pick_anywhere(std::uint64_t bits) const;
  Choice pick_by_chance(std::uint64_t bits) const;

  UltimateRules rules_;
  std::size_t required_;
  std::size_t side_ = 0;
  Mask open_;
  std::array<std::uint8_t, Board::anywhere + 1>
      room_{};  ///< None in a closed board, or `anywhere`.
  std::array<Mask, 9> empty_{};
  std::array<std::array<Mask, 2>, 9> marks_{};
  std::array<Mask, 2> boards_;
};

Playout::Playout(const Board& start)
    : rules_(start.rules()),
      required_(start.required()),
      open_(start.open()),
      boards_{start.mover().boards, start.waiter().boards} {
  for (std::size_t board = 0; board < 9; ++board) {
    empty_[board] = start.shape(board).empty;
    room_[board] = static_cast<std::uint8_t>(count(empty_[board]));
    marks_[board] = {start.shape(board).marks, start.waiters_shape(board).marks};
  }
}

/// Works on the first eight boards at once, a byte each.
inline Playout::Choice Playout::pick_anywhere(std::uint64_t bits) const {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
  std::uint64_t rooms = 0;
  std::memcpy(&rooms, room_.data(), sizeof rooms);
  const std::uint64_t running_totals = rooms * each_byte;
  const std::size_t index = scaled(bits, static_cast<unsigned>(running_totals >> 56U) + room_[8]);
  // A byte keeps its top bit where the chosen cell lies beyond that board.
  const std::uint64_t passed = ((((index | 128U) * each_byte) - running_totals) >> 7U) & each_byte;
  const std::size_t board = (passed * each_byte) >> 56U;
  const std::size_t before = board == 0 ? 0 : (running_totals >> (8 * (board - 1))) & 255U;
  return {board, index - before};
}

Playout::Choice Playout::pick_by_chance(std::uint64_t bits) const {
  // The first move of a game is free in nine-in-one too.
  if (open_ == all_nine) return pick_anywhere(bits);
  const std::size_t board =
      place_in(open_, scaled(bits << 32U, static_cast<unsigned>(count(open_))));
  return {board, scaled(bits, room_[board])};
}

inline bool Playout::advance(std::uint64_t bits) {
  Choice choice{required_, scaled(bits, room_[required_])};
  if (room_[required_] == 0) {
    choice = rules_ == UltimateRules::nine_in_one ? pick_by_chance(bits) : pick_anywhere(bits);
  }
  const std::size_t board = choice.board;
  const std::size_t side = std::exchange(side_, side_ ^ 1U);
  required_ = place_in(empty_[board], choice.index);
  empty_[board] ^= bit(required_);
  // Without branches, since a processor cannot guess when a board will close.
  const Mask wins = 0U - static_cast<Mask>(has_line(marks_[board][side] |= bit(required_)));
  const Mask room = (room_[board] - 1U) & ~wins;
  room_[board] = static_cast<std::uint8_t>(room);
  open_ ^= static_cast<Mask>(room == 0) << board;
  boards_[side] |= bit(board) & wins;
  return open_ != 0 && !has_line(boards_[side]);
}

Board::State Playout::result() const {
  if (has_line(boards_[0])) return Board::State::won;
  if (has_line(boards_[1])) return Board::State::lost;
  return Board::without_a_line(rules_, boards_[0], boards_[1]);
}

}  // namespace

Endings play_out(const Board& start, int games, Random& random) {
  // Each move waits for the one before, so the processor is given several games to work on at once.
  constexpr int games_at_once = 4;
  const Playout fresh(start);
  std::vector playing(static_cast<std::size_t>(std::min(games, games_at_once)), fresh);
  int to_start = games - games_at_once;
  std::uint64_t bits = random.next();
  Endings endings;
  while (!playing.empty()) {
    for (Playout& playout : playing) {
      // Knuth's linear congruence: it is cheaper than `Random`, and only its high bits count.
      bits = (bits * 6364136223846793005U) + 1442695040888963407U;
      if (playout.advance(bits)) continue;
      const Board::State result = playout.result();
      endings.wins += result == Board::State::won ? 1 : 0;
      endings.draws += result == Board::State::drawn ? 1 : 0;
      endings.losses += result == Board::State::lost ? 1 : 0;
      if (to_start-- > 0) {
        playout = fresh;
      } else {
        playout = playing.back();
        playing.pop_back();
      }
      break;
    }
  }
  return endings;
}

}  // namespace noughts::engine::ultimate
