#include "platform/process.hpp"

#include <csignal>

#include <boost/system/error_code.hpp>
// Only after that, which search_path.hpp uses without including it.
#include <boost/process/extend.hpp>
#include <boost/process/posix.hpp>
#include <boost/process/search_path.hpp>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "platform/posix/native_handle.hpp"
#include "platform/posix/spawn.hpp"
#include "platform/signals.hpp"

namespace noughts {

namespace bp = boost::process;
using namespace std::chrono_literals;

namespace {

/// Valid while `command` is.
std::vector<char*> argument_vector(std::vector<std::string>& command) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  return words;
}

}  // namespace

bp::child spawn(std::vector<std::string> command, std::array<int, 3> streams,
                const std::function<void()>& prepare) {
  const std::filesystem::path name = command.front();
  const std::string program = name.has_parent_path() ? name : bp::search_path(name);
  const std::vector<char*> words = argument_vector(command);
  const auto in_child = [&](auto& launcher) {
    prepare();
    // `bp::exe` would change the name that it calls itself, and `bp::args` cannot be empty strings.
    launcher.exe = program.c_str();
    launcher.cmd_line = words.data();
    launcher.env = environ;
  };
  return bp::child(
      bp::posix::fd.bind(STDIN_FILENO, streams[0]), bp::posix::fd.bind(STDOUT_FILENO, streams[1]),
      bp::posix::fd.bind(STDERR_FILENO, streams[2]), bp::extend::on_exec_setup = in_child);
}

Result<> run_program(const std::vector<std::string>& command, std::string_view input,
                     std::chrono::seconds patience) try {
  // Files in memory rather than pipes: neither side can block the other.
  const NativeHandle source(memfd_create("input", MFD_CLOEXEC));
  const NativeHandle said(memfd_create("output", MFD_CLOEXEC));
  if (!source || !said || !write_all(source.number(), input)) throw std::system_error(last_error());
  lseek(source.number(), 0, SEEK_SET);
  // A program that outlives this one must not hold its locks or its port.
  const auto keep_own_files = [] { close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC); };
  bp::child child = spawn(command, {source.number(), said.number(), said.number()}, keep_own_files);
  for (const auto end = std::chrono::steady_clock::now() + patience; child.running();) {
    if (std::chrono::steady_clock::now() > end) {
      return failure("{0} did not answer within {1} s.", command.front(), patience.count());
    }
    std::this_thread::sleep_for(2ms);
  }
  if (child.exit_code() == 0) return {};
  std::array<char, 400> start{};
  const ssize_t bytes = pread(said.number(), start.data(), start.size(), 0);
  std::string_view words(start.data(), bytes > 0 ? static_cast<std::size_t>(bytes) : 0);
  if (trim(words).empty()) return failure("{0} failed.", command.front());
  return failure(verbatim(trim(take_line(words))));
} catch (const std::system_error& error) {
  return failure("Cannot run {0}: {1}.", command.front(), error.code().message());
}

Message become_program(std::vector<std::string> command) {
  execv(command.front().c_str(), argument_vector(command).data());
  return message("Cannot run {0}: {1}.", command.front(), last_error().message());
}

class NativeProcess : public bp::child {
 public:
  /// Throws `std::system_error`.
  NativeProcess(const std::vector<std::string>& command, std::array<int, 3> streams, int kept)
      : bp::child(spawn(command, streams, [kept, parent = getpid()] {
          prctl(PR_SET_PDEATHSIG, SIGTERM);
          if (getppid() != parent) _exit(1);
          setpgid(0, 0);  // Ctrl-C and Ctrl-Z are meant for the game.
          fcntl(kept, F_SETFD, 0);
          std::signal(SIGTERM, SIG_DFL);
          const sigset_t none{};
          sigprocmask(SIG_SETMASK, &none, nullptr);
        })) {}
};

ChildProcess::ChildProcess(const std::vector<std::string>& command,
                           const std::filesystem::path& log, const FileLock& lock,
                           std::function<void()> on_exit) {
  const NativeHandle input(open("/dev/null", O_RDONLY | O_CLOEXEC));
  const NativeHandle output(
      open(log.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0600));
  const auto start = std::make_shared<std::packaged_task<void()>>([&] {
    if (!input || !output) return;
    const std::array streams{input.number(), output.number(), output.number()};
    process_ = std::make_shared<NativeProcess>(command, streams, lock.file->number());
  });
  const auto end = std::make_shared<std::promise<void>>();
  const std::future<void> started = start->get_future();
  ended_ = end->get_future();
  parent_ = start_quiet_thread([this, start, end, on_exit = std::move(on_exit)] {
    (*start)();
    // It is reaped only with this object, so no signal can reach a process that got its id next.
    siginfo_t ending{};
    if (process_) waitid(P_PID, static_cast<id_t>(process_->id()), &ending, WEXITED | WNOWAIT);
    end->set_value();
    on_exit();
  });
  started.wait();
}

ChildProcess::~ChildProcess() {
  if (is_running() && process_) kill(process_->id(), SIGTERM);
  if (!ends_within(5s) && process_) kill(process_->id(), SIGKILL);
}

}  // namespace noughts
