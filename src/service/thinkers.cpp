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
  const std::scoped_lock lock(mutex_);
  jobs_.push_back({std::move(question), std::move(done)});
  has_job_.notify_one();
}

void Thinkers::work(const std::stop_token& stop) {
  constexpr int lowest_priority = 19;
  setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), lowest_priority);
  // One for all the games that this thread serves, so that memory does not grow with their number.
  const auto memory = std::make_shared<engine::Memory>();
  for (;;) {
    std::unique_lock lock(mutex_);
    has_job_.wait(lock, stop, [this] { return !jobs_.empty(); });
    if (stop.stop_requested()) return;
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    // Squared, so that a queue of any length needs under twice the usual time of one move.
    const auto turns = 1 + (std::ssize(jobs_) / thread_count_);
    lock.unlock();
    job.question.time /= turns * turns;
    job.question.memory = memory;
    const Answer answer = think(std::move(job.question), stop);
    if (stop.stop_requested()) return;
    post_([done = std::move(job.done), answer] { done(answer); });
  }
}

}  // namespace noughts::service
