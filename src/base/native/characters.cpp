#include <array>
#include <cstdlib>
#include <memory>
#include <new>

#include <utf8proc.h>

#include "base/unicode.hpp"

/// What base/unicode.hpp needs of Unicode's tables.
namespace noughts {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

}  // namespace

Character first_character(std::string_view text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first < 0x80) return {first, 1, true};
  utf8proc_int32_t code = 0;
  const auto bytes = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
  if (bytes <= 0) return {};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(bytes), true};
}

Category category(char32_t code) {
  switch (utf8proc_category(static_cast<utf8proc_int32_t>(code))) {
    case UTF8PROC_CATEGORY_ZS: return Category::space;
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return Category::control;
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ME:
    case UTF8PROC_CATEGORY_MN: return Category::combining;
    default: return Category::other;
  }
}

std::size_t display_width(std::string_view text) {
  int width = 0;
  for_each_character(text, [&](Character character, auto) {
    width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(character.code));
  });
  return static_cast<std::size_t>(width);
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

}  // namespace noughts
