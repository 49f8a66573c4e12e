#pragma once

#include <functional>
#include <future>
#include <stop_token>
#include <thread>

#include "cli/console/console.hpp"
#include "platform/terminal.hpp"
#include "play/clocks.hpp"

namespace noughts::cli {

/// Gives the result of `work(cancel)`, which runs on another thread: a signal handler may not
/// cancel a search, so this thread waits for the signal in its stead, and then throws `Leaving`.
/// `wait(wakeup)` is called until the work is done, and returns false to cancel it.
auto unless_interrupted(auto work, const std::function<bool(const Wakeup&)>& wait = {}) {
  const Wakeup wakeup;
  std::packaged_task<decltype(work(std::stop_token()))(std::stop_token)> task(std::move(work));
  auto result = task.get_future();
  std::jthread worker([&](std::stop_token cancel) {
    task(std::move(cancel));
    wakeup.notify();
  });
  while (wait && result.wait_for(Time(0)) != std::future_status::ready && !was_interrupted()) {
    if (!wait(wakeup)) worker.request_stop();
  }
  if (!wait) wakeup.wait();
  if (was_interrupted()) throw Leaving();
  return result.get();
}

}  // namespace noughts::cli
