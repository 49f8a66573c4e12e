#include "cli/engine/inbox.hpp"

#include <chrono>
#include <future>
#include <thread>

namespace noughts::cli {

std::optional<Result<std::string>> Inbox::next() {
  if (waiting_.empty()) return reader_.next();
  auto line = std::move(waiting_.front());
  waiting_.pop_front();
  return line;
}

void Inbox::listen_during(const std::function<void(StopToken)>& think,
                          const std::function<bool(std::string_view)>& interrupts) {
  constexpr std::chrono::milliseconds interval{10};
  std::packaged_task<void(StopToken)> task(think);
  std::future<void> thought = task.get_future();
  std::jthread thinker(std::move(task));
  for (std::size_t seen = 0; thought.wait_for(interval) != std::future_status::ready;) {
    if (finds_interruption(seen, interrupts)) thinker.request_stop();
  }
  thought.get();
}

bool Inbox::finds_interruption(std::size_t& seen,
                               const std::function<bool(std::string_view)>& interrupts) {
  // A script may pipe in any number of commands at once.
  constexpr std::size_t most_waiting = 64;
  for (; seen < most_waiting; ++seen) {
    if (seen == waiting_.size()) {
      if (!reader_.is_ready()) break;
      waiting_.push_back(reader_.next());
    }
    const auto& line = waiting_[seen];
    if (!line) break;
    if (*line && interrupts(**line)) return true;
  }
  return false;
}

}  // namespace noughts::cli
