#include "online/service/referee.hpp"

#include "online/service/secrets.hpp"
#include "records/explain.hpp"
#include "records/notation.hpp"
#include "session/plan.hpp"

namespace noughts::service {
namespace {

Change ended(Outcome outcome, Ending ending) { return {{fact::Ended{{outcome, ending}}}}; }

auto stale() { return refuse(Status::conflict, message("The game has moved on meanwhile.")); }

}  // namespace

Ruling Referee::seat(const std::string& name, const std::string& token_hash) const {
  const auto free = room.free_seat();
  if (!free) return refuse(Status::conflict, message("Both seats are taken."));
  return Change{{fact::Seated{room.game().mark_of(*free), name, token_hash}}};
}

Ruling Referee::match(const std::string& name, const std::string& token_hash) const {
  if (const auto free = room.free_seat()) {
    const Occupant& seeker = room.occupant(other(*free));
    const bool has_gone =
        seeker.has_come && seeker.is_away() && now - seeker.last_seen > Limits::seekers_blink;
    if (has_gone) return Change{.erases = true};
  }
  return seat(name, token_hash);
}

Ruling Referee::judge(Seat by, const PlayerRequest& request) const {
  return std::visit([&](const auto& kind) { return this->judge(by, kind); }, request);
}

Ruling Referee::judge(Seat by, const online::PlayCell& move) const {
  const Game& game = room.game();
  const auto cell = parse_cell(game.position().size(), move.cell);
  if (!cell) return refuse(Status::malformed, cell.error());

  const bool is_repeat = move.ply < room.ply() &&
                         game.setup().mover_at(move.ply) == game.mark_of(by) &&
                         game.progress().moves[move.ply].cell == *cell;
  if (is_repeat) return Change{};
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

Change Referee::judge_computers_move(Cell cell, Revision revision) const {
  if (revision != room.position_revision() || !room.game().computer_due()) return {};
  const Seat computer = room.game().seat_to_move();
  return judge_move(computer, cell)
      .value_or(ended(room.game().loss_for(computer), Ending::resignation));
}

Ruling Referee::judge(Seat by, const online::TakeAction& act) const {
  const Mark mark = room.game().mark_of(by);
  const auto& open_offer = room.offer();
  const bool is_repeat = open_offer == online::Offer{act.action, mark};
  if (is_repeat || (act.action == Action::rematch && room.next())) return Change{};
  if (auto cause = why_not(by, act.action)) return refuse(Status::conflict, std::move(*cause));

  const Revision seen = act.revision.value_or(room.revision());
  switch (act.action) {
    case Action::resign: return ended(win_for(other(mark)), Ending::resignation);
    case Action::claim: return ended(win_for(mark), Ending::absence);
    case Action::cancel: return Change{.erases = true};
    case Action::decline: return Change{{fact::Declined{mark}}};
    case Action::accept:
      if (!open_offer || seen < room.offer_revision()) return stale();
      return agree(*open_offer);
    case Action::takeback:
      // A computer agrees at once, so a retry would take back a second move.
      if (seen < room.takeback_revision()) return stale();
      break;
    default: break;
  }
  return offer(by, act.action);
}

std::optional<Message> Referee::why_not(Seat by, Action action) const {
  switch (action) {
    case Action::resign: return why_not_playing();
    case Action::accept:
    case Action::decline:
      if (room.offer() &&
          (action == Action::decline || room.offer()->by != room.game().mark_of(by)))
        break;
      return message("There is no offer to answer.");
    case Action::claim:
      if (const auto time = claim_time(by); time && *time <= now) break;
      return message("A win can be claimed only in a timed game that the other player has left.");
    case Action::cancel: {
      const bool is_unstarted = room.is_playing() && room.clocks() && !room.clocks()->running() &&
                                room.terms().series.played == 0;
      if (room.free_seat() || is_unstarted) break;
      return message("The game has begun, so it cannot be cancelled.");
    }
    default: return why_not_offer(by, action);
  }
  return std::nullopt;
}

std::optional<Time> Referee::claim_time(Seat by) const {
  const Occupant& opponent = room.occupant(other(by));
  if (!room.is_playing() || !room.clocks() || !opponent.is_away()) return std::nullopt;
  return std::max(opponent.last_seen, room.began_at()) + limits.claim_after;
}

std::optional<Message> Referee::why_not_offer(Seat by, Action kind) const {
  if (kind == Action::rematch) {
    if (!room.game().is_over()) return message("The game is not over yet.");
    if (room.next()) return message("The next game has already begun.");
  } else if (auto cause = why_not_playing()) {
    return cause;
  }
  if (kind == Action::draw && !room.game().can_agree_draw()) {
    return explain(Unavailable::draw_needs_two_people);
  }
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
  Opening next = sequel();
  return {{fact::Followed{next.id}}, std::move(next)};
}

Opening Referee::sequel() const {
  const fact::Opened& terms = room.terms();
  const Series standings = room.standings();
  fact::Opened opened{room.game().setup().next_game(),
                      standings.is_over() ? Series{standings.games} : standings, terms.clock};
  opened.setup.seed = new_seed();
  Opening opening{new_id(), {opened}};
  for (const Seat seat : both_seats) {
    const Occupant& occupant = room.occupant(seat);
    if (occupant.player.computer) continue;
    opening.facts.emplace_back(fact::Seated{opened.setup.seating.mark_of(seat),
                                            occupant.player.name, occupant.token_hash});
  }
  return opening;
}

std::pair<Opening, Mark> open_game(const online::NewGame& request, const std::string& token_hash) {
  const bool seeking = std::holds_alternative<online::Anyone>(request.opponent);
  Random lots(new_seed());
  const auto or_drawn = [&](std::optional<Mark> chosen) {
    if (chosen && !seeking) return *chosen;
    return lots.coin() ? Mark::x : Mark::o;
  };
  const Mark mark = or_drawn(request.mark);
  fact::Opened opened{
      .setup = {.rules = request.rules, .first = or_drawn(request.first), .seed = new_seed()},
      .series = {request.games},
      .clock = request.clock,
      .seeking = seeking};
  if (const Bot* bot = std::get_if<Bot>(&request.opponent)) {
    opened.setup.computers[opened.setup.seating.seat_of(other(mark))] = *bot;
  } else if (!seeking) {
    opened.code = new_code();
  }
  return {{new_id(), {opened, fact::Seated{mark, request.name, token_hash}}}, mark};
}

std::optional<Fault> why_no_coaching(const Room& room) {
  if (!room.game().is_over())
    return Fault{Status::conflict, message("An online game gets no help until it is over.")};
  if (room.ply() <= Limits::longest_review) return std::nullopt;
  return Fault{Status::conflict,
               message("The server reviews games of up to {0} moves.", Limits::longest_review)};
}

std::pair<Opening, Mark> open_second_try(const Record& record, const online::SecondTry& request,
                                         const std::string& token_hash) {
  const Game game = second_try(record, request.ply, request.name, new_seed()).game;
  const Mark mark = game.position().turn();
  return {{new_id(),
           {fact::Opened{game.setup()},
            fact::SetOut{format_position(record.first, game.progress().moves)},
            fact::Seated{mark, request.name, token_hash}}},
          mark};
}

}  // namespace noughts::service
