#include <algorithm>

#include <gmock/gmock.h>

#include "board/random.hpp"
#include "support/helpers.hpp"
#include "support/positions.hpp"

namespace noughts::test {
namespace {

void expect_check_agrees(const Position& position, const std::set<Cell>& legal) {
  const Size size = position.size();
  for (int column = -1; column <= size.width; ++column) {
    for (int row = -1; row <= size.height; ++row) {
      ASSERT_EQ(!position.check({column, row}), legal.contains({column, row}))
          << column << ',' << row;
    }
  }
}

void expect_whole_winning_line(const Position& position, Cell last) {
  const auto line = position.winning_line();
  const auto mark = winner(position.outcome());
  if (std::holds_alternative<UltimateRules>(position.rules())) {
    const auto& boards = position.as<UltimateBoard>();
    ASSERT_TRUE(line.has_value() == mark.has_value() || boards.rules() == UltimateRules::count);
    for (int index = 0; line && index < 3; ++index) {
      EXPECT_EQ(square_of((*line)[index]), Square(5));
      EXPECT_EQ(boards.owner(board_of((*line)[index])), mark);
    }
    return;
  }
  ASSERT_EQ(line.has_value(), mark.has_value());
  if (!line) return;
  EXPECT_TRUE(line->contains(last));
  EXPECT_TRUE(std::get<LineRules>(position.rules()).wins(line->length));
  for (int index = -1; index <= line->length; ++index) {
    const Cell cell = (*line)[index];
    const bool is_winners = position.size().contains(cell) && position.at(cell) == mark;
    EXPECT_EQ(is_winners, index >= 0 && index < line->length);
  }
}

Cell any_of(const std::set<Cell>& cells, Random& random) {
  return *std::next(cells.begin(), random.below(static_cast<int>(cells.size())));
}

class EveryGame : public testing::TestWithParam<std::string> {};

TEST_P(EveryGame, AgreesWithTheNaiveRulesOnRandomGames) {
  const Ruleset rules = game(GetParam());
  Random random(2026);
  for (int moves = 0; moves < 600;) {
    Mark turn = random.coin() ? Mark::x : Mark::o;
    Position position(rules, turn);
    NaiveGame naive{rules};
    for (auto legal = naive.legal(); !legal.empty();
         legal = naive.legal(), turn = other(turn), ++moves) {
      const Cell cell = any_of(legal, random);
      ASSERT_EQ(position.awaits_chance(), naive.awaits_chance());
      if (position.awaits_chance()) {
        expect_check_agrees(position, {});
        ASSERT_TRUE(position.may_send_to(board_of(cell)));
        position.send_to(board_of(cell));
        std::erase_if(legal, [&](Cell one) { return board_of(one) != board_of(cell); });
      }
      ASSERT_EQ(position.turn(), turn);
      ASSERT_EQ(position.outcome(), Outcome::open);
      ASSERT_EQ(legal_cells(position), legal);
      ASSERT_EQ(position.legal_count(), std::ssize(legal));
      expect_check_agrees(position, legal);

      position.play(cell);
      naive.marks[cell] = turn;
      naive.last = cell;
    }
    ASSERT_EQ(position.outcome(), naive.outcome());
    ASSERT_EQ(marks_of(position), naive.marks);
    EXPECT_EQ(position.legal_count(), 0);
    expect_check_agrees(position, {});
    expect_whole_winning_line(position, *naive.last);
  }
}

INSTANTIATE_TEST_SUITE_P(Rules, EveryGame, testing::ValuesIn(naively_known_games()),
                         [](const auto& named) {
                           std::string name = named.param;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

TEST(Rules, TheLargestBoardWinsInEachCorner) {
  for (const char* moves :
       {"a1 z9 b2 z11 c3 z13 d4 z15 e5", "all1 z9 alk2 z11 alj3 z13 ali4 z15 alh5",
        "a1000 z9 a999 z11 a998 z13 a997 z15 a996",
        "all1000 z9 alk1000 z11 alj1000 z13 ali1000 z15 alh1000"}) {
    EXPECT_EQ(position("1000x1000k5", moves).outcome(), Outcome::x_wins) << moves;
  }
}

TEST(Rules, ExactlyFiveWinsEvenWhenTheSameMoveMakesSix) {
  const Position won =
      position("gomoku-exact", "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d2 k9 d3 m9 d4 o9 d5 a11 d1");
  EXPECT_EQ(won.outcome(), Outcome::x_wins);
  EXPECT_EQ(won.winning_line(), (noughts::Run{cell("d1"), {0, 1}, 5}));
}

TEST(Rules, UltimateKnowsWhereAMoveWouldSend) {
  const UltimateBoard before = position("nine-in-one", "i2 i4 i3 i7").as<UltimateBoard>();
  const Destination named = before.destination(cell("h2"));
  EXPECT_THAT(named.boards, testing::ElementsAre(0, 0, 0, 0, 1, 0, 0, 0, 0));
  EXPECT_FALSE(named.by_chance);
  const Destination closed = before.destination(cell("i1"));
  EXPECT_THAT(closed.boards, testing::ElementsAre(1, 1, 1, 1, 1, 1, 1, 1, 0));
  EXPECT_TRUE(closed.by_chance);
}

}  // namespace
}  // namespace noughts::test
