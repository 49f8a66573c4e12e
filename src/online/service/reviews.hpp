#pragma once

#include <chrono>
#include <cstddef>
#include <list>
#include <memory>
#include <string>

#include "coach/review.hpp"
#include "online/service/referee.hpp"
#include "online/service/search_pool.hpp"

namespace noughts::service {

struct ReviewState {
  std::size_t moves_done = 0;
  std::size_t moves = 0;
  const coach::Review* review = nullptr;  ///< Null until it is whole. It is only lent.
};

/// The reviews of finished games on one server. Each goes on only while someone keeps asking for
/// it, so that leaving the page cancels it, and the latest are kept in memory.
class Reviews {
 public:
  static constexpr std::size_t most_at_once = 8;
  static constexpr std::size_t most_kept = 100;
  static constexpr std::chrono::seconds longest_time{10};
  static constexpr std::chrono::seconds patience{2};

  explicit Reviews(SearchPool& search_pool) : search_pool_(&search_pool) {}

  OrFault<ReviewState> ask(const Room& room);

 private:
  using Clock = std::chrono::steady_clock;

  struct Entry {
    std::string id;
    coach::Reviewer reviewer;  ///< A search thread's own while `is_working`.
    std::size_t moves_done = 0;
    Clock::time_point asked_at{};
    bool is_working = false;
  };

  void advance(const std::shared_ptr<Entry>& entry);

  SearchPool* search_pool_;
  std::list<std::shared_ptr<Entry>> entries_;  ///< The last asked for first.
  std::size_t working_ = 0;
};

}  // namespace noughts::service
