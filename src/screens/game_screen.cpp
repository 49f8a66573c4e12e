#include "screens/game_screen.hpp"

#include "screens/clock_words.hpp"
#include "screens/narration.hpp"

namespace noughts {

const Button* GameScreen::button(Action action) const {
  for (const PanelRow& row : panel) {
    const auto found = std::ranges::find(row.buttons, action, &Button::action);
    if (found != row.buttons.end()) return &*found;
  }
  const auto found = std::ranges::find(afterwards, action, &Button::action);
  return found != afterwards.end() ? &*found : nullptr;
}

GameScreen game_screen(const SavedGame& saved) {
  const Game& game = saved.game;
  const Series& series = saved.series;
  const Description description = describe(game.setup().rules);
  GameScreen screen{
      .board = scene_of(game),
      .title = description.title,
      .goal = pictured_as(description.goal,
                          is_named(game.setup().rules) ? description.motto : description.variant),
      .status = status_line(saved),
      .has_ended = game.is_over()};
  if (series.games > 1)
    screen.title = message("{0}, game {1} of {2}", screen.title, series.played + 1, series.games);
  for (const Mark mark : both_marks) {
    PlayerCard& card = screen.cards[mark];
    card.name = player_title(saved.player(mark));
    if (series.games > 1)
      card.series_points = std::to_string(saved.standings().points[game.seat_of(mark)]);
    constexpr int most_pips = 9;
    if (series.games > 1 && series.games <= most_pips)
      card.pips = series_pips(saved.standings(), game.seat_of(mark));
    const auto bot = saved.player(mark).computer;
    if (bot && !is_on_the_ladder(*bot)) card.note = bot_title(*bot);
    card.is_to_move = !game.is_over() && game.mark_to_act() == mark;
    card.has_won = game.verdict().outcome == win_for(mark);
    if (card.is_to_move) card.standing = message("to move");
    if (card.has_won) card.standing = message("winner");
  }
  return screen;
}

void show_clock(GameScreen& screen, Mark mark, Time left, bool is_running, bool is_here) {
  constexpr Time little_time{10'000};
  constexpr Time finest_digit{100};
  screen.cards[mark].clock = {clock_text(left), is_running, left < little_time};
  if (is_running && left < little_time && is_here)
    screen.warning = message("Your time is running out.");
  // In step with the clock, so that its digits change evenly.
  if (is_running && left > Time(0))
    screen.goes_stale_in((finest_digit / 2) + (left % finest_digit));
}

Button resign_button(bool is_enabled) {
  return {Action::resign, message("Resign"), is_enabled, false,
          Confirmation{message("Resign this game?"), message("Resign"), message("Play on")}};
}

Button review_button() {
  return {Action::review, pictured_as(message("Review the game"), message("Review"))};
}

Confirmation leaving_question(const SavedGame& saved, Message detail) {
  return {saved.game.is_over() ? message("Leave the unfinished series?")
                               : message("Leave the unfinished game?"),
          message("Keep for later"), message("Stay"), std::move(detail)};
}

}  // namespace noughts
