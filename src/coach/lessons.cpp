#include "coach/lessons.hpp"

#include <string_view>

#include "coach/forced_win.hpp"
#include "coach/reasons.hpp"
#include "records/notation.hpp"
#include "text/descriptions.hpp"

namespace noughts::coach {
namespace {

Record opening(const Ruleset& rules, std::string_view moves) {
  return parse_position(rules, moves).value().finish();
}

/// Whether the rival is left with no win in so many moves.
template <int Moves>
bool defends(const Position& position, Cell cell) {
  Position next = position;
  next.play(cell);
  return !ForcedWin().exists(next, Moves);
}

std::vector<Task> gomoku_tasks() {
  return {
      {.start = opening(gomoku, "h8 h9 i8 i9 j8 g8 k8 j9"),
       .instruction = message("You are X. Five in a row win, in any direction. Make five."),
       .praise = message("That is all there is to the rules. Now for the tricks.")},
      {.start = opening(gomoku, "h8 h9 i8 i9 j7 j9 g9 k9"),
       .instruction = message("O has four in a row, and wins next move. Block it."),
       .accepts = defends<1>,
       .praise = message("A four must be blocked at once.")},
      {.start = opening(gomoku, "h8 h9 i8 i10 j8 f6"),
       .instruction = message("Your three is open at both ends. Make it an open four, and win."),
       .moves = 2,
       .praise = message("An open four has two ends, and nobody can block both.")},
      {.start = opening(gomoku, "h8 h9 j7 i9 f6 j9"),
       .instruction = message("Now O has an open three. Stop it before it grows."),
       .accepts = defends<2>,
       .praise = message("Block an open three at one end, unless you can play a four.")},
      {.start = opening(gomoku, "h8 g6 i8 h10 j9 l6 j10 f11"),
       .instruction = message("Make two open threes with one move. Then win in two more."),
       .moves = 3,
       .praise = message("Two threats at once win most games. You are ready to play!")},
  };
}

std::vector<Task> ultimate_tasks() {
  const auto after = [](std::size_t moves) {
    Record game = opening(UltimateRules::standard,
                          "d6 b8 e6 e8 f6 i7 g1 c1 h1 e2 i1 a8 "
                          "b6 e7 f3 i8 g4 a3 a7 b3 d8 a6 b7 d3");
    game.moves.resize(moves);
    return game;
  };
  const auto takes = [](const Position& position, Cell cell) {
    return takes_board(*position.ultimate(), cell);
  };
  return {
      {.start = after(0),
       .instruction = message("You are X, on nine small boards. Play any cell."),
       .accepts = [](const Position& /*position*/, Cell /*cell*/) { return true; },
       .praise =
           message("Your cell's place in its small board picks the board where O must play.")},
      {.start = opening(UltimateRules::standard, "d6 c7"),
       .instruction = message("O has sent you to the bottom right. Send O to the middle board."),
       .accepts = [](const Position& /*position*/,
                     Cell cell) { return square_of(cell) == Square(5); },
       .praise = message("A middle cell leads to the middle board.")},
      {.start = after(4),
       .instruction = message("Three in a row take a small board. Take this one."),
       .accepts = takes,
       .praise = message("The board is yours, and it is now closed.")},
      {.start = after(10),
       .instruction = message("Sent to a closed board, you may play anywhere. Take another board."),
       .accepts = takes,
       .praise = message("A free move is strong, so think before you give one.")},
      {.start = after(16),
       .instruction = message("O has two in a row in each top board. Give O no board to take."),
       .accepts = [](const Position& position,
                     Cell cell) { return !gives_board_away(*position.ultimate(), cell); },
       .praise = message("Always look at where your move sends the rival.")},
      {.start = after(24),
       .instruction = message("Three boards in a row win the game. Win it."),
       .praise = message("Those are all the rules. You are ready to play!")},
  };
}

}  // namespace

Exercise lesson(const Ruleset& rules) {
  return {message("{0}: a first lesson", game_title(rules)),
          is_ultimate(rules) ? ultimate_tasks() : gomoku_tasks()};
}

}  // namespace noughts::coach
