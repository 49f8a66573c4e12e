#include "games/ultimate/engine/evaluator.hpp"

#include <limits>

namespace noughts::engine::ultimate {
namespace {

/// Two to the power of `log_doubt`, as a score. It is exact for whole powers, and straight between.
int doubt_of(int log_doubt) {
  constexpr int parts = 64;
  constexpr int least_power = -6;
  const int steps =
      std::clamp((log_doubt / (product_one * weight_one / parts)) - (least_power * parts), 0,
                 (1 - least_power) * parts);
  return ((parts + (steps % parts)) << (steps / parts)) * static_cast<int>(score_unit) /
         (parts << -least_power);
}

}  // namespace

Evaluator::Evaluator(const Weights& weights, Kernels kernels)
    : weights_(weights),
      kernels_(kernels),
      shelves_(std::make_unique_for_overwrite<std::array<Shelf, part_count>>()) {
  for (Shelf& shelf : *shelves_) shelf.labels.fill(std::numeric_limits<std::uint16_t>::max());
}

/// `label` must tell apart all values of the part.
inline const Sums* Evaluator::sums_of(std::size_t part, std::size_t label, auto&& list_features) {
  Shelf& shelf = (*shelves_)[part];
  const std::size_t slot = (static_cast<std::uint32_t>(label) * 0x9E3779B1U) >> (32 - slot_bits);
  if (shelf.labels[slot] != label) [[unlikely]] {
    std::array<const Sums*, 10> rows;
    std::size_t size = 0;
    list_features([&](std::size_t feature) { rows[size++] = &weights_.rows[feature]; });
    kernels_.add(std::span(rows.data(), size), shelf.sums[slot]);
    shelf.labels[slot] = static_cast<std::uint16_t>(label);
  }
  return &shelf.sums[slot];
}

Estimate Evaluator::evaluate(const Board& board, Products& products) {
  Parts parts;
  for (std::size_t small = 0; small < 9; ++small) {
    parts[small] = sums_of(small, board.mover().shapes[small], [&](auto&& visit) {
      features::of_shape(small, board.shape(small), board.waiters_shape(small), visit);
    });
  }
  const auto rules = static_cast<std::size_t>(board.rules());
  parts[9] = sums_of(9, (rules * features::requirements) + board.required(),
                     [&](auto&& visit) { features::of_setting(rules, board.required(), visit); });
  const auto masks = features::summarise(board);
  for (std::size_t index = 0; index < masks.size(); ++index) {
    parts[10 + index] = sums_of(10 + index, masks[index], [&](auto&& visit) {
      features::of_summary(index, masks[index], visit);
    });
  }
  const auto [value, log_doubt] =
      kernels_.evaluate(parts, weights_.value_heads[board.required()], products);
  constexpr auto per_score = static_cast<int>(weight_one * weight_one / score_unit);
  return {std::clamp(value / per_score, -surest_estimate, surest_estimate), doubt_of(log_doubt)};
}

}  // namespace noughts::engine::ultimate
