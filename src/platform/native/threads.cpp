#include "platform/threads.hpp"

#include <thread>
#include <vector>

namespace noughts {

void run_on_threads(int count, const std::function<void(int)>& work) {
  std::vector<std::jthread> helpers;
  for (int index = 1; index < count; ++index) helpers.emplace_back(work, index);
  work(0);
}

}  // namespace noughts
