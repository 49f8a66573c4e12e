#include "cli/game/display.hpp"

#include <fmt/core.h>

#include "cli/console/columns.hpp"
#include "records/notation.hpp"
#include "screens/opening_words.hpp"

namespace noughts::cli {

Message move_prompt(const Position& position) {
  const bool takes_digits = parse_cell(position, "5").has_value();
  return takes_digits ? message("Cell (1-9), or help:") : message("Cell (such as a1), or help:");
}

Message turn_prompt(const Game& game) {
  const swap2::Stage stage = game.opening_stage();
  if (!swap2::is_a_choice(stage)) return move_prompt(game.position());
  return swap2::allows(stage, SwapChoice::two_more)
             ? message("Take X (x), take O (o), or add two stones (two):")
             : message("Take X (x), or take O (o):");
}

std::optional<Action> choice_meant(const Console& console, std::string_view answer) {
  const auto means = [&](const Message& word) { return console.means(answer, word); };
  if (means(verbatim("x")) || means(message("black"))) return Action::take_black;
  if (means(verbatim("o")) || means(message("white"))) return Action::take_white;
  return means(message("two")) ? std::optional(Action::place_two) : std::nullopt;
}

std::string Display::with_clocks(const Message& prompt) const {
  std::string text = console_->words(prompt);
  const auto [x, o] = session_->screen().cards;
  if (!x.clock || !o.clock) return text;
  return fmt::format("[X {} | O {}] {}", x.clock->text, o.clock->text, text);
}

void Display::relay_notices() {
  bool board_is_due = true;
  for (const auto& [kind, text, is_on_the_board] : session_->take_notices()) {
    if (kind == Notice::Kind::result && std::exchange(board_is_due, false)) {
      show_board();
      record_board();
    }
    if (kind == Notice::Kind::warning) {
      console_->warn(text);
    } else if (kind == Notice::Kind::opening && text == stakes_line(session_->current()) &&
               std::exchange(told_stakes_, text) == text) {
      // A printed game stands alone, but the player has read this before.
      transcript_->write(console_->words(text) + '\n');
    } else {
      announce(text);
    }
  }
}

void Display::announce(const Message& text) {
  const std::string line = console_->words(text) + '\n';
  console_->write(line);
  transcript_->write(line);
}

Result<> Display::look_at(std::string_view cell) {
  if (cell.empty()) {
    show_board();
    return {};
  }
  return parse_cell(session_->game().position(), cell).map([&](Cell focus) { show_board(focus); });
}

void Display::show_status(const Message& status) {
  if (!std::exchange(has_told_goal_, true)) console_->say(goal());
  console_->say(status);
}

void Display::explain_opening() {
  const auto row = opening_row(session_->game());
  if (row && std::exchange(told_opening_, row->text) != row->text) console_->say(row->text);
}

void Display::show_help(const std::vector<HelpLine>& commands) {
  Rows rows;
  const auto add = [&](const Message& word, const Message& meaning) {
    rows.push_back({"  " + console_->words(word), console_->words(meaning)});
  };
  add(verbatim("b2"), message("Play a cell: its column, then its row."));
  add(verbatim("1-9"), message("Play a cell of 3x3, or of the small board that must be played."));
  for (const auto& [word, meaning] : commands) add(word, meaning);
  add(message("view CELL"), message("Look at another part of a large board."));
  add(message("help"), message("Show this list. [X] is the last move, *X* the {0}.",
                               describe(session_->game().setup().rules).line));
  add(verbatim("q"), message("Quit, and keep the game for later."));
  console_->say(goal());
  console_->write(in_columns(rows, "ll"));
}

void Display::record_board() {
  if (!transcript_->is_wanted()) return;
  transcript_->write(draw_board(scene_of(session_->game()), {}, console_->language()));
}

void Display::close_record() {
  transcript_->write("\n");
  transcript_->end_game();
}

}  // namespace noughts::cli
