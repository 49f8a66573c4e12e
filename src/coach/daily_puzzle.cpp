#include <algorithm>
#include <array>
#include <ctime>

#include "base/scan.hpp"
#include "coach/puzzles.hpp"
#include "platform/environment.hpp"

namespace noughts::coach {

const Puzzle& puzzle_of_the_day(std::chrono::year_month_day date) {
  using namespace std::chrono;
  static constexpr std::array week{2, 2, 3, 3, 4, 5, 6};
  // Not the size of a set, so that a release with more puzzles still agrees with this one.
  constexpr std::size_t puzzles_used = 30;
  constexpr sys_days long_past_monday = year{1900} / January / 1;

  // Nor all games with puzzles, for the same reason.
  const auto games = std::to_array<Ruleset>({gomoku, UltimateRules::standard});
  const auto day = static_cast<std::size_t>((sys_days(date) - long_past_monday).count());
  const std::size_t weekday = day % week.size();
  const int moves = week[weekday];
  const auto uses_in_first = [&](std::size_t weekdays) {
    return static_cast<std::size_t>(std::ranges::count(std::span(week).first(weekdays), moves));
  };
  // In a round, each game has each weekday once.
  const std::size_t round = day / (week.size() * games.size());
  const std::size_t turn = (round * uses_in_first(week.size())) + uses_in_first(weekday);
  const auto set = puzzles(games[day % games.size()], moves);
  return set[turn % std::min(puzzles_used, set.size())];
}

std::chrono::year_month_day today() {
  const std::string now = local_time(std::time(nullptr));
  std::string_view rest = now;
  const auto number = [&] {
    const auto digits = take_while(rest, is_digit);
    take_prefix(rest, "-");
    return parse_number<int>(digits).value_or(1);
  };
  const std::chrono::year year{number()};
  const int month = number();
  return year / month / number();
}

}  // namespace noughts::coach
