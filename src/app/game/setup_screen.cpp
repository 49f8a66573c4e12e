#include "app/game/local_game.hpp"
#include "app/game/setup_blocks.hpp"
#include "session/plan.hpp"

namespace noughts::app {
namespace {

class SetupScreen final : public Screen {
 public:
  SetupScreen(Host& host, std::string_view game, bool is_for_two) : Screen(host) {
    const Plan last = last_plan(host);
    GameForm& form = blocks_.form();
    blocks_.set_rules(parse_ruleset(game).value_or(last.rules));
    form.set_game(game);
    const auto suggested = suggestion();
    form.set_computer(suggested ? suggested->opponent
                                : last.opponent.computer.value_or(suggested_opponent));
    form.set_against_computer(!is_for_two);
    second_name_.text = last.opponent.name;
  }

  std::string route() const override {
    const GameForm& form = blocks_.form();
    return "#new/" + std::string(form.game().name) + (form.is_against_computer() ? "" : "/two");
  }

  Node view() override {
    GameForm& form = blocks_.form();
    FormChoice players = form.players();
    players.options.back().detail = message("Taking turns on this screen.");
    List choices{choice("players", players)};
    if (form.is_against_computer()) {
      const auto suggested = suggestion();
      choices.push_back(choice("opponent", form.computers(!host().player().empty())));
      choices.push_back(suggested ? text(suggested->line, "advice") : Node());
    } else {
      choices.push_back(
          field("second", message("Second player's nickname"), second_name_, "start"));
    }
    std::ranges::copy(blocks_.sides(), std::back_inserter(choices));
    return sheet(
        host(), message("New game"),
        {group("columns", {blocks_.game_card(), card({}, choices)}),
         group("footer", {button("start", message("Start"), [this] { start(); }, "primary")})});
  }

 private:
  std::optional<coach::Suggestion> suggestion() const {
    return suggest_opponent(host().library(), host().player(), blocks_.form().shown_rules());
  }

  void start() {
    auto plan = blocks_.plan_for(host().player());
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
  Field second_name_;
};

}  // namespace

ScreenPointer setup_screen(Host& host, std::string_view game) {
  const std::string_view name = take_part(game);
  return std::make_unique<SetupScreen>(host, name, game == "two");
}

}  // namespace noughts::app
