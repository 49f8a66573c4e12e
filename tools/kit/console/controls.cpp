#include "console/controls.hpp"

#include <cctype>
#include <stdexcept>

namespace noughts::kit {

std::optional<unsigned> key_code(char character) {
  constexpr std::string_view keypad = "m123u456a789bcde";
  const auto lower = static_cast<char>(std::tolower(static_cast<unsigned char>(character)));
  const std::size_t code = keypad.find(lower);
  if (code == std::string_view::npos) return std::nullopt;
  return static_cast<unsigned>(code);
}

void play_keys(Kit& kit, std::string_view keys) {
  using namespace std::chrono_literals;
  constexpr Time longer_than_any_pause = 1100ms;

  kit.run_until_quiet(longer_than_any_pause);
  for (; !keys.empty(); keys.remove_prefix(1)) {
    if (keys.front() == ' ') continue;
    const auto code = key_code(keys.front());
    if (!code) throw std::invalid_argument(fmt::format("'{}' is not a key", keys.front()));
    kit.tap(*code);
    const bool hurried = keys.substr(1).starts_with('!');
    if (hurried) keys.remove_prefix(1);
    kit.run_until_quiet(hurried ? 20ms : longer_than_any_pause);
  }
}

}  // namespace noughts::kit
