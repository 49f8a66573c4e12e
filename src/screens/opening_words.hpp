#pragma once

#include <optional>
#include <vector>

#include "records/saved_game.hpp"
#include "screens/game_screen.hpp"
#include "screens/setup.hpp"

/// What is said and offered while a game is opened by swap2 or from a balanced position.
namespace noughts {

Choice<OpeningRule> opening_choice();
/// Turns a choice of marks into that of swap2's opener, who holds X at first.
auto opener_choice(auto marks) {
  marks.question = message("Who places the first three stones?");
  marks.options[0].label = message("I do");
  marks.options[1].label = message("The other player");
  return marks;
}
Message opening_title(OpeningRule rule);

/// Before the first move. Empty for a game that begins freely.
Message opening_line(const SavedGame& saved);

/// What is to be done next in swap2, in a few words, such as "pick a side". Empty after it.
Message opening_task(const Game& game);

/// The same in full, with the buttons of a choice, for whoever must act. None after swap2.
std::optional<PanelRow> opening_row(const Game& game);

Message placing_line(const SavedGame& saved, event::Moved moved);
Message choice_line(const SavedGame& saved, event::Chose chose);

}  // namespace noughts
