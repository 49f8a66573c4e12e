#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "games/k_in_a_row/solver/goals.hpp"
#include "platform/zeroed_array.hpp"

namespace noughts::engine::proof {

/// Whether the attacker wins, and the cells that the side which has its way needs. The other side
/// could be given all the rest.
struct Verdict {
  bool attacker_wins = false;
  Cells zone = 0;
};

/// A hash table of verdicts. It never grows, and any number of threads may share it.
class ProofTable {
 public:
  explicit ProofTable(std::size_t bytes);

  std::optional<Verdict> find(const Key& key) const;
  /// Those that took the most `nodes` are kept longest.
  void store(const Key& key, Verdict verdict, std::uint64_t nodes);

 private:
  /// `seal` is the zone XOR this word, so a slot that two threads wrote at once matches no key:
  ///
  ///     57 bits of the key's check | 6 bits of effort | whether the attacker wins
  struct Slot {
    std::uint64_t seal;
    Cells zone;
  };
  using Bucket = std::array<Slot, 4>;

  ZeroedArray<Bucket> buckets_;
  int shift_;
};

}  // namespace noughts::engine::proof
