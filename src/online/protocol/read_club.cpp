#include "base/unicode.hpp"
#include "online/protocol/club.hpp"
#include "online/protocol/identifiers.hpp"
#include "online/protocol/json/players.hpp"
#include "online/protocol/requests.hpp"
#include "records/names.hpp"
#include "records/notation.hpp"

namespace noughts::online {
namespace {

/// Three of these still add up within an `int`.
constexpr int most_games_counted = 500'000'000;
/// The year 9999.
constexpr std::int64_t latest_time = 253'402'300'799;

std::int64_t time_in(Fields fields, std::string_view key) {
  return fields.number(key, 0, latest_time);
}

std::string short_text(Fields fields, std::string_view key) {
  return printable(first_characters(fields.text_or_empty(key), longest_session_label));
}

/// Text that goes back to the server, in an address or a header.
std::string handle_in(Fields fields, std::string_view key) {
  return fields.found(key, [](const std::string& text) {
    return is_alphanumeric(text) ? std::optional(text) : std::nullopt;
  });
}

template <class Read>
auto list_in(Fields fields, std::string_view key, Read read) {
  std::vector<std::invoke_result_t<Read, Fields>> list;
  for (const Fields item : fields.objects(key)) list.push_back(read(item));
  return list;
}

PerMark<std::optional<int>> numbers_in(Fields fields, std::string_view key) {
  PerMark<std::optional<int>> numbers;
  for (const Mark mark : both_marks) {
    if (fields.has(key) && fields.object(key).has(mark_name(mark)))
      numbers[mark] = fields.object(key).rounded(mark_name(mark));
  }
  return numbers;
}

Card card_in(Fields fields) {
  Card card{.id = id_in(fields, "id"),
            .rules = fields.parsed("game", parse_ruleset),
            .players = players_in(fields),
            .is_member = marks_in(fields, "members"),
            .is_rated = fields.flag("rated"),
            .series = fields.series("series"),
            .verdict = {fields.found("result", find_outcome)},
            .at = time_in(fields, "at"),
            .ratings = numbers_in(fields, "ratings"),
            .gains = numbers_in(fields, "gains")};
  if (fields.has("challenge")) card.challenged = name_in(fields, "challenge");
  if (fields.has("time_control")) card.time_control = fields.time_control("time_control");
  if (fields.has("days")) card.days = fields.count("days", 1, most_days);
  if (fields.has("ending")) card.verdict.ending = fields.found("ending", find_ending);
  if (fields.has("length")) card.length = static_cast<std::size_t>(fields.number("length"));
  return card;
}

/// Those of a game that only a later release knows are passed over.
std::vector<Card> cards_in(Fields fields, std::string_view key) {
  std::vector<Card> cards;
  for (const Fields card : fields.objects(key)) {
    if (parse_ruleset(card.text("game"))) cards.push_back(card_in(card));
  }
  return cards;
}

Standing standing_in(Fields fields, const Ruleset& rules) {
  const auto point_in = [](Fields point) {
    return RatingPoint{time_in(point, "at"), point.rounded("rating")};
  };
  return {rules,
          static_cast<double>(fields.rounded("rating")),
          static_cast<double>(fields.rounded("deviation")),
          fields.count("wins", 0, most_games_counted),
          fields.count("draws", 0, most_games_counted),
          fields.count("losses", 0, most_games_counted),
          list_in(fields, "history", point_in)};
}

}  // namespace

Result<Card> read_card(std::string_view body) { return read_object(body, card_in); }

Result<Admission> read_admission(std::string_view body) {
  return read_object(body, [](Fields fields) {
    return Admission{name_in(fields, "name"),
                     fields.has("session") ? handle_in(fields, "session") : "",
                     short_text(fields, "recovery")};
  });
}

Result<Account> read_account(std::string_view body) {
  return read_object(body, [](Fields fields) {
    const auto session_in = [](Fields session) {
      return SessionEntry{handle_in(session, "id"), short_text(session, "label"),
                          time_in(session, "began"), time_in(session, "seen"),
                          session.flag("current")};
    };
    return Account{name_in(fields, "name"), list_in(fields, "sessions", session_in)};
  });
}

Result<PlayerProfile> read_profile(std::string_view body) {
  return read_object(body, [](Fields fields) {
    PlayerProfile profile{name_in(fields, "name"), time_in(fields, "joined")};
    const Fields ratings = fields.object("ratings");
    for (const std::string_view game : ratings.keys()) {
      if (const auto rules = parse_ruleset(game))
        profile.standings.push_back(standing_in(ratings.object(game), *rules));
    }
    return profile;
  });
}

Result<Leaders> read_leaders(std::string_view body) {
  return read_object(body, [](Fields fields) {
    const auto leader_in = [](Fields leader) {
      return Leader{name_in(leader, "name"), leader.rounded("rating"), leader.rounded("deviation"),
                    leader.count("games", 0, most_games_counted)};
    };
    return Leaders{fields.parsed("game", parse_ruleset), list_in(fields, "leaders", leader_in)};
  });
}

Result<ArchivePage> read_archive_page(std::string_view body) {
  return read_object(body, [](Fields fields) {
    ArchivePage page{cards_in(fields, "games")};
    if (fields.has("next")) page.next = handle_in(fields, "next");
    return page;
  });
}

Result<LobbyLists> read_lobby(std::string_view body) {
  return read_object(body, [](Fields fields) {
    return LobbyLists{cards_in(fields, "for_you"), cards_in(fields, "challenges"),
                      cards_in(fields, "games"), fields.text("registration") == "open"};
  });
}

}  // namespace noughts::online
