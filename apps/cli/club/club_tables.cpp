#include "cli/club/club_tables.hpp"

#include <algorithm>

#include "cli/console/columns.hpp"
#include "screens/club_words.hpp"
#include "text/descriptions.hpp"

namespace noughts::cli {

std::string lobby_table(const online::LobbyLists& lobby, const CardHandle& handle,
                        const Language& language) {
  std::string text;
  const auto add = [&](const Message& heading, const std::vector<online::Card>& cards) {
    Rows rows;
    for (const online::Card& card : cards) {
      rows.push_back({"  " + handle(card), language(card_title(card))});
      rows.push_back({"", "  " + language(card_terms(card))});
    }
    if (!cards.empty()) text += language(heading) + '\n' + in_columns(rows, "rl");
  };
  add(message("Challenges to you"), lobby.for_you);
  add(message("Open challenges"), lobby.challenges);
  add(message("Games to watch"), lobby.games);
  return text.empty() ? language(message("Nobody is in the lobby just now.")) + '\n' : text;
}

std::string archive_table(std::span<const online::Card> games, const std::string& name,
                          const CardHandle& handle, const Language& language) {
  Rows rows;
  for (const online::Card& card : games) {
    Message line = message("{0}: {1}", card_title(card), card_result(card));
    const auto mark = mark_of(card, name);
    if (const auto gain = mark ? card.gains[*mark] : std::nullopt)
      line = message("{0} ({1})", line, gain_label(*gain));
    const Message terms =
        comma_list({date_label(card.at), card_terms(card), moves_label(card.length)});
    rows.push_back({"  " + handle(card), language(line)});
    rows.push_back({"", "  " + language(terms)});
  }
  return rows.empty() ? language(message("No finished games yet.")) + '\n' : in_columns(rows, "rl");
}

std::string leaders_table(const online::Leaders& leaders, const Language& language) {
  Rows rows;
  for (const auto& [name, rating, deviation, games] : leaders.leaders) {
    rows.push_back({std::to_string(rows.size() + 1) + '.', name,
                    language(rating_label(rating, deviation)), language(games_label(games))});
  }
  return language(game_title(leaders.rules)) + '\n' +
         (rows.empty() ? language(message("No rated games yet.")) + '\n'
                       : in_columns(rows, "rlll"));
}

std::string member_table(const online::PlayerProfile& profile, const Language& language) {
  std::string text =
      language(message("{0}, a member since {1}", profile.name, date_label(profile.joined_at))) +
      '\n';
  if (profile.standings.empty()) text += language(message("No rated games yet.")) + '\n';
  for (const online::Standing& standing : profile.standings) {
    const Message rating = message("{0}: {1}", game_title(standing.rules), rating_label(standing));
    text += '\n' + language(message("{0} ({1})", rating, results_line(standing))) + '\n' +
            rating_graph(standing);
  }
  return text;
}

std::string rating_graph(const online::Standing& standing) {
  constexpr std::int64_t top = 4;
  constexpr std::size_t widest = 60;
  const std::vector<int> ratings = rating_course(standing, widest);
  if (ratings.empty()) return "";
  const auto [lowest, highest] = std::ranges::minmax(ratings);
  const std::int64_t range = std::int64_t{highest} - lowest;
  if (range == 0) return "";

  const std::size_t thickness = std::min<std::size_t>(widest / ratings.size(), 3);
  Rows rows(top + 1, {"", "|"});
  rows.front()[0] = "  " + std::to_string(highest);
  rows.back()[0] = "  " + std::to_string(lowest);
  for (const std::int64_t rating : ratings) {
    const std::int64_t height = (((rating - lowest) * top) + (range / 2)) / range;
    for (std::int64_t level = top; auto& row : rows)
      row[1].append(thickness, level-- <= height ? '#' : ' ');
  }
  return in_columns(rows, "rl");
}

}  // namespace noughts::cli
