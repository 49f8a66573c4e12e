#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "games/k_in_a_row/engine/search_state.hpp"
#include "support/helpers.hpp"
#include "support/positions.hpp"

namespace noughts::test {

inline constexpr std::size_t small_memory = 1U << 16U;

inline Cell random_empty_cell(const Position& position, Random& random) {
  for (;;) {
    const Cell cell{random.below(position.size().width), random.below(position.size().height)};
    if (!position.at(cell)) return cell;
  }
}

/// An open position with so many empty cells, reached by random moves.
inline Position scattered(std::string_view game, int empty_cells, Random& random) {
  for (;;) {
    Position played = position(game, random.coin() ? "-" : "o:");
    // A move that makes a line is passed over, unless little else is left.
    for (int tries = 4 * played.size().area(); tries > 0; --tries) {
      if (played.legal_count() == empty_cells) return played;
      const Cell cell = random_empty_cell(played, random);
      if (!played.as<KInARow::Board>().grid().wins_at(cell, played.turn())) played.play(cell);
    }
  }
}

/// Plain minimax on the rules. A win is worth `instant_win` less the moves that it takes.
class Minimax {
 public:
  static constexpr int instant_win = 100;

  int worth(const Position& position, Cell cell) {
    Position next = position;
    next.play(cell);
    if (next.outcome() != Outcome::open)
      return next.outcome() == Outcome::draw ? 0 : instant_win - 1;
    const int replied = -worth(next);
    return replied - std::clamp(replied, -1, 1);
  }

  int worth(const Position& position) {
    const auto contents = position.as<KInARow::Board>().grid().contents();
    std::string key(reinterpret_cast<const char*>(contents.data()), contents.size());
    key += position.turn() == Mark::x ? 'x' : 'o';
    if (const auto known = worths_.find(key); known != worths_.end()) return known->second;
    int best = -instant_win;
    position.for_each_legal([&](Cell cell) {
      if (best < instant_win - 1) best = std::max(best, worth(position, cell));
    });
    return worths_[key] = best;
  }

 private:
  std::map<std::string, int> worths_;
};

inline engine::Proof::Result result_of(int worth) {
  using enum engine::Proof::Result;
  if (worth == 0) return draw;
  return worth > 0 ? win : loss;
}

}  // namespace noughts::test
