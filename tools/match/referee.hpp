#pragma once

#include <optional>
#include <vector>

#include "match/openings.hpp"
#include "match/protocol.hpp"

namespace noughts::match {

struct Entrant {
  std::string command;
  std::chrono::milliseconds grace{};  ///< Forgiven on each move, beyond the protocol's clock.
  std::optional<std::chrono::milliseconds> move_time{};  ///< In place of the protocol's.
  int threads = 1;
};

/// What a program took over its moves, but for each game's first, which includes its start.
struct TimeTaken {
  Clock::duration total{};
  Clock::duration slowest{};
  int moves = 0;

  void add(const TimeTaken& more) {
    total += more.total;
    slowest = std::max(slowest, more.slowest);
    moves += more.moves;
  }
  Clock::duration mean() const { return total / std::max(moves, 1); }
};

struct Forfeit {
  Mark by;
  Fault fault;
};

struct PlayedGame {
  std::vector<Move> moves{};
  Outcome outcome = Outcome::open;
  std::optional<Forfeit> forfeit{};
  bool ended_in_a_foul = false;  ///< X played a forbidden cell.
  bool is_swapped =
      false;  ///< In swap2 the entrants exchanged marks. All here goes by the new ones.
  PerMark<TimeTaken> times{};
};

/// Starts both programs, and holds them to the rules and the clock. X begins the opening,
/// which must be empty for swap2.
PlayedGame referee(const Protocol& protocol, const PerMark<Entrant>& entrants,
                   const Opening& opening = {});

}  // namespace noughts::match
