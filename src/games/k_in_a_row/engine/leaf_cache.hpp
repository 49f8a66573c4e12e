#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/score.hpp"

namespace noughts::engine::lines {

/// The estimates of positions at which a search ended lately. Unlike the hash table it stays in the
/// processor's cache, so it is worth asking before a move is even played.
class LeafCache {
 public:
  /// `is_quiet` if the mover was found to have no win by fours.
  void store(std::uint64_t key, Score estimate, bool is_quiet) {
    entries_[slot_of(key)] = {static_cast<std::uint32_t>(key), static_cast<std::int16_t>(estimate),
                              is_quiet};
  }

  /// The estimate, if it is all that a search with that `beta` needs to know.
  std::optional<Score> find(std::uint64_t key, Score beta) const {
    const Entry entry = entries_[slot_of(key)];
    if (entry.check != static_cast<std::uint32_t>(key)) return std::nullopt;
    if (entry.is_quiet || entry.estimate >= beta) return entry.estimate;
    return std::nullopt;
  }

 private:
  static constexpr unsigned slot_bits = 14;

  struct Entry {
    std::uint32_t check;
    std::int16_t estimate;
    bool is_quiet;
  };

  static std::size_t slot_of(std::uint64_t key) {
    return static_cast<std::size_t>(key >> (64 - slot_bits));
  }

  std::vector<Entry> entries_ = std::vector<Entry>(1U << slot_bits);
};

}  // namespace noughts::engine::lines
