#include "match/sprt.hpp"

#include <cmath>
#include <stdexcept>

#include <fmt/core.h>

namespace noughts::match {
namespace {

constexpr double error_rate = 0.05;

double bound() { return std::log((1 - error_rate) / error_rate); }

double score_at(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

}  // namespace

Sprt::Sprt(double lower_elo, double upper_elo) : lower_elo_(lower_elo), upper_elo_(upper_elo) {
  if (!(lower_elo < upper_elo))
    throw std::invalid_argument("the test needs a lower Elo, and then a higher one");
}

void Sprt::add_pair(double points) {
  ++pairs_.at(static_cast<std::size_t>(std::lround(2 * points)));
}

// The mean score is taken to be normally distributed. Its variance is estimated as if a pair had
// also been won and another lost, or else a few like results would look like certainty.
double Sprt::evidence() const {
  double count = 0;
  double total = 0;
  double squares = 0;
  for (std::size_t half_points = 0; half_points < pairs_.size(); ++half_points) {
    const double score = static_cast<double>(half_points) / 4;
    count += pairs_[half_points];
    total += pairs_[half_points] * score;
    squares += pairs_[half_points] * score * score;
  }
  const double variance = ((squares + 1) / (count + 2)) - std::pow((total + 1) / (count + 2), 2);
  const double lower = score_at(lower_elo_);
  const double upper = score_at(upper_elo_);
  return (upper - lower) * (total - (count * (lower + upper) / 2)) / variance;
}

Sprt::Verdict Sprt::verdict() const {
  if (std::abs(evidence()) < bound()) return Verdict::open;
  return evidence() > 0 ? Verdict::upper : Verdict::lower;
}

std::string Sprt::progress() const {
  return fmt::format("LLR {:+.2f} (bounds ±{:.2f})", evidence(), bound());
}

std::string Sprt::conclusion() const {
  if (verdict() == Verdict::open) return "undecided, " + progress();
  const bool has_passed = verdict() == Verdict::upper;
  return fmt::format("{}: Elo {:+g} fits better than {:+g}, {}", has_passed ? "passed" : "failed",
                     has_passed ? upper_elo_ : lower_elo_, has_passed ? lower_elo_ : upper_elo_,
                     progress());
}

}  // namespace noughts::match
