#include "games/misere/game.hpp"

namespace noughts {

Description Misere::describe(Rules /*rules*/) {
  return {.title = message("Misère"),
          .summary = message("A 3x3 board. 3 in a row lose."),
          .goal = message("3 in a row lose."),
          .guide = {message("Take turns to mark an empty cell."),
                    message("Whoever makes 3 in a row loses, even with the last cell."),
                    message("A full board with no such line is a draw.")},
          .picture = "ox. oxx .ox",
          .line = message("losing line"),
          .defensive = message("Avoids its own lines, but sets no traps."),
          .hard = message("Avoids its own lines, and corners you if it can."),
          .motto = message("Three in a row loses")};
}

Message Misere::win_line(const Board& /*board*/, PerMark<Message> players, Mark winner) {
  const Message& loser = players[other(winner)];
  return pictured_as(
      message("{0} has 3 in a row, so the game goes to {1}!", loser, players[winner]),
      message("{0} has 3 in a row, so {1} wins!", loser, players[winner]));
}

Message Misere::describe_win(const Board& board, Mark winner) {
  const Run line = board.winning_line().value_or(Run{});
  return message("{0} wins, as {1} has a line from {2} to {3}.", piece_label(winner),
                 piece_label(other(winner)), cell_name(line.first), cell_name(line.last()));
}

Message Misere::reason_for(const Board& board, Cell cell, const engine::Value& value) {
  const std::string name = cell_label(classic.size, cell);
  if (board.makes_line(cell)) return message("{0} makes a line, as every cell would.", name);
  if (serves(Aim::win, board, cell))
    return message("{0} leaves the other player only cells that make a line.", name);
  return GameType::reason_for(board, cell, value);
}

}  // namespace noughts
