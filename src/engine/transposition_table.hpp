#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "platform/zeroed_array.hpp"

namespace noughts::engine {

/// How a remembered score stands to the true one.
enum class Bound : std::uint8_t { at_least = 1, at_most = 2, exact = 3 };

/// What a search found out about one position.
struct TableEntry {
  std::int16_t score = 0;
  std::int16_t depth = 0;
  std::uint16_t move = 0;
  Bound bound = Bound::exact;
  std::uint8_t age = 0;  ///< Set by `TranspositionTable`.

  bool is_floor() const { return bound != Bound::at_most; }
  bool is_ceiling() const { return bound != Bound::at_least; }
};

/// A hash table of findings, which keeps work from move to move. It never grows, and takes its
/// pages only as it fills. Any number of threads and games may use one at the same time.
class TranspositionTable {
 public:
  static constexpr std::size_t usual_size = std::size_t{16} << 20U;

  /// It takes at most `bytes`, but no less than two cache lines.
  explicit TranspositionTable(std::size_t bytes = usual_size);

  /// Makes all that is stored so far the first to be replaced.
  void grow_older() { age_.fetch_add(1, std::memory_order_relaxed); }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket(key)); }

  std::optional<TableEntry> find(std::uint64_t key) const {
    for (Slot& slot : bucket(key)) {
      const std::uint64_t bits = read(slot.bits);
      if ((read(slot.seal) ^ bits) == key && bits != 0) return std::bit_cast<TableEntry>(bits);
    }
    return std::nullopt;
  }

  void store(std::uint64_t key, TableEntry entry);

 private:
  /// `seal` is the key XOR `bits`, so a slot that two threads wrote at once matches no key.
  struct Slot {
    std::uint64_t seal;
    std::uint64_t bits;
  };
  using Bucket = std::array<Slot, 4>;

  static std::uint64_t read(std::uint64_t& word) {
    return std::atomic_ref(word).load(std::memory_order_relaxed);
  }
  Bucket& bucket(std::uint64_t key) const {
    return buckets_[static_cast<std::size_t>(key >> shift_)];
  }

  ZeroedArray<Bucket> buckets_;
  int shift_;
  std::atomic<std::uint8_t> age_ = 0;
};

}  // namespace noughts::engine
