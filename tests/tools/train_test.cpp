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
  engine::TranspositionTable table;
  Random random(1);
  std::vector<five::Example> examples =
      five::play_game(lines::trained_network(), table, 128, random);
  std::erase_if(examples, [](const five::Example& example) { return example.best_matters == 0; });
  examples = {examples.at(0), examples.at(3)};
  examples[0].expectation = 0.6F;
  examples[1].expectation = -0.3F;
  five::Learner learner(Random(1));
  for (int step = 0; step < 150; ++step) learner.learn(examples, 0.002F);

  const lines::Network network(*learner.quantised());
  for (const five::Example& example : examples) {
    lines::Layout layout{.rules = gomoku, .stones = {}, .mover = Mark::o};
    for (std::size_t number = 0; number < five::cell_count; ++number) {
      for (const Mark mark : both_marks) {
        if (example.stones[mark][number])
          layout.stones.push_back({five::cell_numbered(number), other(mark)});
      }
    }
    engine::Budget budget({});
    engine::NodeCounter counter(budget);
    lines::SearchState state(gomoku, &network);
    state.arrange(layout, lines::Scope::everywhere, counter);
    EXPECT_NEAR(engine::expectation_of(state.evaluator.evaluate(Mark::o)), example.expectation,
                0.1);
    const lines::Place favourite = first_impressions(state, Mark::o, nullptr).front().place;
    EXPECT_EQ(state.board.cell_of(favourite), five::cell_numbered(example.best));
  }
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
