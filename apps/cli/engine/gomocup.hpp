#pragma once

#include <system_error>

#include "board/random.hpp"
#include "bots/bot.hpp"
#include "engine/analysis.hpp"

namespace noughts::cli {

/// Speaks the Gomocup protocol on standard input and output, until `END` or the end of the input.
/// The manager's clock can shorten `limits`, but not lengthen them. It fails only if it cannot
/// write.
std::error_code play_gomocup(Bot player, Random random, const engine::Limits& limits);

}  // namespace noughts::cli
