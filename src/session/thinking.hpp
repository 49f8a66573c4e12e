#pragma once

#include <chrono>
#include <cstdint>
#include <memory>

#include "board/random.hpp"
#include "bots/bot.hpp"
#include "engine/transposition_table.hpp"
#include "games/catalogue.hpp"
#include "games/computer.hpp"
#include "play/swap2.hpp"

namespace noughts {

/// All that a computer may know when it moves. It is a copy, so any thread can think about it.
struct SearchRequest {
  Position position;
  std::optional<Bot> bot;  ///< None for a hint.
  Random random;
  std::uint64_t revision = 0;
  /// The host's, where `master` keeps its work from move to move. Without one, it starts afresh.
  std::shared_ptr<engine::TranspositionTable> table{};
  /// The longest that `master` or a level may think.
  std::chrono::milliseconds time = engine::masters_time;
  swap2::Stage stage = swap2::Stage::over;

  /// Whether it needs no engine, and so is answered at once.
  bool is_quick() const { return bot && !needs_engine(*bot) && stage == swap2::Stage::over; }
};

struct SearchReply {
  Cell cell;
  std::uint64_t revision = 0;          ///< Of the request, so that a stale reply can be dropped.
  Message reason{};                    ///< Of a hint.
  std::optional<SwapChoice> choice{};  ///< In place of the cell, where one is due.
};

/// The position must have a legal move. After a cancel the reply comes at once: it is legal, but
/// not the player's best, and should be dropped.
SearchReply think(SearchRequest request, StopToken cancel = {});

}  // namespace noughts
