#include "cli/game/display.hpp"

#include <utility>

#include "cli/board/board_view.hpp"
#include "cli/console/columns.hpp"
#include "records/notation.hpp"
#include "text/descriptions.hpp"

namespace noughts::cli {
namespace {

std::optional<Cell> last_cell(const Game& game) {
  const auto move = game.last_move();
  return move ? std::optional(move->cell) : std::nullopt;
}

}  // namespace

Message move_prompt(const Position& position) {
  const UltimateBoard* boards = position.ultimate();
  const bool takes_digits =
      boards != nullptr ? boards->required_board().has_value() : position.size() == classic.size;
  return takes_digits ? message("Cell (1-9), or help:") : message("Cell (such as a1), or help:");
}

void Display::relay_notices() {
  bool board_is_due = true;
  for (const auto& [kind, text] : table_->take_notices()) {
    if (kind == Notice::Kind::result && std::exchange(board_is_due, false)) {
      show_board();
      record_board();
    }
    kind == Notice::Kind::warning ? console_->warn(text) : announce(text);
  }
}

void Display::announce(const Message& text) {
  const std::string line = console_->words(text) + '\n';
  console_->write(line);
  transcript_->write(line);
}

void Display::show_board(std::optional<Cell> focus) {
  const Game& game = table_->game();
  const BoardView view{last_cell(game), console_->screen(), focus, console_->has_colour(),
                       table_->hinted()};
  console_->write('\n' + draw_board(game.position(), view, console_->context().language) + '\n');
}

Result<> Display::look_at(std::string_view cell) {
  if (cell.empty()) {
    show_board();
    return {};
  }
  return parse_cell(table_->game().position(), cell).map([&](Cell focus) { show_board(focus); });
}

void Display::show_status(const Message& status) {
  const Ruleset& rules = table_->game().setup().rules;
  // On one line where there is room for it.
  console_->write(console_->words(goal_of(rules)) + (is_ultimate(rules) ? "\n" : " "));
  console_->say(status);
}

void Display::show_help(const std::vector<HelpLine>& own) {
  Rows rows;
  const auto add = [&](const Message& word, const Message& meaning) {
    rows.push_back({"  " + console_->words(word), console_->words(meaning)});
  };
  add(verbatim("b2"), message("Play a cell: its column, then its row."));
  add(verbatim("1-9"), message("Play a cell of 3x3, or of the small board that must be played."));
  for (const auto& [word, meaning] : own) add(word, meaning);
  add(message("view CELL"), message("Look at another part of a large board."));
  add(message("help"), message("Show this list. [X] is the last move, *X* the winning line."));
  add(verbatim("q"), message("Quit, and keep the game for later."));
  console_->write(in_columns(rows, "ll"));
}

void Display::record_board() {
  if (!transcript_->is_wanted()) return;
  const Game& game = table_->game();
  transcript_->write(
      '\n' + draw_board(game.position(), {last_cell(game)}, console_->context().language) + '\n');
}

void Display::close_record() {
  transcript_->write("\n");
  transcript_->end_game();
}

}  // namespace noughts::cli
