#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "online/service/journal.hpp"
#include "session/thinking.hpp"

namespace noughts::service {

/// A fixed number of threads on which the computer players think, in turn, and reviews advance when
/// none is waiting. They run at the lowest priority, so people's moves never wait for them.
class SearchPool {
 public:
  /// A short piece of work.
  using Study = std::function<void(engine::TranspositionTable&, std::stop_token)>;

  SearchPool(unsigned threads, Post post);

  /// Each `done` is posted.
  void ask(SearchRequest request, std::function<void(const SearchReply&)> done);
  void study(Study work, std::function<void()> done);

 private:
  /// Gives what to post.
  using Job = std::function<std::function<void()>(
      const std::shared_ptr<engine::TranspositionTable>&, std::ptrdiff_t turns, std::stop_token)>;

  void add(std::deque<Job>& queue, Job job);
  void work(const std::stop_token& stop);

  Post post_;
  std::ptrdiff_t thread_count_;
  std::mutex mutex_;
  std::condition_variable_any has_job_;
  std::deque<Job> moves_;
  std::deque<Job> studies_;
  std::vector<std::jthread> threads_;
};

}  // namespace noughts::service
