// Games on the kit, checked after every move against the same game on this machine.

#include <string>

#include "bots/choose_move.hpp"
#include "firmware/kit_fixture.hpp"
#include "play/game.hpp"

namespace noughts::kit {
namespace {

// The kit's kind of storage: on the heap, the players visit the cells in another order.
using TwinPosition = BasicPosition<LineBoard<ClassicCells>, UltimateBoard>;
using Twin = BasicGame<TwinPosition, std::vector<Move>>;

std::string digit_of(Square square) { return std::to_string(square.digit()); }
std::string letter_of(Mark mark) { return mark == Mark::o ? "O" : "X"; }

std::string written(const auto& mark_at) {
  std::string marks;
  for (const Square square : all_squares) {
    if (square == Square(4) || square == Square(7)) marks += ' ';
    const std::optional<Mark> mark = mark_at(square);
    marks += mark ? letter_of(*mark) : ".";
  }
  return marks;
}

std::string headline_of(const Twin& game) {
  if (!game.is_over()) return "Player " + letter_of(game.position().turn()) + " turn";
  const auto mark = winner(game.verdict().outcome);
  return mark ? "Player " + letter_of(*mark) + " Win" : "DRAW";
}

bool is_ultimate(const TwinPosition& position) {
  return std::holds_alternative<UltimateRules>(position.rules());
}

std::string line_of(const TwinPosition& position) {
  std::string digits;
  const Run line = position.winning_line().value_or(Run{});
  for (const Square square : all_squares) {
    if (line.contains(is_ultimate(position) ? centre_of(square) : square.cell())) {
      digits += digit_of(square);
    }
  }
  return digits;
}

void expect_small_boards(const Picture& picture, const UltimateBoard& boards) {
  EXPECT_EQ(large_marks(picture), written([&](Square board) { return boards.owner(board); }));
  for (const Square board : all_squares) {
    if (boards.owner(board)) continue;
    EXPECT_EQ(small_marks(picture, board.digit()),
              written([&](Square square) { return boards.at(cell_in(board, square)); }));
  }
  const auto required = boards.required_board();
  EXPECT_EQ(framed_places(picture), required ? digit_of(*required) : "");
}

void expect_game(const Picture& picture, const Twin& game) {
  const TwinPosition& position = game.position();
  if (is_ultimate(position)) {
    expect_small_boards(picture, position.as<UltimateBoard>());
  } else {
    EXPECT_EQ(large_marks(picture),
              written([&](Square square) { return position.at(square.cell()); }));
  }
  EXPECT_TRUE(says(picture, headline_of(game))) << headline_of(game);
  EXPECT_EQ(struck_places(picture), line_of(position));
}

std::string keys_for(const TwinPosition& position, Cell cell) {
  if (!is_ultimate(position)) return digit_of(Square::at(cell));
  return (position.required_board() ? "" : digit_of(board_of(cell))) + digit_of(square_of(cell));
}

class KitGames : public KitTest {
 protected:
  Twin::Setup start(std::string_view choices, TwinPosition::Ruleset rules,
                    std::optional<Bot> computer) {
    start_game(choices);
    const std::string_view label = "seed ";
    const auto seed = std::stoull(kit.log().substr(kit.log().rfind(label) + label.size()));
    return {.rules = rules, .computers = {.one = computer}, .first = Mark::o, .seed = seed};
  }

  /// The people play as `person` would, and the kit's computer must move as this machine's does.
  Outcome play_out(const Twin::Setup& setup, Bot person, std::uint64_t seed) {
    Twin game(setup);
    for (Random whim(seed); !game.is_over() && !HasFailure();) {
      const std::size_t ply = game.progress().played;
      SCOPED_TRACE("move " + std::to_string(ply + 1));
      Random luck = setup.computer_at(ply);
      const auto computer = game.computer_due();
      const Cell cell =
          choose_move(game.position(), computer.value_or(person), computer ? luck : whim).value();
      if (computer) {
        kit.run_for(500ms);
        kit.run_until_quiet(10ms);
      } else {
        press(keys_for(game.position(), cell));
      }
      game.apply(command::Place{game.seat_to_move(), cell}, [](const Event&) {});
      expect_game(kit.picture(), game);
    }
    return game.verdict().outcome;
  }

  void play_three_classic_games(std::string_view choices, Bot computer) {
    Twin::Setup setup = start(choices, classic, computer);
    EXPECT_TRUE(shows(bot_name(computer)));
    for (const Bot person : {Bot::random, Bot::hard, Bot::defensive}) {
      EXPECT_NE(play_out(setup, person, 1), Outcome::open);
      press("e");
      setup.seed = setup.next_game().seed;
    }
  }
};

TEST_F(KitGames, ClassicAgainstEasy) { play_three_classic_games("2 1", Bot::easy); }
TEST_F(KitGames, ClassicAgainstMedium) { play_three_classic_games("3 1", Bot::medium); }
TEST_F(KitGames, ClassicAgainstHard) { play_three_classic_games("4 1", Bot::hard); }

TEST_F(KitGames, UltimateAgainstHard) {
  const Twin::Setup setup = start("4 2", UltimateRules::standard, Bot::hard);
  EXPECT_NE(play_out(setup, Bot::hard, 1), Outcome::open);
}

TEST_F(KitGames, UltimateForTwoToEachResult) {
  const Twin::Setup setup = start("1 2", UltimateRules::standard, std::nullopt);
  EXPECT_EQ(play_out(setup, Bot::hard, 3), Outcome::o_wins);
  press("e");
  EXPECT_EQ(play_out(setup, Bot::hard, 5), Outcome::x_wins);
  press("e");
  EXPECT_EQ(play_out(setup, Bot::defensive, 2), Outcome::draw);
}

TEST_F(KitGames, TheSeedFollowsTheMomentOfTheKeyPress) {
  const Twin::Setup first = start("2 1", classic, Bot::easy);
  EXPECT_NE(start("m 2 1", classic, Bot::easy).seed, first.seed);
}

TEST_F(KitGames, KeysDoNotMoveForTheComputer) {
  start_game("4 1");
  press("5 1");
  EXPECT_EQ(marks(), "... .O. ...");
  kit.run_for(500ms);
  EXPECT_EQ(std::ranges::count(marks(), 'X'), 1);
  EXPECT_EQ(std::ranges::count(marks(), 'O'), 1);
}

TEST_F(KitGames, UndoTakesBackTheComputersReplyToo) {
  start_game("4 2");
  const Picture empty = kit.picture();
  press("5 1");
  kit.run_for(700ms);
  ASSERT_NE(small_marks(kit.picture(), 1), "... ... ...");
  press("u");
  EXPECT_TRUE(kit.picture() == empty);
}

TEST_F(KitGames, UltimateAsksForTheBoardOnlyWhenTheChoiceIsFree) {
  start_game("1 2");
  const Picture free = kit.picture();
  EXPECT_TRUE(shows("Pick a board"));

  press("3");
  EXPECT_EQ(framed_places(kit.picture()), "3");
  EXPECT_TRUE(shows("Pick a cell"));
  press("u");
  EXPECT_TRUE(kit.picture() == free);

  press("4 9");
  EXPECT_EQ(small_marks(kit.picture(), 4), "... ... ..O");
  press("2");
  EXPECT_EQ(small_marks(kit.picture(), 9), ".X. ... ...");
}

TEST_F(KitGames, UltimateRefusesATakenCellAndAClosedBoard) {
  start_game("1 2");
  press("51 5 1");
  EXPECT_TRUE(shows("TRY AGAIN"));
  EXPECT_TRUE(shows("That cell is taken"));

  press("2 5 3 5");
  ASSERT_EQ(marks(), "... .O. ...");
  const Picture before = kit.picture();
  press("5");
  EXPECT_TRUE(shows("TRY AGAIN"));
  EXPECT_TRUE(shows("That board is closed"));
  kit.run_for(1s);
  EXPECT_TRUE(kit.picture() == before);
}

}  // namespace
}  // namespace noughts::kit
