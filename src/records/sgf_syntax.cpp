#include "records/sgf_syntax.hpp"

#include "base/encoding.hpp"
#include "base/scan.hpp"
#include "base/unicode.hpp"

namespace noughts::sgf {
namespace {

void skip_space(std::string_view& text) {
  while (!text.empty() && is_space(first_character(text).code)) {
    text.remove_prefix(first_character(text).bytes);
  }
}

/// Reads one game with a counter for its depth: no nesting can overflow the stack.
class GameParser {
 public:
  GameParser(std::string_view& text, bool is_garbled, bool (*wanted)(std::string_view))
      : text_(&text), is_garbled_(is_garbled), wanted_(wanted) {}

  Result<MainLine> parse() && {
    std::size_t depth = 0;
    for (std::string_view& text = *text_; !text.empty(); skip_space(text)) {
      if (take_prefix(text, "(")) {
        if (++depth > deepest_nesting) {
          return failure("It is nested deeper than the limit of {0}.", deepest_nesting);
        }
      } else if (take_prefix(text, ")")) {
        on_main_line_ = false;
        if (--depth == 0) return std::move(main_line_);
      } else if (!take_prefix(text, ";")) {
        if (const auto taken = take_property(); !taken) return failure(taken.error());
      }
    }
    return cut_short();
  }

 private:
  static tl::unexpected<Message> cut_short() { return failure("The file ends in mid-game."); }

  Result<> take_property() {
    std::string_view& text = *text_;
    const std::string_view start = text;
    std::string name(take_while(text, [](char c) { return is_letter(c) || is_digit(c); }));
    skip_space(text);
    if (text.empty()) return cut_short();
    if (name.empty() || !text.starts_with('[')) {
      return failure("'{0}' is not SGF.", excerpt(start.substr(0, start.find_first_of("\r\n"))));
    }
    name = standard_name(std::move(name));
    for (; take_prefix(text, "["); skip_space(text)) {
      const std::size_t end = find_value_end(text);
      if (end >= text.size()) return cut_short();
      if (on_main_line_ && wanted_(name)) main_line_.push_back({name, text.substr(0, end)});
      text.remove_prefix(end + 1);
    }
    return {};
  }

  /// Old files spell names out, as in "AddBlack", where only the capitals count.
  static std::string standard_name(std::string name) {
    const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    if (!std::ranges::all_of(name, is_small)) std::erase_if(name, is_small);
    std::ranges::transform(name, name.begin(), ascii_lower);
    return name;
  }

  /// In GBK, Big5 and Shift JIS, a character's second byte can look like `\` or `]`. So behind
  /// bytes that were not decoded, escapes prove nothing, and the value ends unless another `]` is
  /// left over.
  std::size_t find_value_end(std::string_view text) const {
    for (auto end = text.find(']'); end != std::string_view::npos; end = text.find(']', end + 1)) {
      const std::size_t escapes = text.substr(0, end).find_last_not_of('\\') + 1;
      if (is_garbled_ && escapes > 0 && static_cast<unsigned char>(text[escapes - 1]) >= 0x80) {
        const std::size_t next = text.find_first_of("[]", end + 1);
        if (next == std::string_view::npos || text[next] == '[') return end;
      } else if ((end - escapes) % 2 == 0) {
        return end;
      }
    }
    return text.size();
  }

  std::string_view* text_;
  bool is_garbled_;
  bool (*wanted_)(std::string_view);
  MainLine main_line_;
  bool on_main_line_ = true;
};

}  // namespace

std::size_t find_game(std::string_view text) {
  for (auto at = text.find('('); at != std::string_view::npos; at = text.find('(', at + 1)) {
    std::string_view rest = text.substr(at + 1);
    skip_space(rest);
    if (rest.starts_with(';')) return at;
  }
  return std::string_view::npos;
}

Result<std::vector<MainLine>> parse(std::string_view text, bool (*wanted)(std::string_view name)) {
  std::vector<MainLine> games;
  const bool garbled = is_garbled(text);
  for (auto start = find_game(text); start != std::string_view::npos; start = find_game(text)) {
    text.remove_prefix(start);
    auto game = GameParser(text, garbled, wanted).parse();
    if (!game) return failure("Game {0}: {1}", games.size() + 1, game.error());
    games.push_back(std::move(*game));
  }
  return games;
}

std::string escape(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == ']' || letter == '\\') escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string unescape(std::string_view text) {
  std::string plain;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (text[index] == '\\' && index + 1 < text.size()) ++index;
    plain += text[index];
  }
  return plain;
}

}  // namespace noughts::sgf
