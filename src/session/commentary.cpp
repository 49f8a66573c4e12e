#include "session/commentary.hpp"

#include "screens/clock_words.hpp"
#include "screens/club_words.hpp"
#include "screens/online_words.hpp"

namespace noughts {
namespace {

Message away_line(const Replica& now, Mark mark) {
  return message("{0} is away.", player_label(now.saved(), mark));
}

/// Why an offer has gone with nothing else changed.
Message refusal_line(const Replica& now, online::Offer offer, bool declining) {
  const std::optional<Mark> you = now.view().you;
  if (!you) return message("The offer came to nothing.");
  if (declining)
    return offer.by == you ? message("You withdraw the offer.") : message("You decline.");
  const Message opponent = player_label(now.saved(), other(*you));
  return offer.by == you ? message("{0} declines.", opponent)
                         : message("{0} withdraws the offer.", opponent);
}

}  // namespace

void Commentary::begin(const Replica& now, bool follows) {
  told_away_ = {};
  if (!now.is_full()) return;
  introduce(now);
  const Series& series = now.saved().series;
  if (!follows && series.played > 0)
    tell(Notice::Kind::opening, {standings_line(series, now.saved().seating())});
  if (!now.view().moves.empty()) tell_moves(now, now.view().moves.size() - 1);
  if (now.game().is_over()) tell_result(now);
  if (const auto& winner = now.situation().walkover)
    tell(Notice::Kind::score, {walkover_line(now.saved(), *winner)});
  if (now.situation().next) return;
  for (const Mark mark : both_marks) tell_presence(now, mark, follows);
  if (const auto& offer = now.situation().offer) {
    tell(Notice::Kind::opponent, {offer_line(*offer, now.saved(), now.view().you)});
  }
  tell_deadline(now);
}

void Commentary::compare(const Replica& before, const Replica& now, bool declining) {
  const bool are_swapped = now.has_swapped_since(before);
  if (are_swapped) std::swap(told_away_.x, told_away_.o);
  for (const Mark mark : both_marks) {
    const Mark earlier = are_swapped ? other(mark) : mark;
    const auto& player = now.view().players[mark];
    const bool was_seated = before.view().players[earlier].has_value();
    if (!was_seated && player)
      tell(Notice::Kind::opponent, {message("{0} has joined.", player_title(*player))});
    tell_presence(now, mark, !was_seated || before.situation().away[earlier]);
  }
  if (!before.is_full() && now.is_full()) introduce(now);

  const std::vector<Move>& earlier = before.view().moves;
  const auto first_gone =
      std::ranges::mismatch(earlier, now.view().moves, [](const Move& one, const Move& two) {
        return one.cell == two.cell && one.drawn == two.drawn;
      }).in1;
  if (first_gone != earlier.end()) {
    const event::TookBack back{static_cast<int>(earlier.end() - first_gone)};
    tell(Notice::Kind::move, narrate(back, now.saved()));
  }
  const auto kept = static_cast<std::size_t>(first_gone - earlier.begin());
  if (const auto choice = kept > 0 ? now.view().moves[kept - 1].choice : std::nullopt;
      choice && !earlier[kept - 1].choice) {
    tell(event::Chose{*choice, kept}, now.saved());
  }
  tell_moves(now, kept);
  if (const auto you = now.view().you; you && are_swapped)
    tell(Notice::Kind::opponent, {message("You are {0}.", piece_label(*you))});
  if (now.game().is_over() && !before.game().is_over()) tell_result(now);
  tell_offer(before, now, declining);
  if (const auto& winner = now.situation().walkover; winner && !before.situation().walkover)
    tell(Notice::Kind::score, {walkover_line(now.saved(), *winner)});
  if (!before.situation().deadline || now.game().progress() != before.game().progress())
    tell_deadline(now);
  if (now.allows(Action::claim) && !before.allows(Action::claim)) {
    tell(Notice::Kind::opponent,
         {message("Your opponent has not come back, so you may claim the win.")});
  }
}

Message Commentary::status(const Replica& now) const {
  if (!now.is_full()) {
    if (!now.view().challenged.empty()) return message("Waiting for {0}", now.view().challenged);
    return now.view().seeking ? message("Looking for an opponent...")
                              : message("Waiting for a friend to join...");
  }
  Message line = status_line(now.saved());
  for (const Mark mark : both_marks) {
    if (told_away_[mark] && !now.game().is_over()) {
      line = message("{0} {1}", line, away_line(now, mark));
    }
  }
  return line;
}

void Commentary::introduce(const Replica& now) {
  tell(Notice::Kind::opening, narrate_opening(now.saved()));
  if (const auto& control = now.view().time_control)
    tell(Notice::Kind::opening, {clock_line(*control)});
  if (const auto& days = now.view().days)
    tell(Notice::Kind::opening, {message("This is a slow game: {0}.", days_label(*days))});
  if (now.view().is_rated) tell(Notice::Kind::opening, {message("This game is rated.")});
  const std::optional<Mark> you = now.view().you;
  tell(Notice::Kind::opening,
       {you ? message("You are {0}.", piece_label(*you)) : message("You are watching.")});
}

void Commentary::tell_moves(const Replica& now, std::size_t from_ply) {
  const std::vector<Move>& moves = now.view().moves;
  if (from_ply == moves.size()) return;
  // Redoing them gives the same events as playing them, and keeps the boards that the server drew.
  auto game = Game::restore(now.game().setup(), {moves, from_ply});
  const auto narrator = [&](const Event& event) { tell(event, now.saved()); };
  while (game && game->can_redo()) game->apply(command::Redo{}, narrator);
}

void Commentary::tell_result(const Replica& now) {
  tell(Notice::Kind::result, narrate_result(now.saved()));
  tell(Notice::Kind::score, narrate_score(now.saved(), true));
}

void Commentary::tell_deadline(const Replica& now) {
  if (const auto& due = now.situation().deadline)
    tell(Notice::Kind::deadline, {deadline_line(due->of, due->in, now.saved(), now.view().you)});
}

void Commentary::tell_presence(const Replica& now, Mark mark, bool was_away) {
  if (mark == now.view().you || !now.view().players[mark] || now.situation().next) return;
  const bool is_away = now.situation().away[mark];
  if (is_away && !was_away) {
    told_away_[mark] = true;
    tell(Notice::Kind::opponent, {away_line(now, mark)});
    if (now.view().time_control && now.allows(Action::cancel))
      tell(Notice::Kind::opponent, {unbegun_line()});
  } else if (!is_away && std::exchange(told_away_[mark], false)) {
    tell(Notice::Kind::opponent, {message("{0} is back.", player_label(now.saved(), mark))});
  }
}

void Commentary::tell_offer(const Replica& before, const Replica& now, bool declining) {
  const std::optional<online::Offer> earlier = before.situation().offer;
  const std::optional<online::Offer> offer = now.situation().offer;
  if (offer == earlier) return;
  if (offer) {
    tell(Notice::Kind::opponent, {offer_line(*offer, now.saved(), now.view().you)});
  } else if (earlier && now.game().progress() == before.game().progress() &&
             !now.situation().next && !now.situation().walkover) {
    tell(Notice::Kind::opponent, {refusal_line(now, *earlier, declining)});
  }
}

}  // namespace noughts
