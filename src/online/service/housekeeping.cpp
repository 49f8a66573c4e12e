#include "online/service/housekeeping.hpp"

#include <fmt/core.h>

namespace noughts::service {
namespace {

Time expiry_of(const Room& room, const Limits& limits) {
  const auto free = room.free_seat();
  if (!free) return room.changed_at() + limits.expire_after;
  const Occupant& host = room.occupant(other(*free));
  const bool seeker_is_away = room.terms().seeking && host.is_away();
  return room.changed_at() + std::min(limits.expire_after, seeker_is_away
                                                               ? Limits::seekers_grace
                                                               : Limits::invitation_life);
}

/// The player who has lost without asking to, and how.
std::optional<fact::Ended> forfeit_in(const Room& room, Time now) {
  if (!room.is_playing()) return std::nullopt;
  const auto& clocks = room.clocks();
  for (const Seat seat : both_seats) {
    if (clocks && clocks->running() == seat && clocks->left(seat, now) == Time(0)) {
      return fact::Ended{{room.game().loss_for(seat), Ending::time}};
    }
    if (room.occupant(seat).entries >= Limits::entries_a_seat) {
      return fact::Ended{{room.game().loss_for(seat), Ending::absence}};
    }
  }
  return std::nullopt;
}

void add_presence(std::vector<Fact>& facts, const Room& room, Seat seat,
                  const Attendance& attendance) {
  const Occupant& occupant = room.occupant(seat);
  const Mark mark = room.game().mark_of(seat);
  if (occupant.entries >= Limits::entries_a_seat) return;
  const NodeId self = attendance.roster.self;
  if (attendance.here[seat] != (std::ranges::count(occupant.nodes, self) > 0)) {
    facts.emplace_back(fact::Presence{mark, self, attendance.here[seat]});
  }
  for (const NodeId node : occupant.nodes) {
    if (attendance.roster.is_dead(node)) facts.emplace_back(fact::Presence{mark, node, false});
  }
}

}  // namespace

Change housekeeping_in(const Room& room, const Limits& limits, Time now,
                       const Attendance& attendance) {
  if (const auto forfeit = forfeit_in(room, now)) return {{*forfeit}};
  if (expiry_of(room, limits) <= now) return {.erases = true};
  Change change;
  // Once the players have moved on to the next game, nobody cares who is still here.
  if (room.next()) return change;
  for (const Seat seat : both_seats) add_presence(change.facts, room, seat, attendance);
  return change;
}

Listing listing_of(const Room& room, const Limits& limits) {
  const fact::Opened& terms = room.terms();
  Listing listing{.due = expiry_of(room, limits),
                  .weight = room.game().is_over() ? 0 : weight_of(terms.setup.rules)};
  if (const auto flag = room.clocks() ? room.clocks()->deadline() : std::nullopt) {
    listing.due = std::min(listing.due, *flag);
  }
  if (room.game().computer_due()) {
    listing.due = std::min(listing.due, room.changed_at() + Limits::computers_lease);
  }
  if (room.free_seat() && !terms.code.empty()) listing.code = terms.code;
  if (room.free_seat() && terms.seeking) {
    listing.seek = seek_key(terms.setup.rules, terms.series.games, terms.clock);
  }
  return listing;
}

std::string seek_key(const Ruleset& rules, int games, const std::optional<TimeControl>& clock) {
  const TimeControl control = clock.value_or(TimeControl{});
  return fmt::format("{} {} {}+{}", ruleset_name(rules), games, control.initial.count(),
                     control.increment.count());
}

}  // namespace noughts::service
