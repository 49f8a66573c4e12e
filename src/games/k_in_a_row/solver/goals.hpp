#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

/// The solver for k in a row. It forgets the board, and sees only sets of cells that would win.
namespace noughts::engine::proof {

/// A bit for each of the empty cells that matter.
using Cells = std::uint64_t;
inline constexpr std::size_t most_cells = 64;

constexpr Cells only(std::size_t cell) { return Cells{1} << cell; }
constexpr std::size_t first_of(Cells cells) {
  return static_cast<std::size_t>(std::countr_zero(cells));
}
constexpr Cells without_first(Cells cells) { return cells & (cells - 1); }

/// A chance, in units of 2 to the power of -20. It never rounds down.
using Weight = int;
inline constexpr Weight certainty = 1 << 20;

/// The cells that a side still needs for one line.
struct Goal {
  Cells cells;
  int size;

  /// The chance of getting them all by tossing coins.
  Weight weight() const { return certainty >> std::min(size, 20); }
};

/// Two independent hashes: one finds a slot, and the other confirms it.
struct Key {
  std::uint64_t slot = 0;
  std::uint64_t check = 0;

  /// The order of additions does not matter. Each `role` hashes differently.
  void add(Cells cells, std::uint64_t role = 0) {
    std::uint64_t bits =
        ((cells ^ (cells >> 31U)) * 0xBF58476D1CE4E5B9U) + (role * 0x9E3779B97F4A7C15U);
    bits = (bits ^ (bits >> 29U)) * 0x94D049BB133111EBU;
    bits ^= bits >> 32U;
    slot += bits * 0xD6E8FEB86659FD93U;
    check += bits * std::rotl(bits, 23);
  }
};

class Goals {
 public:
  static constexpr std::size_t capacity = 256;

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const Goal* begin() const { return goals_.data(); }
  const Goal* end() const { return begin() + size_; }

  void add(Goal goal) { add_if(true, goal); }
  /// Takes no branch.
  void add_if(bool is_wanted, Goal goal) {
    goals_[size_] = goal;
    size_ += is_wanted ? 1U : 0U;
  }
  /// Replaces each goal by what `change` makes of it, and drops those for which it gives false.
  void keep(auto&& change) {
    const std::size_t count = std::exchange(size_, 0);
    for (std::size_t index = 0; index < count; ++index) {
      Goal goal = goals_[index];  // NOLINT(misc-const-correctness): some changes write to it
      const bool is_kept = change(goal);
      add_if(is_kept, goal);
    }
  }

  /// The first of those with the fewest cells. There must be one.
  const Goal& smallest() const {
    std::size_t least = ~std::size_t{0};
    for (std::size_t index = 0; index < size_; ++index) {
      least = std::min(least, (static_cast<std::size_t>(goals_[index].size) * capacity) + index);
    }
    return goals_[least % capacity];
  }
  Key key() const {
    Key key;
    for (const Goal& goal : *this) key.add(goal.cells);
    return key;
  }

  /// The cells of all goals of that size.
  Cells cells_of_size(int size) const {
    Cells cells = 0;
    for (const Goal& goal : *this) cells |= goal.size == size ? goal.cells : 0;
    return cells;
  }

 private:
  std::array<Goal, capacity + 1> goals_;
  std::size_t size_ = 0;
};

/// Gives `result`, which must be empty, the goals that are left once their owner takes `cell`. One
/// that now holds another is left out.
void take(const Goals& goals, std::size_t cell, Goals& result);
/// The same, once the opponent takes it.
void spoil(const Goals& goals, std::size_t cell, Goals& result);

/// What some goals say about each cell.
class Survey {
 public:
  Survey() { companions_.fill(~Cells{0}); }
  explicit Survey(const Goals& goals) : Survey() { add(goals); }

  void add(const Goals& goals);

  Cells cells() const { return cells_; }
  /// Of all goals, and of those through a cell.
  Weight weight() const { return total_; }
  Weight weight(std::size_t cell) const { return weights_[cell]; }
  /// The other cells that lie in every goal through `cell`. Each is at least as good a move.
  Cells betters(std::size_t cell) const { return companions_[cell] & ~only(cell); }

  /// The cells that have no better, and one of each set of equals.
  Cells undominated() const;
  /// Of some cells, which must not be none.
  std::size_t heaviest(Cells among) const;

 private:
  std::array<Cells, most_cells> companions_;
  std::array<Weight, most_cells> weights_{};
  Cells cells_ = 0;
  Weight total_ = 0;
};

}  // namespace noughts::engine::proof
