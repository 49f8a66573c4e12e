#pragma once

#include <array>

#include <Eigen/Core>

#include "train/five/example.hpp"

/// The network's weights in floating point.
namespace noughts::train::five {

template <std::size_t Width>
using Reals = Eigen::Matrix<float, Width, 1>;
using RealRow = Reals<lines::row_width>;
using RealDoubleRow = Reals<lines::double_width>;

template <std::size_t Inputs, std::size_t Outputs>
struct RealLayer {
  Eigen::Matrix<float, Outputs, Inputs> weights;
  Reals<Outputs> biases;

  Reals<Outputs> operator()(const Reals<Inputs>& inputs) const {
    Reals<Outputs> outputs = biases;
    for (Eigen::Index input = 0; input < inputs.size(); ++input)
      outputs += inputs[input] * weights.col(input);
    return outputs;
  }

  /// Adds to `slopes`, and gives the slope by each input.
  Reals<Inputs> blame(RealLayer& slopes, const Reals<Inputs>& inputs,
                      const Reals<Outputs>& output_slopes) const {
    Reals<Inputs> input_slopes;
    slopes.biases += output_slopes;
    for (Eigen::Index input = 0; input < inputs.size(); ++input) {
      slopes.weights.col(input) += inputs[input] * output_slopes;
      input_slopes[input] = weights.col(input).dot(output_slopes);
    }
    return input_slopes;
  }
};

/// Like `Parameters`, it holds nothing but numbers, so it can be treated as one long array.
struct alignas(64) RealRole {
  std::array<RealDoubleRow, lines::pattern_kinds> patterns;
  RealRow empty_line;
  RealLayer<lines::double_width, lines::row_width> hidden;
  RealLayer<lines::row_width, lines::double_width> tastes;
  RealRow value;

  auto all() {
    return Eigen::Map<Eigen::ArrayXf>(patterns[0].data(), sizeof(RealRole) / sizeof(float));
  }
};

/// A role's weights are those that all share, plus its own differences. So each variant learns from
/// the games of the others too.
struct alignas(64) Parameters {
  /// The differences count for less, and so change more slowly.
  static constexpr float difference_scale = 0.2F;

  RealRole shared;
  std::array<RealRole, lines::role_count> differences;

  auto all() {
    return Eigen::Map<Eigen::ArrayXf>(shared.all().data(), sizeof(Parameters) / sizeof(float));
  }

  void assemble(std::size_t role, RealRole& weights) {
    constexpr float top = lines::largest_weight;
    weights.all() =
        (shared.all() + (difference_scale * differences[role].all())).max(-top).min(top);
  }
  void add_slopes(std::size_t role, RealRole& slopes) {
    shared.all() += slopes.all();
    differences[role].all() += difference_scale * slopes.all();
  }
};

/// Any number of rows, with the two sides' traits exchanged in each.
template <class Rows>
Rows with_sides_swapped(const Rows& rows) {
  constexpr auto half = static_cast<Eigen::Index>(lines::traits_per_side);
  Rows swapped;
  for (Eigen::Index start = 0; start < rows.size(); start += 2 * half) {
    swapped.template segment<half>(start) = rows.template segment<half>(start + half);
    swapped.template segment<half>(start + half) = rows.template segment<half>(start);
  }
  return swapped;
}

/// `slopes` where a clipped number was within its bounds, and 0 where it was not.
inline RealRow passed(const RealRow& slopes, const RealRow& clipped, float top) {
  // Eigen's `select` is not vectorised.
  return slopes.array() * (clipped.array() * (top - clipped.array())).min(1.0F).ceil();
}

}  // namespace noughts::train::five
