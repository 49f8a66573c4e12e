#include "base/message.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include "base/unicode.hpp"

namespace noughts {

Message verbatim(std::string_view text) { return {.verbatim = printable(text)}; }

Message pictured_as(Message text, Message on_a_screen) {
  text.pictured = {std::move(on_a_screen)};
  return text;
}

Message comma_list(const std::vector<Message>& items) {
  if (items.empty()) return {};
  Message list = items.front();
  for (auto item = items.begin() + 1; item != items.end(); ++item) {
    list = message("{0}, {1}", list, *item);
  }
  return list;
}

std::string render(const Message& text, const Translations& translations) {
  if (text.pattern == nullptr) return text.verbatim;
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const Message& argument : text.arguments)
    arguments.push_back(render(argument, translations));

  const bool is_plural = text.plural_pattern != nullptr && text.count != 1;
  const char* english = is_plural ? text.plural_pattern : text.pattern;
  const char* translated = translations ? translations(text) : nullptr;
  try {
    return printable(fmt::vformat(translated != nullptr ? translated : english, arguments));
  } catch (const fmt::format_error&) {
    return fmt::vformat(english, arguments);
  }
}

}  // namespace noughts
