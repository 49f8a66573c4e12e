#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "play/clocks.hpp"

/// Clocks and time controls, as they are shown and typed.
namespace noughts {

/// "4:59" or "1:02:00", rounded up; under ten seconds, "0:09.4".
std::string clock_text(Time left);

/// "5 min + 3 s a move"
Message time_control_label(TimeControl control);
/// Before the first move.
Message clock_line(TimeControl control);

/// "5+3": minutes each, and seconds added after a move. Also "10", "0.5+1" and "90s+2".
Result<TimeControl> parse_time_control(std::string_view text);
/// The two halves of that, for a form with a field for each.
Result<std::chrono::seconds> parse_initial_time(std::string_view minutes);
Result<std::chrono::seconds> parse_increment(std::string_view text);

}  // namespace noughts
