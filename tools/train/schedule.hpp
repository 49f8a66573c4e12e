#pragma once

#include <algorithm>
#include <cstdint>

namespace noughts::train {

/// A round plays games with the network as it stands, and then learns from the recent games.
struct RoundPlan {
  int games = 0;
  std::uint64_t nodes = 0;  ///< A move is searched deeper until it has taken this many.
  int lessons = 0;          ///< Examples learnt for each new one.
  float rate = 0;
  int threads = 1;
};

/// How the rounds change over a run. An ignorant network learns most from many quick games, and a
/// good one from careful games, in small steps.
struct Schedule {
  int rounds = 170;
  int games = 2000;
  int threads = 1;
  int first_nodes = 20;
  int more_nodes = 4;  ///< With each round.
  int lessons = 12;    ///< The last rounds have twice as many.
  int head_start = 0;  ///< The rounds that the first weights are taken to have had.

  /// `round` counts from 0.
  RoundPlan plan(int round) const {
    constexpr float cooling_share = 0.2F;
    const float left = static_cast<float>(rounds - round) / static_cast<float>(rounds);
    const float settling = 20 / static_cast<float>(20 + head_start + round);
    return {.games = games,
            .nodes = static_cast<std::uint64_t>(first_nodes + (more_nodes * (head_start + round))),
            .lessons = left > cooling_share ? lessons : 2 * lessons,
            .rate = (0.001F + (0.003F * settling)) * std::min(1.0F, left / cooling_share),
            .threads = threads};
  }
};

}  // namespace noughts::train
