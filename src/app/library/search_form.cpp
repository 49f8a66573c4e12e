#include "app/library/search_form.hpp"

#include "text/descriptions.hpp"

namespace noughts::app {

Node SearchForm::card(const Act& search) {
  const Act submit = [this, search] {
    const auto since = parse_date(since_.text);
    const auto until = parse_date(until_.text);
    if (!since_.accepts(since) || !until_.accepts(until)) return;
    query_.player = player_.text;
    query_.since = *since;
    query_.until = *until;
    search();
  };
  Choice<std::optional<Ruleset>> games{message("Game")};
  games.add(std::nullopt, {message("Any game")});
  for (const CatalogueEntry& game : named_games()) games.add(game.rules, {game_title(game.rules)});
  Choice<std::optional<Outcome>> results{message("Result")};
  results.add(std::nullopt, {message("Any")});
  for (const Mark mark : both_marks) {
    results.add(win_for(mark), {message("Won by {0}", piece_label(mark))});
  }
  results.add(Outcome::draw, {message("Drawn")});
  results.add(Outcome::open, {message("Unfinished")});
  const auto setting = [submit](auto& part) {
    return [&part, submit](const auto& value) {
      part = value;
      submit();
    };
  };
  return app::card(
      {},
      {group("fields", {field("player", message("Player"), player_, "search"),
                        field("since", message("From date"), since_, "search"),
                        field("until", message("To date"), until_, "search")}),
       query_.position ? Node() : choice("game", offer(games, query_.rules, setting(query_.rules))),
       choice("result", offer(results, query_.outcome, setting(query_.outcome))),
       group("buttons", {button("search", message("Search"), submit, "primary")})});
}

}  // namespace noughts::app
