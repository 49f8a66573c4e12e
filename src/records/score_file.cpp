#include "records/score_file.hpp"

#include <algorithm>
#include <array>

#include "base/encoding.hpp"
#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "platform/files.hpp"
#include "records/nicknames.hpp"
#include "records/player.hpp"

namespace noughts {
namespace {

constexpr std::size_t most_heading_lines = 20;

Result<Score> parse_score(std::string_view line) {
  const std::size_t colon = line.rfind(':');
  if (colon == std::string_view::npos) {
    return failure("'{0}' is not of the form nickname:points.", excerpt(line));
  }
  auto name = parse_kept_nickname(line.substr(0, colon));
  if (!name) return failure(name.error());
  const std::string_view digits = trim(line.substr(colon + 1));
  const auto points = parse_number<int>(digits);
  if (!points || *points > most_points) {
    return failure("The points must be a whole number from 0 to {0}, not '{1}'.", most_points,
                   excerpt(digits));
  }
  return Score{std::move(*name), *points};
}

/// Whether `text` holds a word with which a title or a column heading speaks of a score list.
/// "Player" and "name" are not among them, since nicknames hold those too.
bool has_heading_word(std::string_view text) {
  constexpr std::array<std::string_view, 19> words{
      "nickname", "points",     "pts",   "score",    "scores",    "ranking", "result",
      "results",  "highscores", "date",  "exported", "generated", "report",  "pseudonim",
      "punkty",   "pkt",        "wynik", "wyniki",   "data"};
  const std::string lower = to_lower(first_characters(text, 200));
  for (std::string_view rest = lower; !rest.empty();) {
    take_while(rest, [](char letter) { return !is_letter(letter); });
    if (std::ranges::find(words, take_while(rest, is_letter)) != words.end()) return true;
  }
  return false;
}

bool is_one_word(std::string_view text) {
  return !trim(text).empty() && trim(text).find(' ') == std::string_view::npos;
}

/// "Saved 2024-01-02 12:30" is no player with 30 points.
bool ends_with_date_and_time(std::string_view line) {
  const std::size_t gap = line.find_last_of(" T");
  if (gap == std::string_view::npos) return false;
  std::string_view time = line.substr(gap + 1);
  const bool is_time = parse_number<int>(take_while(time, is_digit)).value_or(24) < 24 &&
                       take_prefix(time, ":") && take_while(time, is_digit).size() == 2;
  std::string_view date = line.substr(0, gap);
  date.remove_prefix(date.find_last_not_of("0123456789-./,") + 1);
  const auto digits = std::ranges::count_if(date, is_digit);
  return is_time && digits >= 4 && std::ssize(date) - digits >= 2;
}

/// Titles have no fixed form, so this rules out what looks like a damaged score: "Ola:lots",
/// "Ola:-5" or "Ola;120".
bool is_heading(std::string_view line) {
  const std::size_t colon = line.rfind(':');
  const std::size_t split = colon != std::string_view::npos ? colon : line.find_last_of(";,=\t ");
  if (split == std::string_view::npos || line.starts_with('#') || ends_with_date_and_time(line))
    return true;
  const std::string_view name = line.substr(0, split);
  std::string_view points = trim(line.substr(split + 1));
  take_prefix(points, "-");

  if (colon == std::string_view::npos) {
    const bool is_title_with_a_year = line[split] == ' ' && !is_one_word(name);
    return !is_number(points) || is_title_with_a_year || has_heading_word(line);
  }
  if (is_number(points) && (parse_kept_nickname(name) || is_garbled(name))) return false;
  const bool may_be_a_score =
      std::ranges::any_of(points, is_digit) || (is_one_word(name) && is_one_word(points));
  return !may_be_a_score || has_heading_word(line);
}

}  // namespace

Result<ScoreFile> read_scores(std::string_view bytes, const std::optional<std::string>& encoding) {
  auto decoded = decode_text(bytes, encoding);
  const bool is_legacy = decoded && decoded->is_assumed && !is_utf8(bytes);
  if (is_legacy) decoded = decode_text(bytes, "Windows-1250");
  if (!decoded) return failure(decoded.error());
  ScoreFile file;
  std::optional<Message> first_heading_error;

  std::string_view text = decoded->text;
  if (text.ends_with('\x1A')) text.remove_suffix(1);  // the end-of-file mark of DOS
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = trim(take_line(text));
    if (line.empty()) continue;
    auto score = file.scores.empty() && ends_with_date_and_time(line)
                     ? failure("'{0}' is not of the form nickname:points.", excerpt(line))
                     : parse_score(line);
    if (score) {
      file.scores.push_back(std::move(*score));
      continue;
    }
    const Message error = is_garbled(line) ? garbled_line(number, decoded->encoding)
                                           : message("Line {0}: {1}", number, score.error());
    if (!file.scores.empty() || !is_heading(line)) return failure(error);
    if (!first_heading_error) first_heading_error = error;
    if (file.notices.size() == most_heading_lines) return failure(*first_heading_error);
    file.notices.push_back(
        message("Line {0}, '{1}', was taken for a heading.", number, excerpt(line)));
  }
  // With no scores below it, a heading is more likely some other kind of file.
  if (file.scores.empty() && first_heading_error) return failure(*first_heading_error);
  if (is_legacy) {
    file.notices.push_back(message(
        "The file is not Unicode, so it was read as Windows-1250. If names look wrong, {0}.",
        pictured_as(message("import it with --encoding"),
                    message("save it as UTF-8 and import it again"))));
  }
  return file;
}

Result<ScoreFile> read_score_file(const std::filesystem::path& path,
                                  const std::optional<std::string>& encoding) {
  const auto bytes = read_file(path);
  if (!bytes) return failure(bytes.error());
  auto file = read_scores(*bytes, encoding);
  if (!file) return failure("{0}: {1}", path.string(), file.error());
  return file;
}

std::string write_scores(std::span<const Score> scores) {
  std::string text;
  for (const Score& score : scores) text += score.name + ':' + std::to_string(score.points) + '\n';
  return text;
}

}  // namespace noughts
