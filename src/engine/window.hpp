#pragma once

#include <algorithm>
#include <optional>

#include "engine/score.hpp"

namespace noughts::engine {

/// The scores between which a caller cares for the exact one.
struct Window {
  Score alpha = -beyond_scores;
  Score beta = beyond_scores;

  static constexpr Window just_above(Score score) { return {score, score + 1}; }
  constexpr bool is_narrow() const { return beta - alpha == 1; }
  constexpr Window operator-() const { return {-beta, -alpha}; }
};

/// An exact score. A narrow window about the guess is quick, and is widened until the score lies
/// inside it. `search(window)` gives none once it is stopped, and then so does this.
std::optional<Score> home_in(Score guess, int tolerance, auto&& search) {
  Window window{guess - tolerance, guess + tolerance};
  for (;;) {
    window = {std::max(window.alpha, -beyond_scores), std::min(window.beta, beyond_scores)};
    const std::optional<Score> score = search(window);
    if (!score || (*score > window.alpha && *score < window.beta)) return score;
    tolerance *= 2;
    if (*score <= window.alpha) window.alpha = *score - tolerance;
    if (*score >= window.beta) window.beta = *score + tolerance;
  }
}

}  // namespace noughts::engine
