#include "train/five/learner.hpp"

#include <cmath>

#include "train/five/traits.hpp"
#include "train/optimiser.hpp"

namespace noughts::train::five {

using namespace lines;

namespace {

constexpr float steps_share = 0.12F;  // of the loss, beside the value's 1
constexpr Tuning tuning{.weight_decay = 0.02F, .largest_weight = largest_weight};

RealDoubleRow as_seen_by(Mark mover, const RealDoubleRow& traits) {
  return mover == Mark::x ? traits : with_sides_swapped(traits);
}

/// Takes one example through the network and back. The weights and slopes are the mover's.
void study(const Example& example, Traits& traits, const RealRole& weights, RealRole& slopes,
           Errors& errors) {
  constexpr float top = largest_unit;
  const Mark mover = example.mover;
  const RealDoubleRow inputs =
      (as_seen_by(mover, traits.read(example)) / pooling).cwiseMax(-top).cwiseMin(top);
  const RealRow units = weights.hidden(inputs).cwiseMax(0.0F).cwiseMin(top);
  const RealDoubleRow tastes =
      as_seen_by(mover, weights.tastes(units).cwiseMax(-top).cwiseMin(top));
  // Under cross-entropy, the error is also the slope.
  const float error = std::tanh(units.dot(weights.value)) - example.expectation;
  errors.value += error * error;
  slopes.value += error * units;
  RealRow unit_slopes = error * weights.value;
  if (example.best_matters) {
    RealDoubleRow taste_slopes;
    errors.steps += traits.fit_ratings(tastes, steps_share, taste_slopes);
    unit_slopes += weights.tastes.blame(slopes.tastes, units, as_seen_by(mover, taste_slopes));
  }
  const RealDoubleRow input_slopes =
      weights.hidden.blame(slopes.hidden, inputs, passed(unit_slopes, units, top));
  traits.blame(as_seen_by(mover, input_slopes / pooling), tastes);
}

/// Calls `visit(real, whole, one)` for each weight, where `one` stands for 1 in the whole number.
void for_each_weight(RealRole& real, auto& role, const auto& visit) {
  const auto row = [&](auto& reals, auto& wholes, int one) {
    for (Eigen::Index index = 0; auto& number : wholes.values) visit(reals[index++], number, one);
  };
  const auto layer = [&](auto& reals, auto& wholes) {
    row(reals.biases, wholes.biases, unit_one * weight_one);
    for (Eigen::Index output = 0; output < reals.weights.rows(); ++output) {
      for (Eigen::Index input = 0; input < reals.weights.cols(); ++input) {
        const auto index = std::remove_cvref_t<decltype(wholes)>::index(
            static_cast<std::size_t>(input), static_cast<std::size_t>(output));
        visit(reals.weights(output, input), wholes.weights[index], weight_one);
      }
    }
  };
  for (std::size_t kind = 0; kind < pattern_kinds; ++kind)
    row(real.patterns[kind], role.patterns[kind], unit_one);
  row(real.empty_line, role.empty_line, unit_one);
  layer(real.hidden, role.head.hidden);
  layer(real.tastes, role.head.tastes);
  row(real.value, role.head.value, weight_one);
}

}  // namespace

struct Learner::State : Optimiser<Parameters> {};

/// Room for one batch, which holds nothing from one to the next.
struct Learner::Desk {
  Traits traits;
  PerMark<RealRole> weights;
  PerMark<RealRole> slopes;
};

Learner::Learner(Random random)
    : state_(std::make_unique<State>()), desk_(std::make_unique<Desk>()) {
  state_->clear();
  RealRole& weights = state_->weights.shared;
  for (RealDoubleRow& pattern : weights.patterns) {
    scatter(pattern, 0.02F, random);
    pattern.array() += 0.01F;
  }
  scatter(weights.hidden.weights, 0.18F, random);
  weights.hidden.biases.setConstant(0.2F);
  scatter(weights.tastes.weights, 0.05F, random);
  scatter(weights.tastes.biases, 1, random);
  scatter(weights.value, 0.2F, random);
  state_->mean_weights = state_->weights;
}

Learner::~Learner() = default;

Errors Learner::learn(std::span<const Example> batch, float rate) {
  auto& [traits, weights, slopes] = *desk_;
  Errors errors;
  for (const Variant variant : all_variants) {
    for (const Mark mark : both_marks) {
      state_->weights.assemble(role_of(variant, mark), weights[mark]);
      slopes[mark].all().setZero();
    }
    traits.begin_batch(weights.x, weights.o);
    for (const Example& example : batch) {
      if (example.variant == variant)
        study(example, traits, weights[example.mover], slopes[example.mover], errors);
    }
    traits.end_batch(slopes.x, slopes.o);
    for (const Mark mark : both_marks)
      state_->slopes.add_slopes(role_of(variant, mark), slopes[mark]);
  }
  state_->descend(rate, tuning);
  const auto size = static_cast<double>(batch.size());
  return {errors.value / size, errors.steps / size};
}

std::unique_ptr<Weights> Learner::quantised() const {
  auto weights = std::make_unique<Weights>();
  RealRole& real = desk_->weights.x;
  for (std::size_t role = 0; role < role_count; ++role) {
    state_->mean_weights.assemble(role, real);
    for_each_weight(real, weights->roles[role], []<class Whole>(float from, Whole& to, int one) {
      to = whole<Whole>(from, one);
    });
  }
  return weights;
}

void Learner::start_from(const Weights& weights) {
  state_->clear();
  auto& [shared, differences] = state_->weights;
  for (std::size_t role = 0; role < role_count; ++role) {
    for_each_weight(differences[role], weights.roles[role], [](float& to, auto from, int one) {
      to = static_cast<float>(from) / static_cast<float>(one);
    });
    shared.all() += differences[role].all() / role_count;
  }
  for (RealRole& own : differences)
    own.all() = (own.all() - shared.all()) / Parameters::difference_scale;
  state_->mean_weights = state_->weights;
}

std::span<std::byte> Learner::bytes() { return std::as_writable_bytes(std::span(state_.get(), 1)); }

}  // namespace noughts::train::five
