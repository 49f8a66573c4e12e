#include "records/names.hpp"

namespace noughts {
namespace {

/// In the order of the enumerators.
constexpr std::array<std::string_view, 6> ending_names{"board",       "resignation", "agreement",
                                                       "abandonment", "time",        "absence"};

}  // namespace

std::optional<Mark> find_mark(std::string_view name) {
  for (const Mark mark : both_marks) {
    if (name == mark_name(mark) || name == mark_label(mark)) return mark;
  }
  return std::nullopt;
}

std::string_view outcome_name(Outcome outcome) {
  if (const auto mark = winner(outcome)) return mark_name(*mark);
  return outcome == Outcome::draw ? "draw" : "open";
}

std::optional<Outcome> find_outcome(std::string_view name) {
  for (const Outcome outcome : {Outcome::open, Outcome::x_wins, Outcome::o_wins, Outcome::draw}) {
    if (outcome_name(outcome) == name) return outcome;
  }
  return std::nullopt;
}

std::string_view ending_name(Ending ending) {
  return ending_names[static_cast<std::size_t>(ending)];
}

std::optional<Ending> find_ending(std::string_view name) {
  const auto found = std::ranges::find(ending_names, name);
  if (found == ending_names.end()) return std::nullopt;
  return static_cast<Ending>(found - ending_names.begin());
}

}  // namespace noughts
