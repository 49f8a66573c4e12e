#include "online/service/search_pool.hpp"

#include "platform/resources.hpp"

namespace noughts::service {

SearchPool::SearchPool(unsigned threads, Post post)
    : post_(std::move(post)), thread_count_(threads) {
  while (threads_.size() < threads) {
    threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }
}

void SearchPool::ask(SearchRequest request, std::function<void(const SearchReply&)> done) {
  add(moves_, [asked = std::move(request), tell = std::move(done)](
                  const auto& table, std::ptrdiff_t turns, std::stop_token stop) mutable {
    // Squared, so that a queue of any length needs under twice the usual time of one move.
    asked.time /= turns * turns;
    asked.table = table;
    return [tell, answer = think(std::move(asked), std::move(stop))] { tell(answer); };
  });
}

void SearchPool::study(Study work, std::function<void()> done) {
  add(studies_, [step = std::move(work), tell = std::move(done)](
                    const auto& table, std::ptrdiff_t /*turns*/, std::stop_token stop) {
    step(*table, std::move(stop));
    return tell;
  });
}

void SearchPool::add(std::deque<Job>& queue, Job job) {
  const std::scoped_lock lock(mutex_);
  queue.push_back(std::move(job));
  has_job_.notify_one();
}

void SearchPool::work(const std::stop_token& stop) {
  lower_thread_priority();
  // One for all the games that this thread serves, so that memory does not grow with their number.
  const auto table = std::make_shared<engine::TranspositionTable>();
  for (;;) {
    std::unique_lock lock(mutex_);
    has_job_.wait(lock, stop, [this] { return !moves_.empty() || !studies_.empty(); });
    if (stop.stop_requested()) return;
    std::deque<Job>& queue = moves_.empty() ? studies_ : moves_;
    const Job job = std::move(queue.front());
    queue.pop_front();
    const auto turns = 1 + (std::ssize(moves_) / thread_count_);
    lock.unlock();
    std::function<void()> done = job(table, turns, stop);
    if (stop.stop_requested()) return;
    post_(std::move(done));
  }
}

}  // namespace noughts::service
