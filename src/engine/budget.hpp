#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>

#include "engine/analysis.hpp"

namespace noughts::engine {

/// The limits of one piece of thinking, as its threads use them up.
class Budget {
 public:
  /// How many nodes a thread searches between two calls of `spend`: well under a millisecond.
  static constexpr std::uint64_t instalment = 128;

  explicit Budget(Limits limits) : limits_(std::move(limits)) {}

  /// Pays for an instalment. False once the thread must stop.
  bool spend() {
    const auto spent = spent_.fetch_add(instalment, std::memory_order_relaxed) + instalment;
    if (limits_.nodes && spent >= *limits_.nodes) close();
    if (limits_.time && elapsed() >= *limits_.time) close();
    if (limits_.cancel.stop_requested()) close();
    if (limits_.report) report(spent);
    return !is_closed();
  }

  int threads() const { return std::clamp(limits_.threads, 1, Limits::most_threads); }
  bool allows_depth(int moves) const { return !limits_.depth || moves <= *limits_.depth; }
  bool is_closed() const { return is_closed_.load(std::memory_order_relaxed); }

  /// Runs `work(index)` on each thread, 0 on the caller's. The first to return stops the others.
  void share(auto&& work) {
    run_on_threads(threads(), [&](int index) {
      work(index);
      close();
    });
  }

 private:
  using Clock = std::chrono::steady_clock;

  void report(std::uint64_t spent) {
    const auto now = std::chrono::duration_cast<std::chrono::seconds>(elapsed());
    auto last = reported_.load(std::memory_order_relaxed);
    if (now > last && reported_.compare_exchange_strong(last, now)) limits_.report(now, spent);
  }
  void close() { is_closed_.store(true, std::memory_order_relaxed); }
  std::chrono::milliseconds elapsed() const {
    return std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - start_);
  }

  Limits limits_;
  Clock::time_point start_ = Clock::now();
  std::atomic<std::uint64_t> spent_ = 0;
  std::atomic<std::chrono::seconds> reported_{};
  std::atomic<bool> is_closed_ = false;
};

/// One thread's count of its nodes, which it pays for in instalments.
class NodeCounter {
 public:
  explicit NodeCounter(Budget& budget) : budget_(budget) {}

  /// Counts a node. False once the thread must stop.
  bool count() {
    ++nodes_;
    if (nodes_ % Budget::instalment == 0 && (!budget_.spend() || nodes_ >= pause_))
      is_stopped_ = true;
    return !is_stopped_;
  }
  /// Lets the thread go on for about so many nodes, if the budget does.
  void grant(std::uint64_t nodes) {
    pause_ = nodes_ + nodes;
    is_stopped_ = budget_.is_closed();
  }
  bool is_stopped() const { return is_stopped_; }
  std::uint64_t nodes() const { return nodes_; }

 private:
  Budget& budget_;
  std::uint64_t nodes_ = 0;
  std::uint64_t pause_ = std::numeric_limits<std::uint64_t>::max();
  bool is_stopped_ = false;
};

}  // namespace noughts::engine
