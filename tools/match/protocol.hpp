#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/catalogue.hpp"
#include "match/child.hpp"

namespace noughts::match {

/// A program that plays one game.
class Contestant {
 public:
  virtual ~Contestant() = default;

  /// Its move in `position`, which `moves` led to. The referee checks that it is legal.
  virtual tl::expected<Cell, Fault> move(const Position& position, std::span<const Move> moves,
                                         Clock::time_point deadline) = 0;

  /// Its part of swap2, after `stones`: the stones that it places, or none if it takes Black.
  virtual tl::expected<std::vector<Cell>, Fault> open(std::span<const Move> /*stones*/,
                                                      Clock::time_point /*deadline*/) {
    return tl::unexpected(Fault::unreadable);
  }
};

/// A way of talking to programs, with the game and the clock that go with it.
struct Protocol {
  Ruleset rules;
  std::chrono::milliseconds first_move_time;
  std::chrono::milliseconds move_time;
  std::unique_ptr<Contestant> (*start)(const std::string& command, const Protocol& protocol);
  /// The least time from a program's answer to its next question. Some drop one that comes sooner.
  std::chrono::milliseconds rest{};
  bool uses_swap2 = false;
  int threads = 1;  ///< What a program is told, if the protocol has a word for it.

  Protocol with_move_time(std::optional<std::chrono::milliseconds> time) const {
    Protocol changed = *this;
    changed.move_time = time.value_or(move_time);
    if (time) changed.first_move_time = std::max(first_move_time, 2 * *time);
    return changed;
  }
};

Protocol codingame();
/// Its rules may be replaced by any others for five in a row, or by renju.
Protocol gomocup();

}  // namespace noughts::match
