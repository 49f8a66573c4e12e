#include "cli/games/replay.hpp"

#include "cli/arguments/option_values.hpp"
#include "cli/board/board_view.hpp"
#include "cli/console/prompts.hpp"
#include "cli/output/listings.hpp"
#include "records/notation.hpp"
#include "screens/narration.hpp"

namespace noughts::cli {

void replay_game(Console& console, const SavedGame& saved) {
  const Progress& progress = saved.game.progress();
  console.say(record_summary(saved.record()));
  std::size_t shown = 0;
  std::optional<Cell> focus;
  for (;;) {
    const Position position = saved.game.position_after(shown);
    BoardScene scene = scene_of(position);
    if (shown > 0) scene.last_move = progress.moves[shown - 1];
    show_board(console, scene, std::exchange(focus, {}));
    console.say(replay_line(saved, shown));

    const std::string answer =
        console.ask_command(message("Next (Enter), previous (p), a move's number, or back (b):"));
    if (console.means_back(answer)) return;
    if (answer.empty() || console.means(answer, verbatim("n"))) {
      if (shown++ == progress.played) return;
    } else if (console.means(answer, verbatim("p"))) {
      if (shown > 0) --shown;
    } else if (const auto cell = cell_to_view(console, answer)) {
      if (const auto found = parse_cell(position, *cell); succeeded(console, found)) focus = *found;
    } else {
      const auto number = parse_between<std::size_t>(answer, 0, progress.played);
      if (succeeded(console, number)) shown = *number;
    }
  }
}

}  // namespace noughts::cli
