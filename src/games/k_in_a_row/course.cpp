#include "games/k_in_a_row/game.hpp"

namespace noughts {

namespace embedded {
std::string_view k_in_a_row_puzzles();
}

BasicCourse<KInARow::Board> KInARow::course(Rules rules) {
  if (rules != gomoku) return {};
  // Whether the rival is left with no win in so many moves.
  const auto defends = [](int moves) {
    return [moves](Board board, Cell cell) {
      board.play(cell);
      engine::TranspositionTable table;
      engine::Budget budget({});
      engine::NodeCounter counter(budget);
      return board.outcome() != Outcome::open ||
             !wins_within(board, board.turn(), moves, table, counter);
    };
  };
  std::vector<BasicTask<Board>> lesson{
      {.start = "h8 h9 i8 i9 j8 g8 k8 j9",
       .instruction = message("You are X. Five in a row win, in any direction. Make five."),
       .praise = message("That is all there is to the rules. Now for the tricks.")},
      {.start = "h8 h9 i8 i9 j7 j9 g9 k9",
       .instruction = message("O has four in a row, and wins next move. Block it."),
       .accepts = defends(1),
       .praise = message("A four must be blocked at once.")},
      {.start = "h8 h9 i8 i10 j8 f6",
       .instruction = message("Your three is open at both ends. Make it an open four, and win."),
       .moves = 2,
       .praise = message("An open four has two ends, and nobody can block both.")},
      {.start = "h8 h9 j7 i9 f6 j9",
       .instruction = message("Now O has an open three. Stop it before it grows."),
       .accepts = defends(2),
       .praise = message("Block an open three at one end, unless you can play a four.")},
      {.start = "h8 g6 i8 h10 j9 l6 j10 f11",
       .instruction = message("Make two open threes with one move. Then win in two more."),
       .moves = 3,
       .praise = message("Two threats at once win most games. You are ready to play!")},
  };
  return {std::move(lesson), embedded::k_in_a_row_puzzles()};
}

}  // namespace noughts
