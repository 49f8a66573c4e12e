#include "platform/wakeup.hpp"

#include <array>
#include <csignal>

#include <poll.h>
#include <sys/eventfd.h>

#include "platform/posix/native_handle.hpp"
#include "platform/signals.hpp"

namespace noughts {
namespace {

/// Whether `source` is ready, and `event` was not notified. A descriptor of -1 is not waited for.
bool poll_one(pollfd source, int event, Timeout limit, const std::function<void()>& on_signal) {
  // With signals blocked until ppoll, none can slip in between the check and the wait.
  sigset_t all;
  sigset_t usual;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &usual);
  std::array<pollfd, 2> sources{source, {event, POLLIN, 0}};
  const auto milliseconds = limit && limit->count() > 0 ? limit->count() : 0;
  const timespec span{milliseconds / 1000, milliseconds % 1000 * 1'000'000};
  while (!was_interrupted() &&
         ppoll(sources.data(), sources.size(), limit ? &span : nullptr, &usual) < 0 &&
         errno == EINTR) {
    if (on_signal && !was_interrupted()) on_signal();
  }
  pthread_sigmask(SIG_SETMASK, &usual, nullptr);
  eventfd_t count = 0;
  const bool was_notified = sources[1].revents != 0 && eventfd_read(event, &count) == 0;
  return !was_notified && sources[0].revents != 0;
}

}  // namespace

bool wait_for_socket(NativeSocket socket, bool or_writable, Timeout limit) {
  const short events = or_writable ? POLLIN | POLLOUT : POLLIN;
  return poll_one({static_cast<int>(socket), events, 0}, -1, limit, {});
}

bool wait_for_input(Timeout limit, const std::function<void()>& on_signal) {
  return poll_one({STDIN_FILENO, POLLIN, 0}, -1, limit, on_signal);
}

Wakeup::Wakeup() : event_(std::make_shared<NativeHandle>(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK))) {
  if (!*event_) throw std::system_error(last_error());
}

void Wakeup::notify() const { eventfd_write(event_->number(), 1); }

void Wakeup::wait(Timeout limit, NativeSocket socket) const {
  poll_one({static_cast<int>(socket), POLLIN, 0}, event_->number(), limit, {});
}

bool Wakeup::wait_or_input(Timeout limit, const std::function<void()>& on_signal) const {
  return poll_one({STDIN_FILENO, POLLIN, 0}, event_->number(), limit, on_signal);
}

}  // namespace noughts
