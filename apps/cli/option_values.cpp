#include "cli/option_values.hpp"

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

}  // namespace noughts::cli
