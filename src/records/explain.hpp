#pragma once

#include <string_view>

#include "base/message.hpp"
#include "rules/position.hpp"

namespace noughts {

/// "5 (b2)" on 3x3, where a person may have typed either; else "b2".
std::string cell_label(Size size, Cell cell);

/// "5 (d4 to f6)"
Message board_label(Square board);

/// Why `cell` cannot be played in `position`.
Message explain(Illegal illegal, const Position& position, Cell cell);

Message explain_off_board(std::string_view cell, Size size);

}  // namespace noughts
