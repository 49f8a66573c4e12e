#include "platform/signals.hpp"

#include <csignal>

namespace noughts {
namespace {

volatile std::sig_atomic_t interrupted = 0;

}  // namespace

void catch_interruptions() {
  struct sigaction action{};
  action.sa_handler = [](int /*signal*/) { interrupted = 1; };
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaction(signal, &action, nullptr);
}

bool was_interrupted() { return interrupted != 0; }

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

void survive_broken_pipes() { std::signal(SIGPIPE, SIG_IGN); }

std::jthread start_quiet_thread(std::function<void()> work) {
  sigset_t all;
  sigset_t usual;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &usual);
  std::jthread thread(std::move(work));
  pthread_sigmask(SIG_SETMASK, &usual, nullptr);
  return thread;
}

}  // namespace noughts
