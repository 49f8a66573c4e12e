#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "engine/analysis.hpp"

namespace noughts::engine {

/// A value as searches handle it, for the side to move.
///
///     -won ... -proved      -surest ... 0 ... surest      proved ... won
///     proved losses         estimates, in thousandths     proved wins: `won` less
///                           of atanh(expectation)         the moves that they take
using Score = int;

inline constexpr Score surest_estimate = 6000;
inline constexpr Score least_proved = 20000;
inline constexpr Score won = 30000;
inline constexpr Score beyond_scores = won + 1;
inline constexpr double score_unit = 1000;

constexpr Score win_in(int moves) { return won - moves; }
constexpr bool is_win(Score score) { return score >= least_proved; }
constexpr bool is_loss(Score score) { return score <= -least_proved; }
constexpr bool is_decisive(Score score) { return is_win(score) || is_loss(score); }

/// The same result, seen from `moves` earlier in the game.
constexpr Score delayed(Score score, int moves) {
  if (is_win(score)) return score - moves;
  return is_loss(score) ? score + moves : score;
}

/// Makes up for the cuts: a search this deep has seen nearly every line of that length.
constexpr int ample_depth(int moves) { return (2 * moves) + 2; }

inline double expectation_of(Score score) {
  if (is_decisive(score)) return score > 0 ? 1 : -1;
  return std::tanh(score / score_unit);
}

inline Score estimate_of(double expectation) {
  const double surest = expectation_of(surest_estimate);
  return static_cast<Score>(
      std::lround(std::atanh(std::clamp(expectation, -surest, surest)) * score_unit));
}

/// Only a search that left nothing out proves a draw.
inline Value value_of(Score score, bool is_exhaustive) {
  Value value{expectation_of(score)};
  if (is_decisive(score)) {
    value.proof = {score > 0 ? Proof::Result::win : Proof::Result::loss, won - std::abs(score)};
  } else if (is_exhaustive) {
    value.proof = Proof{};
  }
  return value;
}

}  // namespace noughts::engine
