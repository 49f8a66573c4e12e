#include "match/tally.hpp"

#include <cmath>

#include <fmt/core.h>

namespace noughts::match {
namespace {

double elo_at(double score) { return 400 * std::log10(score / (1 - score)); }

}  // namespace

// Wilson's interval, which stays sensible near a clean sweep. Draws make results vary less than
// coin tosses do, and count as that many more games.
Elo elo_of(const Tally& tally) {
  constexpr double z = 1.96;
  const double score = tally.score();
  const double tossed = score * (1 - score);
  const double variance = tossed - (tally.draws / (4.0 * tally.games()));
  const double games = variance > 1e-12 ? tally.games() * tossed / variance : tally.games();
  const double pull = z * z / games;
  const double centre = (score + (pull / 2)) / (1 + pull);
  const double reach = std::sqrt((tossed * pull) + (pull * pull / 4)) / (1 + pull);
  return {elo_at(score == 0 ? 0 : centre - reach), elo_at(score),
          elo_at(score == 1 ? 1 : centre + reach)};
}

std::string describe(const Tally& tally) {
  const Elo elo = elo_of(tally);
  return fmt::format("+{} ={} -{}, {:.1f}%, Elo {:+.0f} ({:+.0f} to {:+.0f})", tally.wins,
                     tally.draws, tally.losses, 100 * tally.score(), elo.likeliest, elo.least,
                     elo.most);
}

}  // namespace noughts::match
