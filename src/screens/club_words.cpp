#include "screens/club_words.hpp"

#include "platform/environment.hpp"
#include "screens/clock_words.hpp"
#include "screens/online_words.hpp"
#include "text/descriptions.hpp"

namespace noughts {
namespace {

/// About a dozen games bring the deviation down to this.
constexpr int widest_sure_deviation = 110;

Message rated_player(const online::Card& card, Mark mark) {
  const Message title = player_title(card.players[mark].value_or(Player{}));
  const auto& rating = card.ratings[mark];
  return rating ? message("{0} ({1})", title, *rating) : title;
}

Message own_result(Verdict verdict, Mark you) {
  const auto victor = winner(verdict.outcome);
  if (!victor) return message("It ended in a draw");
  const bool has_won = victor == you;
  if (verdict.ending == Ending::on_the_board)
    return has_won ? message("You won the game") : message("You lost the game");
  if (verdict.ending == Ending::time)
    return has_won ? message("You won: their time ran out") : message("You lost: time ran out");
  if (verdict.ending == Ending::absence)
    return has_won ? message("You won: they stayed away") : message("You lost: you were away");
  return has_won ? message("You won: they gave up") : message("You gave up");
}

}  // namespace

Confirmation unencrypted_warning(std::string_view server) {
  return {message("Send your password unencrypted?"), message("Send it anyway"), message("Cancel"),
          message("The connection to {0} is not encrypted, so others on the network could read "
                  "your password. Use one that you use nowhere else.",
                  server)};
}

Message recovery_advice() {
  return message(
      "Write this code down and keep it safe. If you forget your password, it is your way back "
      "in. It is shown only once.");
}

Confirmation account_deletion_question(std::string_view name) {
  return {
      message("Delete the account {0}?", name), message("Delete"), message("Cancel"),
      message("Its ratings and its archive go for good, and its games under way are given up.")};
}

Message no_club_line() {
  return message("This server has no club. You can still play on it with a link.");
}

Message closed_registration_line() {
  return message("This club takes no new accounts just now. Ask whoever runs it.");
}

Message ended_session_line() { return message("You have been signed out. Sign in again."); }

Message session_title(const online::SessionEntry& session) {
  Message label = session.label.empty() ? message("A device") : verbatim(session.label);
  if (session.label == "Browser") label = message("Browser");
  if (session.label == "Desktop app") label = message("Desktop app");
  if (session.label == "Terminal") label = message("Terminal");
  return session.is_current ? message("{0} (this one)", label) : label;
}

Message session_line(const online::SessionEntry& session) {
  return message("Signed in on {0}, last used on {1}", date_label(session.began_at),
                 date_label(session.seen_at));
}

Message date_label(std::int64_t unix_seconds) {
  const std::string time = local_time(unix_seconds);
  return verbatim(time.substr(0, time.find(' ')));
}

Message rating_label(int rating, int deviation) {
  return verbatim(std::to_string(rating) + (deviation > widest_sure_deviation ? "?" : ""));
}

Message rating_label(const online::Standing& standing) {
  return rating_label(static_cast<int>(standing.rating), static_cast<int>(standing.deviation));
}

Message results_line(const online::Standing& standing) {
  return comma_list({counted("{0} win", "{0} wins", standing.wins),
                     counted("{0} draw", "{0} draws", standing.draws),
                     counted("{0} loss", "{0} losses", standing.losses)});
}

std::vector<int> rating_course(const online::Standing& standing, std::size_t most) {
  std::vector<int> all;
  if (std::ssize(standing.history) == standing.games()) all.push_back(online::first_rating);
  for (const online::RatingPoint& point : standing.history) all.push_back(point.rating);
  if (all.size() < 2) return {};
  std::vector<int> course(std::min(all.size(), most));
  for (std::size_t at = 0; at < course.size(); ++at)
    course[at] = all[at * (all.size() - 1) / (course.size() - 1)];
  return course;
}

Message games_label(int games) { return counted("{0} game", "{0} games", games); }

Message gain_label(int gain) { return verbatim((gain > 0 ? "+" : "") + std::to_string(gain)); }

Message days_label(int days) { return counted("{0} day a move", "{0} days a move", days); }

Message card_title(const online::Card& card) {
  if (card.players.x && card.players.o)
    return message("{0} against {1}", rated_player(card, Mark::x), rated_player(card, Mark::o));
  return message("{0} wants to play", rated_player(card, card.players.x ? Mark::x : Mark::o));
}

Message challenge_title(const online::Card& card) {
  return message("{0} challenges you", rated_player(card, card.players.x ? Mark::x : Mark::o));
}

Message card_terms(const online::Card& card) {
  std::vector<Message> terms{game_title(card.rules)};
  if (card.is_rated) terms.push_back(message("rated"));
  if (card.time_control) terms.push_back(time_control_label(*card.time_control));
  if (card.days) terms.push_back(days_label(*card.days));
  const Series& series = card.series;
  if (series.games == 1) return comma_list(terms);
  return message("{0}, game {1} of {2}", comma_list(terms), series.played + 1, series.games);
}

Message card_result(const online::Card& card) {
  const auto mark = winner(card.verdict.outcome);
  if (!mark) return verdict_label(card.verdict);
  return victory_of(player_title(card.players[*mark].value_or(Player{})), card.verdict.ending);
}

std::optional<Mark> mark_of(const online::Card& card, std::string_view name) {
  for (const Mark mark : both_marks) {
    if (card.is_member[mark] && card.players[mark].value_or(Player{}).name == name) return mark;
  }
  return std::nullopt;
}

bool waits_for_you(const online::View& view) {
  const auto& offer = view.situation.offer;
  return view.situation.awaits_you() || (offer && offer->by != view.you);
}

Message progress_line(const online::View& view) {
  const online::Situation& now = view.situation;
  if (!view.players.x || !view.players.o) {
    return view.challenged.empty() ? message("Waiting for an opponent")
                                   : message("Waiting for {0}", view.challenged);
  }
  if (now.verdict.outcome == Outcome::open)
    return now.awaits_you() ? message("Your turn!") : message("Their turn");
  const Mark you = view.you.value_or(Mark::x);
  if (now.walkover) {
    return now.walkover == you ? message("You won the series: they left it")
                               : message("You lost the series: you were away");
  }
  const Message result = own_result(now.verdict, you);
  if (view.series.played + 1 < view.series.games) return message("{0}. The series goes on", result);
  return waits_for_you(view) ? message("{0}. They want a rematch", result) : result;
}

}  // namespace noughts
