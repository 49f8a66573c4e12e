#include "screens/game_form.hpp"

#include <gmock/gmock.h>

#include "support/helpers.hpp"

namespace noughts::test {
namespace {

void pick(const FormChoice& choice, std::string_view label) {
  const auto found = std::ranges::find(choice.options, label,
                                       [](const Option& option) { return render(option.label); });
  ASSERT_NE(found, choice.options.end()) << label;
  choice.pick(static_cast<std::size_t>(found - choice.options.begin()));
}

TEST(GameForms, PlanWhatIsPicked) {
  GameForm form;
  pick(form.games(), "Gomoku");
  form.variants().pick(1);
  form.set_computer(Bot::hard);
  pick(form.series(), "Best of three");
  pick(form.marks(), "O");
  pick(form.beginners(), "At random");
  const Plan plan = form.plan_for("Ann").value();
  EXPECT_EQ(familiar_name(plan.rules), "gomoku-exact");
  EXPECT_EQ(plan.player.name, "Ann");
  EXPECT_EQ(plan.opponent.computer, Bot::hard);
  EXPECT_EQ(plan.games, 3);
  EXPECT_EQ(plan.players_mark, Mark::o);
  EXPECT_EQ(plan.first, std::nullopt);
}

TEST(GameForms, CanBeFilledWithAnyGame) {
  for (const std::string& name : every_kind_of_game()) {
    GameForm form;
    form.set_rules(game(name));
    EXPECT_EQ(familiar_name(form.chosen_rules().value()), familiar_name(game(name)));
    for (const FormChoice& choice : {form.games(), form.variants()})
      EXPECT_LT(choice.current, choice.options.size()) << name;
  }
}

TEST(GameForms, DropTheVariantWithItsGame) {
  GameForm form;
  form.set_game("gomoku-exact");
  pick(form.games(), "Custom board");
  EXPECT_EQ(form.chosen_rules().value(), Ruleset(usual_custom_board));
}

TEST(GameForms, IgnoreWhatTheyDoNotOffer) {
  GameForm form;
  form.set_game("gomoku");
  form.set_game("chess");
  form.games().pick(99);
  form.series().pick(7);
  EXPECT_EQ(familiar_name(form.plan_for("")->rules), "gomoku");
  EXPECT_EQ(form.plan_for("")->games, 1);
}

TEST(GameForms, BringBackTheUsualSidesAndRememberTheComputer) {
  GameForm form;
  form.set_computer(Bot::master);
  form.set_sides(Mark::o, Mark::o);
  pick(form.players(), "Two");
  EXPECT_FALSE(form.is_against_computer());
  EXPECT_EQ(form.plan_for("")->players_mark, std::nullopt);
  pick(form.players(), "One");
  EXPECT_EQ(form.plan_for("")->opponent.computer, Bot::master);
  form.set_computer(Bot::defensive);
  EXPECT_EQ(form.plan_for("")->players_mark, Mark::x);
  EXPECT_EQ(form.plan_for("")->first, Mark::x);
}

TEST(GameForms, SayWhyABoardIsImpossibleAndPictureTheUsualOne) {
  GameForm form;
  form.set_game("custom");
  form.size = {3, 3};
  form.length = 5;
  EXPECT_EQ(error_of(form.plan_for("")),
            "The number in a row must be 2 to 64, and at most the longer side, here 3.");
  EXPECT_EQ(form.shown_rules(), Ruleset(usual_custom_board));
}

TEST(TypedGames, AreRefusedInAPlayersWords) {
  EXPECT_EQ(parse_typed_game(" 7X6k4 ").value(), game("7x6k4"));
  EXPECT_EQ(parse_typed_game("Ultimate").value(), game("ultimate"));
  EXPECT_THAT(error_of(parse_typed_game("3x3k5")), testing::StartsWith("The number in a row"));
  EXPECT_THAT(error_of(parse_typed_game("chess")),
              testing::AllOf(testing::HasSubstr("no game 'chess'"),
                             testing::Not(testing::HasSubstr("WxH"))));
}

}  // namespace
}  // namespace noughts::test
