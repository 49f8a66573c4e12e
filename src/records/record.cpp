#include "records/record.hpp"

#include "records/explain.hpp"

namespace noughts {

Position Record::position_after(std::size_t count) const {
  Position position(rules, first);
  for (std::size_t ply = 0; ply < count; ++ply) position.replay(moves[ply]);
  return position;
}

Message explain(const BadMove& bad) { return message("Move {0}: {1}", bad.number, bad.cause); }

Result<> Replay::play(Cell cell) {
  if (position_.awaits_chance()) {
    if (!position_.size().contains(cell)) {
      return failure(explain(Illegal::off_board, position_, cell));
    }
    if (!send_to(board_of(cell))) return failure(explain(Illegal::barred, position_, cell));
  }
  if (const auto illegal = position_.check(cell))
    return failure(explain(*illegal, position_, cell));
  position_.play(cell);
  moves_.push_back({cell});
  return {};
}

Result<> Replay::send_to(Square board) {
  if (!position_.awaits_chance()) {
    return failure("No board is drawn at this point, so @{0} does not belong here.", board.digit());
  }
  if (!position_.may_send_to(board)) {
    return failure("Board {0} is closed, so it cannot have been drawn.", board.digit());
  }
  position_.send_to(board);
  moves_.back().drawn = board;
  return {};
}

Record Replay::finish(Outcome declared) && {
  Verdict verdict{position_.outcome()};
  if (verdict.outcome == Outcome::open && declared != Outcome::open) {
    verdict = {declared, declared == Outcome::draw ? Ending::agreement : Ending::resignation};
  }
  return {position_.rules(), first_, std::move(moves_), verdict};
}

}  // namespace noughts
