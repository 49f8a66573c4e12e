#include "train/self_play.hpp"

#include <cmath>

#include "games/ultimate/engine/root.hpp"

namespace noughts::train {
namespace {

constexpr int longest_random_opening = 8;
/// A search judges mostly positions that good play never reaches, so the games must visit some.
constexpr int percent_random_moves = 10;
constexpr double temperature = 2.5;
/// How much of a position's target comes from how the game went on, rather than from its search.
constexpr float hindsight = 0.7F;

struct Turn {
  Example example;
  bool is_proved = false;
  bool played_best = false;
};

/// Mostly the rules of the tournaments; what is learnt there carries over to the others.
UltimateRules pick_rules(Random& random) {
  const int lot = random.below(8);
  if (lot == 0) return UltimateRules::standard;
  return lot == 1 ? UltimateRules::nine_in_one : UltimateRules::count;
}

/// The steps that the network likes are likelier, but any may come.
Step random_step(const Board& board, Evaluator& evaluator, Random& random) {
  Products products;
  evaluator.evaluate(board, products);
  Step chosen;
  double total = 0;
  evaluator.rate_steps(board, products, [&](Step step, int rating) {
    constexpr int grades = 1 << 20;
    const double odds = std::exp(rating / (temperature * weight_one));
    total += odds;
    if (random.below(grades) * total < odds * grades) chosen = step;
  });
  return chosen;
}

Board advance(const Board& board, Step step, Random& random) {
  const Board next = board.after(step);
  if (next.state() != Board::State::awaiting_chance) return next;
  for (;;) {
    const auto drawn = static_cast<std::size_t>(random.below(9));
    if (has(next.open(), drawn)) return next.sent_to(drawn);
  }
}

std::vector<Example> with_hindsight(std::vector<Turn> turns) {
  std::vector<Example> examples;
  for (std::size_t index = turns.size(); index-- > 0;) {
    Turn& turn = turns[index];
    if (turn.played_best && !turn.is_proved && index + 1 < turns.size()) {
      const float later = -turns[index + 1].example.expectation;
      turn.example.expectation += hindsight * (later - turn.example.expectation);
    }
    // The search never asks the network about these.
    if (!turn.example.board().wins_at_once()) examples.push_back(turn.example);
  }
  return examples;
}

}  // namespace

std::vector<Example> play_game(Evaluator& evaluator, engine::TranspositionTable& table,
                               std::uint64_t nodes, Random& random) {
  Board board(UltimateBoard(pick_rules(random), Mark::x));
  // Strong players open in the centre, so a good part of the games should.
  if (random.coin()) board = board.after({4, 4});
  for (int left = 1 + random.below(longest_random_opening); left > 0; --left) {
    board = advance(board, random_step(board, evaluator, random), random);
  }
  std::vector<Turn> turns;
  while (!board.is_over()) {
    engine::Budget budget({.nodes = nodes * 16});
    table.grow_older();
    Root root(board, 1, evaluator, table, budget);
    root.glance(nodes);
    const auto& [best, rating, score] = root.best();
    const Step step =
        random.below(100) < percent_random_moves ? random_step(board, evaluator, random) : best;
    turns.push_back({.example = {.shapes = board.mover().shapes,
                                 .required = static_cast<std::uint8_t>(board.required()),
                                 .rules = board.rules(),
                                 .best = best,
                                 .best_matters = !engine::is_loss(score),
                                 .expectation = static_cast<float>(engine::expectation_of(score))},
                     .is_proved = engine::is_decisive(score),
                     .played_best = step == best});
    board = advance(board, step, random);
  }
  return with_hindsight(std::move(turns));
}

}  // namespace noughts::train
