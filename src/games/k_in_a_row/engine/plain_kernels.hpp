#pragma once

#include <algorithm>
#include <bit>

#include "games/k_in_a_row/engine/kernels.hpp"

namespace noughts::engine::lines {

inline constexpr int top_trait = largest_trait * unit_one;
inline constexpr int top_line_trait = largest_line_trait * unit_one;
inline constexpr int top_unit = largest_unit * unit_one;
inline constexpr int pooling_bits = std::countr_zero(unsigned{pooling});
inline constexpr int direction_bits = std::countr_zero(unsigned{directions});
inline constexpr int weight_bits = std::countr_zero(unsigned{weight_one});
inline constexpr int rating_bits = std::countr_zero(unsigned{unit_one * unit_one / rating_one});

/// The arithmetic in plain C++, which defines the results.
namespace plain {

/// A very long and crowded line may overflow its sum, which then wraps as it does in a vector.
inline std::int16_t narrow(int number) { return static_cast<std::int16_t>(number); }

inline int sum_at(const Network& network, const Spot& spot, std::size_t trait) {
  int sum = 0;
  for (const five::Code code : spot.codes) sum += network.row_of(code).values[trait];
  return narrow(sum);
}

inline int cell_trait(int sum) { return std::clamp<int>(narrow(sum), 0, top_trait); }
inline int line_trait(int sum) { return std::clamp<int>(narrow(sum), 0, top_line_trait); }

inline void follow(const Network& network, const Spot& taken, std::span<const Repatterned> changes,
                   const Pool& before, Step& step) {
  for (std::size_t trait = 0; trait < row_width; ++trait) {
    const int lost = cell_trait(sum_at(network, taken, trait));
    std::array<int, nearby_lines.size()> growths{};
    for (std::size_t direction = 0; direction < directions; ++direction)
      growths[direction] = -lost - network.row_of(taken.codes[direction]).values[row_width + trait];

    std::array<int, neighbour_count> gains{};
    int of_cells = -lost;
    for (const Repatterned& change : changes) {
      const auto growth = [&](std::size_t index) {
        return network.rows[change.after].values[index] - network.rows[change.before].values[index];
      };
      const int sum = sum_at(network, *change.spot, trait);
      const int gain = gains[change.index] = cell_trait(sum) - cell_trait(sum - growth(trait));
      of_cells += gain;
      growths[change.index / (2 * five::reach)] += gain + growth(row_width + trait);
    }

    int of_lines = 0;
    for (std::size_t index = 0; const NearbyLine& line : nearby_lines) {
      int growth = growths[index];
      for (const std::size_t cell : std::span(line.crossings).first(line.crossing_count))
        growth += gains[cell];
      const int sum = step.crossing[line.direction][line.offset].values[trait];
      of_lines =
          std::clamp(of_lines + line_trait(sum + growth) - line_trait(sum), INT16_MIN, INT16_MAX);
      step.growths[index++].values[trait] = narrow(growth);
    }
    step.pool.values[trait] = before.values[trait] + of_cells;
    step.pool.values[row_width + trait] = before.values[row_width + trait] + of_lines;
  }
}

template <int Sign>
void add_growths(const Step& step) {
  for (std::size_t index = 0; const NearbyLine& line : nearby_lines) {
    auto& sums = step.crossing[line.direction][line.offset].values;
    for (std::size_t trait = 0; trait < row_width; ++trait)
      sums[trait] = narrow(sums[trait] + (Sign * step.growths[index].values[trait]));
    ++index;
  }
}

template <std::size_t Inputs, std::size_t Outputs>
auto project(const Numbers<std::int16_t, Inputs>& inputs, const Layer<Inputs, Outputs>& layer,
             int least) {
  Numbers<std::int16_t, Outputs> outputs{};
  for (std::size_t output = 0; output < Outputs; ++output) {
    int sum = layer.biases.values[output];
    for (std::size_t input = 0; input < Inputs; ++input)
      sum += inputs.values[input] * layer.weights[Layer<Inputs, Outputs>::index(input, output)];
    outputs.values[output] = narrow(std::clamp(sum >> weight_bits, least, top_unit));
  }
  return outputs;
}

inline int evaluate(const Pool& pool, const Head& head, Row& units) {
  DoubleRow inputs{};
  for (std::size_t trait = 0; trait < double_width; ++trait) {
    const int bits = pooling_bits + (trait < row_width ? 0 : direction_bits);
    inputs.values[trait] = narrow(std::clamp(pool.values[trait] >> bits, -top_unit, top_unit));
  }
  units = project(inputs, head.hidden, 0);
  int value = 0;
  for (std::size_t unit = 0; unit < row_width; ++unit)
    value += units.values[unit] * head.value.values[unit];
  return value;
}

inline void rate(const Network& network, const Head& head, const Row& units, const Board& board,
                 LineSums& lines, std::span<Candidate> candidates) {
  const DoubleRow tastes = project(units, head.tastes, -top_unit);
  for (auto& [place, rating] : candidates) {
    int sum = 0;
    for (std::size_t trait = 0; trait < row_width; ++trait) {
      int of_lines = 0;
      for (const Row* line : lines.through(place)) of_lines += line_trait(line->values[trait]);
      sum += (cell_trait(sum_at(network, board[place], trait)) * tastes.values[trait]) +
             ((of_lines >> direction_bits) * tastes.values[row_width + trait]);
    }
    rating = sum >> rating_bits;
  }
}

inline constexpr Kernels kernels{"plain", follow, add_growths<1>, add_growths<-1>, evaluate, rate};

}  // namespace plain
}  // namespace noughts::engine::lines
