#include <algorithm>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "coach/advice.hpp"
#include "k_in_a_row/line_games.hpp"
#include "ultimate/ultimate_games.hpp"

namespace noughts::test {
namespace {

enum class Reason : std::uint8_t {
  wins,
  blocks,
  two_threats,
  forces_win,
  lost_anyway,
  keeps_draw,
  stops_two_threats,
  threatens,
  prepares_two_threats,
  joins_two_lines,
  spoils_line,
  takes_board,
  saves_board,
  harmless_board,
  looks_best,
};

/// What a sentence claims. An unknown one throws.
Reason claim_of(const Message& sentence) {
  using enum Reason;
  for (const auto& [words, claim] : {std::pair{" wins the game", wins},
                                     {" blocks a line", blocks},
                                     {" makes a fork", two_threats},
                                     {" wins for sure", forces_win},
                                     {" keeps trying", lost_anyway},
                                     {" keeps the draw", keeps_draw},
                                     {" stops the other player's fork", stops_two_threats},
                                     {" gets ready to win", threatens},
                                     {" gets ready for a fork", prepares_two_threats},
                                     {" builds along two", joins_two_lines},
                                     {" spoils a line", spoils_line},
                                     {" takes a small board", takes_board},
                                     {" blocks the other player's line", saves_board},
                                     {" sends the other player", harmless_board},
                                     {" looks like the best", looks_best}}) {
    if (count(render(sentence), words) > 0) return claim;
  }
  throw std::invalid_argument(render(sentence));
}

/// These judge by the rules alone: they play every move, and see what happens.
Position passed(const Position& position) {
  return Position(LineBoard(position.as<KInARow::Board>().grid(), other(position.turn())));
}

int wins_in_one(const Position& position) {
  int wins = 0;
  position.for_each_legal([&](Cell cell) {
    wins += after(position, cell).outcome() == win_for(position.turn()) ? 1 : 0;
  });
  return wins;
}

int threats_after(const Position& position, Cell cell) {
  const Position next = after(position, cell);
  return next.outcome() == Outcome::open ? wins_in_one(passed(next)) : 0;
}

bool wins_its_board(const Position& position, Cell cell) {
  return after(position, cell).as<UltimateBoard>().owner(board_of(cell)) == position.turn();
}

bool lets_rival_take_a_board(const Position& position, Cell cell) {
  bool lets = false;
  for_each_draw(after(position, cell), [&](const Position& next) {
    next.for_each_legal([&](Cell reply) { lets = lets || wins_its_board(next, reply); });
  });
  return lets;
}

/// The directions of the lines through `cell` that have so many of `mark`, and none of the other.
std::size_t free_lines(const Position& position, Cell cell, Mark mark, int least) {
  std::set<std::pair<int, int>> directions;
  for (const std::vector<Cell>& line :
       NaiveGame::lines(position.as<KInARow::Board>().grid().rules())) {
    const auto marks = [&](Mark whose) {
      return std::ranges::count_if(line, [&](Cell at) { return position.at(at) == whose; });
    };
    if (std::ranges::count(line, cell) == 0 || marks(mark) < least || marks(other(mark)) > 0)
      continue;
    directions.emplace(line[1].column - line[0].column, line[1].row - line[0].row);
  }
  return directions.size();
}

bool any_move(const Position& position, auto&& holds) {
  return std::ranges::any_of(legal_cells(position), holds);
}

bool is_true(const coach::Advice& advice, const Position& position, Minimax& minimax) {
  const Cell cell = advice.cell;
  const Mark rival = other(position.turn());
  const auto has_result = [&](engine::Proof::Result result) {
    // The Ultimate engine's proofs have their own tests against minimax.
    return std::holds_alternative<UltimateRules>(position.rules())
               ? advice.value.is_proved(result)
               : result_of(minimax.worth(position, cell)) == result;
  };
  switch (claim_of(advice.reason)) {
    case Reason::wins: return after(position, cell).outcome() == win_for(position.turn());
    case Reason::blocks: return after(passed(position), cell).outcome() == win_for(rival);
    case Reason::two_threats: return threats_after(position, cell) >= 2;
    case Reason::forces_win: return has_result(engine::Proof::Result::win);
    case Reason::lost_anyway: return has_result(engine::Proof::Result::loss);
    case Reason::keeps_draw: return has_result(engine::Proof::Result::draw);
    case Reason::stops_two_threats: return threats_after(passed(position), cell) >= 2;
    case Reason::threatens: return threats_after(position, cell) >= 1;
    case Reason::prepares_two_threats: {
      const Position again = passed(after(position, cell));
      return any_move(again, [&](Cell next) { return threats_after(again, next) >= 2; });
    }
    case Reason::joins_two_lines: return free_lines(position, cell, position.turn(), 1) >= 2;
    case Reason::spoils_line: return free_lines(position, cell, rival, 2) >= 1;
    case Reason::takes_board: return wins_its_board(position, cell);
    case Reason::saves_board: {
      const Cell board = board_of(cell).cell();
      NaiveGame small{classic, NaiveGame{position.rules(), marks_of(position)}.small_board(board)};
      small.marks[square_of(cell).cell()] = rival;
      return small.outcome() == win_for(rival);
    }
    case Reason::harmless_board:
      return !lets_rival_take_a_board(position, cell) &&
             any_move(position, [&](Cell move) { return lets_rival_take_a_board(position, move); });
    case Reason::looks_best: break;
  }
  return true;
}

TEST(Reasons, AreEachTrueOfThePosition) {
  std::map<Reason, int> seen;
  const auto check = [&](const Position& position, const coach::Valuation& valuation) {
    Minimax minimax;
    const coach::Advice advice = advise(position, valuation);
    EXPECT_TRUE(is_true(advice, position, minimax)) << render(advice.reason);
    ++seen[claim_of(advice.reason)];
  };
  Random random(1);
  engine::TranspositionTable table(small_memory);
  for (const char* name : {"4x4k3", "5x4k4", "5x5k3-exact"}) {
    for (int round = 0; round < 25; ++round) {
      const Position position = scattered(name, 5 + random.below(3), random);
      check(position, coach::appraise(position, {}, table));
    }
  }
  for (const char* moves : {"1 2", "1 2 5 9", "1 6 5 9 3"}) {
    const Position position = test::position("classic", moves);
    check(position, coach::appraise(position, {}, table));
  }
  // With no proof, a reason must be true of any move.
  for (const char* name : {"6x6k4", "6x5k4-exact", "6x6k5"}) {
    for (int round = 0; round < 8; ++round) {
      const Position position = scattered(name, 20 + random.below(8), random);
      position.for_each_legal([&](Cell cell) { check(position, {cell, {}}); });
    }
  }
  for (const Position& position : endgames("ultimate", 10, 12)) {
    check(position, coach::appraise(position, {}, table));
  }
  for (const std::string_view name : ultimate_games) {
    for (const Position& position : random_positions(name, 2)) {
      position.for_each_legal([&](Cell cell) { check(position, {cell, {}}); });
    }
  }
  for (int kind = 0; kind <= static_cast<int>(Reason::looks_best); ++kind) {
    EXPECT_GT(seen[static_cast<Reason>(kind)], 0) << kind;
  }
}

TEST(Reasons, AreThePlainestThatFit) {
  const auto said = [](const char* name, const char* moves) {
    engine::TranspositionTable table(small_memory);
    const Position asked = position(name, moves);
    return render(advise(asked, coach::appraise(asked, {.nodes = 5000}, table)).reason);
  };
  EXPECT_EQ(said("classic", "1 4 2 5"), "3 (c3) wins the game.");
  EXPECT_EQ(said("classic", "1 5 2"), "3 (c3) blocks a line that would win.");
  EXPECT_EQ(said("classic", "1"), "5 (b2) keeps the draw.");
  EXPECT_EQ(said("gomoku", "h8 f8 i8 a1 j8 a3"), "k8 makes a fork: two ways to win.");
}

TEST(Values, ReadAsHowTheGameStandsAfterTheMove) {
  using enum engine::Proof::Result;
  const auto label = [](engine::Value value) { return render(coach::value_label(value, Mark::o)); };
  EXPECT_EQ(label({1, {{win, 1}}}), "O has won");
  EXPECT_EQ(label({1, {{win, 5}}}), "O wins within 2 moves");
  EXPECT_EQ(label({-1, {{loss, 2}}}), "X wins within 1 move");
  EXPECT_EQ(label({0, {{draw, 0}}}), "a draw");
  EXPECT_EQ(label({0.001}), "about even");
  EXPECT_EQ(label({-0.3}), "X 65%");
  EXPECT_EQ(label({1}), "O 99%");
}

}  // namespace
}  // namespace noughts::test
