#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "games/k_in_a_row/engine/kernels.hpp"

namespace noughts::engine::lines {

/// What a search has learnt of one side's moves. It corrects the network's ratings, which know
/// nothing of the tactics at hand.
class MoveMemory {
 public:
  /// Gives it some prejudices.
  void scramble(Random& random) {
    for (auto& merit : history_)
      merit = static_cast<std::int16_t>(random.below(strongest_history / 2));
  }

  /// `killer` has just refuted another move than `last_move`.
  void correct(std::span<Candidate> candidates, Place last_move, Place killer) const {
    constexpr int history_bonus = 60;
    constexpr int killer_bonus = 44;
    constexpr int answer_bonus = 84;
    const Place answer = answers_[slot_of(last_move)];
    for (auto& [place, rating] : candidates) {
      rating += (history_[slot_of(place)] * history_bonus / strongest_history) +
                (place == killer ? killer_bonus : 0) + (place == answer ? answer_bonus : 0);
    }
  }

  /// The last of `tried` has refuted a position, and those before it have not.
  void reward(std::span<const Candidate> tried, int depth) {
    const int amount = std::min(24 * depth, strongest_history / 4);
    for (const Candidate& move : tried) {
      std::int16_t& merit = history_[slot_of(move.place)];
      const int change =
          (&move == &tried.back() ? amount : -amount) - (merit * amount / strongest_history);
      merit = static_cast<std::int16_t>(merit + change);
    }
  }

  void note_answer(Place last_move, Place answer) { answers_[slot_of(last_move)] = answer; }

 private:
  static constexpr int strongest_history = 8192;
  static constexpr std::size_t slots = 1024;

  static std::size_t slot_of(Place place) { return static_cast<std::size_t>(place) % slots; }

  std::array<std::int16_t, slots> history_{};  ///< How well each cell has done lately.
  std::array<Place, slots> answers_{};         ///< What last refuted a move on each cell.
};

}  // namespace noughts::engine::lines
