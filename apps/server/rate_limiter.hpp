#pragma once

#include <algorithm>
#include <chrono>
#include <string>
#include <unordered_map>

namespace noughts::server {

/// Lets each client make `burst` requests at once, and as many again in every `period`.
class RateLimiter {
 public:
  using Clock = std::chrono::steady_clock;

  /// A `burst` of 0 is no limit.
  RateLimiter(int burst, Clock::duration period) : burst_(burst), period_(period) {}

  bool admits(const std::string& client, Clock::time_point now = Clock::now()) {
    if (burst_ == 0) return true;
    if (now - swept_at_ > period_) {
      std::erase_if(paid_off_at_, [&](const auto& entry) { return entry.second <= now; });
      swept_at_ = now;
    }
    Clock::time_point& paid_off_at = paid_off_at_[client];
    const Clock::time_point next = std::max(paid_off_at, now) + period_ / burst_;
    if (next > now + period_) return false;
    paid_off_at = next;
    return true;
  }

  /// The longest that a client must wait.
  std::chrono::seconds retry_after() const {
    return std::chrono::ceil<std::chrono::seconds>(period_ / std::max(burst_, 1));
  }

 private:
  int burst_;
  Clock::duration period_;
  Clock::time_point swept_at_{};
  std::unordered_map<std::string, Clock::time_point> paid_off_at_;
};

}  // namespace noughts::server
