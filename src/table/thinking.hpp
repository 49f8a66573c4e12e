#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <stop_token>

#include "bots/bot.hpp"
#include "bots/random.hpp"
#include "coach/hint.hpp"
#include "engine/levels.hpp"
#include "engine/transposition_table.hpp"
#include "rules/position.hpp"

namespace noughts {

/// All that a computer may know when it moves. It is a copy, so any thread can think about it.
struct MoveRequest {
  Position position;
  Bot bot;
  Random random;
  std::uint64_t revision = 0;
  /// Where `master` keeps its work from move to move. Without one, it starts afresh.
  std::shared_ptr<engine::TranspositionTable> table{};
  /// The longest that `master` may think.
  std::chrono::milliseconds time = engine::masters_time;
};

struct MoveReply {
  Cell cell;
  std::uint64_t revision = 0;  ///< Of the question, so that a stale answer can be dropped.
};

/// The position must have a legal move. After a cancel the answer comes at once: it is legal, but
/// not the player's best, and should be dropped.
MoveReply think(MoveRequest question, std::stop_token cancel = {});

struct HintRequest {
  Position position;
  std::uint64_t revision = 0;
};

struct HintReply {
  coach::Advice advice;
  std::uint64_t revision = 0;
};

inline HintReply think(const HintRequest& question, std::stop_token cancel = {}) {
  return {coach::hint(question.position, std::move(cancel)), question.revision};
}

}  // namespace noughts
