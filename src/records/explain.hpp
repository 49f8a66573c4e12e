#pragma once

#include <string_view>

#include "base/message.hpp"
#include "play/game.hpp"

namespace noughts {

/// Why `cell` cannot be played in `position`.
Message explain(Illegal illegal, const Position& position, Cell cell);

Message explain(Unavailable reason);
Message explain(const Refusal& refusal, const Position& position, Cell cell);
Message explain_off_board(std::string_view cell, Size size);

}  // namespace noughts
