#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "games/prelude.hpp"
#include "online/protocol/vocabulary.hpp"
#include "play/clocks.hpp"
#include "play/commands.hpp"
#include "play/series.hpp"
#include "records/record.hpp"

/// An online game as one player or spectator may see it. It holds no token and no seed.
namespace noughts::online {

struct Invitation {
  std::string link;
  std::string code;
  Reach reach = Reach::computer;

  bool operator==(const Invitation&) const = default;
};

/// The key to a seat.
struct Ticket {
  std::string id;
  std::string token;
  Mark mark = Mark::x;
  std::optional<Invitation> invitation{};

  bool operator==(const Ticket&) const = default;
};

struct ClockReading {
  PerMark<Time> left{};
  std::optional<Mark> running{};
  Time held{};  ///< After an outage, the running one waits this long for its player.

  bool operator==(const ClockReading&) const = default;
};

/// Whoever has not moved by then loses the game, or between two games the series.
struct Deadline {
  Mark of = Mark::x;
  Time in{};

  bool operator==(const Deadline&) const = default;
};

/// All that can change in a game but its moves. Its size does not grow with the board.
struct Situation {
  Revision revision = 0;
  std::optional<Mark> turn{};
  Verdict verdict{};
  bool can_move = false;
  std::vector<Action> can{};
  PerMark<bool> away{};
  std::optional<Time> claim_in{};
  std::optional<Offer> offer{};
  std::optional<ClockReading> clock{};
  std::optional<std::string> next{};
  std::optional<Deadline> deadline{};
  std::optional<Mark> walkover{};  ///< Who has won the series because the other left it.
  PerMark<std::optional<Saying>> said{};

  // These follow from the moves. They are for other people's clients, which may know no rules, so
  // they are written but never read.
  std::optional<Run> line{};
  std::optional<Series> standings{};  ///< Here and in `View`, X holds seat one.
  std::vector<BoardState> boards{};
  std::vector<std::pair<Cell, Destination>> sends{};
  /// For a move, or a choice of swap2.
  bool awaits_you() const { return can_move || std::ranges::count(can, Action::take_black) > 0; }
};

/// Keep the first `ply` moves, and add these.
struct Update {
  std::size_t ply = 0;
  std::vector<Move> moves{};
  Situation situation{};
};

struct View {
  std::string id{};
  Ruleset rules = classic;
  Mark first = Mark::x;
  PerMark<std::optional<Player>> players{};  ///< None for a free seat.
  std::vector<Move> moves{};
  std::optional<Mark> you{};
  std::optional<Invitation> invitation{};
  bool seeking = false;
  Series series{};  ///< The standings before this game.
  std::optional<TimeControl> time_control{};
  Situation situation{};
  std::optional<int> days{};  ///< For each move of a slow game.
  bool is_rated = false;
  PerMark<bool> is_member{};  ///< Whether that name is an account's.
  std::string challenged{};   ///< The account for which the free seat is kept.
  std::optional<std::string> previous{};
  Prelude prelude{};
};

}  // namespace noughts::online
