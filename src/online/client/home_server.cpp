#include "online/client/home_server.hpp"

#include <chrono>
#include <thread>

#include "base/scan.hpp"
#include "base/unicode.hpp"
#include "platform/abilities.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"

namespace noughts::client {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

enum class Lock : std::uint8_t {
  turn,    ///< Held while a program finds or starts the server.
  host,    ///< Held by the program that runs it.
  server,  ///< Held by the server itself, which outlives a killed host for a moment.
};

Result<std::optional<FileLock>> take(const fs::path& folder, Lock lock) {
  return FileLock::take(folder / "lock", static_cast<std::uint32_t>(lock));
}

Result<> wait_until(const std::stop_token& stop, const auto& is_ready) {
  const auto end = std::chrono::steady_clock::now() + 20s;
  while (!is_ready()) {
    if (stop.stop_requested() || std::chrono::steady_clock::now() > end) {
      return failure("The server took too long to start.");
    }
    std::this_thread::sleep_for(5ms);
  }
  return {};
}

Result<FileLock> wait_for(const fs::path& folder, Lock lock, const std::stop_token& stop) {
  Result<std::optional<FileLock>> taken;
  const Result<> ended = wait_until(stop, [&] {
    taken = take(folder, lock);
    return !taken || taken->has_value();
  });
  if (!ended) return failure(ended.error());
  return taken.map([](const std::optional<FileLock>& held) { return held.value_or(FileLock()); });
}

/// Below the ports that the system hands to outgoing connections, so it is likely to stay free.
std::uint16_t any_port() { return static_cast<std::uint16_t>(20'000 + (fresh_seed() % 10'000)); }

std::optional<std::uint16_t> remembered_port(const fs::path& folder) {
  const auto port = parse_number<std::uint16_t>(trim(read_file(folder / "port").value_or("")));
  return port == 0 ? std::nullopt : port;
}

Server at(std::uint16_t port) { return {.host = "127.0.0.1", .port = port}; }

}  // namespace

class HomeServer::Process {
 public:
  Process(const fs::path& program, const fs::path& folder, std::uint16_t port, FileLock host,
          const FileLock& server)
      : log_(folder / "log.txt"),
        host_(std::move(host)),
        child_({program.string(), "--host", "0.0.0.0", "--port", std::to_string(port), "--db",
                fs::absolute(folder / "server.db").string()},
               log_, server, [this] { step_down(); }) {}
  /// First, so that nobody is sent to a server that is stopping.
  ~Process() { step_down(); }

  bool is_running() const { return child_.is_running(); }

  Result<> wait_until_listening(const std::stop_token& stop) const {
    const auto said = [&] { return read_file(log_).value_or(""); };
    Result<> ended = wait_until(
        stop, [&] { return !is_running() || said().find("Listening on ") != std::string::npos; });
    if (!ended || is_running()) return ended;
    const std::string words = said();
    std::string_view lines = trim(words);
    if (lines.empty()) return failure("The server could not start.");
    return failure("The server could not start. {0}", take_line(lines));
  }

 private:
  void step_down() {
    const std::scoped_lock lock(mutex_);
    host_.reset();
  }

  fs::path log_;
  std::mutex mutex_;
  std::optional<FileLock> host_;
  ChildProcess child_;
};

HomeServer::HomeServer(const Folders& folders)
    : program_(folders.programs / "noughts-server"), folder_(folders.data / "home-server") {}

HomeServer::~HomeServer() = default;

Result<> HomeServer::check_installed() const {
  Result<> able = check_for(Ability::online_play);
  if (!able || delay() || file_exists(program_)) return able;
  return failure("The server is not installed. Install noughts-server, or play on another server.");
}

std::optional<Message> HomeServer::delay() const {
  // It names a file that stands beside the program while the build goes on.
  const auto marker = environment_variable("NOUGHTS_SERVER_BUILDING");
  if (!marker || !file_exists(program_.parent_path() / *marker)) return std::nullopt;
  return message("The server is still being built, so this invitation may take a minute or two.");
}

bool HomeServer::is_running() const {
  const std::scoped_lock lock(mutex_);
  return process_ && process_->is_running();
}

Result<Server> HomeServer::start(const std::stop_token& stop) {
  while (delay()) {
    if (stop.stop_requested()) return failure("The server took too long to start.");
    std::this_thread::sleep_for(50ms);
  }
  const auto turn = check_installed().and_then([&] { return make_folder(folder_); }).and_then([&] {
    return wait_for(folder_, Lock::turn, stop);
  });
  if (!turn) return failure(turn.error());

  // Only if another program has taken the remembered port does the server move.
  const std::optional<std::uint16_t> remembered = remembered_port(folder_);
  Result<Server> started = launch(remembered.value_or(any_port()), stop);
  for (int retry = 0; !started && retry < 2 && !stop.stop_requested(); ++retry) {
    started = launch(any_port(), stop);
  }
  return started;
}

Result<Server> HomeServer::launch(std::uint16_t port, const std::stop_token& stop) {
  auto host = take(folder_, Lock::host);
  if (!host) return failure(host.error());
  std::optional<FileLock>& hosts_lock = *host;
  if (!hosts_lock) {
    if (const auto running = remembered_port(folder_)) return at(*running);
    return failure("The server could not start.");
  }
  const auto server = wait_for(folder_, Lock::server, stop);
  if (!server) return failure(server.error());

  auto process =
      std::make_unique<Process>(program_, folder_, port, std::move(*hosts_lock), *server);
  const Result<> ready = process->wait_until_listening(stop).and_then([&]() -> Result<> {
    if (remembered_port(folder_) == port) return {};
    return replace_file(folder_ / "port", std::to_string(port) + '\n');
  });
  if (!ready) return failure(ready.error());
  const std::scoped_lock lock(mutex_);
  process_.swap(process);
  return at(port);
}

}  // namespace noughts::client
