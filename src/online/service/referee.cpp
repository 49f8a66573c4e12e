#include "online/service/referee.hpp"

#include <algorithm>

#include "online/service/secrets.hpp"
#include "records/explain.hpp"
#include "records/notation.hpp"
#include "table/plan.hpp"
#include "text/descriptions.hpp"

namespace noughts::service {
namespace {

Change ended(Outcome outcome, Ending ending) { return {{fact::Ended{{outcome, ending}}}}; }

auto stale() { return refuse(Status::conflict, message("The game has moved on meanwhile.")); }

}  // namespace

Ruling Referee::seat(const std::string& name, const std::string& token_hash) const {
  const auto mark = room.free_seat();
  if (!mark) return refuse(Status::conflict, message("Both seats are taken."));
  return Change{{fact::Seated{*mark, name, token_hash}}};
}

Ruling Referee::match(const std::string& name, const std::string& token_hash) const {
  if (const auto mark = room.free_seat()) {
    const Seat& seeker = room.seat(other(*mark));
    const bool has_gone =
        seeker.has_come && seeker.is_away() && now - seeker.last_seen > Limits::seekers_blink;
    if (has_gone) return Change{.erases = true};
  }
  return seat(name, token_hash);
}

Ruling Referee::judge(Mark by, const PlayerRequest& request) const {
  return std::visit([&](const auto& kind) { return this->judge(by, kind); }, request);
}

Ruling Referee::judge(Mark by, const online::PlayCell& move) const {
  const Game& game = room.game();
  const auto cell = parse_cell(game.position().size(), move.cell);
  if (!cell) return refuse(Status::malformed, cell.error());

  const bool is_repeat = move.ply < room.ply() && game.setup().mover_at(move.ply) == by &&
                         game.progress().moves[move.ply].cell == *cell;
  if (is_repeat) return Change{};
  if (auto cause = why_not_playing()) return refuse(Status::conflict, std::move(*cause));

  const Revision seen = move.revision.value_or(room.revision());
  if (move.ply != room.ply() || seen < room.position_revision() || seen > room.revision()) {
    return stale();
  }
  if (const auto refusal = game.check({by, *cell})) {
    const auto* illegal = std::get_if<Illegal>(&*refusal);
    return refuse(Status::conflict, illegal != nullptr ? explain(*illegal, game.position(), *cell)
                                                       : explain(std::get<Unavailable>(*refusal)));
  }
  return Change{{fact::Moved{*cell}}};
}

Ruling Referee::judge(Mark by, const online::TakeAction& act) const {
  const auto& open_offer = room.offer();
  const bool is_repeat = open_offer == online::Offer{act.action, by};
  if (is_repeat || (act.action == Action::rematch && room.next())) return Change{};
  if (auto cause = why_not(by, act.action)) return refuse(Status::conflict, std::move(*cause));

  const Revision seen = act.revision.value_or(room.revision());
  switch (act.action) {
    case Action::resign: return ended(win_for(other(by)), Ending::resignation);
    case Action::claim: return ended(win_for(by), Ending::absence);
    case Action::cancel: return Change{.erases = true};
    case Action::decline: return Change{{fact::Declined{by}}};
    case Action::accept:
      if (!open_offer || seen < room.offer_revision()) return stale();
      return agree(*open_offer);
    case Action::takeback:
      // A computer agrees at once, so a retry would take back a second move.
      if (seen < room.takeback_revision()) return stale();
      break;
    case Action::draw:
    case Action::rematch: break;
  }
  return offer(by, act.action);
}

std::optional<Message> Referee::why_not(Mark by, Action action) const {
  switch (action) {
    case Action::resign: return why_not_playing();
    case Action::draw:
    case Action::takeback:
    case Action::rematch: return why_not_offer(by, action);
    case Action::accept:
    case Action::decline:
      if (room.offer() && (action == Action::decline || room.offer()->by != by)) break;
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
  }
  return std::nullopt;
}

std::optional<Time> Referee::claim_time(Mark by) const {
  const Seat& opponent = room.seat(other(by));
  if (!room.is_playing() || !room.clocks() || !opponent.is_away()) return std::nullopt;
  return std::max(opponent.last_seen, room.began_at()) + limits.claim_after;
}

std::optional<Message> Referee::why_not_offer(Mark by, Action kind) const {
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
    if (*open == online::Offer{kind, other(by)} && kind != Action::takeback) return std::nullopt;
    return message("Another offer awaits an answer.");
  }
  const Seat& seat = room.seat(by);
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

Change Referee::offer(Mark by, Action kind) const {
  const bool is_agreed = room.offer() || room.seat(other(by)).player.computer;
  return is_agreed ? agree({kind, by}) : Change{{fact::Offered{{kind, by}}}};
}

Change Referee::agree(online::Offer offer) const {
  if (offer.kind == Action::draw) return ended(Outcome::draw, Ending::agreement);
  if (offer.kind == Action::takeback) return {{fact::TookBack{offer.by}}};
  Opening next = sequel();
  return {{fact::Followed{next.id}}, std::move(next)};
}

Opening Referee::sequel() const {
  const fact::Opened& terms = room.terms();
  const Series standings = terms.series.after(room.game().verdict().outcome);
  fact::Opened opened{terms.setup.next_game(),
                      standings.is_over() ? Series{standings.games} : standings, terms.clock};
  opened.setup.seed = new_seed();
  Opening opening{new_id(), {opened}};
  for (const Mark mark : both_marks) {
    const Seat& seat = room.seat(mark);
    if (seat.player.computer) continue;
    opening.facts.emplace_back(fact::Seated{mark, seat.player.name, seat.token_hash});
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
    opened.setup.computers[other(mark)] = *bot;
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
