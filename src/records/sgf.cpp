#include "records/sgf.hpp"

#include <fmt/core.h>

#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "records/sgf_syntax.hpp"

namespace noughts {
namespace {

using sgf::MainLine;

constexpr std::string_view coordinates = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr int longest_side = coordinates.size();
constexpr PerMark<std::string_view> colours{.x = "B", .o = "W"};

bool is_wanted(std::string_view name) {
  constexpr std::array<std::string_view, 13> wanted{"b",  "w",  "ab", "aw", "ae", "sz", "gm",
                                                    "ru", "re", "pb", "pw", "pl", "ca"};
  return std::ranges::find(wanted, name) != wanted.end();
}

std::string_view value_of(const MainLine& game, std::string_view name) {
  const auto found = std::ranges::find(game, name, &sgf::Property::name);
  return found != game.end() ? trim(found->value) : "";
}

std::optional<Mark> find_colour(std::string_view text) {
  if (take_prefix(text, "b")) return text.empty() ? std::optional(Mark::x) : std::nullopt;
  if (take_prefix(text, "w")) return text.empty() ? std::optional(Mark::o) : std::nullopt;
  return std::nullopt;
}

Result<Size> read_size(const MainLine& game) {
  const std::string_view text = value_of(game, "sz");
  if (text.empty()) return value_of(game, "gm") == "1" ? Size{19, 19} : gomoku.size;
  const std::size_t colon = text.find(':');
  const auto width = parse_number<int>(trim(text.substr(0, colon)));
  const auto height =
      colon == std::string_view::npos ? width : parse_number<int>(trim(text.substr(colon + 1)));
  if (!width || !height || std::max(*width, *height) > longest_side) {
    return failure("'{0}' is not a board size. SGF allows sides of 1 to {1}.", excerpt(text),
                   longest_side);
  }
  return Size{*width, *height};
}

Result<Ruleset> read_rules(const MainLine& game) {
  const auto size = read_size(game);
  if (!size) return failure(size.error());
  const std::string named = to_lower(value_of(game, "ru"));
  if (auto own = parse_ruleset(named);
      own && !describe(*own).text_record_only && size_of(*own) == *size) {
    return own;
  }
  // Gomocup calls exactly five "standard", and its managers write that as the rule bit 1.
  const bool exact = named == "1" || named == "standard";
  const int length = std::min(gomoku.length, LineRules::longest_line_on(*size));
  return check_possible({*size, length, exact});
}

Mark read_beginner(const MainLine& game) {
  for (const auto& property : game) {
    if (const auto mark = find_colour(property.name)) return *mark;
  }
  return find_colour(value_of(game, "pl")).value_or(Mark::x);
}

Outcome read_result(const MainLine& game) {
  const std::string result = to_lower(value_of(game, "re"));
  if (result.starts_with("b+")) return Outcome::x_wins;
  if (result.starts_with("w+")) return Outcome::o_wins;
  return result == "0" || result == "draw" ? Outcome::draw : Outcome::open;
}

/// How a game that was given up was lost.
Ending read_loss(const MainLine& game) {
  const std::string reason = to_lower(value_of(game, "re").substr(2));
  if (reason == "t" || reason == "time") return Ending::time;
  return reason == "f" || reason == "forfeit" ? Ending::absence : Ending::resignation;
}

/// `part` lies within `text`.
std::size_t line_of(std::string_view part, std::string_view text) {
  std::size_t number = 0;
  for (; text.data() <= part.data(); ++number) take_line(text);
  return number;
}

/// The declared encoding is often wrong, so it counts only for a name that is not UTF-8.
Result<std::string> decode_name(std::string_view bytes, std::string_view declared,
                                const DecodedText& file, std::vector<Message>& notices) {
  std::string encoding = file.encoding;
  std::string name(bytes);
  if (file.is_assumed && !is_utf8(bytes)) {
    encoding = declared.empty() ? "Latin-1" : declared;
    if (const auto decoded = decode_text(bytes, encoding)) name = decoded->text;
    if (declared.empty() && notices.empty()) {
      notices.push_back(
          message("Line {0} is not Unicode, so it was read as Latin-1. If names look wrong, name "
                  "the file's encoding (--encoding).",
                  line_of(bytes, file.text)));
    }
  }
  if (is_garbled(name)) return failure(garbled_line(line_of(bytes, file.text), encoding));
  return sgf::unescape(name);
}

Player read_player(const std::string& name) {
  std::string_view level = name;
  if (take_prefix(level, "noughts:") && find_bot(level)) return {.computer = find_bot(level)};
  return {.name = salvage_nickname(name)};
}

Result<> play(Replay& replay, Mark mark, std::string_view point) {
  if (mark != replay.position().turn())
    return failure("{0} moves twice running.", mark_label(mark));
  point = trim(point);
  if (point.size() != 2 || !is_letter(point[0]) || !is_letter(point[1])) {
    return failure("'{0}' is not a point. It must be two letters; these games have no pass.",
                   excerpt(point));
  }
  const Size size = replay.position().size();
  const auto index = [](char letter) { return static_cast<int>(coordinates.find(letter)); };
  const Cell cell{index(point[0]), size.height - 1 - index(point[1])};
  if (size.contains(cell)) return replay.play(cell);
  return failure("The point {0} is off the {1}x{2} board.", point, size.width, size.height);
}

Result<Record> understand_sgf(const MainLine& game, const DecodedText& file,
                              std::vector<Message>& notices) {
  const auto rules = read_rules(game);
  if (!rules) return failure(rules.error());
  Replay replay(*rules, read_beginner(game));
  for (const auto& [name, value] : game) {
    if (name.starts_with('a') && !trim(value).empty()) {
      return failure("It sets up stones (AB, AW or AE) instead of playing them.");
    }
    const auto mark = find_colour(name);
    if (!mark) continue;
    if (const auto played = play(replay, *mark, value); !played) {
      return failure(explain(replay.blame(played.error())));
    }
  }
  Record record = std::move(replay).finish(read_result(game));
  if (record.verdict.ending == Ending::resignation) record.verdict.ending = read_loss(game);
  for (const Mark mark : both_marks) {
    const auto name = decode_name(value_of(game, mark == Mark::x ? "pb" : "pw"),
                                  value_of(game, "ca"), file, notices);
    if (!name) return failure(name.error());
    record.players[mark] = read_player(*name);
  }
  return record;
}

std::string_view letter_of(Ending ending) {
  if (ending == Ending::time) return "T";
  if (ending == Ending::absence) return "F";
  return ending == Ending::on_the_board ? "" : "R";
}

std::string root_node(const Record& record, Size size) {
  std::string node = fmt::format("(;FF[4]GM[4]CA[UTF-8]SZ[{}", size.width);
  if (size.width != size.height) node += fmt::format(":{}", size.height);
  node += fmt::format("]RU[{}]", ruleset_name(record.rules));
  for (const Mark mark : both_marks) {
    const Player& player = record.players[mark];
    const std::string name = player.computer ? "Noughts:" + player_name(player) : player.name;
    if (!name.empty()) node += fmt::format("P{}[{}]", colours[mark], sgf::escape(name));
  }
  if (const auto mark = winner(record.verdict.outcome)) {
    node += fmt::format("RE[{}+{}]", colours[*mark], letter_of(record.verdict.ending));
  }
  if (record.verdict.outcome == Outcome::draw) node += "RE[0]";
  if (record.first == Mark::o) node += "PL[W]";
  return node;
}

}  // namespace

Result<std::vector<Record>> read_sgf(const DecodedText& file, std::vector<Message>& notices) {
  const auto games = sgf::parse(file.text, is_wanted);
  if (!games) return failure(games.error());
  return understand_each(*games,
                         [&](const auto& game) { return understand_sgf(game, file, notices); });
}

Result<std::string> write_sgf(const Record& record) {
  const Size size = size_of(record.rules);
  if (std::max(size.width, size.height) > longest_side) {
    return failure("SGF cannot hold a board with a side over {0}. Use the text format.",
                   longest_side);
  }
  const auto letter = [](int index) { return coordinates[static_cast<std::size_t>(index)]; };
  std::string text = root_node(record, size);
  Mark mark = record.first;
  for (std::size_t ply = 0; ply < record.moves.size(); ++ply, mark = other(mark)) {
    const Cell cell = record.moves[ply].cell;
    text += fmt::format("{};{}[{}{}]", ply % 12 == 0 ? "\n" : "", colours[mark],
                        letter(cell.column), letter(size.height - 1 - cell.row));
  }
  return text + ")\n";
}

}  // namespace noughts
