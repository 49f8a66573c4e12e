#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/ultimate/engine/mask.hpp"

namespace noughts::engine::ultimate {

using ShapeId = std::uint16_t;

/// A small board as one side sees it, with all forgotten that can no longer matter. Two boards have
/// the same shape if the same cells are empty, and the same sets of them win for each side.
struct alignas(32) Shape {
  static constexpr ShapeId won = 0;
  static constexpr ShapeId lost = 1;
  static constexpr ShapeId full = 2;
  static constexpr ShapeId untouched = 3;  ///< The first of the open shapes.

  static constexpr std::size_t prospects = 6;
  static constexpr std::size_t kinds = untouched + (prospects * prospects);

  std::array<ShapeId, 9> next{};  ///< After this side takes each empty cell.
  ShapeId reversed = 0;           ///< As the other side sees it.
  std::uint16_t marks = 0;        ///< This side's, on one of the boards that have the shape.
  std::uint16_t empty = 0;        ///< None in a closed board.
  std::uint16_t wins = 0;         ///< The cells that win the board.
  std::uint16_t pairs = 0;        ///< The cells that win it together with one more.
  std::uint8_t kind = 0;          ///< How it is closed, or how near each side is to winning it.
};

/// Every shape. A move on a small board is one step through this table.
class Shapes {
 public:
  /// Built on first use.
  static const Shapes& all();

  std::size_t size() const { return shapes_.size(); }
  const Shape& operator[](std::size_t id) const { return shapes_[id]; }
  const Shape* data() const { return shapes_.data(); }
  ShapeId of(Mask own, Mask other) const;

 private:
  Shapes();

  std::vector<Shape> shapes_;
  std::vector<ShapeId> by_marks_;
};

}  // namespace noughts::engine::ultimate
