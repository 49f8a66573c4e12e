#include "games/ultimate/game.hpp"

namespace noughts {

namespace embedded {
std::string_view ultimate_puzzles();
}

BasicCourse<UltimateBoard> Ultimate::course(Rules rules) {
  if (rules != Rules::standard) return {};
  const auto after = [](std::size_t moves) {
    constexpr std::string_view game =
        "d6 b8 e6 e8 f6 i7 g1 c1 h1 e2 i1 a8 b6 e7 f3 i8 g4 a3 a7 b3 d8 a6 b7 d3";
    return game.substr(0, moves * 3);
  };
  std::vector<BasicTask<Board>> lesson{
      {.start = after(0),
       .instruction = message("You are X, on nine small boards. Play any cell."),
       .accepts = [](const Board& /*board*/, Cell /*cell*/) { return true; },
       .praise =
           message("Your cell's place in its small board picks the board where O must play.")},
      {.start = "d6 c7",
       .instruction = message("O has sent you to the bottom right. Send O to the middle board."),
       .accepts = [](const Board& /*board*/, Cell cell) { return square_of(cell) == Square(5); },
       .praise = message("A middle cell leads to the middle board.")},
      {.start = after(4),
       .instruction = message("Three in a row take a small board. Take this one."),
       .accepts = takes_board,
       .praise = message("The board is yours, and it is now closed.")},
      {.start = after(10),
       .instruction = message("Sent to a closed board, you may play anywhere. Take another board."),
       .accepts = takes_board,
       .praise = message("A free move is strong, so think before you give one.")},
      {.start = after(16),
       .instruction = message("O has two in a row in each top board. Give O no board to take."),
       .accepts = [](const Board& board, Cell cell) { return !gives_board_away(board, cell); },
       .praise = message("Always look at where your move sends the rival.")},
      {.start = after(24),
       .instruction = message("Three boards in a row win the game. Win it."),
       .praise = message("Those are all the rules. You are ready to play!")},
  };
  return {std::move(lesson), embedded::ultimate_puzzles()};
}

}  // namespace noughts
