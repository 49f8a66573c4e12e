#include "games/k_in_a_row/solver/proof_table.hpp"

#include <algorithm>
#include <atomic>

namespace noughts::engine::proof {
namespace {

constexpr std::uint64_t low_bits = 127;

std::uint64_t read(std::uint64_t& word) {
  return std::atomic_ref(word).load(std::memory_order_relaxed);
}

/// So that a torn slot is caught even if its zones differ only in the low bits.
std::uint64_t scrambled(Cells zone) { return zone * 0x9E3779B97F4A7C15U; }

}  // namespace

ProofTable::ProofTable(std::size_t bytes)
    : buckets_(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 2))),
      shift_(64 - std::countr_zero(buckets_.size())) {}

std::optional<Verdict> ProofTable::find(const Key& key) const {
  for (Slot& slot : buckets_[static_cast<std::size_t>(key.slot >> shift_)]) {
    const Cells zone = read(slot.zone);
    const std::uint64_t word = read(slot.seal) ^ scrambled(zone);
    if ((word ^ key.check) <= low_bits && word != 0) return Verdict{(word & 1U) != 0, zone};
  }
  return std::nullopt;
}

void ProofTable::store(const Key& key, Verdict verdict, std::uint64_t nodes) {
  Slot& slot = *std::ranges::min_element(
      buckets_[static_cast<std::size_t>(key.slot >> shift_)], {},
      [](Slot& held) { return (read(held.seal) ^ scrambled(read(held.zone))) & low_bits; });
  const auto effort = static_cast<std::uint64_t>(std::bit_width((nodes + 1) % (1ULL << 62U)));
  const std::uint64_t word =
      (key.check & ~low_bits) | (effort * 2) | (verdict.attacker_wins ? 1U : 0U);
  std::atomic_ref(slot.seal).store(word ^ scrambled(verdict.zone), std::memory_order_relaxed);
  std::atomic_ref(slot.zone).store(verdict.zone, std::memory_order_relaxed);
}

}  // namespace noughts::engine::proof
