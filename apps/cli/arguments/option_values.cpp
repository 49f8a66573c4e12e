#include "cli/arguments/option_values.hpp"

#include <algorithm>
#include <thread>

#include "engine/engine.hpp"
#include "records/names.hpp"

namespace noughts::cli {

Result<std::optional<Mark>> parse_beginner(std::string_view text) {
  const auto mark = find_mark(text);
  if (mark || to_lower(text) == "random") return mark;
  return failure("'{0}' cannot begin. The choices are x, o and random.", excerpt(text));
}

Result<OutputTarget> parse_output(std::string_view text) {
  using enum OutputTarget::Kind;
  if (text == "console") return OutputTarget{console};
  if (text == "log") return OutputTarget{log};
  if (text == "printer") return OutputTarget{printer};
  for (const auto& [prefix, kind] : {std::pair{"printer:", printer}, std::pair{"file:", file}}) {
    std::string_view name = text;
    if (take_prefix(name, prefix) && !name.empty()) return OutputTarget{kind, std::string(name)};
  }
  return failure(
      "There is no output '{0}'. The outputs are console, log, printer, printer:QUEUE and "
      "file:PATH.",
      excerpt(text));
}

Result<std::chrono::milliseconds> parse_milliseconds(std::string_view text) {
  return parse_between(text, std::int64_t{0}).map([](std::int64_t count) {
    return std::chrono::milliseconds(count);
  });
}

Result<int> parse_threads(std::string_view text) {
  return parse_between(text, std::int64_t{0}).map([](std::int64_t wanted) {
    if (wanted == 0) wanted = std::thread::hardware_concurrency();
    return static_cast<int>(std::clamp<std::int64_t>(wanted, 1, engine::Limits::most_threads));
  });
}

Result<EngineArguments::Protocol> parse_protocol(std::string_view text) {
  if (to_lower(trim(text)) == "codingame") return EngineArguments::Protocol::codingame;
  if (to_lower(trim(text)) == "gomocup") return EngineArguments::Protocol::gomocup;
  return failure("There is no protocol '{0}'. They are gomocup and codingame.", excerpt(text));
}

Result<> check_solvable(const Ruleset& rules) {
  if (engine::can_solve(rules)) return {};
  return failure("{0} cannot be solved, because chance has a part in it.", familiar_name(rules));
}

}  // namespace noughts::cli
