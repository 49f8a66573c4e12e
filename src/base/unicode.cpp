#include "base/unicode.hpp"

namespace noughts {
namespace {

constexpr char32_t byte_order_mark = U'\uFEFF';

bool is_padding(char32_t code) { return is_space(code) || code == byte_order_mark; }

}  // namespace

bool is_utf8(std::string_view text) {
  bool valid = true;
  for_each_character(text, [&](Character character, auto) { valid = valid && character.is_valid; });
  return valid;
}

bool is_space(char32_t code) {
  if (code < 0x80) return code == U' ' || (code >= U'\t' && code <= U'\r');
  return category(code) == Category::space;
}

bool is_control(char32_t code) {
  const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return category(code) == Category::control || reorders || code == byte_order_mark;
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for_each_character(text, [&](auto, auto) { ++count; });
  return count;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::size_t end = 0;
  for (; count > 0 && end < text.size(); --count) end += first_character(text.substr(end)).bytes;
  return text.substr(0, end);
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_padding(first_character(text).code)) {
    text.remove_prefix(first_character(text).bytes);
  }
  while (!text.empty()) {
    std::size_t start = text.size() - 1;
    while (start > 0 && (static_cast<unsigned char>(text[start]) & 0xC0U) == 0x80U) --start;
    const Character last = first_character(text.substr(start));
    if (start + last.bytes != text.size() || !is_padding(last.code)) break;
    text.remove_suffix(last.bytes);
  }
  return text;
}

std::string printable(std::string_view text) {
  std::string safe;
  for_each_character(text, [&](Character character, std::string_view bytes) {
    safe += character.is_valid && !is_control(character.code) ? bytes : "\uFFFD";
  });
  return safe;
}

std::string excerpt(std::string_view text) {
  const std::string_view start = first_characters(text, 32);
  return printable(start) + (start.size() < text.size() ? "..." : "");
}

}  // namespace noughts
