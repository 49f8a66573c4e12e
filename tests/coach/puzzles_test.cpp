#include "coach/puzzles.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "board/symmetry.hpp"
#include "coach/exercise.hpp"
#include "coach/forced_win.hpp"
#include "k_in_a_row/line_games.hpp"
#include "puzzles/miner.hpp"
#include "records/names.hpp"
#include "support/exercises.hpp"
#include "ultimate/ultimate_games.hpp"

namespace noughts::test {
namespace {

/// Plain minimax on the rules, to a depth.
bool surely_wins(const Position& position, Mark attacker, int moves) {
  if (position.outcome() != Outcome::open) return position.outcome() == win_for(attacker);
  const bool attacks = position.turn() == attacker;
  if (attacks && moves == 0) return false;
  const auto wins = [&](Cell cell) {
    return surely_wins(after(position, cell), attacker, attacks ? moves - 1 : moves);
  };
  const std::set<Cell> cells = legal_cells(position);
  return attacks ? std::ranges::any_of(cells, wins) : std::ranges::all_of(cells, wins);
}

Position start_of(const coach::Puzzle& puzzle) { return puzzle.exercise().position(); }

TEST(WinsWithin, AgreesWithMinimaxInKInARow) {
  Random random(1);
  std::set<int> lengths;
  for (const auto& [name, empty_cells] : {std::pair("4x4k3", 10), {"5x5k4", 10}, {"7x6k5", 9}}) {
    for (int round = 0; round < 12; ++round) {
      const Position played = scattered(name, empty_cells, random);
      Minimax minimax;
      const int worth = minimax.worth(played);
      const int plies = Minimax::instant_win - std::abs(worth);
      if (worth != 0) lengths.insert((plies + 1) / 2);
      engine::TranspositionTable table(small_memory);
      for (int moves = 0; moves <= 5; ++moves) {
        EXPECT_EQ(wins_within(played, played.turn(), moves, {}, table),
                  worth > 0 && plies < 2 * moves);
        EXPECT_EQ(wins_within(played, other(played.turn()), moves, {}, table),
                  worth < 0 && plies <= 2 * moves);
      }
    }
  }
  EXPECT_THAT(lengths, testing::IsSupersetOf({1, 2}));
}

TEST(WinsWithin, AgreesWithMinimaxInUltimate) {
  engine::TranspositionTable table(small_memory);
  int wins = 0;
  for (const char* name : {"ultimate", "ultimate-count"}) {
    for (const Position& played : endgames(name, 9, 12)) {
      for (const Mark attacker : both_marks) {
        for (int moves = 0; moves <= 3; ++moves) {
          const bool expected = surely_wins(played, attacker, moves);
          EXPECT_EQ(wins_within(played, attacker, moves, {}, table), expected);
          wins += expected ? 1 : 0;
        }
      }
    }
  }
  EXPECT_GT(wins, 10);
}

TEST(WinsWithin, SaysNothingPastItsLimit) {
  engine::TranspositionTable table(small_memory);
  EXPECT_EQ(wins_within(position("gomoku", "h8 a1 i9 a15"), Mark::x, 6, {.nodes = 500}, table),
            std::nullopt);
}

/// Long wins with quiet moves in them, which random crowded boards do not have.
TEST(ExhaustiveWinsWithin, AgreesWithMinimaxFromOpenBoards) {
  Random random(2);
  std::set<int> lengths;
  for (const auto& [name, empty_cells] : {std::pair("4x3k3", 11), {"5x5k4", 13}, {"6x5k4", 12}}) {
    for (int round = 0; round < 25; ++round) {
      const Position played = scattered(name, empty_cells, random);
      const int worth = Minimax().worth(played);
      const int shortest = worth > 0 ? (Minimax::instant_win - worth + 1) / 2 : 99;
      lengths.insert(shortest);
      coach::ForcedWin win;
      for (int moves = 1; moves <= 6; ++moves)
        EXPECT_EQ(win.exists(played, moves), moves >= shortest);
    }
  }
  EXPECT_THAT(lengths, testing::IsSupersetOf({1, 2, 3, 5, 99}));
}

TEST(Puzzles, AreThirtyOfEachKindAndDistinctUnderSymmetry) {
  std::set<std::string> ids;
  for (const Ruleset& rules : coach::games_with_puzzles()) {
    std::set<std::string> classes;
    for (int moves = 2; moves <= 6; ++moves) {
      EXPECT_GE(coach::puzzles(rules, moves).size(), 30U);
      for (const coach::Puzzle& puzzle : coach::puzzles(rules, moves)) {
        EXPECT_TRUE(classes.insert(puzzles::symmetry_class(start_of(puzzle))).second)
            << puzzle.id();
        EXPECT_TRUE(ids.insert(puzzle.id()).second);
      }
    }
  }
}

TEST(Puzzles, CountATurnedOrRecolouredOneAsTheSame) {
  Record start = coach::puzzles(UltimateRules::standard, 3).front().record();
  const std::string original = puzzles::symmetry_class(start.position_after(start.moves.size()));
  for (Move& move : start.moves) move.cell = image_of(move.cell, ultimate_size, 5);
  start.first = Mark::o;
  EXPECT_EQ(puzzles::symmetry_class(start.position_after(start.moves.size())), original);
}

/// Profiles keep ids, so the puzzles that have been released must stay where they are.
TEST(Puzzles, KeepTheirIds) {
  const auto hash_of = [](std::initializer_list<Ruleset> games) {
    std::uint64_t hash = 0;
    for (const Ruleset& rules : games) {
      for (int moves = 2; moves <= 6; ++moves) {
        for (const coach::Puzzle& puzzle : coach::puzzles(rules, moves).first(30)) {
          for (const char letter : puzzle.id() + std::string(puzzle.position))
            hash = Random(hash + static_cast<unsigned char>(letter)).next();
        }
      }
    }
    return hash;
  };
  EXPECT_EQ(hash_of({gomoku, UltimateRules::standard}), 2533120424327410262U);
  EXPECT_EQ(hash_of({RenjuRules{}}), 15927453992322995504U);
}

class ExhaustivePuzzles : public testing::TestWithParam<std::tuple<const char*, int>> {};

TEST_P(ExhaustivePuzzles, AreEachProvedToTakeJustTheirLength) {
  const auto [name, moves] = GetParam();
  for (const coach::Puzzle& puzzle : coach::puzzles(game(name), moves)) {
    const Position start = start_of(puzzle);
    engine::TranspositionTable table;
    EXPECT_EQ(solve(start, {}, table).outcome, win_for(start.turn())) << puzzle.id();
    EXPECT_FALSE(coach::ForcedWin().exists(start, moves - 1)) << puzzle.id();

    coach::Exercise exercise = puzzle.exercise();
    for (int played = 0; played < moves; ++played) {
      ASSERT_FALSE(exercise.is_finished()) << puzzle.id();
      test::show_move(exercise);
      test::attempt(exercise, exercise.shown_move().value());
    }
    EXPECT_EQ(exercise.position().outcome(), win_for(start.turn())) << puzzle.id();
    EXPECT_TRUE(exercise.is_finished());
  }
}

INSTANTIATE_TEST_SUITE_P(, ExhaustivePuzzles,
                         testing::Combine(testing::Values("gomoku", "renju", "ultimate"),
                                          testing::Range(2, 7)));

TEST(Puzzles, AcceptJustTheMovesThatWinAsFast) {
  for (const coach::Puzzle& puzzle : coach::puzzles(UltimateRules::standard, 3).first(4)) {
    const Position start = start_of(puzzle);
    start.for_each_legal([&](Cell cell) {
      coach::Exercise exercise = puzzle.exercise();
      test::attempt(exercise, cell);
      EXPECT_EQ(!exercise.wrong_move(), surely_wins(after(start, cell), start.turn(), 2));
      EXPECT_EQ(marks_of(exercise.position()).size(),
                marks_of(start).size() + (exercise.wrong_move() ? 0 : 2));
    });
  }
  const coach::Exercise open_three({}, gomoku, {{.start = "h8 a1 i8 a3 j8 a5", .moves = 2}});
  for (const auto& [name, is_right] :
       {std::pair("g8", true), {"k8", true}, {"f8", false}, {"h9", false}}) {
    coach::Exercise exercise = open_three;
    test::attempt(exercise, cell(name));
    EXPECT_EQ(!exercise.wrong_move(), is_right) << name;
  }
}

TEST(Puzzles, ComeFromTheMinersSeeds) {
  const auto any_length = [](int moves) { return moves <= 3; };
  std::optional<puzzles::Find> find;
  for (std::uint64_t seed = 1; !find; ++seed)
    find = puzzles::mine(UltimateRules::standard, seed, any_length);
  const Position start = find->start.position_after(find->start.moves.size());
  EXPECT_TRUE(surely_wins(start, start.turn(), find->moves));
  EXPECT_FALSE(surely_wins(start, start.turn(), find->moves - 1));
}

TEST(Lessons, TakeTheRightMovesAndRefuseWrongOnes) {
  // "!" marks a wrong move, and "/" goes on.
  for (const auto& [name, script] :
       {std::pair("classic", "!b2 c3 / !a3 c1 / !c1 a3 ? / !c3 !b3 a1"),
        {"gomoku", "!a1 l8 / !a1 l9 / !f8 k8 ? / !l9 k9 / !g8 j8 ? ?"},
        {"ultimate", "a1 / !g1 h2 / !e5 f6 / !a1 i1 / !g6 !h5 g4 / !c8 c7"}}) {
    coach::Exercise exercise = coach::lesson(game(name));
    for (const std::string& word : split(script, ' ')) {
      ASSERT_EQ(exercise.is_task_done(), word == "/") << word;
      if (word == "/") {
        exercise.go_on();
        continue;
      }
      if (word == "?") test::show_move(exercise);
      const bool is_wrong = word.starts_with('!');
      test::attempt(exercise, word == "?" ? exercise.shown_move().value()
                                          : cell(word.substr(is_wrong ? 1 : 0)));
      EXPECT_EQ(exercise.wrong_move().has_value(), is_wrong) << word;
    }
    EXPECT_TRUE(exercise.is_finished());
    EXPECT_NE(exercise.position().outcome(), Outcome::o_wins);
  }
}

TEST(Lessons, BeginWithClassicChangeSidesOnlyAloudAndLeaveThePiecesNamesToTheScreen) {
  EXPECT_EQ(coach::games_with_lessons().front(), Ruleset(classic));
  for (const Ruleset& rules : coach::games_with_lessons()) {
    Mark pupil = Mark::x;
    for (coach::Exercise exercise = coach::lesson(rules); !exercise.is_finished();) {
      exercise.go_on();
      const Message instruction = exercise.instruction();
      if (std::exchange(pupil, exercise.pupil()) != exercise.pupil()) {
        EXPECT_THAT(render(instruction), testing::StartsWith("Now you are"));
      }
      test::show_move(exercise);
      test::attempt(exercise, exercise.shown_move().value());
      for (const Message& said : {instruction, exercise.instruction()})
        EXPECT_THAT(std::string(said.pattern), testing::Not(testing::ContainsRegex("\\b[XO]\\b")));
    }
  }
}

TEST(ThePuzzleOfTheDay, AlternatesGamesGrowsThroughTheWeekAndRestsForHalfAYear) {
  using namespace std::chrono;
  std::map<std::string, sys_days> last_seen;
  for (sys_days day = 2026y / 1 / 1; day < sys_days(2030y / 1 / 1); day += days(1)) {
    const coach::Puzzle& puzzle = coach::puzzle_of_the_day(day);
    const coach::Puzzle& before = coach::puzzle_of_the_day(day - days(1));
    ASSERT_NE(puzzle.rules, before.rules);
    if (weekday(day) == Monday) {
      ASSERT_EQ(puzzle.moves, coach::shortest_puzzle);
      ASSERT_EQ(before.moves, coach::longest_puzzle);
    } else {
      ASSERT_GE(puzzle.moves, before.moves);
    }
    ASSERT_GT((day - std::exchange(last_seen[puzzle.id()], day)).count(), 183);
  }
  EXPECT_EQ(last_seen.size(), 300U);
}

TEST(ThePuzzleOfTheDay, GoesByTheLocalDate) {
  using namespace std::chrono;
  const sys_days in_greenwich = floor<days>(system_clock::now());
  EXPECT_LE(abs(sys_days(coach::today()) - in_greenwich).count(), 1);
}

}  // namespace
}  // namespace noughts::test
