#include "service/thinkers.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace noughts::service {

Thinkers::Thinkers(unsigned threads, Post post) : post_(std::move(post)), thread_count_(threads) {
  while (threads_.size() < threads) {
    threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }
}

void Thinkers::ask(Question question, std::function<void(const Answer&)> done) {
  add(moves_, [asked = std::move(question), tell = std::move(done)](
                  const auto& memory, std::ptrdiff_t turns, std::stop_token stop) mutable {
    // Squared, so that a queue of any length needs under twice the usual time of one move.
    asked.time /= turns * turns;
    asked.memory = memory;
    return [tell, answer = think(std::move(asked), std::move(stop))] { tell(answer); };
  });
}

void Thinkers::study(Study work, std::function<void()> done) {
  add(studies_, [step = std::move(work), tell = std::move(done)](
                    const auto& memory, std::ptrdiff_t /*turns*/, std::stop_token stop) {
    step(*memory, std::move(stop));
    return tell;
  });
}

void Thinkers::add(std::deque<Job>& queue, Job job) {
  const std::scoped_lock lock(mutex_);
  queue.push_back(std::move(job));
  has_job_.notify_one();
}

void Thinkers::work(const std::stop_token& stop) {
  constexpr int lowest_priority = 19;
  setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), lowest_priority);
  // One for all the games that this thread serves, so that memory does not grow with their number.
  const auto memory = std::make_shared<engine::Memory>();
  for (;;) {
    std::unique_lock lock(mutex_);
    has_job_.wait(lock, stop, [this] { return !moves_.empty() || !studies_.empty(); });
    if (stop.stop_requested()) return;
    std::deque<Job>& queue = moves_.empty() ? studies_ : moves_;
    const Job job = std::move(queue.front());
    queue.pop_front();
    const auto turns = 1 + (std::ssize(moves_) / thread_count_);
    lock.unlock();
    std::function<void()> done = job(memory, turns, stop);
    if (stop.stop_requested()) return;
    post_(std::move(done));
  }
}

}  // namespace noughts::service
