#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "games/k_in_a_row/engine/board.hpp"

namespace noughts::engine::lines {

/// The cells worth a look: some to start from, and those near the moves on the board's path.
class Neighbourhood {
 public:
  explicit Neighbourhood(const Board& board);

  /// These two set the cells to start from, and must come before any path.
  void add(Place place);
  void add_around(Place place);
  void clear();

  /// For the board as it now stands. Stones may stand on some.
  std::span<const Place> places();

 private:
  struct Growth {
    Place move;
    std::size_t size_before;
  };

  void shrink_to(std::size_t size);

  const Board& board_;
  std::vector<int> offsets_;
  ZeroedArray<bool> is_member_;
  std::vector<Place> places_;
  std::vector<Growth> growths_;
};

}  // namespace noughts::engine::lines
