#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "online/service/entries.hpp"
#include "play/game.hpp"
#include "records/record.hpp"

namespace noughts::service {

using online::Revision;

/// Who holds a seat. A free one has no player, no token and no socket.
struct Occupant {
  Player player{};
  std::string token_hash{};
  std::vector<NodeId> nodes{};  ///< The servers to which the player has a socket.
  Time last_seen{};
  bool has_come = false;           ///< Whether they have ever had one.
  std::vector<Action> declined{};  ///< Offers that they may not make again yet.
  int entries = 0;

  bool is_away() const { return !player.computer && nodes.empty(); }
};

/// One online game, as its entries leave it. It decides nothing: the referee does.
class Room {
 public:
  Room(std::string id, const fact::Opened& terms, Time opened_at);

  /// After `false` the entry was impossible, and the room is of no further use.
  bool apply(const Entry& entry);

  const std::string& id() const { return id_; }
  const fact::Opened& terms() const { return terms_; }
  const Game& game() const { return game_; }
  Series standings() const { return terms_.series.after(game_.verdict().outcome, seating()); }
  Seating seating() const { return game_.setup().seating; }
  std::size_t ply() const { return game_.progress().played; }
  const std::optional<Clocks>& clocks() const { return clocks_; }
  const std::optional<online::Offer>& offer() const { return offer_; }
  const std::optional<std::string>& next() const { return next_; }

  /// The number of entries.
  Revision revision() const { return revision_; }
  Revision position_revision() const { return position_revision_; }
  Revision takeback_revision() const { return takeback_revision_; }
  Revision offer_revision() const { return offer_revision_; }
  Time changed_at() const { return changed_at_; }
  /// When the last seat was taken.
  Time began_at() const { return began_at_; }

  std::optional<Seat> free_seat() const;
  const Occupant& occupant(Seat seat) const { return occupants_[seat]; }
  bool is_taken(Seat seat) const;
  std::optional<Seat> seat_of(std::string_view token) const;

  bool is_playing() const { return !free_seat() && !game_.is_over(); }
  Record record() const;
  /// How many moves came before the latest one by `seat`.
  std::optional<std::size_t> last_ply_of(Seat seat) const;

 private:
  static bool take(const fact::Opened& /*again*/) { return false; }
  bool take(const fact::SetOut& set_out);
  bool take(const fact::Seated& seated);
  bool take(fact::Moved moved);
  bool take(fact::TookBack back);
  bool take(fact::Offered offered);
  bool take(fact::Declined declined);
  bool take(fact::Ended ended);
  bool take(const fact::Followed& followed);
  bool take(fact::Presence presence);

  bool run(const Command& command);
  void note_activity_of(Seat seat);

  std::string id_;
  fact::Opened terms_;
  Game game_;
  PerSeat<Occupant> occupants_;
  std::optional<Clocks> clocks_;
  std::optional<online::Offer> offer_;
  std::optional<std::string> next_;
  Revision revision_ = 1;
  Revision position_revision_ = 1;
  Revision takeback_revision_ = 0;
  Revision offer_revision_ = 0;
  Time changed_at_;
  Time began_at_;
};

}  // namespace noughts::service
