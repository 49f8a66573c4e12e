#include <filesystem>

#include <gtest/gtest.h>

#include "games/k_in_a_row/engine/root.hpp"
#include "support/helpers.hpp"
#include "train/course.hpp"
#include "train/self_play.hpp"

namespace noughts::train {
namespace {

std::vector<Example> some_examples() {
  Evaluator evaluator(trained_weights());
  engine::TranspositionTable table;
  Random random(1);
  return play_game(evaluator, table, 50, random);
}

TEST(Training, TurnsAnExampleWithoutChangingItsPlay) {
  for (const Example& example : some_examples()) {
    const Board next = example.board().after(example.best);
    for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
      const Example turned = transformed(example, symmetry);
      ASSERT_TRUE(has(turned.board().playable(), turned.best.board));
      ASSERT_TRUE(has(turned.board().shape(turned.best.board).empty, turned.best.cell));
      const Board turned_next = turned.board().after(turned.best);
      ASSERT_EQ(turned_next.state(), next.state());
      ASSERT_EQ(turned_next.empty_cells(), next.empty_cells());
    }
  }
}

TEST(Training, GivesWeightsWithWhichTheEngineSaysWhatWasTaught) {
  std::vector<Example> examples = some_examples();
  examples = {examples.at(5), examples.at(20)};
  examples[0].expectation = 0.6F;
  examples[1].expectation = -0.3F;
  Learner learner(Random(1));
  for (int step = 0; step < 120; ++step) learner.learn(examples, 0.001F);

  const auto weights = learner.quantised();
  Evaluator evaluator(*weights);
  for (const Example& example : examples) {
    Products products;
    const Estimate estimate = evaluator.evaluate(example.board(), products);
    EXPECT_NEAR(engine::expectation_of(estimate.score), example.expectation, 0.05);
    std::pair<int, Cell> favourite;
    evaluator.rate_steps(example.board(), products, [&](Step step, int rating) {
      favourite = std::max(favourite, {rating, step.on_grid()});
    });
    EXPECT_EQ(favourite.second, example.best.on_grid());
  }
}

TEST(Training, GivesWeightsForFiveWithWhichTheEngineSaysWhatWasTaught) {
  namespace lines = engine::lines;
  five::Learner learner(Random(1));
  engine::TranspositionTable table;
  Random random(1);
  const auto game = five::play_game(five::Networks(*learner.quantised()), table, 128, random);
  // The same stones are worth something else under each variant, and to each side.
  std::vector<five::Example> examples(4, game.back());
  for (std::size_t index = 0; five::Example & example : examples) {
    example.variant = lines::all_variants.at(std::min<std::size_t>(index, 2));
    example.mover = both_marks.at(index % 2);
    example.best_matters = true;
    example.expectation = 0.6F - (0.3F * static_cast<float>(index++));
  }
  for (int step = 0; step < 150; ++step) learner.learn(examples, 0.002F);

  const five::Networks networks(*learner.quantised());
  for (const five::Example& example : examples) {
    lines::Layout layout{.rules = gomoku, .stones = {}, .mover = example.mover};
    for (std::size_t number = 0; number < five::cell_count; ++number) {
      for (const Mark mark : both_marks) {
        if (example.stones[mark][number])
          layout.stones.push_back({five::cell_numbered(number), mark});
      }
    }
    engine::Budget budget({});
    engine::NodeCounter counter(budget);
    lines::SearchState state(gomoku, &networks.of(example.variant));
    state.arrange(layout, lines::Scope::everywhere, counter);
    EXPECT_NEAR(engine::expectation_of(state.evaluator.evaluate(example.mover)),
                example.expectation, 0.1);
    const lines::Place favourite = first_impressions(state, example.mover, nullptr).front().place;
    EXPECT_EQ(state.board.cell_of(favourite), five::cell_numbered(example.best));
  }
}

template <class Subject, class Another>
void expect_to_start_from_a_file_with_nothing_lost() {
  const test::TempFolder folder;
  Course<Subject> first(1);
  first.run_round({.games = 2, .nodes = 10, .lessons = 1, .rate = 0.01F});
  first.write_weights(folder / "first");
  Course<Subject> second(2);
  second.start_from(folder / "first");
  second.write_weights(folder / "second");
  EXPECT_TRUE(test::contents(folder / "second") == test::contents(folder / "first"));

  Course<Another>(1).write_weights(folder / "other");
  EXPECT_THROW(second.start_from(folder / "other"), std::runtime_error);
}

TEST(Training, StartsFromAFileOfWeightsWithNothingLost) {
  expect_to_start_from_a_file_with_nothing_lost<FiveInARow, Ultimate>();
  expect_to_start_from_a_file_with_nothing_lost<Ultimate, FiveInARow>();
}

TEST(Training, GoesOnFromItsFolderAsIfItHadNotStopped) {
  constexpr RoundPlan plan{.games = 2, .nodes = 10, .lessons = 1, .rate = 0.001F};
  const test::TempFolder folder;
  Course<Ultimate> unbroken(1);
  unbroken.run_round(plan);
  unbroken.save(folder.path());
  unbroken.run_round(plan);
  unbroken.write_weights(folder / "unbroken");

  Course<Ultimate> resumed(1);
  resumed.load_if_saved(folder.path());
  resumed.run_round(plan);
  resumed.write_weights(folder / "resumed");
  EXPECT_TRUE(test::contents(folder / "resumed") == test::contents(folder / "unbroken"));

  std::filesystem::resize_file(folder / "examples", 10);
  EXPECT_THROW(Course<Ultimate>(1).load_if_saved(folder.path()), std::runtime_error);
}

}  // namespace
}  // namespace noughts::train
