#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "board/cell.hpp"
#include "board/mark.hpp"
#include "platform/threads.hpp"

/// What every engine is asked, and what it answers, whatever the game.
namespace noughts::engine {

struct Progress;

/// Thinking ends at the first limit that it meets, or when there is no more to find.
struct Limits {
  static constexpr int most_threads = 256;

  std::optional<std::chrono::milliseconds> time{};
  /// For all threads together. Alone and on one thread, it makes a search repeat exactly.
  std::optional<std::uint64_t> nodes{};
  std::optional<int> depth{};  ///< In moves; unlikely lines are cut shorter.
  int threads = 1;
  StopToken cancel{};
  /// Called about once a second with the time and the nodes so far, on one of the threads.
  std::function<void(std::chrono::seconds, std::uint64_t)> report{};
  /// In k in a row, it is called after each depth, on the caller's thread.
  std::function<void(const Progress&)> deepened{};
};

/// How the game ends under best play, whatever chance does.
struct Proof {
  enum class Result : std::uint8_t { loss, draw, win };

  Result result = Result::draw;
  /// A win or a loss comes within this many moves, counting both sides'. A draw has 0.
  int length = 0;

  bool operator==(const Proof&) const = default;
};

constexpr Outcome outcome_of(Proof::Result result, Mark mover) {
  if (result == Proof::Result::draw) return Outcome::draw;
  return win_for(result == Proof::Result::win ? mover : other(mover));
}

/// What a move is worth to the side that makes it.
struct Value {
  double expectation = 0;  ///< From -1, a sure loss, to 1, a sure win.
  std::optional<Proof> proof{};

  bool is_proved(Proof::Result result) const { return proof && proof->result == result; }
  bool operator==(const Value&) const = default;
};

struct RankedMove {
  Cell cell;
  Value value;

  bool operator==(const RankedMove&) const = default;
};

/// A move, and the play that is expected to follow it.
struct Variation {
  Value value;
  std::vector<Cell> moves;
};

struct Progress {
  int depth = 0;
  std::uint64_t nodes = 0;              ///< Of the first thread.
  std::vector<Variation> variations{};  ///< Best first.
};

inline constexpr std::size_t all_moves = std::numeric_limits<std::size_t>::max();

struct Analysis {
  std::vector<RankedMove> moves{};  ///< Best first, and never empty, however tight the limits.
  int depth = 0;
  std::uint64_t nodes = 0;
  bool is_lost = false;  ///< Every legal move is proved to lose, ranked or not.
  /// A limit came just after the favourite turned out to lose, and the first move stands in for it
  /// with an old value.
  bool is_stopgap = false;
};

struct Solution {
  std::optional<Outcome> outcome{};  ///< Under best play; none if a limit came first.
  std::optional<Cell> best{};        ///< A move that keeps the outcome.
  std::uint64_t nodes = 0;
};

/// Of an analysis whose first move has a proof only if that holds for the position.
inline Solution solution_of(const Analysis& analysis, Mark mover) {
  const auto& [cell, value] = analysis.moves.front();
  if (!value.proof) return {.nodes = analysis.nodes};
  return {outcome_of(value.proof->result, mover), cell, analysis.nodes};
}

}  // namespace noughts::engine
