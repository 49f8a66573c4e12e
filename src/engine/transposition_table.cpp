#include "engine/transposition_table.hpp"

#include <algorithm>
#include <limits>

namespace noughts::engine {

TranspositionTable::TranspositionTable(std::size_t bytes)
    : buckets_(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 2))),
      shift_(64 - std::countr_zero(buckets_.size())) {}

void TranspositionTable::store(std::uint64_t key, TableEntry entry) {
  entry.age = age_.load(std::memory_order_relaxed);
  Bucket& slots = bucket(key);
  Slot* chosen = slots.data();
  int least_worth = std::numeric_limits<int>::max();
  for (Slot& slot : slots) {
    const std::uint64_t bits = read(slot.bits);
    const auto held = std::bit_cast<TableEntry>(bits);
    if ((read(slot.seal) ^ bits) == key) {
      // A glance must not wipe out a long search of the same position.
      if (entry.bound != Bound::exact && entry.depth < held.depth / 2) return;
      chosen = &slot;
      break;
    }
    const int worth = held.age == entry.age ? held.depth : held.depth - (1 << 16);
    if (worth < least_worth) {
      least_worth = worth;
      chosen = &slot;
    }
  }
  const auto bits = std::bit_cast<std::uint64_t>(entry);
  std::atomic_ref(chosen->seal).store(key ^ bits, std::memory_order_relaxed);
  std::atomic_ref(chosen->bits).store(bits, std::memory_order_relaxed);
}

}  // namespace noughts::engine
