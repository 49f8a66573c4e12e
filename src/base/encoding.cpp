#include "base/encoding.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace noughts {
namespace {

/// A screen has a field for it, and no flag.
Message the_encoding() {
  return pictured_as(message("the file's encoding (--encoding)"), message("the file's encoding"));
}

}  // namespace

Message unknown_encoding(std::string_view name) {
  return message("There is no encoding '{0}'. Try utf-8, utf-16, windows-1250 or windows-1252.",
                 excerpt(name));
}

bool is_garbled(std::string_view text) {
  // For a byte that means nothing, some code pages give SUB or a C1 control instead of U+FFFD.
  for (; !text.empty(); text.remove_prefix(first_character(text).bytes)) {
    const char32_t code = first_character(text).code;
    if (code == replacement_character || code == 0x1A || (code >= 0x80 && code < 0xA0)) return true;
  }
  return false;
}

Message garbled_line(std::size_t number, std::string_view encoding) {
  return message("Line {0} is not valid {1} text. Name {2}, such as windows-1250 or windows-1252.",
                 number, excerpt(encoding), the_encoding());
}

Message read_as_latin(std::size_t line) {
  return message(
      "Line {0} is not Unicode, so it was read as Latin-1. If names look wrong, name {1}.", line,
      the_encoding());
}

Message lost_text(std::size_t line) {
  return message(
      "Some text, from line {0} on, could not be read and was replaced. To keep it, name {1}.",
      line, the_encoding());
}

bool needs_encoding(const Message& error) {
  const auto is_like = [&](const Message& known) { return error.pattern == known.pattern; };
  return is_like(garbled_line(0, "")) || is_like(unknown_encoding("")) ||
         is_like(read_as_latin(0)) || is_like(lost_text(0)) ||
         std::ranges::any_of(error.arguments, needs_encoding);
}

}  // namespace noughts
