#include "games/k_in_a_row/engine/neighbourhood.hpp"

#include <algorithm>
#include <cstdlib>

namespace noughts::engine::lines {

/// Two steps any way, or three along a line.
Neighbourhood::Neighbourhood(const Board& board) : board_(board), is_member_(board.place_count()) {
  for (int row = -3; row <= 3; ++row) {
    for (int column = -3; column <= 3; ++column) {
      const bool is_in_line = row == 0 || column == 0 || std::abs(row) == std::abs(column);
      if (is_in_line || std::max(std::abs(row), std::abs(column)) == 2) {
        offsets_.push_back(board.place_of({column, row}) - board.place_of({0, 0}));
      }
    }
  }
}

void Neighbourhood::add(Place place) {
  bool& is_member = is_member_[static_cast<std::size_t>(place)];
  if (is_member || board_[place].content() == Content::wall) return;
  is_member = true;
  places_.push_back(place);
}

void Neighbourhood::add_around(Place place) {
  for (const int offset : offsets_) add(place + offset);
}

void Neighbourhood::clear() {
  growths_.clear();
  shrink_to(0);
}

std::span<const Place> Neighbourhood::places() {
  const auto path = board_.path();
  const auto [move, growth] = std::ranges::mismatch(path, growths_, {}, {}, &Growth::move);
  if (growth != growths_.end()) shrink_to(growth->size_before);
  growths_.erase(growth, growths_.end());
  for (const Place place : std::span(move, path.end())) {
    growths_.push_back({place, places_.size()});
    add_around(place);
  }
  return places_;
}

void Neighbourhood::shrink_to(std::size_t size) {
  for (; places_.size() > size; places_.pop_back()) {
    is_member_[static_cast<std::size_t>(places_.back())] = false;
  }
}

}  // namespace noughts::engine::lines
