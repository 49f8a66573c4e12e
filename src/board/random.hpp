#pragma once

#include <cstdint>

namespace noughts {

/// SplitMix64. The standard distributions differ between libraries, and a seed must replay
/// anywhere.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  /// As a seed, it goes on from here.
  constexpr std::uint64_t state() const { return state_; }

  /// An unrelated stream for each `key`, which leaves this one where it is.
  constexpr Random branch(std::uint64_t key) const {
    return Random(Random(Random(state_).next() ^ key).next());
  }

  constexpr std::uint64_t next() {
    state_ += 0x9E3779B97F4A7C15U;
    std::uint64_t bits = state_;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  /// 0 to `bound` - 1, each equally likely.
  constexpr int below(int bound) {
    const auto range = static_cast<std::uint32_t>(bound);
    for (;;) {
      const auto bits = static_cast<std::uint32_t>(next() >> 32U);
      const std::uint32_t value = bits % range;
      // The last, incomplete stretch of `range` values would favour the low ones.
      if (bits - value <= 0U - range) return static_cast<int>(value);
    }
  }

  constexpr bool coin() { return below(2) == 0; }

 private:
  std::uint64_t state_;
};

}  // namespace noughts
