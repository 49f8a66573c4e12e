#pragma once

#include <optional>
#include <vector>

#include "match/openings.hpp"
#include "match/protocol.hpp"

namespace noughts::match {

struct Entrant {
  std::string command;
  std::chrono::milliseconds grace{};  ///< Forgiven on each move, beyond the protocol's clock.
};

struct Forfeit {
  Mark by;
  Fault fault;
};

struct PlayedGame {
  std::vector<Move> moves{};
  Outcome outcome = Outcome::open;
  std::optional<Forfeit> forfeit{};
  PerMark<Clock::duration> slowest{};  ///< Of each side's moves after its first.
};

/// Starts both programs, and holds them to the rules and the clock. X begins the opening.
PlayedGame referee(const Protocol& protocol, const PerMark<Entrant>& entrants,
                   const Opening& opening = {});

}  // namespace noughts::match
