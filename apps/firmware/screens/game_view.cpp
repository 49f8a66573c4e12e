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
  if (game.position().ultimate() != nullptr && !session.target_board()) {
    return session.refused() ? "That board is closed" : "Pick a board";
  }
  return session.refused() ? "That cell is taken" : "Pick a cell";
}

void describe_classic(const Session& session, BoardView& view) {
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

void describe_ultimate(const Session& session, const UltimateBoard& boards, BoardView& view) {
  const auto target = session.target_board();
  const bool keys_name_boards = !target && !session.game().computer_due();
  for (const Square board : all_squares) {
    Field& field = view.fields[board.index()];
    field.owner = boards.owner(board);
    if (!field.owner) describe_tiles(session, board, field);
    if (board == target) field.emphasis = Emphasis::target;
    if (keys_name_boards && boards.is_playable(board)) field.emphasis = Emphasis::offered;
    if (keys_name_boards && board == session.refused()) field.emphasis = Emphasis::refused;
  }
}

void describe_winning_line(const Run& line, BoardView& view) {
  for (int index = 0; index < line.length; ++index) {
    const Square square = view.ultimate ? board_of(line[index]) : Square::at(line[index]);
    view.fields[square.index()].emphasis = Emphasis::winning;
  }
}

}  // namespace

GameView view_of(const Session& session) {
  const auto& position = session.game().position();
  GameView view{headline_of(session), prompt_of(session), session.series().points, {}};
  if (const UltimateBoard* boards = position.ultimate()) {
    view.board.ultimate = true;
    describe_ultimate(session, *boards, view.board);
  } else {
    describe_classic(session, view.board);
  }
  if (const auto line = position.winning_line()) describe_winning_line(*line, view.board);
  return view;
}

}  // namespace noughts::firmware
