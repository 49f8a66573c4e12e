#include "app/game/clock_form.hpp"
#include "app/game/local_game.hpp"
#include "app/game/setup_blocks.hpp"
#include "session/plan.hpp"

namespace noughts::app {
namespace {

class SetupScreen final : public Screen {
 public:
  SetupScreen(Host& host, std::string_view game, bool is_for_two)
      : Screen(host), offers_games_(game.empty()) {
    const Plan last = last_plan(host);
    GameForm& form = blocks_.form();
    blocks_.set_rules(parse_ruleset(game).value_or(last.rules));
    form.set_game(game);
    const auto suggested = suggestion();
    blocks_.set_opponent(
        suggested ? suggested->opponent : last.opponent.computer.value_or(suggested_opponent),
        last.is_matched);
    form.set_against_computer(!is_for_two);
    second_name_.text = last.opponent.name;
    form.set_opening(last.opening);
    clock_.recall(last.clock);
    shows_clock_ = last.clock.has_value();
  }

  std::string route() const override {
    const GameForm& form = blocks_.form();
    return "#new/" + std::string(offers_games_ ? "" : form.game().name) +
           (form.is_against_computer() ? "" : "/two");
  }

  Cast cast() const override { return blocks_.cast(host()); }

  Node view() override {
    GameForm& form = blocks_.form();
    FormChoice players = form.players();
    players.question = message("Who with?");
    players.options = {{message("The computer")}, {message("A friend beside me")}};
    List choices{choice("players", players)};
    if (form.is_against_computer()) {
      choices.push_back(blocks_.opponents(host(), !host().player().empty()));
    } else {
      choices.push_back(field("second", message("Your friend's name"), second_name_, "start"));
    }
    choices.push_back(choice("series", form.series()));
    const auto suggested = suggestion();
    choices.push_back(blocks_.openings());
    if (form.is_against_computer() && form.computer() == Bot::master)
      choices.push_back(thinking_choice(host()));
    if (shows_sides_) std::ranges::copy(blocks_.sides(host()), std::back_inserter(choices));
    if (shows_clock_) std::ranges::copy(clock_.blocks(), std::back_inserter(choices));
    if (!shows_sides_ || !shows_clock_) {
      const Node sides = button("sides", message("Who begins?"), [this] { shows_sides_ = true; });
      const Node timed = button("timed", message("With a clock"), [this] { shows_clock_ = true; });
      choices.push_back(
          group("buttons", {shows_sides_ ? Node() : sides, shows_clock_ ? Node() : timed}));
    }
    if (form.is_against_computer() && !blocks_.is_matched() && suggested && suggested->is_change)
      choices.push_back(text(suggested->line, "advice"));
    List columns{card({}, choices), blocks_.game_card(host(), offers_games_)};
    // What must be settled first comes first.
    if (offers_games_ || form.game().is_custom) std::swap(columns[0], columns[1]);
    const auto games = form.games();
    return sheet(
        host(), offers_games_ ? message("New game") : games.options[games.current].label,
        {group("columns", columns),
         group("footer", {button("start", message("Start"), [this] { start(); }, "primary")})});
  }

 private:
  std::optional<coach::Suggestion> suggestion() const {
    return suggest_opponent(host().library(), host().player(), blocks_.form().shown_rules());
  }

  void start() {
    auto plan = blocks_.plan_for(host().player());
    if (plan && !clock_.read(plan->clock)) plan.reset();
    if (plan && !plan->opponent.computer) {
      const auto name = parse_optional_nickname(second_name_.text);
      plan->opponent.name = name.value_or("");
      if (!second_name_.accepts(name) ||
          !second_name_.accepts(check_distinct(plan->player, plan->opponent))) {
        plan.reset();
      }
    }
    plan ? host().show(start_game(host(), *plan)) : host().effect("showProblem");
  }

  SetupBlocks blocks_;
  bool offers_games_;
  bool shows_sides_ = false;
  bool shows_clock_ = false;
  ClockForm clock_{false};
  Field second_name_;
};

}  // namespace

ScreenPointer setup_screen(Host& host, std::string_view game) {
  const std::string_view name = take_part(game);
  return std::make_unique<SetupScreen>(host, name, game == "two");
}

}  // namespace noughts::app
