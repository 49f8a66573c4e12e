#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "base/result.hpp"
#include "online/protocol/vocabulary.hpp"
#include "play/clocks.hpp"
#include "play/commands.hpp"
#include "play/game.hpp"
#include "play/series.hpp"

/// An online game is stored as the list of what has happened in it. Their JSON is a stored format:
/// every later release must read it. It names a player by the mark that they hold at that entry.
namespace noughts::service {

/// One run of one server.
using NodeId = std::int64_t;

namespace fact {

/// Always the first.
struct Opened {
  GameSetup setup{};
  Series series{};  ///< The standings before this game.
  std::optional<TimeControl> clock{};
  std::string code{};    ///< If a friend is invited.
  bool seeking = false;  ///< If anyone is.

  bool operator==(const Opened&) const = default;
};
/// A second try begins with some moves of another game.
struct SetOut {
  std::string position;

  bool operator==(const SetOut&) const = default;
};
struct Seated {
  Mark mark;
  std::string name;
  std::string token_hash;

  bool operator==(const Seated&) const = default;
};
/// A drawn board follows from the seed, and a result on the board from the moves.
struct Moved {
  Cell cell;

  bool operator==(const Moved&) const = default;
};
struct TookBack {
  Mark by;

  bool operator==(const TookBack&) const = default;
};
struct Offered {
  online::Offer offer;

  bool operator==(const Offered&) const = default;
};
/// Or withdrawn, if it is by the one who offered.
struct Declined {
  Mark by;

  bool operator==(const Declined&) const = default;
};
struct Ended {
  Verdict verdict;

  bool operator==(const Ended&) const = default;
};
struct Followed {
  std::string next;

  bool operator==(const Followed&) const = default;
};
/// A player has opened their first socket to a server, or closed their last.
struct Presence {
  Mark mark;
  NodeId node;
  bool is_here;

  bool operator==(const Presence&) const = default;
};

}  // namespace fact

using Fact =
    std::variant<fact::Opened, fact::SetOut, fact::Seated, fact::Moved, fact::TookBack,
                 fact::Offered, fact::Declined, fact::Ended, fact::Followed, fact::Presence>;

struct Entry {
  Time at;  ///< On the database's clock.
  Fact fact;

  bool operator==(const Entry&) const = default;
};

std::string write_entry(const Entry& entry);
Result<Entry> read_entry(std::string_view text);

}  // namespace noughts::service
