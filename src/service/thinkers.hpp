#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "service/journal.hpp"
#include "table/thinking.hpp"

namespace noughts::service {

/// A fixed number of threads on which the computer players think, in turn. They run at the lowest
/// priority, so people's moves never wait for them.
class Thinkers {
 public:
  Thinkers(unsigned threads, Post post);

  /// `done` is posted.
  void ask(Question question, std::function<void(const Answer&)> done);

 private:
  struct Job {
    Question question;
    std::function<void(const Answer&)> done;
  };

  void work(const std::stop_token& stop);

  Post post_;
  std::ptrdiff_t thread_count_;
  std::mutex mutex_;
  std::condition_variable_any has_job_;
  std::deque<Job> jobs_;
  std::vector<std::jthread> threads_;
};

}  // namespace noughts::service
