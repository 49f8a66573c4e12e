#include <algorithm>
#include <cstdlib>
#include <map>

#include <gmock/gmock.h>

#include "bots/choose_move.hpp"
#include "support/helpers.hpp"
#include "support/positions.hpp"

namespace noughts::test {
namespace {

using Cells = std::set<Cell>;
using Marks = NaiveGame::Marks;

struct Wishes {
  Cells wins;
  Cells blocks;
  Cells extensions;
};

/// The players' rules, read straight from their description, line by line of the board.
void add_wishes(const LineRules& rules, const Marks& marks, Mark own, Direction shift,
                Wishes& wishes) {
  for (const auto& line : NaiveGame::lines(rules)) {
    const auto empty =
        std::ranges::count_if(line, [&](Cell cell) { return !marks.contains(cell); });
    const bool is_ours = NaiveGame::can_finish(rules, marks, line, own);
    const bool is_theirs = NaiveGame::can_finish(rules, marks, line, other(own));
    for (const Cell cell : line) {
      if (marks.contains(cell)) continue;
      const bool touches = std::ranges::any_of(line, [&](Cell near) {
        return marks.contains(near) && std::abs(near.column - cell.column) <= 1 &&
               std::abs(near.row - cell.row) <= 1;
      });
      if (is_ours && empty == 1) wishes.wins.insert(cell + shift);
      if (is_theirs && empty == 1) wishes.blocks.insert(cell + shift);
      if (is_ours && touches) wishes.extensions.insert(cell + shift);
    }
  }
}

Wishes wishes_in(const Position& position) {
  Wishes wishes;
  const NaiveGame naive{position.rules(), marks_of(position)};
  if (const auto* rules = std::get_if<LineRules>(&naive.rules)) {
    add_wishes(*rules, naive.marks, position.turn(), {}, wishes);
    return wishes;
  }
  Cells boards;
  position.for_each_legal([&](Cell cell) { boards.insert({cell.column / 3, cell.row / 3}); });
  for (const Cell board : boards) {
    add_wishes(classic, naive.small_board(board), position.turn(),
               {board.column * 3, board.row * 3}, wishes);
  }
  return wishes;
}

Cells allowed(const Position& position, const Wishes& wishes, Bot bot) {
  if (bot == Bot::hard && !wishes.wins.empty()) return wishes.wins;
  if ((bot == Bot::hard || bot == Bot::defensive) && !wishes.blocks.empty()) return wishes.blocks;
  if (bot == Bot::hard && !wishes.extensions.empty()) return wishes.extensions;
  return legal_cells(position);
}

/// Draws until every allowed cell has come, and fails on any other.
void expect_plays_exactly(const Position& position, Bot bot, const Cells& expected,
                          Random& random) {
  Cells seen;
  for (int draws = 0; draws < 5000 && (draws < 8 || seen.size() < expected.size()); ++draws) {
    seen.insert(choose_move(position, bot, random).value());
  }
  ASSERT_EQ(seen, expected) << bot_name(bot);
}

std::map<Cell, int> tally(const Position& position, Bot bot, int draws) {
  Random random(1);
  std::map<Cell, int> counts;
  for (int draw = 0; draw < draws; ++draw) ++counts[choose_move(position, bot, random).value()];
  return counts;
}

TEST(Bots, EachKeepsItsRuleInEveryClassicPosition) {
  Random random(7);
  for_each_classic_position([&](const Position& position) {
    const Wishes wishes = wishes_in(position);
    for (const Bot bot : one_move_bots) {
      if (position.outcome() != Outcome::open) {
        ASSERT_FALSE(choose_move(position, bot, random));
      } else {
        expect_plays_exactly(position, bot, allowed(position, wishes, bot), random);
      }
    }
  });
}

TEST(Bots, EachKeepsItsRuleInEveryKindOfGame) {
  Random random(8);
  for (const std::string& name : naively_known_games()) {
    SCOPED_TRACE(name);
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      const Record played = random_record(game(name), seed, 200);
      Position position(played.rules, played.first);
      for (const Move& move : played.moves) {
        const Wishes wishes = wishes_in(position);
        for (const Bot bot : {Bot::defensive, Bot::hard}) {
          const Cells expected = allowed(position, wishes, bot);
          ASSERT_THAT(expected, testing::Contains(choose_move(position, bot, random).value()));
          if (expected.size() < 12) expect_plays_exactly(position, bot, expected, random);
        }
        position.replay(move);
      }
    }
  }
}

TEST(Bots, TheSievePassesEveryCellThatMatters) {
  Random random(9);
  for (int round = 0; round < 200; ++round) {
    const Size size{2 + random.below(40), 1 + random.below(20)};
    Grid<HeapCells> grid({size, 2 + random.below(std::min(size.width - 1, 9)), random.coin()});
    for (int marks = random.below(size.area()); marks > 0; --marks) {
      const Cell cell{random.below(size.width), random.below(size.height)};
      if (!grid.at(cell)) grid.place(cell, random.below(5) == 0 ? Mark::o : Mark::x);
    }
    const Sieve sieve(grid);
    Cells may_win;
    Cells may_extend;
    sieve.for_each([&](Cell first) { return sieve.may_win(first, Mark::x); },
                   [&](Cell cell) { may_win.insert(cell); });
    sieve.for_each([&](Cell first) { return sieve.may_extend(first, Mark::x); },
                   [&](Cell cell) { may_extend.insert(cell); });
    for (int index = 0; index < size.area(); ++index) {
      const Cell cell = size.cell_at(index);
      if (grid.at(cell)) continue;
      ASSERT_TRUE(may_win.contains(cell) || !grid.wins_at(cell, Mark::x));
      ASSERT_TRUE(may_extend.contains(cell) || !extends_line(grid, cell, Mark::x));
    }
  }
}

TEST(Bots, EqualCellsAreEquallyLikely) {
  // The second board is large enough for blind tries, which must not bias the choice.
  for (const auto& [start, bot, cells] :
       {std::tuple{position("classic", "5"), Bot::random, 8},
        std::tuple{position("20x20k5", "j10 a1"), Bot::hard, 8}}) {
    const auto counts = tally(start, bot, 4000);
    ASSERT_EQ(std::ssize(counts), cells);
    for (const auto& [cell, times] : counts) EXPECT_NEAR(times, 500, 85) << cell;
  }
}

TEST(Bots, MediumTossesAFairCoin) {
  // Half the time it wins as hard does; otherwise one time in five.
  EXPECT_NEAR(tally(position("classic", "1 4 2 5"), Bot::medium, 10'000)[cell("c3")], 6000, 200);
}

TEST(Bots, DefensiveBlocksRatherThanWins) {
  EXPECT_THAT(tally(position("classic", "1 4 2 5"), Bot::defensive, 50),
              testing::ElementsAre(testing::Key(cell("c2"))));
}

TEST(Bots, FindTheOneCellOnTheLargestBoard) {
  const Position threatened = position("1000x1000k5", "all1000 a1 alk999 c1 alj998 e1 ali997");
  Random random(1);
  EXPECT_EQ(choose_move(threatened, Bot::hard, random), cell("alh996"));
}

TEST(Bots, HaveNoMoveAtAChanceStep) {
  Random random(1);
  EXPECT_FALSE(choose_move(position("nine-in-one", "i2 i4 i3 i7 i1"), Bot::hard, random));
}

TEST(Random, GivesSplitMix64OnEveryPlatform) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
  EXPECT_NE(random.branch(0).next(), random.branch(1).next());
}

}  // namespace
}  // namespace noughts::test
