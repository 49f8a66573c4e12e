#include "train/learner.hpp"

#include <cmath>
#include <utility>
#include <vector>

#include <Eigen/Core>

#include "train/optimiser.hpp"

namespace noughts::train {
namespace {

constexpr float steps_share = 0.08F;  // of the loss, beside the value's 1
constexpr float doubt_share = 0.015F;
constexpr Tuning tuning{.weight_decay = 0.02F, .largest_weight = largest_weight};

/// The first layer is worked on in slices that fit the processor's cache.
constexpr std::size_t slice_width = 48;
constexpr std::size_t slices = sum_count / slice_width;

template <std::size_t Size>
using Vector = Eigen::Matrix<float, Size, 1>;
using SumVector = Vector<sum_count>;
using ProductVector = Vector<product_count>;
using UnitVector = Vector<unit_count>;

struct RealLayer {
  Eigen::Matrix<float, product_count, unit_count> weights;
  UnitVector biases;
};

/// `Weights` in floating point. It holds nothing else, so it can be treated as one long array.
struct alignas(64) Parameters {
  std::array<std::array<Vector<slice_width>, features::total>, slices> rows;
  std::array<RealLayer, features::requirements> value_layers;
  std::array<UnitVector, features::requirements> value_weights;
  std::array<RealLayer, 9> cell_heads;
  Vector<(features::step_kinds + 15) / 16 * 16> step_biases;

  auto all() {
    return Eigen::Map<Eigen::ArrayXf>(rows[0][0].data(), sizeof(Parameters) / sizeof(float));
  }
};

/// One example on its way through the network and back.
struct Pass {
  alignas(64) SumVector sums;  ///< Later, the slope of the loss by each.
  std::array<std::uint16_t, features::most_at_once> features;
  std::size_t feature_count = 0;

  auto active() const { return std::span(features).first(feature_count); }
  auto slice(std::size_t index) {
    return sums.segment<slice_width>(static_cast<Eigen::Index>(index * slice_width));
  }
};

/// The layers after the products, for one example.
struct Heads {
  const Parameters& weights;
  Parameters& slopes;
  const Board& board;
  ProductVector products;
  ProductVector product_slopes = ProductVector::Zero();

  float unit(const RealLayer& layer, Eigen::Index index) const {
    return layer.weights.col(index).dot(products) + layer.biases[index];
  }

  void blame(const RealLayer& layer, RealLayer& layer_slopes, Eigen::Index index, float slope) {
    layer_slopes.weights.col(index) += slope * products;
    layer_slopes.biases[index] += slope;
    product_slopes += slope * layer.weights.col(index);
  }

  /// Fits the scale of a Laplace distribution to the value's misses.
  void fit_doubt(float log_doubt, float value, float target) {
    // Beyond this the game is as good as decided, and a miss is no news.
    const float reach = std::max(1.5F, std::abs(value) + 0.5F);
    const float aim = std::clamp(std::atanh(std::clamp(target, -0.9999F, 0.9999F)), -reach, reach);
    const float ratio = std::min(std::abs(aim - value) * std::exp2(-log_doubt), 8.0F);
    blame(weights.value_layers[board.required()], slopes.value_layers[board.required()], doubt_unit,
          doubt_share * (1 - ratio));
  }

  float fit_value(float target) {
    const std::size_t head = board.required();
    const RealLayer& layer = weights.value_layers[head];
    UnitVector units;
    for (Eigen::Index index = 0; index < units.size(); ++index) units[index] = unit(layer, index);
    const float log_doubt = std::exchange(units[doubt_unit], 0);
    units = units.cwiseMax(0.0F).cwiseMin(float{largest_unit});
    const float value = units.dot(weights.value_weights[head]);
    fit_doubt(log_doubt, value, target);
    // Under cross-entropy, the error is also the slope.
    const float error = std::tanh(value) - target;
    slopes.value_weights[head] += error * units;
    for (Eigen::Index index = 0; index < units.size(); ++index) {
      if (units[index] <= 0 || units[index] >= largest_unit) continue;
      blame(layer, slopes.value_layers[head], index, error * weights.value_weights[head][index]);
    }
    return error * error;
  }

  float fit_steps(Step best) {
    const auto kind = [&](Step step) {
      return static_cast<Eigen::Index>(features::step_kind(board, step));
    };
    std::array<std::array<float, 9>, 9> odds{};
    float total = 0;
    board.for_each_step([&](Step step) {
      const float rating =
          unit(weights.cell_heads[step.board], step.cell) + weights.step_biases[kind(step)];
      total += odds[step.board][step.cell] = std::exp(std::clamp(rating, -40.0F, 40.0F));
    });
    board.for_each_step([&](Step step) {
      const float chance = odds[step.board][step.cell] / total;
      const float slope = steps_share * (step == best ? chance - 1 : chance);
      blame(weights.cell_heads[step.board], slopes.cell_heads[step.board], step.cell, slope);
      slopes.step_biases[kind(step)] += slope;
    });
    return -std::log(odds[best.board][best.cell] / total);
  }
};

/// Turns `sums` into their slopes.
void fit_heads(const Parameters& weights, Parameters& slopes, const Example& example,
               SumVector& sums, Errors& errors) {
  const SumVector clipped = sums.cwiseMax(0.0F).cwiseMin(1.0F);
  const auto left = clipped.head<product_count>();
  const auto right = clipped.tail<product_count>();
  const Board board = example.board();
  Heads heads{weights, slopes, board, left.cwiseProduct(right)};
  errors.value += heads.fit_value(example.expectation);
  if (example.best_matters) errors.steps += heads.fit_steps(example.best);
  // 1 where a sum was not clipped, and 0 where it was.
  const SumVector passes = (clipped.array() * (1 - clipped.array())).ceil();
  sums << heads.product_slopes.cwiseProduct(right), heads.product_slopes.cwiseProduct(left);
  sums.array() *= passes.array();
}

/// Calls `visit(real, whole, one)` for each weight in its two forms; `one` is the whole form of 1.
void for_each_weight(auto& real, auto& whole, auto visit) {
  const auto at = [](std::size_t index) { return static_cast<Eigen::Index>(index); };
  const auto visit_unit = [&](auto& layer, std::size_t unit, auto& biases, auto weight_of) {
    visit(layer.biases[at(unit)], biases.values[unit], product_one * weight_one);
    for (std::size_t product = 0; product < product_count; ++product)
      visit(layer.weights(at(product), at(unit)), *weight_of(product), weight_one);
  };
  for (std::size_t feature = 0; feature < features::total; ++feature) {
    for (std::size_t sum = 0; sum < sum_count; ++sum) {
      visit(real.rows[sum / slice_width][feature][at(sum % slice_width)],
            whole.rows[feature].values[sum], sum_one);
    }
  }
  for (std::size_t head = 0; head < features::requirements; ++head) {
    auto& layer = whole.value_heads[head].layer;
    for (std::size_t unit = 0; unit < unit_count; ++unit) {
      visit_unit(real.value_layers[head], unit, layer.biases,
                 [&](std::size_t product) { return &layer.weights[Layer::index(product, unit)]; });
      visit(real.value_weights[head][at(unit)], whole.value_heads[head].weights.values[unit],
            weight_one);
    }
  }
  for (std::size_t board = 0; board < 9; ++board) {
    auto& head = whole.cell_heads[board];
    for (std::size_t cell = 0; cell < 9; ++cell) {
      visit_unit(real.cell_heads[board], cell, head.biases,
                 [&](std::size_t product) { return &head.weights[cell].values[product]; });
    }
  }
  for (std::size_t kind = 0; kind < features::step_kinds; ++kind)
    visit(real.step_biases[at(kind)], whole.step_biases[kind], weight_one);
}

}  // namespace

struct Learner::State : Optimiser<Parameters> {};

Learner::Learner(Random random) : state_(std::make_unique<State>()) {
  state_->clear();
  Parameters& weights = state_->weights;
  for (auto& slice : weights.rows) {
    for (auto& row : slice) scatter(row, 0.04F, random);
    // Every position has one of these, so they serve as biases.
    for (std::size_t rules = 0; rules < features::rulesets; ++rules) {
      slice[features::first_of_rules + rules].setConstant(0.4F);
    }
  }
  // The value heads start alike, so that they ask the same of the first layer.
  scatter(weights.value_layers[0].weights, 0.2F, random);
  weights.value_layers[0].biases.setConstant(0.3F);
  for (std::size_t unit = 0; unit < doubt_unit; ++unit) {
    weights.value_weights[0][static_cast<Eigen::Index>(unit)] = unit % 2 == 0 ? 0.3F : -0.3F;
  }
  weights.value_layers[0].biases[doubt_unit] = -2;
  weights.value_layers.fill(weights.value_layers[0]);
  weights.value_weights.fill(weights.value_weights[0]);
  state_->mean_weights = weights;
}

Learner::~Learner() = default;

Errors Learner::learn(std::span<const Example> batch, float rate) {
  const Parameters& weights = state_->weights;
  Parameters& slopes = state_->slopes;
  std::vector<Pass> passes(batch.size());
  for (std::size_t index = 0; index < batch.size(); ++index) {
    features::of_position(batch[index].board(), [&pass = passes[index]](std::size_t feature) {
      pass.features[pass.feature_count++] = static_cast<std::uint16_t>(feature);
    });
  }
  for (std::size_t slice = 0; slice < slices; ++slice) {
    for (Pass& pass : passes) {
      Vector<slice_width> sums = Vector<slice_width>::Zero();
      for (const auto feature : pass.active()) sums += weights.rows[slice][feature];
      pass.slice(slice) = sums;
    }
  }
  Errors errors;
  for (std::size_t index = 0; index < batch.size(); ++index) {
    fit_heads(weights, slopes, batch[index], passes[index].sums, errors);
  }
  for (std::size_t slice = 0; slice < slices; ++slice) {
    for (Pass& pass : passes) {
      const Vector<slice_width> blame = pass.slice(slice);
      for (const auto feature : pass.active()) slopes.rows[slice][feature] += blame;
    }
  }
  state_->descend(rate, tuning);
  const auto size = static_cast<double>(batch.size());
  return {errors.value / size, errors.steps / size};
}

std::unique_ptr<Weights> Learner::quantised() const {
  auto weights = std::make_unique<Weights>();
  for_each_weight(state_->mean_weights, *weights, []<class Whole>(float from, Whole& to, int one) {
    to = whole<Whole>(from, one);
  });
  return weights;
}

void Learner::start_from(const Weights& weights) {
  state_->clear();
  for_each_weight(state_->weights, weights, [](float& to, auto from, int one) {
    to = static_cast<float>(from) / static_cast<float>(one);
  });
  state_->mean_weights = state_->weights;
}

std::span<std::byte> Learner::bytes() { return std::as_writable_bytes(std::span(state_.get(), 1)); }

}  // namespace noughts::train
