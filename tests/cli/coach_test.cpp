#include <nlohmann/json.hpp>

#include "coach/puzzles.hpp"
#include "records/names.hpp"
#include "store/store.hpp"
#include "support/exercises.hpp"
#include "support/with_program.hpp"

namespace noughts::test {
namespace {

using Coaching = WithProgram;

/// The moves that solve it, against the replies that it gives.
std::string solution_of(const coach::Puzzle& puzzle) {
  std::string moves;
  for (coach::Exercise exercise = puzzle.exercise(); !exercise.is_finished();) {
    test::show_move(exercise);
    const Cell move = exercise.shown_move().value();
    moves += cell_name(move) + ' ';
    test::attempt(exercise, move);
  }
  return moves;
}

TEST_F(Coaching, ReviewAnswersEachLineAndNamesABadMove) {
  const std::string input = "b2 b3\n5 5\n-\n";
  const std::vector<Json> answers = json("review --json", input);
  ASSERT_EQ(answers.size(), 3U);
  EXPECT_EQ(answers[0]["moves"][0], (Json{{"move", "b2"},
                                          {"verdict", "best"},
                                          {"better", nullptr},
                                          {"proved", true},
                                          {"value", 0},
                                          {"value_proved", true}}));
  EXPECT_EQ(answers[0]["moves"][1]["verdict"], "blunder");
  EXPECT_EQ(answers[0]["moves"][1]["value"], 1);
  EXPECT_THAT(answers[0]["moves"][1]["better"], testing::AnyOf("a1", "a3", "c1", "c3"));
  EXPECT_EQ(answers[1]["move"], 2);
  EXPECT_EQ(answers[2], (Json{{"moves", Json::array()}}));
  EXPECT_EQ(noughts("review --json", input).status, 1);
  EXPECT_EQ(json("--lang pl review --json b2 b3")[0], answers[0]);
}

TEST_F(Coaching, ReviewDrawsTheCourseOfTheGame) {
  EXPECT_THAT(
      noughts("review 5 2 1").out,
      AllOf(HasSubstr("2.  O 2 (b3)  blunder  proved"),
            HasSubstr(" X    ######\n      ######\n      ######\n   =========\n\n\n O\n      B\n"),
            HasSubstr("O: 1 blunder.")));
  EXPECT_THAT(noughts("review --game ultimate --time-ms 50 e5 d6").out, HasSubstr("estimate"));
}

TEST_F(Coaching, AHintIsShownOnTheBoardAndCostsThePointsForGood) {
  const Finished first = type("play --x human:Ann --o defensive --seed 1", "5 hint q");
  EXPECT_THAT(first.out, AllOf(HasSubstr("(+)"), HasSubstr("Hint: ")));
  EXPECT_THAT(type(ann_against_easy, "hint q").out, HasSubstr("earns no ranking points"));
  EXPECT_THAT(noughts("games review 1").err, HasSubstr("not over yet"));
  EXPECT_THAT(type("play --resume", anns_win).out,
              AllOf(HasSubstr("X wins."), Not(HasSubstr("Ann earns"))));
  EXPECT_EQ(json("scores --json")[0][0]["points"], 0);
}

TEST_F(Coaching, AMistakeCanBeTriedAgainAsPractice) {
  const Finished run =
      type("play --x human:Ann --o human:Ola", "5 2 1 3 9 review _ t 1 menu what all back q");
  EXPECT_THAT(run.out, AllOf(HasSubstr("Move 2, O on 2 (b3): blunder (proved)."),
                             HasSubstr("Computer (X, expert) against Ola (O)."),
                             HasSubstr("This is practice"), HasSubstr("Back to the review."),
                             HasSubstr("'what' is not one of the choices."), HasSubstr("Verdict")));
  EXPECT_EQ(json("games --json")[0]["moves"][1], "a3");
  EXPECT_EQ(json("scores show Ola --json")[0]["results"].size(), 1U) << "practice is no result";
  EXPECT_THAT(type("games review 1", "9 _ _ _").out,
              AllOf(HasSubstr("from 1 to 5"), HasSubstr("no more mistakes")));
}

TEST_F(Coaching, AReviewOpensOnThePersonsOwnMistakeAndKeepsTheirSide) {
  // Each side throws the game away: first the computer, and then Ann.
  const std::string game = home.write(
      "game.txt", "Game: classic\nX: human:Ann\nO: easy\nResult: o\nMoves: b2 b3 b1 a3 a1 c3\n");
  ASSERT_EQ(noughts("games import " + game).status, 0);
  EXPECT_THAT(type("games review 1", "_ t").out,
              AllOf(HasSubstr("Move 3, X on"), Not(HasSubstr("Move 2, O on")),
                    HasSubstr("X against Computer (O, easy).")));
  EXPECT_THAT(type("games review 1", "2 t").out,
              AllOf(HasSubstr("Move 2, O on 2 (b3): blunder"), HasSubstr("your opponent's move"),
                    Not(HasSubstr("practice"))));
}

TEST_F(Coaching, TheNextOpponentCanBeTakenUp) {
  type(ann_against_easy, anns_win);
  EXPECT_THAT(type(ann_against_easy, std::string(anns_win) + " try").out, HasSubstr("medium)"));
}

TEST_F(Coaching, APuzzleIsKeptInTheProfileUnlessAMoveWasShown) {
  const auto shelf = coach::puzzles(gomoku, 2);
  const Finished run = type("puzzle --name Ann", "a1 zz " + solution_of(shelf[0]) + "_ hint " +
                                                     solution_of(shelf[1]) + "_ skip q");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, AllOf(HasSubstr("a1 does not win in 2 moves."),
                             HasSubstr("Win in 2: 1 of 30 solved."), HasSubstr("(+)"),
                             HasSubstr("does not count"), HasSubstr("win in 2, puzzle 4")));
  EXPECT_THAT(noughts("puzzle --name Ann").out, HasSubstr("puzzle 2"));
  EXPECT_THAT(noughts("puzzle --name Ola").out, HasSubstr("puzzle 1"));
  EXPECT_THAT(noughts("puzzle --name Ann --list").out,
              HasSubstr("Gomoku    Win in 2  1 of 30 solved"));

  noughts("scores rename Ann Anna");
  const std::vector<Json> listed = json("puzzle --name Anna --json");
  EXPECT_EQ(listed.size(), 450U);
  EXPECT_EQ(listed[0]["id"], "gomoku-2-1");
  EXPECT_EQ(listed[0]["solved"], true);
  EXPECT_EQ(listed[1]["solved"], false);
}

TEST_F(Coaching, PuzzlesRefuseWhatThereIsNot) {
  for (const auto& [words, cause] :
       {std::pair("puzzle --game classic", "Only gomoku, ultimate and renju"),
        {"puzzle --win-in 7", "from 2 to 6"},
        {"puzzle --win-in 2 --number 31", "The last one is 30"},
        {"puzzle --today --game gomoku", "excludes"},
        {"lesson --game 4x4k3", "Only classic, gomoku, ultimate and renju"}}) {
    const Finished run = noughts(words);
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
}

TEST_F(Coaching, TheMenuLeadsToALessonAndToPuzzles) {
  const std::string moves = solution_of(coach::puzzles(UltimateRules::standard, 3)[0]);
  const Finished run =
      type("play",
           "lesson ultimate Ann a1 _ 1 5 _ 3 _ i1 _ 7 _ 9 puzzles ultimate Ann 2 " + moves + "m q");
  EXPECT_THAT(run.out,
              AllOf(HasSubstr("Not g3."), HasSubstr("step 6 of 6"),
                    HasSubstr("You are ready to play!"), HasSubstr("Win in 3: 1 of 30 solved.")));
  Store store(home.path());
  EXPECT_THAT(store.solved_exercises("Ann").value(),
              ElementsAre("ultimate-3-1", "ultimate-lesson"));
  EXPECT_THAT(type("--lang pl lesson --game gomoku", "rada l8").out, HasSubstr("Zagraj l8."));
}

TEST_F(Coaching, TheClassicLessonTakesANewNumberInTheMenu) {
  EXPECT_THAT(type("play", "11 _ _").out, HasSubstr("Gomoku: a first lesson"));
  EXPECT_THAT(type("play", "11 2 _").out, HasSubstr("Ultimate: a first lesson"));
  EXPECT_THAT(type("play", "11 4 Ann c3 _ c1 _ a3 hint a2 c1 _ a1").out,
              HasSubstr("No fork for them!"));
  EXPECT_THAT(Store(home.path()).solved_exercises("Ann").value(), ElementsAre("classic-lesson"));
}

TEST_F(Coaching, ThePuzzleOfTheDayFollowsTheLocalDateAndCountsInTheProfile) {
  // A zone in which it is about noon, so that the day cannot end during the test.
  using namespace std::chrono;
  const auto now = system_clock::now();
  const auto hours_behind = floor<hours>(now - floor<days>(now)).count() - 12;
  const auto in_zone = [&](std::string_view words, std::int64_t behind, std::string answers = "") {
    Launch program = launch(words);
    program.environment["TZ"] = "ZONE" + std::to_string(behind);
    std::ranges::replace(answers, ' ', '\n');
    Process process(program);
    process.send(answers);
    return process.finish().out;
  };
  const coach::Puzzle& puzzle = coach::puzzle_of_the_day(floor<days>(now));
  EXPECT_THAT(in_zone("puzzle --today --name Ann", hours_behind, solution_of(puzzle)),
              HasSubstr("Solved!"));
  EXPECT_THAT(in_zone("play", hours_behind, "14 Ann "),
              HasSubstr("You have solved today's puzzle."));
  const int days_on = hours_behind > 0 ? 1 : -1;
  EXPECT_EQ(Json::parse(in_zone("puzzle --today --json",
                                hours_behind - (std::int64_t{24} * days_on)))["id"],
            coach::puzzle_of_the_day(floor<days>(now) + days(days_on)).id());
}

}  // namespace
}  // namespace noughts::test
