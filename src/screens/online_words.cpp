#include "screens/online_words.hpp"

#include "online/protocol/identifiers.hpp"
#include "online/protocol/requests.hpp"
#include "screens/club_words.hpp"
#include "screens/narration.hpp"
#include "text/descriptions.hpp"

namespace noughts {
namespace {

using namespace std::chrono_literals;
using std::chrono::seconds;

/// Hours are rounded, so that three days do not begin as two and 23 hours.
Message span_label(Time span) {
  if (span <= 90s) return message("{0} s", std::chrono::ceil<seconds>(span).count());
  if (span <= 90min)
    return message("{0} min", std::chrono::ceil<std::chrono::minutes>(span).count());
  const auto all = std::chrono::round<std::chrono::hours>(span).count();
  const Message days = counted("{0} day", "{0} days", all / 24);
  Message hours = counted("{0} hour", "{0} hours", all % 24);
  if (all < 24) return hours;
  return all % 24 == 0 ? days : message("{0} and {1}", days, hours);
}

}  // namespace

Message code_advice() {
  return message("Type the {0} letters and digits of the code, or paste the whole link.",
                 online::code_length);
}

Message reach_line(online::Reach reach) {
  switch (reach) {
    case online::Reach::computer: return message("The link works on this computer only.");
    case online::Reach::network:
      return message("The link works on the same home network, but not from the internet.");
    case online::Reach::everyone: break;
  }
  return message("The link works for anyone who can reach that address.");
}

Message offer_line(online::Offer offer, const SavedGame& saved, std::optional<Mark> you) {
  const bool goes_on = !saved.standings().is_over();
  // The reply to the asker's last move goes with it.
  const int moves = saved.game.position().turn() == offer.by ? 2 : 1;
  if (offer.by == you) {
    if (offer.kind == Action::draw) return message("You have offered a draw.");
    if (offer.kind == Action::takeback) {
      return counted("You have asked to take back {0} move.",
                     "You have asked to take back {0} moves.", moves);
    }
    return goes_on ? message("You are ready for the next game.")
                   : message("You have offered a rematch.");
  }
  const Message who = player_label(saved.player(offer.by), offer.by);
  if (offer.kind == Action::draw) return message("{0} offers a draw.", who);
  if (offer.kind == Action::takeback)
    return counted("{1} asks to take back {0} move.", "{1} asks to take back {0} moves.", moves,
                   who);
  return goes_on ? message("{0} is ready for the next game.", who)
                 : message("{0} offers a rematch.", who);
}

Message deadline_line(Mark of, Time left, const SavedGame& saved, std::optional<Mark> you) {
  const Message span = span_label(left);
  const Message who = player_label(saved, of);
  if (saved.game.is_over()) {
    return of == you ? message("Go on within {0}, or you lose the series.", span)
                     : message("{0} has {1} left to go on with the series.", who, span);
  }
  return of == you ? message("You have {0} left to move.", span)
                   : message("{0} has {1} left to move.", who, span);
}

Message walkover_line(const SavedGame& saved, Mark winner) {
  return message("{0} has left the series, so {1} wins it.", player_label(saved, other(winner)),
                 player_label(saved, winner));
}

Message claim_line(const Message& absent, std::int64_t seconds, bool is_series) {
  if (is_series) {
    return seconds == 0
               ? message("{0} has left the series.", absent)
               : message("{0} has left. You may claim the series in {1} s.", absent, seconds);
  }
  return seconds == 0 ? message("{0} has left. You may claim the win.", absent)
                      : message("{0} has left. You may claim the win in {1} s.", absent, seconds);
}

std::vector<Message> new_rating_lines(const online::Card& card, std::optional<Mark> you) {
  std::vector<Message> lines;
  for (const Mark mark : both_marks) {
    const auto& before = card.ratings[mark];
    const auto& gain = card.gains[mark];
    if (!before || !gain || you == other(mark)) continue;
    const Message now = message("{0} ({1})", *before + *gain, gain_label(*gain));
    lines.push_back(you ? message("Your rating is now {0}.", now)
                        : message("{0} now has {1}.",
                                  player_title(card.players[mark].value_or(Player{})), now));
  }
  return lines;
}

Message saying_line(const SavedGame& saved, Mark speaker, const Message& words) {
  return message("{0} says: {1}", player_label(saved, speaker), words);
}

Message phrase_text(online::Phrase phrase) {
  using enum online::Phrase;
  switch (phrase) {
    case hello: return message("Hello!");
    case good_luck: return message("Good luck!");
    case good_move: return message("Good move!");
    case oops: return message("Oops!");
    case thanks: return message("Thanks!");
    case good_game: return message("Good game!");
    case goodbye: break;
  }
  return message("Goodbye!");
}

Confirmation cancelling_question() {
  return {message("Cancel the game?"), message("Cancel the game"), message("Keep it")};
}

}  // namespace noughts
