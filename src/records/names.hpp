#pragma once

#include <optional>
#include <string_view>

#include "board/names.hpp"
#include "games/catalogue.hpp"
#include "play/commands.hpp"

/// How marks and results are written in flags, files and JSON. Never translated.
namespace noughts {

std::optional<Mark> find_mark(std::string_view name);

/// "open", "x", "o" or "draw".
std::string_view outcome_name(Outcome outcome);
std::optional<Outcome> find_outcome(std::string_view name);

std::string_view ending_name(Ending ending);
std::optional<Ending> find_ending(std::string_view name);

}  // namespace noughts
