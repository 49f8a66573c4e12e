#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/host.hpp"
#include "screens/setup.hpp"

/// The buttons that pick a computer to play against.
namespace noughts::app {

/// One for each level of the ladder. Those that `name` has beaten are ticked.
Node level_buttons(const Host& host, const std::string& name,
                   const std::function<void(Bot)>& choose, std::optional<Bot> current);

/// One for each character, weakest first, with the player's stars, and one that opens the ladder.
/// Each starts `plan` against that opponent.
Node opponent_buttons(Host& host, const Plan& plan, const std::function<void(const Plan&)>& start,
                      std::optional<Bot> current = {});

}  // namespace noughts::app
