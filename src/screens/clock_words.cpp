#include "screens/clock_words.hpp"

#include <fmt/core.h>

#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "online/protocol/requests.hpp"

namespace noughts {
namespace {

using namespace std::chrono_literals;
using std::chrono::seconds;

/// A number of `unit`s, unless an "s" or an "m" follows it. Hundredths are as fine as it goes.
std::optional<seconds> parse_length(std::string_view text, seconds unit) {
  const auto whole = parse_number<int>(take_while(text, is_digit));
  std::string fraction;
  if (take_prefix(text, ".") || take_prefix(text, ",")) fraction = take_while(text, is_digit);
  fraction.resize(2, '0');
  text = trim(text);
  if (take_prefix(text, "s")) {
    unit = 1s;
  } else if (take_prefix(text, "min") || take_prefix(text, "m")) {
    unit = 1min;
  }
  if (!whole || !text.empty()) return std::nullopt;
  return (*whole * unit) + (parse_number<int>(fraction).value_or(0) * unit / 100);
}

}  // namespace

std::string clock_text(Time left) {
  const auto tenths = (left.count() + 99) / 100;
  if (tenths < 100) return fmt::format("0:{:02}.{}", tenths / 10, tenths % 10);
  const auto all = std::chrono::ceil<seconds>(left).count();
  if (all < 3600) return fmt::format("{}:{:02}", all / 60, all % 60);
  return fmt::format("{}:{:02}:{:02}", all / 3600, all / 60 % 60, all % 60);
}

Message clock_line(TimeControl control) {
  return message("The clock: {0}. It starts when both have moved.", time_control_label(control));
}

Message time_control_label(TimeControl control) {
  Message each = control.initial % 1min == 0s ? message("{0} min", control.initial / 1min)
                                              : message("{0} s", control.initial.count());
  if (control.increment == 0s) return each;
  return message("{0} + {1} s a move", each, control.increment.count());
}

Result<TimeControl> parse_time_control(std::string_view text) {
  const std::size_t plus = text.find('+');
  const auto initial = parse_length(trim(text.substr(0, plus)), 1min);
  const auto increment =
      plus == std::string_view::npos ? 0s : parse_length(trim(text.substr(plus + 1)), 1s);
  if (initial && increment) return online::check_time_control({*initial, *increment});
  return failure(
      "'{0}' is not a clock. Write the minutes for each player and the seconds added after a "
      "move, such as 5+3.",
      excerpt(text));
}

Result<seconds> parse_initial_time(std::string_view minutes) {
  const auto time = parse_length(trim(minutes), 1min);
  if (time && online::check_time_control({*time, 0s})) return *time;
  return failure("Type a time of up to {0} minutes.", TimeControl::longest_initial / 1min);
}

Result<seconds> parse_increment(std::string_view text) {
  const auto time = trim(text).empty() ? 0s : parse_length(trim(text), 1s);
  if (time && online::check_time_control({1s, *time})) return *time;
  return failure("Type a time of up to {0} seconds.", TimeControl::longest_increment.count());
}

}  // namespace noughts
