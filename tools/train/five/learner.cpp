#include "train/five/learner.hpp"

#include <cmath>
#include <vector>

#include <Eigen/Core>

#include "train/optimiser.hpp"

namespace noughts::train::five {

using namespace lines;

namespace {

namespace codes = engine::lines::five;

constexpr float steps_share = 0.12F;  // of the loss, beside the value's 1
constexpr Tuning tuning{.weight_decay = 0.02F, .largest_weight = largest_weight};

using Vector = Eigen::Matrix<float, row_width, 1>;

struct RealLayer {
  Eigen::Matrix<float, row_width, row_width> weights;
  Vector biases;

  Vector operator()(const Vector& inputs) const { return weights.lazyProduct(inputs) + biases; }

  /// Adds to `slopes`, and gives the slope by each input.
  Vector blame(RealLayer& slopes, const Vector& inputs, const Vector& output_slopes) const {
    slopes.weights += output_slopes.lazyProduct(inputs.transpose());
    slopes.biases += output_slopes;
    return weights.transpose().lazyProduct(output_slopes);
  }
};

/// `Weights` in floating point. It holds nothing else, so it can be treated as one long array.
struct alignas(64) Parameters {
  std::array<Vector, line_kinds> lines;
  RealLayer hidden;
  RealLayer tastes;
  Vector value;

  auto all() {
    return Eigen::Map<Eigen::ArrayXf>(lines[0].data(), sizeof(Parameters) / sizeof(float));
  }
};

Vector with_sides_swapped(const Vector& traits) {
  Vector swapped;
  swapped.head<traits_per_side>() = traits.tail<traits_per_side>();
  swapped.tail<traits_per_side>() = traits.head<traits_per_side>();
  return swapped;
}

/// 1 where a clipped number was within its bounds, and 0 where it was not.
Vector passes(const Vector& clipped, float top) {
  return (clipped.array() * (top - clipped.array())).min(1.0F).ceil();
}

/// The empty cells of one position, on their way through the first layer and back.
class Cells {
 public:
  Cells() : kinds_(codes::pattern_count) {
    for (codes::Code pattern = 0; pattern < codes::pattern_count; ++pattern) {
      for (const Mark mark : both_marks) {
        kinds_[pattern][mark] =
            static_cast<std::uint16_t>(line_kind(codes::views_of(pattern, mark)));
      }
    }
  }

  /// Gives the sum of their traits.
  Vector read(const Example& example, const Parameters& weights) {
    while (!board_.path().empty()) board_.take_back();
    for (std::size_t number = 0; number < cell_count; ++number) {
      for (const Mark mark : both_marks) {
        if (example.stones[mark][number]) board_.play(board_.place_of(cell_numbered(number)), mark);
      }
    }
    Vector total = Vector::Zero();
    size_ = 0;
    for (std::size_t number = 0; number < cell_count; ++number) {
      const Spot& spot = board_[board_.place_of(cell_numbered(number))];
      if (!spot.is_empty()) continue;
      if (number == example.best) best_ = size_;
      PerMark<Vector> sums{Vector::Zero(), Vector::Zero()};
      for (std::size_t direction = 0; direction < spot.codes.size(); ++direction) {
        const auto kinds = lines_[size_][direction] = kinds_[spot.codes[direction]];
        sums.x += weights.lines[kinds.x];
        sums.o += weights.lines[kinds.o];
      }
      traits_[size_] =
          (sums.x + with_sides_swapped(sums.o)).cwiseMax(0.0F).cwiseMin(float{largest_trait});
      total += traits_[size_++];
    }
    rating_slopes_.setZero();
    return total;
  }

  /// Gives the slope by each taste.
  Vector fit_ratings(const Vector& tastes, Errors& errors) {
    auto odds = rating_slopes_.head(static_cast<Eigen::Index>(size_));
    for (std::size_t cell = 0; cell < size_; ++cell) rating_slope(cell) = traits_[cell].dot(tastes);
    odds = (odds - odds.maxCoeff()).max(-30.0F).exp();
    odds *= steps_share / odds.sum();
    errors.steps -= std::log(rating_slope(best_) / steps_share);
    rating_slope(best_) -= steps_share;
    Vector slopes = Vector::Zero();
    for (std::size_t cell = 0; cell < size_; ++cell) slopes += rating_slope(cell) * traits_[cell];
    return slopes;
  }

  void blame(Parameters& slopes, const Vector& total_slopes, const Vector& tastes) {
    for (std::size_t cell = 0; cell < size_; ++cell) {
      const Vector x = (total_slopes + (rating_slope(cell) * tastes))
                           .cwiseProduct(passes(traits_[cell], largest_trait));
      const Vector o = with_sides_swapped(x);
      for (const auto kinds : lines_[cell]) {
        slopes.lines[kinds.x] += x;
        slopes.lines[kinds.o] += o;
      }
    }
  }

 private:
  float& rating_slope(std::size_t cell) { return rating_slopes_[static_cast<Eigen::Index>(cell)]; }

  std::array<Vector, cell_count> traits_;
  Eigen::Array<float, cell_count, 1> rating_slopes_;
  std::array<std::array<PerMark<std::uint16_t>, 4>, cell_count> lines_;
  std::vector<PerMark<std::uint16_t>> kinds_;
  Board board_{gomoku};
  std::size_t size_ = 0;
  std::size_t best_ = 0;
};

void quantise(const Vector& real, int one, Row& row) {
  for (std::size_t index = 0; index < row_width; ++index) {
    row.values[index] = whole<std::int16_t>(real[static_cast<Eigen::Index>(index)], one);
  }
}

void quantise(const RealLayer& real, Layer& layer) {
  for (std::size_t output = 0; output < row_width; ++output) {
    const auto row = static_cast<Eigen::Index>(output);
    layer.biases.values[output] = whole<std::int32_t>(real.biases[row], unit_one * weight_one);
    for (std::size_t input = 0; input < row_width; ++input) {
      layer.weights[Layer::index(input, output)] =
          whole<std::int16_t>(real.weights(row, static_cast<Eigen::Index>(input)), weight_one);
    }
  }
}

}  // namespace

struct Learner::State : Optimiser<Parameters> {};

Learner::Learner(Random random) : state_(std::make_unique<State>()) {
  state_->clear();
  Parameters& weights = state_->weights;
  for (Vector& line : weights.lines) {
    scatter(line, 0.02F, random);
    line.array() += 0.01F;
  }
  scatter(weights.hidden.weights, 0.25F, random);
  weights.hidden.biases.setConstant(0.2F);
  scatter(weights.tastes.weights, 0.05F, random);
  scatter(weights.tastes.biases, 1, random);
  scatter(weights.value, 0.2F, random);
  state_->mean_weights = weights;
}

Learner::~Learner() = default;

Errors Learner::learn(std::span<const Example> batch, float rate) {
  const Parameters& weights = state_->weights;
  Parameters& slopes = state_->slopes;
  const auto cells = std::make_unique<Cells>();
  const Vector empty_total = cells->read({}, weights);
  Vector empty_slopes = Vector::Zero();
  Errors errors;
  constexpr float top = largest_unit;
  for (const Example& example : batch) {
    const Vector inputs =
        ((cells->read(example, weights) - empty_total) / pooling).cwiseMax(-top).cwiseMin(top);
    const Vector units = weights.hidden(inputs).cwiseMax(0.0F).cwiseMin(top);
    const Vector tastes = weights.tastes(units).cwiseMax(-top).cwiseMin(top);
    // Under cross-entropy, the error is also the slope.
    const float error = std::tanh(units.dot(weights.value)) - example.expectation;
    errors.value += error * error;
    slopes.value += error * units;
    Vector unit_slopes = error * weights.value;
    if (example.best_matters != 0) {
      unit_slopes += weights.tastes.blame(slopes.tastes, units, cells->fit_ratings(tastes, errors));
    }
    const Vector total_slopes =
        weights.hidden.blame(slopes.hidden, inputs, unit_slopes.cwiseProduct(passes(units, top))) /
        pooling;
    cells->blame(slopes, total_slopes, tastes);
    empty_slopes -= total_slopes;
  }
  cells->read({}, weights);
  cells->blame(slopes, empty_slopes, Vector::Zero());
  state_->descend(rate, tuning);
  const auto size = static_cast<double>(batch.size());
  return {errors.value / size, errors.steps / size};
}

std::unique_ptr<Weights> Learner::quantised() const {
  const Parameters& real = state_->mean_weights;
  auto weights = std::make_unique<Weights>();
  for (std::size_t kind = 0; kind < line_kinds; ++kind)
    quantise(real.lines[kind], unit_one, weights->lines[kind]);
  quantise(real.hidden, weights->head.hidden);
  quantise(real.tastes, weights->head.tastes);
  quantise(real.value, weight_one, weights->head.value);
  return weights;
}

std::span<std::byte> Learner::bytes() { return std::as_writable_bytes(std::span(state_.get(), 1)); }

}  // namespace noughts::train::five
