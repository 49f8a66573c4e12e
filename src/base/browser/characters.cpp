#include <clocale>
#include <cwchar>

#include "base/browser/imports.hpp"
#include "base/unicode.hpp"

/// What base/unicode.hpp needs of Unicode's tables. The browser has them already.
namespace noughts {
namespace imported {

[[clang::import_module("page"), clang::import_name("category")]] Category category(char32_t code);

}  // namespace imported

Character first_character(std::string_view text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first < 0x80) return {first, 1, true};
  [[maybe_unused]] static const char* const locale = std::setlocale(LC_CTYPE, "C.UTF-8");
  wchar_t code = 0;
  std::mbstate_t state{};
  const std::size_t bytes = std::mbrtowc(&code, text.data(), text.size(), &state);
  if (bytes > text.size()) return {};
  return {static_cast<char32_t>(code), bytes, true};
}

Category category(char32_t code) {
  const bool is_plain = code > U' ' && code <= U'~';
  return is_plain ? Category::other : imported::category(code);
}

std::string to_nfc(std::string_view text) { return browser::call("toNfc", text).value_or(""); }

std::string to_lower(std::string_view text) { return browser::call("toLower", text).value_or(""); }

}  // namespace noughts
