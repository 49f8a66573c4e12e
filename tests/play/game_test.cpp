#include <map>

#include <gtest/gtest.h>

#include "play/series.hpp"
#include "support/games.hpp"
#include "support/positions.hpp"

namespace noughts {

namespace {

struct XBegins {};

}  // namespace

template <>
inline constexpr bool changes_marks_in_series<XBegins> = true;

}  // namespace noughts

namespace noughts::test {
namespace {

const GameSetup against_hard{.computers = {.two = Bot::hard}};

TEST(Game, ReportsEventsInOrder) {
  Game game({.rules = UltimateRules::nine_in_one});
  play(game, "i2 i4 i3 i7");
  std::vector<Event> events;
  game.apply(command::Place{Seat::one, cell("i1")},
             [&](const Event& event) { events.push_back(event); });
  ASSERT_EQ(events.size(), 3U);
  EXPECT_EQ(std::get<event::Moved>(events[0]).ply, 4U);
  EXPECT_EQ(std::get<event::BoardClosed>(events[1]).owner, Mark::x);
  EXPECT_EQ(std::get<event::BoardDrawn>(events[2]).board,
            game.position().as<UltimateBoard>().required_board());
}

TEST(Game, ARefusalChangesNothing) {
  Game game(against_hard);
  play(game, "b2 a1");
  const Progress before = game.progress();
  EXPECT_EQ(test::apply(game, command::Place{Seat::one, cell("b2")}), Refusal(Illegal::taken));
  EXPECT_EQ(test::apply(game, command::Place{Seat::one, cell("d1")}), Refusal(Illegal::off_board));
  EXPECT_EQ(test::apply(game, command::Place{Seat::two, cell("c3")}),
            Refusal(Unavailable::not_your_turn));
  EXPECT_EQ(test::apply(game, command::Redo{}), Refusal(Unavailable::nothing_to_redo));
  EXPECT_EQ(test::apply(game, command::AgreeDraw{}), Refusal(Unavailable::draw_needs_two_people));
  EXPECT_EQ(game.progress(), before);
}

TEST(Game, UndoBetweenPeopleTakesBackOneMove) {
  Game game({});
  play(game, "b2 a1");
  test::apply(game, command::Undo{});
  EXPECT_EQ(game.position().turn(), Mark::o);
  EXPECT_FALSE(game.position().at(cell("a1")));
  EXPECT_TRUE(game.progress().assisted);
}

TEST(Game, UndoAndRedoAgainstAComputerMoveInPairs) {
  Game game(against_hard);
  play(game, "b2 a1 c3 a3");
  test::apply(game, command::Undo{});
  EXPECT_EQ(game.progress().played, 2U);
  test::apply(game, command::Undo{});
  EXPECT_FALSE(game.can_undo());
  test::apply(game, command::Redo{});
  EXPECT_EQ(game.last_move()->cell, cell("a1"));
}

TEST(Game, UndoWhileTheComputerThinksTakesBackOneMove) {
  Game game(against_hard);
  play(game, "b2 a1 c3");
  test::apply(game, command::Undo{});
  EXPECT_EQ(game.progress().played, 2U);
  test::apply(game, command::Redo{});
  EXPECT_EQ(game.computer_due(), Bot::hard);
}

TEST(Game, AComputersOpeningCannotBeUndone) {
  Game game({.computers = {.one = Bot::easy}});
  play(game, "b2");
  EXPECT_EQ(test::apply(game, command::Undo{}), Refusal(Unavailable::nothing_to_undo));
}

TEST(Game, ANewMoveEndsRedo) {
  Game game({});
  play(game, "b2 a1");
  test::apply(game, command::Undo{});
  play(game, "c3");
  EXPECT_FALSE(game.can_redo());
}

TEST(Game, TheEndIsFinal) {
  Game game({});
  play(game, x_wins_classic);
  EXPECT_EQ(game.verdict(), Verdict{Outcome::x_wins});
  EXPECT_EQ(test::apply(game, command::Undo{}), Refusal(Illegal::game_over));
  EXPECT_EQ(test::apply(game, command::Resign{Seat::one}), Refusal(Illegal::game_over));
}

TEST(Game, UndoCannotDrawAgain) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Game game({.rules = UltimateRules::nine_in_one, .seed = seed});
    play(game, x_takes_a_board);
    const Move first_time = *game.last_move();
    test::apply(game, command::Undo{});
    play(game, "i1");
    EXPECT_EQ(game.last_move(), first_time);
  }
}

TEST(Game, EachOpenBoardIsEquallyLikely) {
  std::map<int, int> drawn;
  for (std::uint64_t seed = 0; seed < 4000; ++seed) {
    Game game({.rules = UltimateRules::nine_in_one, .seed = seed});
    play(game, x_takes_a_board);
    ++drawn[game.last_move()->drawn->digit()];
  }
  EXPECT_FALSE(drawn.contains(9));
  for (int board = 1; board <= 8; ++board) EXPECT_NEAR(drawn[board], 500, 85);
}

TEST(Game, RestoresExactlyAfterAnyCommands) {
  Random random(3);
  for (const std::string& name : every_kind_of_game()) {
    Game live({.rules = game(name),
               .computers = {.two = random.coin() ? std::optional(Bot::easy) : std::nullopt},
               .seed = random.next()});
    for (int step = 0; step < 120 && !live.is_over(); ++step) {
      const auto legal = legal_cells(live.position());
      const Cell cell = *std::next(legal.begin(), random.below(static_cast<int>(legal.size())));
      const std::array<Command, 3> commands{command::Undo{}, command::Redo{},
                                            command::Place{live.seat_to_move(), cell}};
      test::apply(live, commands[static_cast<std::size_t>(std::min(random.below(8), 2))]);

      const auto restored = Game::restore(live.setup(), live.progress());
      ASSERT_TRUE(restored) << name;
      ASSERT_EQ(restored->progress(), live.progress());
      ASSERT_EQ(legal_cells(restored->position()), legal_cells(live.position()));
    }
  }
}

TEST(Game, RefusesToRestoreTheImpossible) {
  const std::vector<Move> one{{cell("a1")}};
  EXPECT_FALSE(Game::restore({}, {{{cell("a1")}, {cell("a1")}}, 2}));
  EXPECT_FALSE(Game::restore({}, {one, 2}));
  EXPECT_FALSE(Game::restore({}, {one, 1, false, {Outcome::x_wins}}));
  EXPECT_FALSE(Game::restore({}, {{{cell("a1"), Square(1)}}, 1}));
  EXPECT_TRUE(Game::restore({}, {one, 1, false, {Outcome::x_wins, Ending::resignation}}));
}

TEST(Game, ARecordThatStopsBeforeADrawGetsOne) {
  const auto game = Game::restore({.rules = UltimateRules::nine_in_one},
                                  {record("nine-in-one", x_takes_a_board).moves, 5});
  EXPECT_TRUE(game->last_move()->drawn);
  EXPECT_GT(game->position().legal_count(), 0);
}

TEST(Seats, KeepTheirPlayersWhenTheMarksAreExchanged) {
  Game game(against_hard);
  play(game, "b2");
  ASSERT_EQ(game.computer_due(), Bot::hard);
  test::apply(game, command::Swap{});
  EXPECT_EQ(game.computer_due(), std::nullopt);
  EXPECT_EQ(game.mark_of(Seat::one), Mark::o);
  EXPECT_EQ(test::apply(game, command::Place{Seat::two, cell("a1")}),
            Refusal(Unavailable::not_your_turn));
  EXPECT_EQ(test::apply(game, command::Place{Seat::one, cell("a1")}), std::nullopt);
  EXPECT_EQ(game.position().at(cell("a1")), Mark::o);
  test::apply(game, command::Resign{Seat::two});
  EXPECT_EQ(game.verdict().outcome, Outcome::o_wins);
  EXPECT_EQ(Series{}.after(Outcome::o_wins, game.setup().seating).points, (PerSeat<int>{.one = 3}));
}

TEST(Seats, ExchangeMarksBetweenGamesWhereXMustBegin) {
  const BasicSetup<std::variant<LineRules, XBegins>> first{.rules = XBegins{},
                                                           .computers = {.two = Bot::hard}};
  EXPECT_EQ(first.next_game().first, Mark::x);
  EXPECT_EQ(first.next_game().computer(Mark::x), Bot::hard);
  EXPECT_EQ(first.next_game().next_game().computer(Mark::o), Bot::hard);
  EXPECT_EQ(against_hard.next_game().first, Mark::o);
  EXPECT_EQ(against_hard.next_game().computer(Mark::o), Bot::hard);
}

}  // namespace
}  // namespace noughts::test
