#pragma once

#include <span>
#include <string>
#include <string_view>

#include "records/record.hpp"

namespace noughts {

/// Reads a list of moves, such as "o: b2 a1", "h8i9g7" or "-".
tl::expected<Replay, BadMove> parse_position(const Ruleset& rules, std::string_view text);

/// The inverse, with every drawn board.
std::string format_position(Mark first, std::span<const Move> moves);

/// One cell of the board, as typed at a prompt. A digit names a cell of 3x3, or of the small board
/// that must be played. The cell need not be free.
Result<Cell> parse_cell(const Position& position, std::string_view text);

/// The same with no position, so a digit names a cell of 3x3 only.
Result<Cell> parse_cell(Size size, std::string_view text);

/// A column and a row, on the largest board there is.
Result<Cell> parse_any_cell(std::string_view text);

}  // namespace noughts
