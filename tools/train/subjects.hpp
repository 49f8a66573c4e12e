#pragma once

#include <cstddef>

#include "train/five/learner.hpp"
#include "train/five/self_play.hpp"
#include "train/learner.hpp"
#include "train/schedule.hpp"
#include "train/self_play.hpp"

/// What a `Course` can teach. A `Judge` is made from the learner's weights, and plays the games.
namespace noughts::train {

struct Ultimate {
  using Example = train::Example;
  using Learner = train::Learner;
  using Judge = Evaluator;

  static constexpr Schedule schedule{};
  static constexpr std::size_t batch_size = 2048;
  static constexpr auto play = play_game;
  static void vary(Example& example, Random& random) {
    example = transformed(example, random.below(symmetries));
  }
};

struct FiveInARow {
  using Example = five::Example;
  using Learner = five::Learner;
  using Judge = five::Networks;

  static constexpr Schedule schedule{
      .rounds = 48, .games = 1500, .first_nodes = 128, .more_nodes = 16, .lessons = 16};
  static constexpr std::size_t batch_size = 512;
  static constexpr auto play = five::play_game;
  /// The network is the same under every symmetry of the board.
  static void vary(Example& /*example*/, Random& /*random*/) {}
};

}  // namespace noughts::train
