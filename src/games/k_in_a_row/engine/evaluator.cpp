#include "games/k_in_a_row/engine/evaluator.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace noughts::engine::lines {
namespace {

/// The move is worth a quarter more promise, and the result levels off below `surest`.
Score weigh_promise(const Board& board, Mark mover) {
  constexpr std::int64_t surest = 2500;
  constexpr std::int64_t halfway = 6000;
  const std::int64_t lead = (5 * board.promise(mover)) - (4 * board.promise(other(mover)));
  return static_cast<Score>(surest * lead / (halfway + std::abs(lead)));
}

/// A cell is worth what it builds and what it spoils.
void rate_by_promise(const Board& board, Mark mover, std::span<Candidate> candidates) {
  constexpr int spread = 7 * rating_one;
  int top = 1;
  for (auto& [place, rating] : candidates) {
    rating = 0;
    for (std::size_t direction = 0; direction < board.steps().size(); ++direction) {
      rating += (5 * board[place].promise(mover, direction)) +
                (4 * board[place].promise(other(mover), direction));
    }
    top = std::max(top, rating);
  }
  for (auto& [place, rating] : candidates) rating = rating * spread / top;
}

}  // namespace

Evaluator::Evaluator(const Board& board, const Network* network, const Kernels& kernels)
    : board_(board), network_(network), kernels_(kernels), steps_(2) {
  if (network != nullptr) lines_ = LineSums(board, network->empty_line);
}

void Evaluator::follow() {
  if (network_ == nullptr) return;
  const Spot* const taken = &board_[board_.path().back()];
  const five::Code digit = five::digit_of(taken->content() == Content::x ? Mark::x : Mark::o);
  std::array<Repatterned, neighbour_count> changes;
  const std::uint16_t* const sorts = network_->sorts.data();
  std::size_t count = 0;
#pragma GCC unroll 4
  for (std::size_t direction = 0; direction < directions; ++direction) {
    const std::ptrdiff_t step = board_.steps()[direction];
#pragma GCC unroll 9
    for (int distance = -five::reach; distance <= five::reach; ++distance) {
      if (distance == 0) continue;
      const Spot& spot = taken[distance * step];
      const five::Code pattern = five::pattern_of(spot.codes[direction]);
      // A wall's codes mean nothing, but they too have had the stone added.
      const std::uint16_t before = sorts[pattern - (digit * five::stone_code(distance))];
      const std::uint16_t after = sorts[pattern];
      changes[count] = {&spot, before, after,
                        static_cast<std::uint8_t>(neighbour_index(direction, distance))};
      count +=
          static_cast<std::size_t>(spot.is_empty()) & static_cast<std::size_t>(before != after);
    }
  }
  const std::size_t height = board_.path().size();
  grow_to(height - 1);
  if (height == steps_.size()) steps_.emplace_back();
  steps_[height].crossing = lines_.through(board_.path().back());
  kernels_.follow(*network_, *taken, std::span(changes).first(count), steps_[height - 1].pool,
                  steps_[height]);
}

void Evaluator::settle() {
  if (network_ == nullptr) return;
  grow_to(board_.path().size());
  steps_.front().pool = steps_[std::exchange(grown_, 0)].pool;
}

void Evaluator::grow_to(std::size_t height) {
  while (grown_ > height) kernels_.shrink(steps_[grown_--]);
  while (grown_ < height) kernels_.grow(steps_[++grown_]);
}

Score Evaluator::evaluate(Mark mover) {
  if (network_ == nullptr) return weigh_promise(board_, mover);
  constexpr int per_score = static_cast<int>(unit_one * weight_one / score_unit);
  const int value =
      kernels_.evaluate(steps_[board_.path().size()].pool, network_->heads[mover], units_);
  return std::clamp(value / per_score, -surest_estimate, surest_estimate);
}

void Evaluator::rate(Mark mover, std::span<Candidate> candidates) {
  if (network_ == nullptr) {
    rate_by_promise(board_, mover, candidates);
  } else {
    evaluate(mover);
    grow_to(board_.path().size());
    kernels_.rate(*network_, network_->heads[mover], units_, board_, lines_, candidates);
  }
}

}  // namespace noughts::engine::lines
