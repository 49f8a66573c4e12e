#include "games/k_in_a_row/engine/kernels.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "engine/instruction_sets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/k_in_a_row/engine/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#ifndef NOUGHTS_PLAIN_KERNELS
#define NOUGHTS_PLAIN_KERNELS
namespace noughts::engine::lines {
namespace {

constexpr int top_trait = largest_trait * unit_one;
constexpr int top_unit = largest_unit * unit_one;
constexpr int pooling_bits = std::countr_zero(unsigned{pooling});
constexpr int weight_bits = std::countr_zero(unsigned{weight_one});
constexpr int rating_bits = std::countr_zero(unsigned{unit_one * unit_one / rating_one});

namespace plain {

int sum_at(const Row* rows, const Spot& spot, std::size_t trait) {
  int sum = 0;
  for (const five::Code code : spot.codes) sum += rows[five::pattern_of(code)].values[trait];
  return sum;
}

int clipped(int sum) { return std::clamp(sum, 0, top_trait); }

void follow(const Row* rows, const Spot& taken, std::span<const Repatterned> changes, Pool& pool) {
  for (std::size_t trait = 0; trait < row_width; ++trait) {
    pool.values[trait] -= clipped(sum_at(rows, taken, trait));
    for (const auto& [spot, before, after] : changes) {
      const int sum = sum_at(rows, *spot, trait);
      const int growth = rows[after].values[trait] - rows[before].values[trait];
      pool.values[trait] += clipped(sum) - clipped(sum - growth);
    }
  }
}

Row project(const Row& inputs, const Layer& layer, int least) {
  Row outputs{};
  for (std::size_t output = 0; output < row_width; ++output) {
    int sum = layer.biases.values[output];
    for (std::size_t input = 0; input < row_width; ++input) {
      sum += inputs.values[input] * layer.weights[Layer::index(input, output)];
    }
    outputs.values[output] =
        static_cast<std::int16_t>(std::clamp(sum >> weight_bits, least, top_unit));
  }
  return outputs;
}

int evaluate(const Pool& pool, const Head& head, Row& units) {
  Row inputs{};
  for (std::size_t trait = 0; trait < row_width; ++trait) {
    inputs.values[trait] = static_cast<std::int16_t>(
        std::clamp(pool.values[trait] >> pooling_bits, -top_unit, top_unit));
  }
  units = project(inputs, head.hidden, 0);
  int value = 0;
  for (std::size_t unit = 0; unit < row_width; ++unit)
    value += units.values[unit] * head.value.values[unit];
  return value;
}

void rate(const Row* rows, const Head& head, const Row& units, const Board& board,
          std::span<Candidate> candidates) {
  const Row tastes = project(units, head.tastes, -top_unit);
  for (auto& [place, rating] : candidates) {
    int sum = 0;
    for (std::size_t trait = 0; trait < row_width; ++trait) {
      sum += clipped(sum_at(rows, board[place], trait)) * tastes.values[trait];
    }
    rating = sum >> rating_bits;
  }
}

constexpr Kernels kernels{"plain", follow, evaluate, rate};

}  // namespace plain
}  // namespace
}  // namespace noughts::engine::lines
#endif

HWY_BEFORE_NAMESPACE();
namespace noughts::engine::lines::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR
Kernels kernels() { return plain::kernels; }
#else
namespace hn = hwy::HWY_NAMESPACE;

using Narrow = hn::ScalableTag<std::int16_t>;
using Wide = hn::ScalableTag<std::int32_t>;
using HalfNarrow = hn::Rebind<std::int16_t, Wide>;
constexpr std::size_t narrow_lanes = hn::MaxLanes(Narrow());
constexpr std::size_t wide_lanes = hn::MaxLanes(Wide());
constexpr std::size_t parts = row_width / narrow_lanes;

HWY_INLINE hn::Vec<Narrow> load(const Row& row, std::size_t part) {
  return hn::Load(Narrow(), &row.values[part * narrow_lanes]);
}

HWY_INLINE hn::Vec<Narrow> sum_at(const Row* rows, const Spot& spot, std::size_t part) {
  const auto& [a, b, c, d] = spot.codes;
  return hn::Add(
      hn::Add(load(rows[five::pattern_of(a)], part), load(rows[five::pattern_of(b)], part)),
      hn::Add(load(rows[five::pattern_of(c)], part), load(rows[five::pattern_of(d)], part)));
}

HWY_INLINE hn::Vec<Narrow> clipped(hn::Vec<Narrow> sum) {
  return hn::Clamp(sum, hn::Zero(Narrow()), hn::Set(Narrow(), top_trait));
}

HWY_INLINE void store_unit(hn::Vec<Wide> sum, int least, std::int16_t* to) {
  const auto unit = hn::Clamp(sum, hn::Set(Wide(), least), hn::Set(Wide(), top_unit));
  hn::Store(hn::DemoteTo(HalfNarrow(), unit), HalfNarrow(), to);
}

/// `factor(part)` gives each part of the second vector.
HWY_INLINE int dot(const Row& row, auto&& factor) {
  auto total = hn::Zero(Wide());
  auto spill = hn::Zero(Wide());
  HWY_UNROLL(8)
  for (std::size_t part = 0; part < parts; ++part) {
    total = hn::ReorderWidenMulAccumulate(Wide(), load(row, part), factor(part), total, spill);
  }
  return hn::GetLane(hn::SumOfLanes(Wide(), hn::RearrangeToOddPlusEven(total, spill)));
}

void follow(const Row* rows, const Spot& taken, std::span<const Repatterned> changes, Pool& pool) {
  std::array<hn::Vec<Narrow>, parts> gains;
  HWY_UNROLL(8)
  for (std::size_t part = 0; part < parts; ++part)
    gains[part] = hn::Neg(clipped(sum_at(rows, taken, part)));
  for (const auto& [spot, before, after] : changes) {
    HWY_UNROLL(8)
    for (std::size_t part = 0; part < parts; ++part) {
      const auto sum = sum_at(rows, *spot, part);
      const auto growth = hn::Sub(load(rows[after], part), load(rows[before], part));
      gains[part] = hn::Add(gains[part], hn::Sub(clipped(sum), clipped(hn::Sub(sum, growth))));
    }
  }
  HWY_UNROLL(8)
  for (std::size_t part = 0; part < parts; ++part) {
    std::int32_t* const low = &pool.values[part * narrow_lanes];
    std::int32_t* const high = low + wide_lanes;
    hn::Store(hn::Add(hn::Load(Wide(), low),
                      hn::PromoteTo(Wide(), hn::LowerHalf(HalfNarrow(), gains[part]))),
              Wide(), low);
    hn::Store(hn::Add(hn::Load(Wide(), high),
                      hn::PromoteTo(Wide(), hn::UpperHalf(HalfNarrow(), gains[part]))),
              Wide(), high);
  }
}

HWY_INLINE void project(const Row& inputs, const Layer& layer, int least, Row& outputs) {
  constexpr std::size_t vectors = row_width / wide_lanes;
  std::array<hn::Vec<Wide>, vectors> totals;
  std::array<hn::Vec<Wide>, vectors> spills;
  totals.fill(hn::Zero(Wide()));
  spills.fill(hn::Zero(Wide()));
  HWY_UNROLL(4)
  for (std::size_t input = 0; input < row_width; input += 2) {
    std::int32_t two = 0;
    std::memcpy(&two, &inputs.values[input], sizeof two);
    const auto pair = hn::BitCast(Narrow(), hn::Set(Wide(), two));
    HWY_UNROLL(8)
    for (std::size_t index = 0; index < vectors; ++index) {
      const auto weights =
          hn::Load(Narrow(), &layer.weights[(input * row_width) + (index * narrow_lanes)]);
      totals[index] =
          hn::ReorderWidenMulAccumulate(Wide(), pair, weights, totals[index], spills[index]);
    }
  }
  HWY_UNROLL(8)
  for (std::size_t index = 0; index < vectors; ++index) {
    const auto sum = hn::Add(hn::Load(Wide(), &layer.biases.values[index * wide_lanes]),
                             hn::RearrangeToOddPlusEven(totals[index], spills[index]));
    store_unit(hn::ShiftRight<weight_bits>(sum), least, &outputs.values[index * wide_lanes]);
  }
}

int evaluate(const Pool& pool, const Head& head, Row& units) {
  Row inputs;
  HWY_UNROLL(8)
  for (std::size_t trait = 0; trait < row_width; trait += wide_lanes) {
    store_unit(hn::ShiftRight<pooling_bits>(hn::Load(Wide(), &pool.values[trait])), -top_unit,
               &inputs.values[trait]);
  }
  project(inputs, head.hidden, 0, units);
  return dot(head.value, [&](std::size_t part) HWY_ATTR { return load(units, part); });
}

void rate(const Row* rows, const Head& head, const Row& units, const Board& board,
          std::span<Candidate> candidates) {
  Row tastes;
  project(units, head.tastes, -top_unit, tastes);
  for (Candidate& candidate : candidates) {
    const Spot& spot = board[candidate.place];
    const auto traits = [&](std::size_t part)
                            HWY_ATTR { return clipped(sum_at(rows, spot, part)); };
    candidate.rating = dot(tastes, traits) >> rating_bits;
  }
}

Kernels kernels() { return {hwy::TargetName(HWY_TARGET), follow, evaluate, rate}; }
#endif

}  // namespace
}  // namespace noughts::engine::lines::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace noughts::engine::lines {
#include "engine/dispatch.inc"
}  // namespace noughts::engine::lines
#endif
