#pragma once

#include <cstddef>
#include <vector>

#include "base/result.hpp"
#include "play/game.hpp"
#include "records/player.hpp"

namespace noughts {

/// A game as a file holds it.
struct Record {
  Ruleset rules = classic;
  Mark first = Mark::x;
  std::vector<Move> moves{};
  Verdict verdict{};
  PerMark<Player> players{};

  Position position_after(std::size_t count) const;

  bool operator==(const Record&) const = default;
};

struct BadMove {
  std::size_t number = 0;  ///< From 1.
  Message cause;
};

/// "Move 3: ..."
Message explain(const BadMove& bad);

/// Plays the moves of a record as they are read, so that every reader checks them the same way.
class Replay {
 public:
  Replay(const Ruleset& rules, Mark first) : position_(rules, first), first_(first) {}

  const Position& position() const { return position_; }

  /// At a chance step, the move itself shows which board was drawn.
  Result<> play(Cell cell);
  Result<> send_to(Square board);

  /// Lays `cause` at the move that would come next.
  BadMove blame(Message cause) const { return {moves_.size() + 1, std::move(cause)}; }

  /// A `declared` result counts only where the board gives none: a resignation or an agreed draw.
  Record finish(Outcome declared = Outcome::open) &&;

 private:
  Position position_;
  Mark first_;
  std::vector<Move> moves_;
};

/// Turns each game of a file into a record, and names the first that fails.
Result<std::vector<Record>> understand_each(const auto& games, const auto& understand) {
  std::vector<Record> records;
  for (const auto& game : games) {
    Result<Record> record = understand(game);
    if (!record) return failure("Game {0}: {1}", records.size() + 1, record.error());
    records.push_back(std::move(*record));
  }
  return records;
}

}  // namespace noughts
