#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

/// All text in the program is UTF-8. These functions accept broken text too, unless they say not.
namespace noughts {

inline constexpr char32_t replacement_character = U'\uFFFD';

struct Character {
  char32_t code = replacement_character;
  std::size_t bytes = 1;
  bool is_valid = false;
};

/// `text` must not be empty. A stray byte reads as one invalid character.
Character first_character(std::string_view text);

void for_each_character(std::string_view text, auto&& visit) {
  while (!text.empty()) {
    const Character character = first_character(text);
    visit(character, text.substr(0, character.bytes));
    text.remove_prefix(character.bytes);
  }
}

bool is_utf8(std::string_view text);
/// As far as Noughts tells them apart. The separators of lines and paragraphs count as controls.
enum class Category : std::uint8_t { other, space, control, combining };

Category category(char32_t code);
bool is_space(char32_t code);
/// What could move a terminal's cursor, break a line or reorder the text around it.
bool is_control(char32_t code);

std::size_t count_characters(std::string_view text);
std::string_view first_characters(std::string_view text, std::size_t count);
/// The columns that it takes in a terminal.
std::size_t display_width(std::string_view text);

/// Without white space or byte order marks at either end.
std::string_view trim(std::string_view text);
/// `text` must be valid.
std::string to_nfc(std::string_view text);
std::string to_lower(std::string_view text);

/// With controls and stray bytes replaced, so that it is safe to show.
std::string printable(std::string_view text);
/// The beginning of someone's input, short enough to quote.
std::string excerpt(std::string_view text);

}  // namespace noughts
