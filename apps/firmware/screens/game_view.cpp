#include "screens/game_view.hpp"

#include "screens/theme.hpp"

namespace noughts::firmware {
namespace {

Headline headline_of(const Session& session) {
  constexpr PerMark<std::string_view> turn{.x = "Player X turn", .o = "Player O turn"};
  constexpr PerMark<std::string_view> win{.x = "Player X Win", .o = "Player O Win"};

  const KitGame& game = session.game();
  if (session.refused()) return {"TRY AGAIN", theme::warning};
  if (const auto mark = winner(game.verdict().outcome)) return {win[*mark], theme::mark[*mark]};
  if (game.is_over()) return {"DRAW", theme::text};
  return {turn[game.position().turn()], theme::mark[game.position().turn()]};
}

std::string_view prompt_of(const Session& session) {
  const KitGame& game = session.game();
  if (game.is_over()) return "Any key: new game";
  if (game.computer_due()) return "Thinking...";
  if (session.awaits_board()) {
    return session.refused() ? "That board is closed" : "Pick a board";
  }
  return session.refused() ? "That cell is taken" : "Pick a cell";
}

void describe_cells(const Session& session, BoardView& view) {
  const auto& position = session.game().position();
  for (const Square square : all_squares) {
    Field& field = view.fields[square.index()];
    field.owner = position.at(square.cell());
    if (!position.check(square.cell())) field.emphasis = Emphasis::offered;
    if (square == session.refused()) field.emphasis = Emphasis::refused;
  }
}

void describe_tiles(const Session& session, Square board, Field& field) {
  const KitGame& game = session.game();
  const bool keys_name_these = board == session.target_board() && !game.computer_due();
  for (const Square square : all_squares) {
    const Cell cell = cell_in(board, square);
    Tile& tile = field.tiles[square.index()];
    tile.mark = game.position().at(cell);
    if (game.last_move() == Move{cell}) tile.emphasis = Emphasis::latest;
    if (keys_name_these && !tile.mark) tile.emphasis = Emphasis::offered;
    if (keys_name_these && square == session.refused()) tile.emphasis = Emphasis::refused;
  }
}

void describe_small_board(const Session& session, const SmallBoard& board, Field& field) {
  const bool keys_name_boards = session.awaits_board() && !session.game().computer_due();
  field.owner = board.owner;
  if (!field.owner) describe_tiles(session, board.square, field);
  if (board.square == session.target_board()) field.emphasis = Emphasis::target;
  if (keys_name_boards && board.is_playable) field.emphasis = Emphasis::offered;
  if (keys_name_boards && board.square == session.refused()) field.emphasis = Emphasis::refused;
}

void describe_winning_line(const Run& line, BoardView& view) {
  for (int index = 0; index < line.length; ++index) {
    const Square square = view.has_small_boards ? board_of(line[index]) : Square::at(line[index]);
    view.fields[square.index()].emphasis = Emphasis::winning;
  }
}

}  // namespace

GameView view_of(const Session& session) {
  const auto& position = session.game().position();
  GameView view{headline_of(session),
                prompt_of(session),
                session.game().setup().seating.by_mark(session.series().points),
                {}};
  position.for_each_small_board([&](const SmallBoard& board) {
    view.board.has_small_boards = true;
    describe_small_board(session, board, view.board.fields[board.square.index()]);
  });
  if (!view.board.has_small_boards) describe_cells(session, view.board);
  if (const auto line = position.winning_line()) describe_winning_line(*line, view.board);
  return view;
}

}  // namespace noughts::firmware
