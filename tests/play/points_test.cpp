#include "play/points.hpp"

#include <gtest/gtest.h>

#include "play/series.hpp"
#include "support/games.hpp"

namespace noughts::test {
namespace {

Game against(Bot bot, std::string_view name, std::string_view moves) {
  Game played({.rules = game(name), .computers = {.two = bot}});
  play(played, moves);
  return played;
}

TEST(Points, EachOpponentHasItsWorth) {
  for (const auto& [bot, win, board] : {std::tuple{Bot::random, 0, 0},
                                        {Bot::defensive, 0, 0},
                                        {Bot::easy, 10, 2},
                                        {Bot::medium, 20, 5},
                                        {Bot::hard, 50, 8},
                                        {Bot::skilled, 70, 10},
                                        {Bot::expert, 100, 12},
                                        {Bot::master, 150, 15}}) {
    EXPECT_EQ(points_earned(against(bot, "classic", x_wins_classic)), win);
    EXPECT_EQ(points_earned(against(bot, "ultimate", x_takes_a_board)), board);
  }
}

TEST(Points, NoneForADrawOrALoss) {
  EXPECT_EQ(points_earned(against(Bot::hard, "classic", drawn_classic)), 0);
  EXPECT_EQ(points_earned(against(Bot::hard, "classic", o_wins_classic)), 0);
}

TEST(Points, ThePersonMayBeO) {
  Game game({.computers = {.one = Bot::hard}});
  play(game, o_wins_classic);
  EXPECT_EQ(points_earned(game), 50);
}

TEST(Points, SmallBoardsSurviveALossButNotAbandonment) {
  Game resigned = against(Bot::hard, "ultimate", x_takes_a_board);
  Game abandoned = resigned;
  test::apply(resigned, command::Resign{Seat::one});
  test::apply(abandoned, command::Abandon{Seat::one});
  EXPECT_EQ(points_earned(resigned), 8);
  EXPECT_EQ(points_earned(abandoned), 0);
}

TEST(Points, OnlyNamedGamesCountUnderEitherName) {
  EXPECT_EQ(points_earned(against(Bot::hard, "3x3k3", x_wins_classic)), 50);
  EXPECT_EQ(points_earned(against(Bot::hard, "15x15k5", "a1 a2 b1 b2 c1 c2 d1 d2 e1")), 50);
  EXPECT_EQ(why_unrated(against(Bot::hard, "4x4k3", x_wins_classic)), Unrated::custom_board);
}

TEST(Points, UndoForfeitsThemEvenAfterRedo) {
  Game game = against(Bot::hard, "classic", "a1 a2");
  test::apply(game, command::Undo{});
  test::apply(game, command::Redo{});
  play(game, "b1 b2 c1");
  EXPECT_EQ(why_unrated(game), Unrated::assisted);
  EXPECT_EQ(points_earned(game), 0);
}

TEST(Series, PlaysAllItsGamesForThreeOneAndNothing) {
  const Series two = Series{.games = 3}.after(Outcome::o_wins, {}).after(Outcome::o_wins, {});
  EXPECT_EQ(two.outcome({}), Outcome::open);
  EXPECT_EQ(two.after(Outcome::draw, {}).points, (PerSeat<int>{.one = 1, .two = 7}));
  EXPECT_EQ(two.after(Outcome::x_wins, {}).outcome({}), Outcome::o_wins);
  EXPECT_EQ(Series{.games = 2}.after(Outcome::o_wins, {}).after(Outcome::x_wins, {}).outcome({}),
            Outcome::draw);
}

}  // namespace
}  // namespace noughts::test
