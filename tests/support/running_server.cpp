#include "support/running_server.hpp"

#include <csignal>
#include <utility>

namespace noughts::test {

RunningServer::RunningServer(std::vector<std::string> options) : options_(std::move(options)) {
  start();
}

void RunningServer::kill() { end_with(SIGKILL); }

Finished RunningServer::stop() { return end_with(SIGTERM); }

void RunningServer::start() {
  Launch launch{
      {build_folder() / "bin/noughts-server", "--port", std::to_string(port_), "--rate-limit", "0"},
      {{"NOUGHTS_HOME", home_.path()}}};
  launch.command.insert(launch.command.end(), options_.begin(), options_.end());
  Process& process = process_.emplace(launch);
  process.wait_for("Listening on http://");
  const std::string address = process.wait_for("\n");
  port_ = static_cast<std::uint16_t>(std::stoi(address.substr(address.rfind(':') + 1)));
}

Finished RunningServer::end_with(int signal) {
  process_.value().signal(signal);
  Finished finished = process_.value().finish();
  process_.reset();
  return finished;
}

}  // namespace noughts::test
