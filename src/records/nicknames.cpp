#include "records/nicknames.hpp"

#include <algorithm>
#include <array>

#include "base/unicode.hpp"

namespace noughts {
namespace {

enum class Look : std::uint8_t {
  seen,
  blank,
  nothing,
  shaping,  ///< Nothing by itself, but it joins or varies the letter or emoji before it.
};

struct Unseen {
  char32_t first;
  char32_t last;
  Look look;
};

/// Unicode's default-ignorable characters, the other formats that leave no mark, and the blanks
/// that it does not count as spaces.
constexpr auto unseen = std::to_array<Unseen>({
    {0xAD, 0xAD, Look::nothing},       {0x34F, 0x34F, Look::nothing},
    {0x61C, 0x61C, Look::nothing},     {0x115F, 0x1160, Look::blank},
    {0x17B4, 0x17B5, Look::nothing},   {0x180B, 0x180F, Look::shaping},
    {0x200B, 0x200B, Look::nothing},   {0x200C, 0x200D, Look::shaping},
    {0x200E, 0x200F, Look::nothing},   {0x2060, 0x206F, Look::nothing},
    {0x2800, 0x2800, Look::blank},     {0x3164, 0x3164, Look::blank},
    {0xFE00, 0xFE0F, Look::shaping},   {0xFFA0, 0xFFA0, Look::blank},
    {0xFFF0, 0xFFFC, Look::nothing},   {0x13430, 0x13440, Look::nothing},
    {0x13441, 0x13442, Look::blank},   {0x16FE4, 0x16FE4, Look::nothing},
    {0x1BCA0, 0x1BCA3, Look::nothing}, {0x1D159, 0x1D159, Look::blank},
    {0x1D173, 0x1D17A, Look::nothing}, {0xE0020, 0xE007F, Look::shaping},
    {0xE0100, 0xE01EF, Look::shaping}, {0xE0000, 0xE0FFF, Look::nothing},
});

Look look_of(char32_t code) {
  const auto found = std::ranges::find_if(
      unseen, [code](const Unseen& range) { return code >= range.first && code <= range.last; });
  return found != unseen.end() ? found->look : Look::seen;
}

/// Latin, Greek and Cyrillic letters are never joined or varied. Later scripts and emoji are.
bool can_be_shaped(char32_t code) {
  if (code == U'©' || code == U'®') return true;
  return code >= 0x590 && (code < 0x1E00 || code > 0x1FFF) && !is_space(code);
}

/// With no character that cannot be seen, unless it shapes one that can.
std::string without_unseen(std::string_view name) {
  std::string kept;
  bool takes_shape = false;
  while (!name.empty()) {
    const Character character = first_character(name);
    const std::string_view bytes = name.substr(0, character.bytes);
    name.remove_prefix(character.bytes);
    const Look look = look_of(character.code);
    // An accent with no letter would sit on whatever is written before the name.
    if (category(character.code) == Category::combining && trim(kept).empty()) continue;
    if (look == Look::shaping) {
      const bool is_in_keycap = name.starts_with("\u20E3");
      if (takes_shape || is_in_keycap) kept += bytes;
    } else if (look != Look::nothing) {
      kept += look == Look::blank ? " " : bytes;
      takes_shape = look == Look::seen && can_be_shaped(character.code);
    }
  }
  return kept;
}

auto too_long() { return failure("A nickname can have at most {0} characters.", longest_nickname); }

}  // namespace

Result<std::string> parse_kept_nickname(std::string_view text) {
  text = trim(text);
  if (text.empty()) return failure("A nickname needs at least one character.");
  // Composing shortens text by at most this factor, so huge input need not be composed.
  if (text.size() > longest_nickname * 16) return too_long();
  if (!is_utf8(text) || text.find("\uFFFD") != std::string_view::npos) {
    return failure("That is not valid UTF-8 text.");
  }
  if (text.find(':') != std::string_view::npos) return failure("A nickname cannot contain ':'.");
  if (printable(text) != text) return failure("A nickname cannot contain control characters.");
  std::string name = to_nfc(text);
  if (count_characters(name) > longest_nickname) return too_long();
  return name;
}

Result<std::string> parse_nickname(std::string_view text) {
  auto name = parse_kept_nickname(text);
  if (!name) return name;
  const std::string seen = without_unseen(*name);
  if (trim(seen).empty()) return failure("A nickname needs a character that can be seen.");
  return to_nfc(trim(seen));
}

Result<std::string> parse_optional_nickname(std::string_view text) {
  return trim(text).empty() ? std::string() : parse_nickname(text);
}

std::string salvage_nickname(std::string_view text) {
  std::string name(first_characters(trim(text), longest_nickname));
  std::ranges::replace(name, ':', ' ');
  return parse_kept_nickname(name).value_or("");
}

}  // namespace noughts
