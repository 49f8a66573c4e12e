#pragma once

#include <functional>
#include <thread>

namespace noughts {

/// From now on Ctrl-C, SIGTERM and SIGHUP ask the program to leave. A second one ends it at once.
void catch_interruptions();
bool was_interrupted();

/// After these, such a write fails like one to a full disk, instead of ending the process.
void survive_file_size_limit();
void survive_broken_pipes();

/// A thread that takes no signals, so that Ctrl-C still reaches the one that waits for it.
std::jthread start_quiet_thread(std::function<void()> work);

}  // namespace noughts
