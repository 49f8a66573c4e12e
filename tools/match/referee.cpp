#include "match/referee.hpp"

#include <algorithm>

namespace noughts::match {

PlayedGame referee(const Protocol& protocol, const PerMark<Entrant>& entrants,
                   const Opening& opening) {
  PerMark<std::unique_ptr<Contestant>> contestants;
  Position position(protocol.rules);
  PlayedGame game{.moves = opening};
  for (const Move& move : opening) position.play(move.cell);
  while (position.outcome() == Outcome::open) {
    const Mark mark = position.turn();
    // Each starts on its own first turn, so that it cannot take the processor from the other.
    const bool is_first = !contestants[mark];
    if (is_first) contestants[mark] = protocol.start(entrants[mark].command, protocol);
    const auto allowed =
        (is_first ? protocol.first_move_time : protocol.move_time) + entrants[mark].grace;

    const auto start = Clock::now();
    auto cell = contestants[mark]->move(position, game.moves, start + allowed);
    const auto taken = Clock::now() - start;
    if (!is_first) game.slowest[mark] = std::max(game.slowest[mark], taken);
    if (cell && taken > allowed) cell = tl::unexpected(Fault::late);
    if (cell && position.check(*cell)) cell = tl::unexpected(Fault::illegal);
    if (!cell) {
      game.forfeit = {mark, cell.error()};
      game.outcome = win_for(other(mark));
      return game;
    }
    position.play(*cell);
    game.moves.push_back({*cell});
  }
  game.outcome = position.outcome();
  return game;
}

}  // namespace noughts::match
