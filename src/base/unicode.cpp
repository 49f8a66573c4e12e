#include "base/unicode.hpp"

#include <array>
#include <cstdlib>
#include <memory>
#include <new>

#include <utf8proc.h>

namespace noughts {
namespace {

constexpr char32_t byte_order_mark = U'\uFEFF';

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_category_t category(char32_t code) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(code));
}

void for_each_character(std::string_view text, auto&& visit) {
  while (!text.empty()) {
    const Character character = first_character(text);
    visit(character, text.substr(0, character.bytes));
    text.remove_prefix(character.bytes);
  }
}

bool is_padding(char32_t code) { return is_space(code) || code == byte_order_mark; }

}  // namespace

Character first_character(std::string_view text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first < 0x80) return {first, 1, true};
  utf8proc_int32_t code = 0;
  const auto bytes = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
  if (bytes <= 0) return {};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(bytes), true};
}

bool is_utf8(std::string_view text) {
  bool valid = true;
  for_each_character(text, [&](Character character, auto) { valid = valid && character.is_valid; });
  return valid;
}

bool is_space(char32_t code) {
  if (code < 0x80) return code == U' ' || (code >= U'\t' && code <= U'\r');
  return category(code) == UTF8PROC_CATEGORY_ZS;
}

bool is_control(char32_t code) {
  const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  const auto kind = category(code);
  return kind == UTF8PROC_CATEGORY_CC || kind == UTF8PROC_CATEGORY_ZL ||
         kind == UTF8PROC_CATEGORY_ZP || reorders || code == byte_order_mark;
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

std::size_t display_width(std::string_view text) {
  int width = 0;
  for_each_character(text, [&](Character character, auto) {
    width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(character.code));
  });
  return static_cast<std::size_t>(width);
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

std::string to_nfc(std::string_view text) {
  utf8proc_uint8_t* composed = nullptr;
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  const auto bytes = utf8proc_map(bytes_of(text), std::ssize(text), &composed, options);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(composed, &std::free);
  if (bytes < 0) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(composed), static_cast<std::size_t>(bytes)};
}

std::string to_lower(std::string_view text) {
  std::string lower;
  for_each_character(text, [&](Character character, auto) {
    std::array<utf8proc_uint8_t, 4> encoded{};
    const auto code = utf8proc_tolower(static_cast<utf8proc_int32_t>(character.code));
    lower.append(encoded.begin(), encoded.begin() + utf8proc_encode_char(code, encoded.data()));
  });
  return lower;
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
