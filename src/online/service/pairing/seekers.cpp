#include "online/service/pairing/seekers.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "online/protocol/club.hpp"
#include "online/service/limits.hpp"

namespace noughts::service {
namespace {

bool are_one_person(const Seeker& one, const Seeker& two) {
  return one.person.token_hash == two.person.token_hash ||
         (one.person.account && one.person.account == two.person.account) ||
         (!one.search.device_hash.empty() && one.search.device_hash == two.search.device_hash);
}

int rating_gap(const Seeker& one, const Seeker& two) {
  return std::abs(one.search.rating.value_or(online::first_rating) -
                  two.search.rating.value_or(online::first_rating));
}

bool suits(const Seeker& seeker, const Seeker& other, Time now) {
  if (!other.is_available || are_one_person(seeker, other)) return false;
  if (!seeker.is_choosy) return true;
  constexpr int first_reach = 200;
  constexpr int reach_a_second = 20;
  const auto seconds = (now - std::min(seeker.since, other.since)) / 1s;
  return rating_gap(seeker, other) <= first_reach + (reach_a_second * seconds);
}

}  // namespace

bool is_choosy(const fact::Opened& terms) {
  // Only one who stays, with a patient search, can be paired later. Any other takes whoever there
  // is.
  return terms.is_rated && terms.search.is_patient && !terms.days;
}

bool is_seeking(const Room& room) {
  return room.terms().seeking && room.free_seat() && !room.next();
}

bool is_available(const Room& room, Time now) {
  const auto free = room.free_seat();
  if (!free || !is_seeking(room)) return false;
  const Occupant& seeker = room.occupant(other(*free));
  const bool is_coming = !seeker.has_come && now - room.opened_at() < Limits::seekers_grace;
  return room.terms().days || !seeker.is_away() || is_coming;
}

bool looks_for_a_partner(const Room& room) {
  const auto free = room.free_seat();
  return free && is_seeking(room) && room.terms().search.is_patient &&
         !room.occupant(other(*free)).is_away();
}

std::optional<Seeker> seeker_in(const Room& room, Time now) {
  const auto free = room.free_seat();
  if (!free || !is_seeking(room)) return std::nullopt;
  const Seat seat = other(*free);
  return Seeker{room.seated_as(room.game().mark_of(seat), seat),
                room.terms().search,
                room.opened_at(),
                is_choosy(room.terms()),
                room.id(),
                room.revision(),
                is_available(room, now)};
}

std::string seek_key(const fact::Opened& terms) {
  const TimeControl control = terms.clock.value_or(TimeControl{});
  std::string key = fmt::format("{} {} {}+{}", ruleset_name(terms.setup.rules), terms.series.games,
                                control.initial.count(), control.increment.count());
  if (const OpeningRule rule = terms.setup.prelude.opening; rule != OpeningRule::free)
    key += fmt::format(" {}", opening_name(rule));
  if (terms.days) key += fmt::format(" {} days", *terms.days);
  return terms.is_rated ? key + " rated" : key;
}

std::string seek_name(const fact::Opened& terms) {
  const int slot = terms.search.slot;
  return slot == 0 ? seek_key(terms) : fmt::format("{}#{}", seek_key(terms), slot);
}

int free_slot(std::span<const Seeker> waiting) {
  std::vector<int> taken;
  taken.reserve(waiting.size());
  for (const Seeker& seeker : waiting) taken.push_back(seeker.search.slot);
  std::ranges::sort(taken);
  int slot = 0;
  for (const int one : taken) slot += one == slot ? 1 : 0;
  return slot;
}

const Seeker* partner_for(const Seeker& seeker, std::span<const Seeker> waiting, Time now) {
  const auto rank = [&](const Seeker& other) {
    return std::pair(rating_gap(seeker, other), other.since);
  };
  const Seeker* best = nullptr;
  for (const Seeker& other : waiting) {
    if (suits(seeker, other, now) && (best == nullptr || rank(other) < rank(*best))) best = &other;
  }
  return best;
}

}  // namespace noughts::service
