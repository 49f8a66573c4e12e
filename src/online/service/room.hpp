#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "online/service/entries.hpp"
#include "play/game.hpp"
#include "records/record.hpp"

namespace noughts::service {

using online::Revision;

/// In place of the hash of a deleted account's token, so that no token opens its seat.
inline constexpr const char* nobodys_token = "-";

/// Who holds a seat. A free one has no player, no token and no socket.
struct Occupant {
  Player player{};
  std::string token_hash{};
  std::optional<AccountId> account{};
  std::vector<NodeId> nodes{};  ///< The servers to which the player has a socket.
  Time last_seen{};
  bool has_come = false;           ///< Whether they have ever had one.
  std::vector<Action> declined{};  ///< Offers that they may not make again yet.
  int entries = 0;
  bool has_moved = false;
  Time spared_until{};  ///< Their clock waits until then, unless they come back.
  /// The revision at which they last took each action. It tells a repeat from a new request.
  std::array<Revision, online::all_actions.size()> acted_at{};
  std::array<Revision, online::all_phrases.size()> said_at{};  ///< The same for each phrase.
  std::optional<online::Saying> said{};
  int phrases = 0;  ///< Since the last move.

  bool is_away() const { return !player.computer && nodes.empty(); }
  /// A program that opens no socket is always away, but never leaves.
  bool has_left() const { return has_come && is_away(); }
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
  /// Whether the game that follows will say when it goes.
  bool is_linked() const { return is_linked_; }
  const std::optional<fact::Abandoned>& abandonment() const { return abandonment_; }

  /// The number of entries.
  Revision revision() const { return revision_; }
  Revision position_revision() const { return position_revision_; }
  Revision takeback_revision() const { return takeback_revision_; }
  Revision offer_revision() const { return offer_revision_; }
  Time changed_at() const { return changed_at_; }
  /// When the last seat was taken, or the position last changed, or the game ended.
  Time turn_began_at() const { return turn_began_at_; }
  Time offered_at() const { return offered_at_; }
  Time opened_at() const { return opened_at_; }

  std::optional<Seat> free_seat() const;
  const Occupant& occupant(Seat seat) const { return occupants_[seat]; }
  bool is_taken(Seat seat) const;
  std::optional<Seat> seat_of(const Caller& caller) const;
  /// The fact that would seat the same person in another game.
  fact::Seated seated_as(Mark mark, Seat seat) const;

  bool is_playing() const { return !free_seat() && !game_.is_over(); }
  /// Until both have moved in the first game, nobody has anything to lose.
  bool has_begun() const { return game_.have_both_acted() || terms_.series.played > 0; }
  bool awaits_next_game() const;
  bool has_a_computer() const;
  bool has_a_member() const { return occupants_.one.account || occupants_.two.account; }
  bool concerns(AccountId account) const;
  Record record() const;
  /// How many moves came before the latest one by `seat`. Those of swap2 do not count.
  std::optional<std::size_t> last_ply_of(Seat seat) const;

 private:
  static bool take(const fact::Opened& /*again*/) { return false; }
  bool take(const fact::SetOut& set_out);
  bool take(const fact::Seated& seated);
  bool take(fact::Moved moved);
  bool take(fact::Chose chose);
  bool take(fact::TookBack back);
  bool take(fact::Offered offered);
  bool take(fact::Declined declined);
  bool take(fact::Ended ended);
  bool take(const fact::Followed& followed);
  bool take(fact::Unfollowed unfollowed);
  bool take(fact::Abandoned abandoned);
  bool take(fact::Said said);
  bool take(const fact::CutOff& cut);
  bool take(fact::Presence presence);

  bool run(const Command& command);
  /// After a move or a choice.
  void note_step_of(Seat mover);
  void note_activity_of(Seat seat);
  void note_action(Mark by, Action action);
  /// Closes the open offer, which the other player has agreed to.
  void note_agreement();
  void spare_the_mover(Time from);

  std::string id_;
  fact::Opened terms_;
  Game game_;
  PerSeat<Occupant> occupants_;
  std::optional<Clocks> clocks_;
  std::vector<Clocks> earlier_clocks_;  ///< As each turn began.
  std::optional<online::Offer> offer_;
  std::optional<std::string> next_;
  bool is_linked_ = false;
  std::optional<fact::Abandoned> abandonment_;
  Revision revision_ = 1;
  Revision position_revision_ = 1;
  Revision takeback_revision_ = 0;
  Revision offer_revision_ = 0;
  Time opened_at_;
  Time changed_at_ = opened_at_;
  Time turn_began_at_ = opened_at_;
  Time offered_at_{};
};

}  // namespace noughts::service
