#include "base/encoding.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace noughts {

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
  return message(
      "Line {0} is not valid {1} text. Name the file's encoding (--encoding), such as windows-1250 "
      "or windows-1252.",
      number, excerpt(encoding));
}

bool needs_encoding(const Message& error) {
  return error.pattern == garbled_line(0, "").pattern ||
         error.pattern == unknown_encoding("").pattern ||
         std::ranges::any_of(error.arguments, needs_encoding);
}

}  // namespace noughts
