#include "games/k_in_a_row/engine/kernels.hpp"

#include <cstring>

#include "engine/instruction_sets.hpp"
#include "games/k_in_a_row/engine/plain_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/k_in_a_row/engine/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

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
using Vector = hn::Vec<Narrow>;
constexpr std::size_t narrow_lanes = hn::MaxLanes(Narrow());
constexpr std::size_t wide_lanes = hn::MaxLanes(Wide());
/// The vectors that make up a row. In a double row, those for lines follow.
constexpr std::size_t parts = row_width / narrow_lanes;

HWY_INLINE Vector load(const auto& row, std::size_t part) {
  return hn::Load(Narrow(), &row.values[part * narrow_lanes]);
}

HWY_INLINE void store(Vector vector, Row& row, std::size_t part) {
  hn::Store(vector, Narrow(), &row.values[part * narrow_lanes]);
}

using CellRows = std::array<const DoubleRow*, directions>;

HWY_INLINE CellRows rows_at(const Network& network, const Spot& spot) {
  const auto& [a, b, c, d] = spot.codes;
  return {&network.row_of(a), &network.row_of(b), &network.row_of(c), &network.row_of(d)};
}

HWY_INLINE Vector sum_of(const CellRows& rows, std::size_t part) {
  return hn::Add(hn::Add(load(*rows[0], part), load(*rows[1], part)),
                 hn::Add(load(*rows[2], part), load(*rows[3], part)));
}

HWY_INLINE Vector cell_traits(Vector sums) {
  return hn::Clamp(sums, hn::Zero(Narrow()), hn::Set(Narrow(), top_trait));
}

HWY_INLINE Vector line_traits(Vector sums) {
  return hn::Clamp(sums, hn::Zero(Narrow()), hn::Set(Narrow(), top_line_trait));
}

HWY_INLINE void add_to_pool(const Pool& before, Vector gain, std::size_t part, Pool& after) {
  const std::size_t low = part * narrow_lanes;
  const std::size_t high = low + wide_lanes;
  hn::Store(hn::Add(hn::Load(Wide(), &before.values[low]),
                    hn::PromoteTo(Wide(), hn::LowerHalf(HalfNarrow(), gain))),
            Wide(), &after.values[low]);
  hn::Store(hn::Add(hn::Load(Wide(), &before.values[high]),
                    hn::PromoteTo(Wide(), hn::UpperHalf(HalfNarrow(), gain))),
            Wide(), &after.values[high]);
}

/// Carries the `gains` of the move's neighbours to the lines that cross there.
HWY_INLINE void follow_lines(const std::array<Row, neighbour_count>& gains, const Pool& before,
                             Step& step) {
  const Crossing crossing = step.crossing;
  for (std::size_t part = 0; part < parts; ++part) {
    Vector total = hn::Zero(Narrow());
    HWY_UNROLL(44)
    for (std::size_t index = 0; index < nearby_lines.size(); ++index) {
      const NearbyLine& line = nearby_lines[index];
      Vector growth =
          load(index < directions ? step.growths[index] : gains[line.crossings[0]], part);
      if (line.crossing_count > 1) growth = hn::Add(growth, load(gains[line.crossings[1]], part));
      if (line.crossing_count > 2) growth = hn::Add(growth, load(gains[line.crossings[2]], part));
      store(growth, step.growths[index], part);
      const Vector sums = load(crossing[line.direction][line.offset], part);
      // Unlike a plain sum, this is not reordered by the compiler into one that spills registers.
      total =
          hn::SaturatedAdd(total, hn::Sub(line_traits(hn::Add(sums, growth)), line_traits(sums)));
    }
    add_to_pool(before, total, parts + part, step.pool);
  }
}

void follow(const Network& network, const Spot& taken, std::span<const Repatterned> changes,
            const Pool& before, Step& step) {
  std::array<Row, neighbour_count> gains;
  std::array<Vector, parts> totals;
  const CellRows of_taken = rows_at(network, taken);
  HWY_UNROLL(8)
  for (std::size_t part = 0; part < parts; ++part) {
    totals[part] = hn::Neg(cell_traits(sum_of(of_taken, part)));
    HWY_UNROLL(4)
    for (std::size_t direction = 0; direction < directions; ++direction)
      store(hn::Sub(totals[part], load(*of_taken[direction], parts + part)),
            step.growths[direction], part);
    HWY_UNROLL(32)
    for (std::size_t index = 0; index < neighbour_count; ++index)
      store(hn::Zero(Narrow()), gains[index], part);
  }
  const DoubleRow* const rows = network.rows.data();
  for (const Repatterned change : changes) {
    const CellRows now = rows_at(network, *change.spot);
    Row& along = step.growths[change.index / (2 * five::reach)];
    const auto growth = [&](std::size_t part) HWY_ATTR {
      return hn::Sub(load(rows[change.after], part), load(rows[change.before], part));
    };
    HWY_UNROLL(8)
    for (std::size_t part = 0; part < parts; ++part) {
      const Vector sums = sum_of(now, part);
      const Vector gain = hn::Sub(cell_traits(sums), cell_traits(hn::Sub(sums, growth(part))));
      totals[part] = hn::Add(totals[part], gain);
      store(gain, gains[change.index], part);
      store(hn::Add(load(along, part), hn::Add(gain, growth(parts + part))), along, part);
    }
  }
  HWY_UNROLL(8)
  for (std::size_t part = 0; part < parts; ++part)
    add_to_pool(before, totals[part], part, step.pool);
  follow_lines(gains, before, step);
}

template <int Sign>
void add_growths(const Step& step) {
  const Crossing crossing = step.crossing;
  for (std::size_t part = 0; part < parts; ++part) {
    HWY_UNROLL(44)
    for (std::size_t index = 0; index < nearby_lines.size(); ++index) {
      Row& sums = crossing[nearby_lines[index].direction][nearby_lines[index].offset];
      const Vector growth = load(step.growths[index], part);
      store(Sign > 0 ? hn::Add(load(sums, part), growth) : hn::Sub(load(sums, part), growth), sums,
            part);
    }
  }
}

HWY_INLINE void store_unit(hn::Vec<Wide> sum, int least, std::int16_t* to) {
  const auto unit = hn::Clamp(sum, hn::Set(Wide(), least), hn::Set(Wide(), top_unit));
  hn::Store(hn::DemoteTo(HalfNarrow(), unit), HalfNarrow(), to);
}

/// `factor(part)` gives each part of the second vector.
template <std::size_t Width>
HWY_INLINE int dot(const Numbers<std::int16_t, Width>& row, auto&& factor) {
  auto total = hn::Zero(Wide());
  auto spill = hn::Zero(Wide());
  HWY_UNROLL(8)
  for (std::size_t part = 0; part < Width / narrow_lanes; ++part) {
    total = hn::ReorderWidenMulAccumulate(Wide(), load(row, part), factor(part), total, spill);
  }
  return hn::GetLane(hn::SumOfLanes(Wide(), hn::RearrangeToOddPlusEven(total, spill)));
}

template <std::size_t Inputs, std::size_t Outputs>
HWY_INLINE void project(const Numbers<std::int16_t, Inputs>& inputs,
                        const Layer<Inputs, Outputs>& layer, int least,
                        Numbers<std::int16_t, Outputs>& outputs) {
  constexpr std::size_t vectors = Outputs / wide_lanes;
  std::array<hn::Vec<Wide>, vectors> totals;
  std::array<hn::Vec<Wide>, vectors> spills;
  HWY_UNROLL(16)
  for (std::size_t index = 0; index < vectors; ++index)
    totals[index] = spills[index] = hn::Zero(Wide());
  HWY_UNROLL(4)
  for (std::size_t input = 0; input < Inputs; input += 2) {
    std::int32_t two = 0;
    std::memcpy(&two, &inputs.values[input], sizeof two);
    const auto pair = hn::BitCast(Narrow(), hn::Set(Wide(), two));
    HWY_UNROLL(16)
    for (std::size_t index = 0; index < vectors; ++index) {
      const auto weights =
          hn::Load(Narrow(), &layer.weights[(input * Outputs) + (index * narrow_lanes)]);
      totals[index] =
          hn::ReorderWidenMulAccumulate(Wide(), pair, weights, totals[index], spills[index]);
    }
  }
  HWY_UNROLL(16)
  for (std::size_t index = 0; index < vectors; ++index) {
    const auto sum = hn::Add(hn::Load(Wide(), &layer.biases.values[index * wide_lanes]),
                             hn::RearrangeToOddPlusEven(totals[index], spills[index]));
    store_unit(hn::ShiftRight<weight_bits>(sum), least, &outputs.values[index * wide_lanes]);
  }
}

int evaluate(const Pool& pool, const Head& head, Row& units) {
  DoubleRow inputs;
  HWY_UNROLL(8)
  for (std::size_t trait = 0; trait < row_width; trait += wide_lanes) {
    store_unit(hn::ShiftRight<pooling_bits>(hn::Load(Wide(), &pool.values[trait])), -top_unit,
               &inputs.values[trait]);
    store_unit(hn::ShiftRight<pooling_bits + direction_bits>(
                   hn::Load(Wide(), &pool.values[row_width + trait])),
               -top_unit, &inputs.values[row_width + trait]);
  }
  project(inputs, head.hidden, 0, units);
  return dot(head.value, [&](std::size_t part) HWY_ATTR { return load(units, part); });
}

void rate(const Network& network, const Head& head, const Row& units, const Board& board,
          LineSums& lines, std::span<Candidate> candidates) {
  DoubleRow tastes;
  project(units, head.tastes, -top_unit, tastes);
  for (Candidate& candidate : candidates) {
    const CellRows rows = rows_at(network, board[candidate.place]);
    const Crossing crossing = lines.through(candidate.place);
    const auto traits = [&](std::size_t part) HWY_ATTR {
      if (part < parts) return cell_traits(sum_of(rows, part));
      const auto of = [&](std::size_t direction) HWY_ATTR {
        return line_traits(load(*crossing[direction], part - parts));
      };
      return hn::ShiftRight<direction_bits>(hn::Add(hn::Add(of(0), of(1)), hn::Add(of(2), of(3))));
    };
    candidate.rating = dot(tastes, traits) >> rating_bits;
  }
}

Kernels kernels() {
  return {hwy::TargetName(HWY_TARGET), follow, add_growths<1>, add_growths<-1>, evaluate, rate};
}
#endif

}  // namespace
}  // namespace noughts::engine::lines::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace noughts::engine::lines {
#include "engine/dispatch.inc"
}  // namespace noughts::engine::lines
#endif
