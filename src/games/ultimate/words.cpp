#include "games/ultimate/game.hpp"

namespace noughts {
namespace {

/// "5 (d4 to f6)"
Message board_label(Square board) {
  return message("{0} ({1} to {2})", board.digit(), cell_name(cell_in(board, Square(7))),
                 cell_name(cell_in(board, Square(3))));
}

}  // namespace

Description Ultimate::describe(Rules rules) {
  Description game{
      .title = message("Ultimate"),
      .summary = message("Nine boards; your cell picks your rival's board."),
      .goal = message("3 in a row win a board; 3 boards in a row win the game."),
      .guide = {message("The cell that you play sends your opponent to the matching small board."),
                message("If that one is won or full, they may play in any other.")},
      .picture =
          "X.....o.. ....o..x. .....x... .o.X..... x......o. ........x O.....x.. ....o...o "
          "...x.....",
      .variant = message("Only a line wins"),
      .motto = message("Nine boards in one"),
      .text_record_only = message("an Ultimate game")};
  if (rules == Rules::count) {
    game.title = message("Ultimate with counting");
    game.summary = message("With no line of boards, the most boards win.");
    game.goal =
        message("3 in a row win a board; 3 boards in a row, or else more boards, win the game.");
    game.picture =
        "X..O..X.. ......... ......... .o.X..O.. x........ ......... O..X...o. ......x.. ........x";
    game.variant = message("More boards win");
  } else if (rules == Rules::nine_in_one) {
    game.title = message("9 in 1");
    game.summary = message("Sent to a closed board, you get a random one.");
    game.guide.back() = message("If that one is won or full, a board is drawn at random.");
    game.picture =
        "O.....x.. ....x..o. ........x .x.?..... o......x. ........o ..o...X.. .x..o.... ...x.....";
    game.has_chance = true;
    game.motto = message("Ultimate, with luck");
  }
  game.guide.push_back(game.goal);
  return game;
}

Ultimate::Example Ultimate::example(Rules rules) {
  return {rules, rules == Rules::nine_in_one ? "i2 i4 i3 i7 i1 @5" : "i2 i4 i3 i7 i1 e5 f6"};
}

std::optional<Result<Cell>> Ultimate::cell_of_digit(const Board& board, Square digit) {
  if (const auto required = board.required_board()) return cell_in(*required, digit);
  return failure(
      "Any open board may be played now, so a digit is not enough. Type a cell such as e5.");
}

Message Ultimate::why_barred(const Board& board, Cell cell) {
  if (const auto required = board.required_board()) {
    return message("Cell {0} is in the wrong board: this move must be in board {1}.",
                   cell_name(cell), board_label(*required));
  }
  return message("Cell {0} is in board {1}, which is closed.", cell_name(cell),
                 board_of(cell).digit());
}

Message Ultimate::turn_line(const Board& board, const Message& mover) {
  const auto required = board.required_board();
  return required ? message("{0} to move, in board {1}.", mover, board_label(*required))
                  : message("{0} to move, in any open board.", mover);
}

Message Ultimate::win_line(const Board& board, PerMark<Message> players, Mark winner) {
  if (board.winning_line()) return GameType::win_line(board, std::move(players), winner);
  const auto [won, lost] = std::pair(board.boards_won(winner), board.boards_won(other(winner)));
  return pictured_as(
      message("The game goes to {0}, by {1} boards to {2}.", players[winner], won, lost),
      message("{0} wins, by {1} boards to {2}!", players[winner], won, lost));
}

Message Ultimate::describe_win(const Board& board, Mark winner) {
  if (board.winning_line()) return GameType::describe_win(board, winner);
  return message("{0} wins, with more boards.", piece_label(winner));
}

}  // namespace noughts
