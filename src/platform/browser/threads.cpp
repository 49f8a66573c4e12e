#include "platform/threads.hpp"

namespace noughts {

void run_on_threads(int /*count*/, const std::function<void(int)>& work) { work(0); }

}  // namespace noughts
