#pragma once

#include <array>
#include <cstdint>

#include "board/random.hpp"
#include "games/ultimate/engine/shapes.hpp"
#include "games/ultimate/rules.hpp"

namespace noughts::engine::ultimate {

/// A cell, by the `Square::index` of its small board and of its place there.
struct Step {
  std::uint8_t board = 0;
  std::uint8_t cell = 0;

  static constexpr Step at(std::size_t board, std::size_t cell) {
    return {static_cast<std::uint8_t>(board), static_cast<std::uint8_t>(cell)};
  }
  constexpr Cell on_grid() const { return cell_in(all_squares[board], all_squares[cell]); }
  bool operator==(const Step&) const = default;
};

inline constexpr std::size_t most_steps = 81;

/// The engine's own Ultimate board, always as the side to move sees it. It has no undo: a search
/// copies it, which is one cache line.
class Board {
 public:
  /// What `required` gives when any open board may be played.
  static constexpr std::size_t anywhere = 9;

  enum class State : std::uint8_t { playing, awaiting_chance, lost, drawn, won };

  struct Side {
    std::array<ShapeId, 9> shapes{};
    std::uint16_t boards = 0;   ///< The small boards that it has won.
    std::uint16_t threats = 0;  ///< Those that it can win with one move.
  };

  explicit Board(const UltimateBoard& board);
  /// `shapes` are the mover's. The game must be in play.
  Board(UltimateRules rules, const std::array<ShapeId, 9>& shapes, std::size_t required);

  /// How a game ends for the side with the `own` boards, when all are closed and none in line.
  static State without_a_line(UltimateRules rules, Mask own, Mask other) {
    if (rules != UltimateRules::count || count(own) == count(other)) return State::drawn;
    return count(own) > count(other) ? State::won : State::lost;
  }

  UltimateRules rules() const { return rules_; }
  State state() const { return state_; }
  bool is_over() const { return state_ >= State::lost; }
  const Side& mover() const { return mover_; }
  const Side& waiter() const { return waiter_; }
  const Shape& shape(std::size_t board) const { return table_[mover_.shapes[board]]; }
  const Shape& waiters_shape(std::size_t board) const { return table_[waiter_.shapes[board]]; }
  Mask open() const { return open_; }
  std::size_t required() const { return required_; }
  Mask playable() const { return required_ == anywhere ? open_ : bit(required_); }
  int empty_cells() const;

  /// The same for all positions that play alike, whichever mark is to move.
  std::uint64_t key() const {
    std::uint64_t sum = multipliers[9] * ((required_ * 4U) + static_cast<unsigned>(rules_) + 1U);
    for (std::size_t board = 0; board < 9; ++board) {
      sum += multipliers[board] * mover_.shapes[board];
    }
    return sum;
  }

  void for_each_step(auto&& visit) const {
    for_each_place(playable(), [&](std::size_t board) {
      for_each_place(shape(board).empty, [&](std::size_t cell) { visit(Step::at(board, cell)); });
    });
  }

  /// Whether the mover has a move that wins the game.
  bool wins_at_once() const {
    if ((playable() & mover_.threats & completions(mover_.boards)) != 0) return true;
    if (rules_ != UltimateRules::count || count(open_) != 1) return false;
    const int lead = count(mover_.boards) - count(waiter_.boards);
    return mover_.threats != 0 ? lead >= 0 : lead > 0 && count(shape(required_).empty) == 1;
  }

  /// False once no play at all could give `side` the game.
  bool may_win(const Side& side, const Side& against) const {
    const Mask at_best = side.boards | open_;
    return has_line(at_best) ||
           (rules_ == UltimateRules::count && count(at_best) > count(against.boards));
  }

  /// `step` must be legal.
  Board after(Step step) const {
    Board next = *this;
    next.mover_ = waiter_;
    next.waiter_ = mover_;
    const ShapeId made = shape(step.board).next[step.cell];
    next.set(next.waiter_, step.board, made);
    next.set(next.mover_, step.board, table_[made].reversed);
    if (made < Shape::untouched) next.close(step.board, made);
    next.required_ = step.cell;
    if (!has(next.open_, step.cell)) next.redirect();
    return next;
  }

  /// Answers a chance step with an open board.
  Board sent_to(std::size_t board) const {
    Board next = *this;
    next.required_ = static_cast<std::uint8_t>(board);
    next.state_ = State::playing;
    return next;
  }

 private:
  static constexpr auto multipliers = [] {
    std::array<std::uint64_t, 10> numbers{};
    Random random(1);
    for (auto& number : numbers) number = random.next() | 1U;
    return numbers;
  }();

  void set(Side& side, std::size_t board, ShapeId id) const {
    side.shapes[board] = id;
    const Mask threat = table_[id].wins != 0 ? bit(board) : 0;
    side.threats = static_cast<std::uint16_t>((side.threats & ~bit(board)) | threat);
  }

  /// The waiter has just won or filled `board`.
  void close(std::size_t board, ShapeId made) {
    open_ &= static_cast<std::uint16_t>(~bit(board));
    if (made == Shape::won) waiter_.boards |= static_cast<std::uint16_t>(bit(board));
    judge();
  }

  void judge() {
    if (has_line(waiter_.boards)) {
      state_ = State::lost;
    } else if (open_ == 0) {
      state_ = without_a_line(rules_, mover_.boards, waiter_.boards);
    }
  }

  /// The mover was sent to a closed board.
  void redirect() {
    required_ = static_cast<std::uint8_t>(count(open_) == 1 ? first_of(open_) : anywhere);
    if (rules_ == UltimateRules::nine_in_one && required_ == anywhere && !is_over()) {
      state_ = State::awaiting_chance;
    }
  }

  const Shape* table_ = Shapes::all().data();
  Side mover_;
  Side waiter_;
  std::uint16_t open_ = 0;
  std::uint8_t required_;
  UltimateRules rules_;
  State state_ = State::playing;
};

}  // namespace noughts::engine::ultimate
