#include "games/ultimate/engine/kernels.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "engine/instruction_sets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/ultimate/engine/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#ifndef NOUGHTS_PLAIN_KERNELS
#define NOUGHTS_PLAIN_KERNELS
namespace noughts::engine::ultimate::plain {
namespace {

void add(std::span<const Sums* const> rows, Sums& total) {
  total = {};
  for (const Sums* row : rows) {
    for (std::size_t index = 0; index < sum_count; ++index) {
      total.values[index] = static_cast<std::int16_t>(total.values[index] + row->values[index]);
    }
  }
}

void project(const Products& products, const Layer& layer, Units& units) {
  units = layer.biases;
  for (std::size_t product = 0; product < product_count; ++product) {
    for (std::size_t unit = 0; unit < unit_count; ++unit) {
      units.values[unit] += products.values[product] * layer.weights[Layer::index(product, unit)];
    }
  }
}

Outputs evaluate(const Parts& parts, const ValueHead& head, Products& products) {
  Sums sums;
  add(parts, sums);
  const auto clipped_sum = [&](std::size_t index) {
    return std::clamp<int>(sums.values[index], 0, sum_one);
  };
  for (std::size_t index = 0; index < product_count; ++index) {
    const int product = clipped_sum(index) * clipped_sum(index + product_count);
    products.values[index] = static_cast<std::int16_t>(product / (sum_one * sum_one / product_one));
  }
  Units units;
  project(products, head.layer, units);
  int value = 0;
  for (std::size_t unit = 0; unit < unit_count; ++unit) {
    const int level = std::clamp(units.values[unit] / product_one, 0, largest_unit * weight_one);
    value += level * head.weights.values[unit];
  }
  return {value, units.values[doubt_unit]};
}

int dot(const Products& products, const Products& weights) {
  return std::inner_product(products.values.begin(), products.values.end(), weights.values.begin(),
                            0);
}

constexpr Kernels kernels{"plain", add, evaluate, dot};

}  // namespace
}  // namespace noughts::engine::ultimate::plain
#endif

HWY_BEFORE_NAMESPACE();
namespace noughts::engine::ultimate::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR
Kernels kernels() { return plain::kernels; }
#else
namespace hn = hwy::HWY_NAMESPACE;

using Narrow = hn::ScalableTag<std::int16_t>;
using Wide = hn::ScalableTag<std::int32_t>;
constexpr std::size_t narrow_lanes = hn::MaxLanes(Narrow());
constexpr std::size_t wide_lanes = hn::MaxLanes(Wide());

/// The sums are added in blocks that fit the registers. A block is so many vectors of the first
/// half of the sums, and as many of the second. A browser loads a whole block before it adds any,
/// so it needs two registers for each vector; and it works out each address that is not constant,
/// so the loops over the blocks are unrolled.
constexpr std::size_t half = sum_count / 2;
constexpr std::size_t block_vectors = HWY_MAX_BYTES == 16 ? 3 : half / narrow_lanes;
constexpr std::size_t block_lanes = block_vectors * narrow_lanes;
static_assert(half % block_lanes == 0);
using Block = std::array<hn::Vec<Narrow>, 2 * block_vectors>;

constexpr std::size_t place_in_block(std::size_t vector) {
  return ((vector / block_vectors) * half) + ((vector % block_vectors) * narrow_lanes);
}

HWY_INLINE void add_row(const Sums& row, std::size_t start, Block& sums) {
  HWY_UNROLL(12)
  for (std::size_t index = 0; index < sums.size(); ++index) {
    sums[index] =
        hn::Add(sums[index], hn::Load(Narrow(), &row.values[start + place_in_block(index)]));
  }
}

HWY_INLINE void clear(Block& sums) {
  HWY_UNROLL(12)
  for (auto& sum : sums) sum = hn::Zero(Narrow());
}

void add(std::span<const Sums* const> rows, Sums& total) {
  HWY_UNROLL(4)
  for (std::size_t start = 0; start < half; start += block_lanes) {
    Block sums;
    clear(sums);
    for (const Sums* row : rows) add_row(*row, start, sums);
    HWY_UNROLL(12)
    for (std::size_t index = 0; index < sums.size(); ++index)
      hn::Store(sums[index], Narrow(), &total.values[start + place_in_block(index)]);
  }
}

HWY_INLINE void multiply_sums(const Parts& parts, Products& products) {
  [[maybe_unused]] constexpr int parts_at_once = HWY_MAX_BYTES == 16 ? 1 : part_count;
  HWY_UNROLL(4)
  for (std::size_t start = 0; start < half; start += block_lanes) {
    Block sums;
    clear(sums);
    // In a loop, g++ would want two registers for each sum.
    HWY_UNROLL(parts_at_once)
    for (const Sums* part : parts) add_row(*part, start, sums);
    // Scaled so that the high half of a product is in `product_one`.
    static_assert((sum_one << 5) * (sum_one << 5) >> 16 == product_one);
    HWY_UNROLL(12)
    for (auto& sum : sums) {
      sum = hn::ShiftLeft<5>(hn::Clamp(sum, hn::Zero(Narrow()), hn::Set(Narrow(), sum_one)));
    }
    HWY_UNROLL(6)
    for (std::size_t index = 0; index < block_vectors; ++index) {
      hn::Store(hn::MulHigh(sums[index], sums[index + block_vectors]), Narrow(),
                &products.values[start + (index * narrow_lanes)]);
    }
  }
}

HWY_INLINE void project(const Products& products, const Layer& layer, Units& units) {
  [[maybe_unused]] constexpr int pairs_at_once = HWY_MAX_BYTES == 16 ? 2 : 8;
  constexpr std::size_t vectors = unit_count / wide_lanes;
  std::array<hn::Vec<Wide>, vectors> totals;
  std::array<hn::Vec<Wide>, vectors> spills;
  totals.fill(hn::Zero(Wide()));
  spills.fill(hn::Zero(Wide()));
  HWY_UNROLL(pairs_at_once)
  for (std::size_t product = 0; product < product_count; product += 2) {
    std::int32_t two = 0;
    std::memcpy(&two, &products.values[product], sizeof two);
    const auto inputs = hn::BitCast(Narrow(), hn::Set(Wide(), two));
    HWY_UNROLL(4)
    for (std::size_t index = 0; index < vectors; ++index) {
      const auto* weights = &layer.weights[(product * unit_count) + (index * narrow_lanes)];
      totals[index] = hn::ReorderWidenMulAccumulate(Wide(), inputs, hn::Load(Narrow(), weights),
                                                    totals[index], spills[index]);
    }
  }
  HWY_UNROLL(4)
  for (std::size_t index = 0; index < vectors; ++index) {
    const auto biases = hn::Load(Wide(), &layer.biases.values[index * wide_lanes]);
    hn::Store(hn::Add(biases, hn::RearrangeToOddPlusEven(totals[index], spills[index])), Wide(),
              &units.values[index * wide_lanes]);
  }
}

Outputs evaluate(const Parts& parts, const ValueHead& head, Products& products) {
  multiply_sums(parts, products);
  Units units;
  project(products, head.layer, units);
  auto value = hn::Zero(Wide());
  for (std::size_t unit = 0; unit < unit_count; unit += wide_lanes) {
    static_assert(product_one == 1 << 12);
    const auto level = hn::Clamp(hn::ShiftRight<12>(hn::Load(Wide(), &units.values[unit])),
                                 hn::Zero(Wide()), hn::Set(Wide(), largest_unit * weight_one));
    value = hn::Add(value, hn::Mul(level, hn::Load(Wide(), &head.weights.values[unit])));
  }
  return {hn::GetLane(hn::SumOfLanes(Wide(), value)), units.values[doubt_unit]};
}

int dot(const Products& products, const Products& weights) {
  auto total = hn::Zero(Wide());
  auto spill = hn::Zero(Wide());
  HWY_UNROLL(12)
  for (std::size_t start = 0; start < product_count; start += narrow_lanes) {
    total = hn::ReorderWidenMulAccumulate(Wide(), hn::Load(Narrow(), &products.values[start]),
                                          hn::Load(Narrow(), &weights.values[start]), total, spill);
  }
  return hn::GetLane(hn::SumOfLanes(Wide(), hn::RearrangeToOddPlusEven(total, spill)));
}

Kernels kernels() { return {hwy::TargetName(HWY_TARGET), add, evaluate, dot}; }
#endif

}  // namespace
}  // namespace noughts::engine::ultimate::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace noughts::engine::ultimate {
#include "engine/dispatch.inc"
}  // namespace noughts::engine::ultimate
#endif
