#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "board/position.hpp"
#include "games/ultimate/rules.hpp"

namespace noughts::firmware {

/// A game's history at one byte a move. It has no place for a board drawn by chance, so it serves
/// every game up to 9x9 but nine-in-one.
class ByteMoves {
 public:
  std::size_t size() const { return size_; }
  /// Only ever shortens the list.
  void resize(std::size_t size) { size_ = static_cast<std::uint8_t>(size); }

  void push_back(const Move& move) {
    cells_[size_++] = static_cast<std::uint8_t>((move.cell.row * width) + move.cell.column);
  }
  Move operator[](std::size_t ply) const { return {{cells_[ply] % width, cells_[ply] / width}}; }

 private:
  static constexpr int width = ultimate_size.width;

  std::array<std::uint8_t, ultimate_size.area()> cells_{};
  std::uint8_t size_ = 0;
};

}  // namespace noughts::firmware
