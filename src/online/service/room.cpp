#include "online/service/room.hpp"

#include "online/service/secrets.hpp"
#include "records/notation.hpp"
#include "records/saved_game.hpp"

namespace noughts::service {

Room::Room(std::string id, const fact::Opened& terms, Time opened_at)
    : id_(std::move(id)), terms_(terms), game_(terms.setup), opened_at_(opened_at) {
  for (const Seat seat : both_seats) occupants_[seat].player.computer = terms.setup.computers[seat];
  if (terms.clock) earlier_clocks_.push_back(clocks_.emplace(*terms.clock));
}

bool Room::apply(const Entry& entry) {
  ++revision_;
  // Two servers' readings of the clock can differ a little. A game whose sequel expires goes too.
  if (!std::holds_alternative<fact::Unfollowed>(entry.fact))
    changed_at_ = std::max(changed_at_, entry.at);
  return std::visit([this](const auto& fact) { return this->take(fact); }, entry.fact);
}

std::optional<Seat> Room::free_seat() const {
  for (const Seat seat : both_seats) {
    if (!is_taken(seat)) return seat;
  }
  return std::nullopt;
}

bool Room::is_taken(Seat seat) const {
  return occupants_[seat].player.computer || !occupants_[seat].token_hash.empty();
}

std::optional<Seat> Room::seat_of(const Caller& caller) const {
  const std::string hash = hash_token(caller.token);
  for (const Seat seat : both_seats) {
    const Occupant& occupant = occupants_[seat];
    if (caller.member ? occupant.account == caller.member->id : occupant.token_hash == hash)
      return seat;
  }
  return std::nullopt;
}

fact::Seated Room::seated_as(Mark mark, Seat seat) const {
  const Occupant& occupant = occupants_[seat];
  return {mark, occupant.player.name, occupant.token_hash, occupant.account};
}

bool Room::awaits_next_game() const {
  return game_.is_over() && !standings().is_over() && !next_ && !abandonment_;
}

bool Room::has_a_computer() const {
  return occupants_.one.player.computer || occupants_.two.player.computer;
}

bool Room::concerns(AccountId account) const {
  return occupants_.one.account == account || occupants_.two.account == account ||
         (terms_.challenged && terms_.challenged->id == account);
}

Record Room::record() const {
  return SavedGame{game_, {occupants_.one.player.name, occupants_.two.player.name}}.record();
}

std::optional<std::size_t> Room::last_ply_of(Seat seat) const {
  const std::size_t back = game_.seat_to_move() == seat ? 2 : 1;
  return ply() >= game_.opening_length() + back ? std::optional(ply() - back) : std::nullopt;
}

bool Room::take(const fact::SetOut& set_out) {
  auto replay = parse_position(terms_.setup.rules, set_out.position);
  if (!replay || !free_seat()) return false;
  const std::vector<Move> moves = std::move(*replay).finish().moves;
  auto game = Game::restore(terms_.setup, {moves, moves.size()});
  if (game) game_ = std::move(*game);
  return game.has_value();
}

bool Room::take(const fact::Seated& seated) {
  const Seat seat = game_.seat_of(seated.mark);
  if (is_taken(seat)) return false;
  occupants_[seat] = {
      .player = {.name = seated.name}, .token_hash = seated.token_hash, .account = seated.account};
  note_activity_of(seat);
  turn_began_at_ = changed_at_;
  position_revision_ = revision_;
  return true;
}

bool Room::take(fact::Moved moved) {
  const Seat mover = game_.seat_to_move();
  if (!is_playing()) return false;
  // Whoever offers a draw may move meanwhile. Any other move answers an offer with no.
  if (offer_ != online::Offer{Action::draw, game_.mark_of(mover)}) offer_.reset();
  if (!run(command::Place{mover, moved.cell})) return false;
  note_step_of(mover);
  return true;
}

bool Room::take(fact::Chose chose) {
  const Seat chooser = game_.seat_to_move();
  if (!is_playing()) return false;
  note_action(game_.mark_of(chooser), action_for(chose.choice));
  // An offer names its maker by a mark.
  offer_.reset();
  if (!run(command::Choose{chooser, chose.choice})) return false;
  if (clocks_) earlier_clocks_.pop_back();
  note_step_of(chooser);
  return true;
}

void Room::note_step_of(Seat mover) {
  occupants_[mover].has_moved = true;
  occupants_[mover].spared_until = {};
  note_activity_of(mover);
  if (!clocks_) return;
  clocks_->moved(mover, game_.seat_to_move(), changed_at_);
  earlier_clocks_.push_back(*clocks_);
  game_.is_over() ? clocks_->stop(changed_at_) : spare_the_mover(changed_at_);
}

bool Room::take(fact::TookBack back) {
  const auto target = last_ply_of(game_.seat_of(back.by));
  if (!target) return false;
  takeback_revision_ = revision_;
  note_agreement();
  if (clocks_ && *target < earlier_clocks_.size()) {
    clocks_ = earlier_clocks_[*target];
    clocks_->hold(clocks_->since(), changed_at_);
    while (earlier_clocks_.size() > *target + 1) earlier_clocks_.pop_back();
  }
  while (ply() > *target) {
    if (!run(command::Undo{})) return false;
  }
  return true;
}

bool Room::take(fact::Offered offered) {
  offer_ = offered.offer;
  offer_revision_ = revision_;
  offered_at_ = changed_at_;
  note_action(offered.offer.by, offered.offer.kind);
  note_activity_of(game_.seat_of(offered.offer.by));
  if (game_.is_over()) occupants_[game_.seat_of(other(offered.offer.by))].declined.clear();
  return true;
}

bool Room::take(fact::Declined declined) {
  if (!offer_) return false;
  const online::Offer offer = *offer_;
  note_action(declined.by, Action::decline);
  if (offer.by != declined.by) occupants_[game_.seat_of(offer.by)].declined.push_back(offer.kind);
  offer_.reset();
  return true;
}

bool Room::take(fact::Ended ended) {
  const auto [outcome, ending] = ended.verdict;
  if (outcome == Outcome::draw) {
    note_agreement();
    return run(command::AgreeDraw{});
  }
  const auto won_by = winner(outcome);
  if (!won_by) return false;
  if (ending == Ending::resignation) note_action(other(*won_by), Action::resign);
  return run(command::Forfeit{game_.seat_of(other(*won_by)), ending});
}

bool Room::take(const fact::Followed& followed) {
  next_ = followed.next;
  is_linked_ = followed.is_linked;
  note_agreement();
  return !is_playing();
}

bool Room::take(fact::Unfollowed /*unfollowed*/) {
  next_.reset();
  is_linked_ = false;
  // Nobody's leaving was recorded meanwhile.
  for (const Seat seat : both_seats) occupants_[seat].nodes.clear();
  return true;
}

bool Room::take(fact::Abandoned abandoned) {
  abandonment_ = abandoned;
  offer_.reset();
  for (const Seat seat : both_seats) occupants_[seat].declined.clear();
  return game_.is_over();
}

bool Room::take(fact::Said said) {
  const Seat seat = game_.seat_of(said.by);
  occupants_[seat].said = {said.phrase, revision_};
  occupants_[seat].said_at.at(static_cast<std::size_t>(said.phrase)) = revision_;
  ++occupants_[seat].phrases;
  note_activity_of(seat);
  return true;
}

bool Room::take(const fact::CutOff& cut) {
  occupants_[game_.seat_of(cut.mark)].spared_until = cut.until;
  spare_the_mover(cut.from);
  return true;
}

bool Room::take(fact::Presence presence) {
  const Seat seat = game_.seat_of(presence.mark);
  Occupant& occupant = occupants_[seat];
  std::erase(occupant.nodes, presence.node);
  if (presence.is_here) occupant.nodes.push_back(presence.node);
  occupant.has_come = true;
  if (presence.is_here) {
    occupant.spared_until = {};
    if (clocks_ && clocks_->running() == seat) clocks_->hold(changed_at_, changed_at_);
  }
  note_activity_of(seat);
  return true;
}

bool Room::run(const Command& command) {
  if (game_.apply(command, [](const Event& /*event*/) {})) return false;
  position_revision_ = revision_;
  turn_began_at_ = changed_at_;
  for (const Seat seat : both_seats) {
    occupants_[seat].declined.clear();
    occupants_[seat].phrases = 0;
  }
  if (!game_.is_over()) return true;
  offer_.reset();
  // A last move still earns its increment.
  if (clocks_ && !std::holds_alternative<command::Place>(command)) clocks_->stop(changed_at_);
  return true;
}

void Room::note_activity_of(Seat seat) {
  occupants_[seat].last_seen = changed_at_;
  if (!occupants_[seat].player.computer) ++occupants_[seat].entries;
}

void Room::note_action(Mark by, Action action) {
  occupants_[game_.seat_of(by)].acted_at.at(static_cast<std::size_t>(action)) = revision_;
}

void Room::note_agreement() {
  const auto offer = std::exchange(offer_, std::nullopt);
  if (!offer) return;
  note_action(other(offer->by), Action::accept);
  if (offer->kind != Action::takeback) note_action(other(offer->by), offer->kind);
}

void Room::spare_the_mover(Time from) {
  if (!clocks_) return;
  const auto running = clocks_->running();
  if (running && occupants_[*running].spared_until > clocks_->since())
    clocks_->hold(from, occupants_[*running].spared_until);
}

}  // namespace noughts::service
