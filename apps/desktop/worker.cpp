#include "desktop/worker.hpp"

namespace noughts::desktop {

void Worker::cancel() {
  stop_.request_stop();
  is_busy_ = false;
}

std::stop_token Worker::restart() {
  cancel();
  // GCC 12 takes a new stop source for uninitialised.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
  stop_ = {};
#pragma GCC diagnostic pop
  is_busy_ = true;
  return stop_.get_token();
}

}  // namespace noughts::desktop
