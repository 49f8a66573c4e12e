#include "platform/wakeup.hpp"

#include <algorithm>
#include <vector>

#include "platform/windows/interruption.hpp"
#include "platform/windows/native_handle.hpp"
#include "platform/windows/standard_input.hpp"

namespace noughts {
namespace {

/// Whether `input` became ready, and `event` was not notified. What is null is not waited for.
bool wait_for(StandardInput* input, HANDLE event, Timeout limit) {
  using Clock = std::chrono::steady_clock;
  const auto start = Clock::now();
  const auto milliseconds_left = [&]() -> DWORD {
    if (!limit) return INFINITE;
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(start + *limit - Clock::now());
    return static_cast<DWORD>(std::clamp<std::int64_t>(left.count(), 0, INFINITE - 1));
  };
  std::vector<HANDLE> handles{interruption()};
  if (event != nullptr) handles.push_back(event);
  const auto inputs_place = static_cast<DWORD>(handles.size());
  if (input != nullptr) handles.push_back(input->signal());

  for (;;) {
    const bool is_ready = input != nullptr && input->is_ready();
    const DWORD first = WaitForMultipleObjects(static_cast<DWORD>(handles.size()), handles.data(),
                                               FALSE, is_ready ? 0 : milliseconds_left());
    if (first < inputs_place) return false;
    if (is_ready || first != inputs_place) return is_ready;
  }
}

}  // namespace

bool wait_for_input(Timeout limit, const std::function<void()>& /*on_signal*/) {
  return wait_for(&StandardInput::get(), nullptr, limit);
}

Wakeup::Wakeup() : event_(std::make_shared<NativeHandle>(create_event(false))) {}

void Wakeup::notify() const { SetEvent(event_->get()); }

void Wakeup::wait(Timeout limit, NativeSocket /*socket*/) const {
  wait_for(nullptr, event_->get(), limit);
}

bool Wakeup::wait_or_input(Timeout limit, const std::function<void()>& /*on_signal*/) const {
  return wait_for(&StandardInput::get(), event_->get(), limit);
}

}  // namespace noughts
