#include "online/client/child_process.hpp"

#include <chrono>
#include <csignal>
#include <future>
#include <utility>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files.hpp"

namespace noughts::client {
namespace {

using namespace std::chrono_literals;

pid_t spawn(std::vector<std::string>& command, const std::filesystem::path& log, int inherited) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  const Descriptor input(open("/dev/null", O_RDONLY | O_CLOEXEC));
  const Descriptor output(
      open(log.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (!input || !output) return -1;

  const pid_t parent = getpid();
  const pid_t child = fork();
  if (child != 0) return child;
  // Another thread may have held any lock at the fork, so from here on there are only system calls.
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  setpgid(0, 0);  // Ctrl-C and Ctrl-Z are meant for the game.
  dup2(input.number(), STDIN_FILENO);
  dup2(output.number(), STDOUT_FILENO);
  dup2(output.number(), STDERR_FILENO);
  fcntl(inherited, F_SETFD, 0);
  std::signal(SIGTERM, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  if (getppid() == parent) execv(words.front(), words.data());
  _exit(127);
}

}  // namespace

std::jthread start_quiet_thread(std::function<void()> work) {
  sigset_t all;
  sigset_t usual;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &usual);
  std::jthread thread(std::move(work));
  pthread_sigmask(SIG_SETMASK, &usual, nullptr);
  return thread;
}

ChildProcess::ChildProcess(std::vector<std::string> command, const std::filesystem::path& log,
                           int inherited, std::function<void()> on_exit) {
  const auto started = std::make_shared<std::promise<void>>();
  const std::future<void> has_started = started->get_future();
  parent_ = start_quiet_thread([&, started, on_exit = std::move(on_exit)] {
    const pid_t child = id_ = spawn(command, log, inherited);
    started->set_value();
    if (child > 0) wait(child);
    on_exit();
  });
  has_started.wait();
}

ChildProcess::~ChildProcess() {
  signal(SIGTERM);
  const auto end = std::chrono::steady_clock::now() + 5s;
  while (is_running() && std::chrono::steady_clock::now() < end) std::this_thread::sleep_for(2ms);
  signal(SIGKILL);
}

bool ChildProcess::signal(int number) const {
  const std::scoped_lock lock(mutex_);
  return id_ > 0 && kill(id_, number) == 0;
}

void ChildProcess::wait(int child) {
  // It is reaped only under the mutex, so no signal can reach a process that got its id next.
  siginfo_t ending{};
  waitid(P_PID, static_cast<id_t>(child), &ending, WEXITED | WNOWAIT);
  const std::scoped_lock lock(mutex_);
  waitpid(child, nullptr, 0);
  id_ = -1;
}

}  // namespace noughts::client
