// The programs that Noughts starts are the server, the desktop app and lp. Windows has none of
// them, and `check_for` says so first.
#include "platform/process.hpp"

namespace noughts {
namespace {

Message cannot_run(const std::vector<std::string>& command) {
  return message("Cannot run {0}: {1}.", command.front(),
                 std::make_error_code(std::errc::not_supported).message());
}

}  // namespace

Result<> run_program(const std::vector<std::string>& command, std::string_view /*input*/,
                     std::chrono::seconds /*patience*/) {
  return failure(cannot_run(command));
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): other systems change it
Message become_program(std::vector<std::string> command) { return cannot_run(command); }

ChildProcess::ChildProcess(const std::vector<std::string>& /*command*/,
                           const std::filesystem::path& /*log*/, const FileLock& /*lock*/,
                           std::function<void()> on_exit) {
  std::promise<void> end;
  ended_ = end.get_future();
  end.set_value();
  parent_ = std::jthread(std::move(on_exit));
}

ChildProcess::~ChildProcess() = default;

}  // namespace noughts
