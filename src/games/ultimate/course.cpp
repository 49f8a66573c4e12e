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
       .instruction = message("You are {0}. There are nine small boards. Play anywhere!",
                              piece_label(Mark::x)),
       .accepts = [](const Board& /*board*/, Cell /*cell*/) { return true; },
       .praise = message("The cell that you pick sends your opponent to the matching board.")},
      {.start = "d6 c7",
       .instruction = message(
           "You were sent to the bottom right. Now send your opponent to the middle board."),
       .accepts = [](const Board& /*board*/, Cell cell) { return square_of(cell) == Square(5); },
       .praise = message("Yes! A middle cell sends them to the middle board.")},
      {.start = after(4),
       .instruction = message("Three in a row wins a small board. Win this one!"),
       .accepts = takes_board,
       .praise = message("The board is yours! It is closed now, so nobody can play there.")},
      {.start = after(10),
       .instruction =
           message("You were sent to a closed board, so you may play anywhere. Win another board!"),
       .accepts = takes_board,
       .praise = message(
           "Playing anywhere is a big help. Try not to send your opponent to a closed board.")},
      {.start = after(16),
       .instruction = message("Your opponent has two in a row in each top board. Send them where "
                              "they cannot win one."),
       .accepts = [](const Board& board, Cell cell) { return !gives_board_away(board, cell); },
       .praise = message("Good! Always look at where your move sends your opponent.")},
      {.start = after(24),
       .instruction = message("Three boards in a row win the game. Win it!"),
       .praise = message("Those are all the rules. You are ready to play!")},
  };
  return {std::move(lesson), embedded::ultimate_puzzles()};
}

}  // namespace noughts
