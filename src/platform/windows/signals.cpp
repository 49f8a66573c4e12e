#include "platform/signals.hpp"

#include "platform/windows/interruption.hpp"
#include "platform/windows/native_handle.hpp"

namespace noughts {
namespace {

/// Windows calls it on a thread of its own, and ends the process if it returns false.
BOOL WINAPI note_interruption(DWORD /*kind*/) {
  return was_interrupted() ? FALSE : SetEvent(interruption());
}

}  // namespace

HANDLE interruption() {
  static HANDLE event = create_event(true);
  return event;
}

void catch_interruptions() {
  [[maybe_unused]] static const BOOL once = SetConsoleCtrlHandler(note_interruption, TRUE);
}

bool was_interrupted() { return WaitForSingleObject(interruption(), 0) == WAIT_OBJECT_0; }

// On Windows such writes only fail.
void survive_file_size_limit() {}
void survive_broken_pipes() {}

std::jthread start_quiet_thread(std::function<void()> work) {
  return std::jthread(std::move(work));
}

}  // namespace noughts
