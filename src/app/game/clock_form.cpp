#include "app/game/clock_form.hpp"

#include "app/game/setup_blocks.hpp"
#include "online/protocol/requests.hpp"
#include "screens/clock_words.hpp"

namespace noughts::app {
namespace {

constexpr std::size_t no_clock = 0;
constexpr std::size_t other_clock = usual_clocks.size() + 1;
constexpr std::size_t slow_clock = other_clock + 1;

}  // namespace

void ClockForm::recall(std::optional<TimeControl> clock, std::optional<int> days) {
  days_ = days.value_or(days_);
  if (days) picked_ = slow_clock;
  if (!clock) return;
  const auto is_meant = [&](const char* usual) { return parse_time_control(usual) == *clock; };
  picked_ = static_cast<std::size_t>(std::ranges::find_if(usual_clocks, is_meant) -
                                     usual_clocks.begin()) +
            1;
  const auto initial = clock->initial.count();
  minutes_.text = initial % 60 == 0 ? std::to_string(initial / 60) : std::to_string(initial) + 's';
  seconds_.text = std::to_string(clock->increment.count());
}

List ClockForm::blocks() {
  std::vector<Option> options{{message("No clock")}};
  for (const char* usual : usual_clocks) {
    options.push_back(
        {verbatim(usual), parse_time_control(usual).map(time_control_label).value_or(Message())});
  }
  options.push_back({message("Other")});
  if (offers_days_)
    options.push_back({message("Days"), message("A slow game: move, and come back another day.")});
  const auto pick = [this, last = options.size() - 1](std::size_t picked) {
    picked_ = std::min(picked, last);
  };
  List parts{choice("clock", {message("Clock"), options, picked_, pick})};
  if (picked_ == other_clock) {
    parts.push_back(
        group("fields", {number_field("minutes", message("Minutes each"), minutes_),
                         number_field("seconds", message("Seconds gained a move"), seconds_)}));
  }
  if (picked_ != slow_clock) return parts;
  Choice<int> offered{message("Days for each move")};
  for (const int days : {1, 2, 3, 7, online::most_days})
    offered.add(days, {verbatim(std::to_string(days))});
  parts.push_back(choice("days", offer(offered, days_, [this](int days) { days_ = days; })));
  return parts;
}

bool ClockForm::read(std::optional<TimeControl>& clock) {
  if (picked_ == no_clock || picked_ == slow_clock) return true;
  if (picked_ != other_clock) {
    clock = parse_time_control(usual_clocks.at(picked_ - 1)).value_or(TimeControl{});
    return true;
  }
  const auto initial = parse_initial_time(minutes_.text);
  const auto increment = parse_increment(seconds_.text);
  const bool is_increment_right = seconds_.accepts(increment);
  if (!minutes_.accepts(initial) || !is_increment_right) return false;
  clock = {*initial, *increment};
  return true;
}

std::optional<int> ClockForm::days() const {
  return picked_ == slow_clock ? std::optional(days_) : std::nullopt;
}

}  // namespace noughts::app
