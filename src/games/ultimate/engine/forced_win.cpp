#include "games/ultimate/engine/board.hpp"
#include "games/ultimate/game.hpp"

namespace noughts::engine::ultimate {
namespace {

/// Whether the attacker wins with at most `moves` more of its own.
bool forces_win(const Board& board, bool attacker_moves, int moves, NodeCounter& counter) {
  if (board.is_over()) {
    return board.state() == (attacker_moves ? Board::State::won : Board::State::lost);
  }
  if (!counter.count() || (attacker_moves && moves == 0)) return false;
  if (board.wins_at_once()) return attacker_moves;
  if (board.rules() == UltimateRules::standard) {
    // Only a line wins, and each of its boards takes a move.
    const Mask own = attacker_moves ? board.mover().boards : board.waiter().boards;
    if (count(own) + moves < 3 || moves <= (attacker_moves ? 1 : 0)) return false;
  }
  bool is_decided = false;
  board.for_each_step([&](Step step) {
    is_decided =
        is_decided || forces_win(board.after(step), !attacker_moves,
                                 attacker_moves ? moves - 1 : moves, counter) == attacker_moves;
  });
  return is_decided == attacker_moves;
}

}  // namespace
}  // namespace noughts::engine::ultimate

bool noughts::Ultimate::wins_within(const Board& board, Mark attacker, int moves,
                                    engine::TranspositionTable& /*table*/,
                                    engine::NodeCounter& counter) {
  return engine::ultimate::forces_win(engine::ultimate::Board(board), board.turn() == attacker,
                                      moves, counter);
}
