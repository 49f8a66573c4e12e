#include "online/service/referee.hpp"

#include "online/service/deadlines.hpp"
#include "online/service/pairing/seekers.hpp"
#include "records/explain.hpp"
#include "records/notation.hpp"

namespace noughts::service {
namespace {

Change ended(Outcome outcome, Ending ending) { return {{fact::Ended{{outcome, ending}}}}; }

auto stale() { return tl::unexpected(moved_on()); }

}  // namespace

Ruling Referee::seat(fact::Seated person) const {
  bool holds_a_seat = false;
  for (const Seat seat : both_seats) {
    if (room.occupant(seat).token_hash == person.token_hash) return Change{};
    holds_a_seat |= person.account && room.occupant(seat).account == person.account;
  }
  if (holds_a_seat)
    return refuse(Status::conflict, message("You already have a seat in this game."));
  const auto free = room.free_seat();
  if (!free || room.next()) return refuse(Status::conflict, message("Both seats are taken."));
  const auto& challenged = room.terms().challenged;
  if (!person.account && (room.terms().is_rated || challenged))
    return tl::unexpected(needs_an_account());
  if (challenged && person.account != challenged->id)
    return refuse(Status::forbidden, message("This seat is kept for {0}.", challenged->name));
  person.mark = room.game().mark_of(*free);
  return Change{{std::move(person)}};
}

Ruling Referee::match(const fact::Seated& person) const {
  return is_available(room, now) ? seat(person) : stale();
}

Ruling Referee::judge(const Caller& caller, const PlayerRequest& request) const {
  if (const auto seat = room.seat_of(caller)) return judge(*seat, request);
  const auto* act = std::get_if<online::TakeAction>(&request);
  const auto& challenged = room.terms().challenged;
  if (!caller.member || !challenged || caller.member->id != challenged->id)
    return tl::unexpected(no_seat());
  if (!room.free_seat() || act == nullptr || act->action != Action::decline)
    return tl::unexpected(no_seat());
  return Change{.erases = true,
                .farewell = message("{0} has declined the challenge.", challenged->name)};
}

Ruling Referee::judge(Seat by, const PlayerRequest& request) const {
  return std::visit([&](const auto& kind) { return this->judge(by, kind); }, request);
}

Ruling Referee::judge(Seat by, const online::PlayCell& move) const {
  const Game& game = room.game();
  const auto cell = parse_cell(game.position().size(), move.cell);
  if (!cell) return refuse(Status::malformed, cell.error());

  const bool is_played = move.ply < room.ply() && game.placer_at(move.ply) == game.mark_of(by) &&
                         game.progress().moves[move.ply].cell == *cell;
  if (is_played) return Change{};
  if (auto cause = why_not_playing()) return refuse(Status::conflict, std::move(*cause));

  const Revision seen = move.revision.value_or(room.revision());
  if (move.ply != room.ply() || seen < room.position_revision() || seen > room.revision()) {
    return stale();
  }
  return judge_move(by, *cell);
}

Ruling Referee::judge_move(Seat by, Cell cell) const {
  if (const auto refusal = room.game().check({by, cell}))
    return refuse(Status::conflict, explain(*refusal, room.game().position(), cell));
  return Change{{fact::Moved{cell}}};
}

Change Referee::judge_computers_move(Cell cell, Revision revision,
                                     std::optional<SwapChoice> choice) const {
  if (revision != room.position_revision() || !room.game().computer_due()) return {};
  const Seat computer = room.game().seat_to_move();
  if (choice && !room.game().check_choice({computer, *choice})) return {{fact::Chose{*choice}}};
  return judge_move(computer, cell)
      .value_or(ended(room.game().loss_for(computer), Ending::resignation));
}

Ruling Referee::judge(Seat by, const online::TakeAction& act) const {
  const Mark mark = room.game().mark_of(by);
  const auto& open_offer = room.offer();
  if (is_repeat(by, act)) return Change{};
  if (auto cause = why_not(by, act.action)) return refuse(Status::conflict, std::move(*cause));

  const Revision seen = act.revision.value_or(room.revision());
  if (const auto choice = choice_in(act.action)) {
    if (seen < room.position_revision()) return stale();
    return Change{{fact::Chose{*choice}}};
  }
  switch (act.action) {
    case Action::resign: return ended(win_for(other(mark)), Ending::resignation);
    case Action::claim:
      if (room.game().is_over()) return Change{{fact::Abandoned{other(mark)}}};
      return ended(win_for(mark), Ending::absence);
    case Action::cancel: return erasure_of(room);
    case Action::decline:
      if (seen < room.offer_revision()) return stale();
      return Change{{fact::Declined{mark}}};
    case Action::accept:
      if (!open_offer || seen < room.offer_revision()) return stale();
      return agree(*open_offer);
    case Action::takeback:
      // A computer agrees at once, so a retry would take back a second move.
      if (seen < room.takeback_revision()) return stale();
      break;
    default: break;
  }
  // It may be the late copy of an offer that was refused because another was open.
  if (!open_offer && seen < room.offer_revision()) return stale();
  return offer(by, act.action);
}

bool Referee::is_repeat(Seat by, const online::TakeAction& act) const {
  const Mark mark = room.game().mark_of(by);
  const Revision acted_at = room.occupant(by).acted_at.at(static_cast<std::size_t>(act.action));
  if (act.revision && *act.revision < acted_at) return true;
  if (act.action == Action::rematch && room.next()) return true;
  if (act.action != Action::claim) return room.offer() == online::Offer{act.action, mark};
  // The server may have got there first.
  if (room.abandonment() == fact::Abandoned{other(mark)}) return true;
  const bool has_won = room.game().verdict() == Verdict{win_for(mark), Ending::absence};
  const bool was_meant_for_the_game = act.revision && *act.revision < room.position_revision();
  return has_won && (was_meant_for_the_game || why_not(by, Action::claim));
}

Ruling Referee::judge(Seat by, const online::Say& say) const {
  const Occupant& speaker = room.occupant(by);
  const Revision said_at = speaker.said_at.at(static_cast<std::size_t>(say.phrase));
  if (say.revision && *say.revision < said_at) return Change{};
  if (room.free_seat())
    return refuse(Status::conflict, message("The other player has not joined yet."));
  if (speaker.phrases >= Limits::phrases_a_move || speaker.entries >= Limits::entries_a_seat / 2)
    return refuse(Status::conflict, message("You have said enough for now."));
  return Change{{fact::Said{room.game().mark_of(by), say.phrase}}};
}

std::optional<Message> Referee::why_not(Seat by, Action action) const {
  if (const auto choice = choice_in(action)) {
    if (auto cause = why_not_playing()) return cause;
    const auto refusal = room.game().check_choice({by, *choice});
    if (refusal) return explain(*refusal, room.game().position(), {});
    return std::nullopt;
  }
  switch (action) {
    case Action::resign: return why_not_playing();
    case Action::accept:
    case Action::decline:
      if (room.offer() &&
          (action == Action::decline || room.offer()->by != room.game().mark_of(by)))
        break;
      return message("There is no offer to answer.");
    case Action::claim:
      if (const auto time = claim_time(room, limits, by); time && *time <= now) break;
      if (room.is_playing() && room.clocks() && !room.has_begun())
        return message("Until both have moved, the game can only be called off.");
      return message("A win can be claimed only in a timed game that the other player has left.");
    case Action::cancel: {
      const fact::Opened& terms = room.terms();
      const bool has_a_stake = terms.clock || terms.days || terms.is_rated;
      if (room.free_seat() ? !room.next() : room.is_playing() && has_a_stake && !room.has_begun())
        break;
      return message("The game has begun, so it cannot be cancelled.");
    }
    default: return why_not_offer(by, action);
  }
  return std::nullopt;
}

std::optional<Message> Referee::why_not_offer(Seat by, Action kind) const {
  if (kind == Action::rematch) {
    if (!room.game().is_over()) return message("The game is not over yet.");
    if (room.next()) return message("The next game has already begun.");
    if (room.occupant(other(by)).token_hash == nobodys_token)
      return message("The other player's account has been deleted.");
  } else if (auto cause = why_not_playing()) {
    return cause;
  }
  if (kind == Action::draw && !room.game().can_agree_draw()) {
    return explain(Unavailable::draw_needs_two_people);
  }
  if (kind == Action::takeback && room.terms().is_rated)
    return message("A rated game has no takebacks.");
  if (kind == Action::takeback && !room.last_ply_of(by)) {
    return explain(Unavailable::nothing_to_undo);
  }
  if (const auto& open = room.offer()) {
    // Two who offer the same have agreed, but two takebacks are not the same.
    if (*open == online::Offer{kind, room.game().mark_of(other(by))} && kind != Action::takeback)
      return std::nullopt;
    return message("Another offer awaits an answer.");
  }
  const Occupant& seat = room.occupant(by);
  if (std::ranges::count(seat.declined, kind) > 0 || seat.entries >= Limits::entries_a_seat) {
    return message("That offer has been declined.");
  }
  return std::nullopt;
}

std::optional<Message> Referee::why_not_playing() const {
  if (room.free_seat()) return message("The other player has not joined yet.");
  if (room.game().is_over()) return message("The game is already over.");
  return std::nullopt;
}

Change Referee::offer(Seat by, Action kind) const {
  const bool is_agreed = room.offer() || room.occupant(other(by)).player.computer;
  const online::Offer made{kind, room.game().mark_of(by)};
  return is_agreed ? agree(made) : Change{{fact::Offered{made}}};
}

Change Referee::agree(online::Offer offer) const {
  if (offer.kind == Action::draw) return ended(Outcome::draw, Ending::agreement);
  if (offer.kind == Action::takeback) return {{fact::TookBack{offer.by}}};
  Opening next = open_sequel(room);
  return {{fact::Followed{next.id, true}}, std::move(next)};
}

Change erasure_of(const Room& room) {
  Change change{.erases = true};
  if (const auto& previous = room.terms().previous)
    change.aside = {*previous, std::nullopt, fact::Unfollowed{}};
  return change;
}

Fault moved_on() { return {Status::conflict, message("The game has moved on meanwhile.")}; }

Fault no_seat() { return {Status::no_seat, message("That needs the token of a seat.")}; }

Fault needs_an_account() {
  return {Status::no_seat, message("Sign in to play a rated game or a challenge.")};
}

std::optional<Fault> why_too_new(const Room& room, bool knows_openings) {
  if (knows_openings || room.terms().setup.prelude.is_plain()) return std::nullopt;
  return Fault{Status::malformed,
               message("This game begins with swap2 or a set-up, which your program does not know. "
                       "Update Noughts, or open the link in a browser.")};
}

std::optional<Fault> why_no_coaching(const Room& room) {
  if (!room.game().is_over())
    return Fault{Status::conflict, message("An online game gets no help until it is over.")};
  if (room.ply() <= Limits::longest_review) return std::nullopt;
  return Fault{Status::conflict,
               message("The server reviews games of up to {0} moves.", Limits::longest_review)};
}

}  // namespace noughts::service
