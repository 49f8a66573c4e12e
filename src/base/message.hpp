#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace noughts {

/// Something to tell a person, in no language yet. Any layer can make one; only a front end
/// translates it, when it is shown.
struct Message {
  /// English, with `{0}`, `{1}` for the arguments; also the key in a catalogue. Null for
  /// `verbatim`.
  const char* pattern = nullptr;
  const char* plural_pattern = nullptr;
  std::int64_t count = 0;
  std::vector<Message> arguments{};
  std::string verbatim{};
  /// `verbatim` is X or O, which a screen may draw, and so call, a flower or a stone.
  bool names_piece = false;
  /// At most one: what a screen says instead, since its pictures show the rest.
  std::vector<Message> pictured{};

  bool operator==(const Message&) const = default;
};

/// Text that is never translated. It may come from anywhere, so it is made printable here.
Message verbatim(std::string_view text);

/// `text`, but `on_a_screen` in the page and the desktop app.
Message pictured_as(Message text, Message on_a_screen);

/// "a, b, c"
Message comma_list(const std::vector<Message>& items);

namespace detail {
inline Message argument(Message nested) { return nested; }
inline Message argument(std::string_view text) { return verbatim(text); }
Message argument(std::integral auto number) { return verbatim(std::to_string(number)); }
}  // namespace detail

/// xgettext looks for `message`, `counted` and `failure`, so their patterns must be literals.
template <class... Arguments>
Message message(const char* pattern, const Arguments&... arguments) {
  return {.pattern = pattern, .arguments = {detail::argument(arguments)...}};
}

/// A message whose form depends on `count`, which is also its `{0}`.
template <class... Arguments>
Message counted(const char* one, const char* many, std::integral auto count,
                const Arguments&... arguments) {
  Message text = message(one, count, arguments...);
  text.plural_pattern = many;
  text.count = static_cast<std::int64_t>(count);
  return text;
}

/// Finds the pattern of a message in some language; null if it has none.
using Translations = std::function<const char*(const Message&)>;

/// In English where there are no translations, or where the pattern is missing or malformed.
std::string render(const Message& text, const Translations& translations = {});

}  // namespace noughts
