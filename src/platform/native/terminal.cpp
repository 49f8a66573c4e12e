#include "platform/terminal.hpp"

#include "base/scan.hpp"
#include "platform/environment.hpp"

namespace noughts {

bool wants_colour(Stream stream) {
  return is_terminal(stream) && !environment_variable("NO_COLOR") && can_redraw();
}

ScreenSize screen_size(Stream stream) {
  const ScreenSize window = window_size(stream);
  if (window.columns > 0 && window.rows > 0) return window;
  return {parse_number<int>(environment_variable("COLUMNS").value_or("")).value_or(100),
          parse_number<int>(environment_variable("LINES").value_or("")).value_or(40)};
}

}  // namespace noughts
