#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "online/protocol/requests.hpp"
#include "online/service/limits.hpp"
#include "online/service/room.hpp"

/// What players may do in a room, and what comes of it. Nothing here changes a room: a change is
/// applied only once it is stored.
namespace noughts::service {

using online::Fault;
using online::Status;

template <class T>
using OrFault = tl::expected<T, Fault>;

inline tl::unexpected<Fault> refuse(Status status, Message cause) {
  return tl::unexpected<Fault>({status, std::move(cause)});
}

/// A game that does not exist yet.
struct Opening {
  std::string id;
  std::vector<Fact> facts;
};

struct Change {
  std::vector<Fact> facts{};
  std::optional<Opening> sequel{};  ///< Stored with the facts, or not at all.
  bool erases = false;

  bool is_empty() const { return facts.empty() && !erases; }
};

/// An empty change means that all is well already.
using Ruling = OrFault<Change>;

/// What a seated player can ask for.
using PlayerRequest = std::variant<online::PlayCell, online::TakeAction>;

struct Referee {
  const Room& room;
  const Limits& limits;
  Time now;

  Ruling seat(const std::string& name, const std::string& token_hash) const;
  /// Like `seat`, but it erases a seek whose owner has gone.
  Ruling match(const std::string& name, const std::string& token_hash) const;
  Ruling judge(Seat by, const PlayerRequest& request) const;

  /// A computer's move, chosen at that `position_revision`. If it is refused, the computer resigns.
  Change judge_computers_move(Cell cell, Revision revision) const;

  std::optional<Message> why_not(Seat by, Action action) const;
  /// When `by` may claim the win, unless the opponent returns.
  std::optional<Time> claim_time(Seat by) const;

 private:
  Ruling judge(Seat by, const online::PlayCell& move) const;
  Ruling judge(Seat by, const online::TakeAction& act) const;
  Ruling judge_move(Seat by, Cell cell) const;
  std::optional<Message> why_not_offer(Seat by, Action kind) const;
  std::optional<Message> why_not_playing() const;
  Change offer(Seat by, Action kind) const;
  Change agree(online::Offer offer) const;
  Opening sequel() const;
};

/// The game that `request` asks for, and the mark of whoever asked.
std::pair<Opening, Mark> open_game(const online::NewGame& request, const std::string& token_hash);

/// Why the coach will not look at the game in `room`, if it will not.
std::optional<Fault> why_no_coaching(const Room& room);

/// A game against a computer from before move `ply` of `record`, and the mark that is to move
/// there.
std::pair<Opening, Mark> open_second_try(const Record& record, const online::SecondTry& request,
                                         const std::string& token_hash);

}  // namespace noughts::service
