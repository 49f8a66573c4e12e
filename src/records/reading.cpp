#include "records/reading.hpp"

#include <fmt/core.h>

#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "records/limits.hpp"
#include "records/sgf.hpp"

namespace noughts {
namespace {

constexpr std::size_t notices_of_a_kind = 3;

std::string with_replacements(std::string_view text) {
  std::string mended;
  for_each_character(text, [&](const Character& character, std::string_view bytes) {
    const bool is_lost = !character.is_valid || is_garbled(bytes);
    mended += is_lost ? "?" : bytes;
  });
  return mended;
}

}  // namespace

Reading::Reading(DecodedText file, ReadingOptions options)
    : file_(std::move(file)),
      options_(std::move(options)),
      is_garbled_(noughts::is_garbled(file_.text)) {}

std::size_t Reading::line_of(std::string_view part) const {
  std::size_t number = 0;
  for (std::string_view text = file_.text; !text.empty() && text.data() <= part.data(); ++number)
    take_line(text);
  return number;
}

Message Reading::stray_line(std::string_view line) const {
  return message("Line {0}: '{1}' has no place in a game record.", line_of(line), excerpt(line));
}

Result<Ruleset> Reading::unnamed_rules(Result<Ruleset> usual, std::string_view rule) {
  if (!usual) return usual;
  if (options_.game) {
    const Size size = size_of(*usual);
    if (size_of(*options_.game) == size) return *options_.game;
    return failure("Its board is {0}x{1}, so it cannot be {2}.", size.width, size.height,
                   familiar_name(*options_.game));
  }
  if (!rule.empty()) {
    note(message("Its rule, '{0}', is unknown, so it was read as {1}.", excerpt(rule),
                 familiar_name(*usual)));
  }
  return usual;
}

Result<Ruleset> Reading::guess_rules(Result<Ruleset> guess) {
  if (guess && !options_.game) {
    const std::string name = familiar_name(*guess);
    found_.notices.push_back(pictured_as(
        message("The file does not name its rules, so it was read as {0}. --game names others.",
                name),
        message("The file does not name its rules, so it was read as {0}.", name)));
  }
  return unnamed_rules(std::move(guess));
}

std::string Reading::decode(std::string_view bytes, std::string_view declared) {
  if (!is_garbled_ || !file_.is_assumed || is_utf8(bytes)) return std::string(bytes);
  if (declared.empty() && !std::exchange(has_told_of_latin_, true))
    found_.notices.push_back(read_as_latin(line_of(bytes)));
  const auto decoded = decode_text(bytes, declared.empty() ? "ISO-8859-1" : std::string(declared));
  return decoded ? decoded->text : std::string(bytes);
}

std::string Reading::decode_note(std::string_view bytes, std::string_view declared) {
  std::string text = decode(bytes, declared);
  if (!is_garbled_ || !noughts::is_garbled(text)) return text;
  if (!std::exchange(has_told_of_loss_, true)) found_.notices.push_back(lost_text(line_of(bytes)));
  return with_replacements(text);
}

std::string Reading::decode_raw(std::string_view bytes) {
  if (!options_.encoding) return decode_note(bytes);
  const auto decoded = decode_text(bytes, options_.encoding);
  return decoded && !noughts::is_garbled(decoded->text) ? decoded->text
                                                        : decode_note(bytes, "UTF-8");
}

void Reading::note(const Message& notice) {
  if (++notice_counts_[notice.pattern] <= notices_of_a_kind)
    found_.notices.push_back(blame(notice).value());
}

void Reading::pass_over(std::string_view text) {
  text = trim(text);
  if (text.empty() || !has_games()) return;
  const Message notice = message("'{0}', after game {1}, is no game record and was passed over.",
                                 excerpt(take_line(text)), found_.games.size());
  if (++notice_counts_[notice.pattern] <= notices_of_a_kind) found_.notices.push_back(notice);
}

tl::unexpected<Message> Reading::blame(const Message& cause) const {
  return failure("Game {0}: {1}", found_.games.size() + 1, cause);
}

Result<> Reading::add(Result<Record> record) {
  if (!record) return blame(record.error());
  return keep({std::move(*record)});
}

Result<> Reading::add(const Result<GameTree>& tree, BadMoves bad_moves) {
  if (!tree) return blame(tree.error());
  auto line = check_limits(*tree).and_then([&] { return main_line(*tree, bad_moves); });
  if (!line) return blame(line.error());
  if (const auto& notice = line->notice) note(*notice);
  std::string text = *tree == tree_of(line->record) ? "" : write_tree(*tree);
  return keep({std::move(line->record), std::move(text), date_in(tree->information("DT"))});
}

Result<> Reading::keep(RecordedGame game) {
  if (found_.games.size() == most_games_in_a_file)
    return failure("It has more than the limit of {0} games.", most_games_in_a_file);
  // A set-up's rectangles and RIF's references make games far larger than their text.
  const Stones& stones = game.record.prelude.stones;
  kept_bytes_ += game.tree.size() +
                 ((game.record.moves.size() + stones.x.size() + stones.o.size()) * sizeof(Move));
  if (kept_bytes_ > most_kept_megabytes << 20U)
    return failure("Its games would take more than the limit of {0} MB.", most_kept_megabytes);
  found_.games.push_back(std::move(game));
  return {};
}

RecordFile Reading::finish() && {
  std::size_t untold = 0;
  for (const auto& [pattern, count] : notice_counts_)
    untold += count - std::min(count, notices_of_a_kind);
  if (untold > 0) {
    found_.notices.push_back(
        counted("There is {0} more such notice.", "There are {0} more such notices.", untold));
  }
  return std::move(found_);
}

Result<Ruleset> five_in_a_row(Size size, bool is_exact) {
  return check_possible(
      {size, std::min(gomoku.length, LineRules::longest_line_on(size)), is_exact});
}

Message unplayed_game(std::string_view name) {
  return message("It is a game of {0}, which Noughts does not play.", name);
}

std::string date_in(std::string_view text) {
  text = trim(text);
  std::string date(take_while(text, is_digit));
  if (date.size() != 4) return "";
  for (const int most : {12, 31}) {
    const std::string_view gap = take_while(text, [](char letter) { return !is_digit(letter); });
    const int number = parse_number<int>(take_while(text, is_digit)).value_or(0);
    if (gap.starts_with(',') || number < 1 || number > most) break;
    date += fmt::format("-{:02}", number);
  }
  return date;
}

}  // namespace noughts
