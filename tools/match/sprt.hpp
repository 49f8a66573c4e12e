#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace noughts::match {

/// A sequential probability ratio test: it weighs two claims about our lead in Elo after each pair
/// of games, and errs one time in twenty either way. The games of a pair share an opening, so they
/// count as one result, in which the opening's own bias cancels.
class Sprt {
 public:
  enum class Verdict : std::uint8_t { open, lower, upper };

  /// Throws `std::invalid_argument` unless `lower_elo` is the lesser.
  Sprt(double lower_elo, double upper_elo);

  /// Our points from two games, from 0 to 2.
  void add_pair(double points);

  /// The logarithm of how much likelier the results are under the upper claim.
  double evidence() const;
  Verdict verdict() const;
  /// Such as "LLR +1.20 (bounds ±2.94)".
  std::string progress() const;
  std::string conclusion() const;

 private:
  double lower_elo_;
  double upper_elo_;
  std::array<int, 5> pairs_{};  ///< By our half points.
};

}  // namespace noughts::match
