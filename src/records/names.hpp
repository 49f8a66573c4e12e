#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "play/commands.hpp"
#include "rules/mark.hpp"
#include "rules/ruleset.hpp"

/// How cells, marks, results and games are written in flags, files and JSON. Never translated.
namespace noughts {

/// a..z, aa, ab and so on.
std::string column_name(int column);
std::string cell_name(Cell cell);

std::string_view mark_name(Mark mark);
/// In upper case, as it is shown to people.
std::string_view mark_label(Mark mark);
std::optional<Mark> find_mark(std::string_view name);

/// "open", "x", "o" or "draw".
std::string_view outcome_name(Outcome outcome);
std::optional<Outcome> find_outcome(std::string_view name);

std::string_view ending_name(Ending ending);
std::optional<Ending> find_ending(std::string_view name);

/// The one name that a game has in JSON and saved data: "15x15k5", never "gomoku".
std::string ruleset_name(const Ruleset& rules);
/// "gomoku" where a game has such a name, else its `ruleset_name`.
std::string familiar_name(const Ruleset& rules);
Result<Ruleset> parse_ruleset(std::string_view name);

/// Says what makes `rules` impossible, and what is allowed.
Result<Ruleset> check_possible(LineRules rules);

}  // namespace noughts
