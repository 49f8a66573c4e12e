#include <cstdio>
#include <exception>
#include <thread>

#include "platform/environment.hpp"
#include "platform/terminal.hpp"
#include "platform/threads.hpp"
#include "server/addresses.hpp"
#include "server/network.hpp"
#include "server/operations.hpp"
#include "store/settings.hpp"

namespace noughts::server {
namespace {

/// What the operator reads.
struct Log {
  Language language{};

  void say(const Message& text, Stream stream = Stream::output) const {
    std::ignore = write_to(stream, language(text) + '\n');
  }
  void warn(const Message& text) const {
    say(verbatim("noughts: " + language(text)), Stream::error);
  }
};

Message describe(const service::Address& address) {
  switch (address.reach) {
    case online::Reach::computer:
      return message(
          "Open {0} to play. Only this computer can reach it: for the home network, add --host "
          "0.0.0.0.",
          address.base);
    case online::Reach::network:
      return message("Open {0} to play. Anyone on your network can reach it.", address.base);
    case online::Reach::everyone: break;
  }
  return message("Open {0} to play. Anyone on the internet can reach it.", address.base);
}

Result<> serve(const Options& options, const Folders& folders, const Log& log) {
  const auto network = Network::listen(options.host, options.port);
  if (!network) return failure(network.error());
  const std::string host = (*network)->host();
  const std::uint16_t port = (*network)->port();

  const service::Settings settings{.limits = options.limits,
                                   .address = address_for_friends(host, port, options.public_url),
                                   .search_threads = static_cast<unsigned>(spare_cores()),
                                   .log = [&log](const Message& text) { log.warn(text); }};
  service::Service service(DatabasePlace(options.database, folders).open(service::Opener::server),
                           settings, (*network)->poster());
  service::club::Club club(service, (*network)->poster());
  const Words words(folders);
  const PageFiles page(folders.programs.parent_path() / "share/noughts/web",
                       environment_variable("NOUGHTS_PAGE_BUILDER"),
                       [log](const Message& cause) { log.warn(cause); });
  Site site{options, service, club, page, words};

  // Scripts read the first line, so it is never translated.
  log.say(verbatim("Listening on " + url_of(host, port)));
  log.say(describe(settings.address));
  (*network)->serve(site);
  return {};
}

Result<> serve_or_operate(const Options& options, const Folders& folders, const Log& log) try {
  const auto kind = options.command.kind;
  if (!kind) return serve(options, folders, log);
  return carry_out(*kind, options.command, {options.database, folders}).map([&](const auto& lines) {
    for (const Message& line : lines) log.say(line);
  });
} catch (const service::DatabaseAway& away) {
  return failure(away.cause);
}

Exit run(const Options& options) {
  survive_broken_pipes();
  survive_file_size_limit();
  const Folders folders = find_folders();
  const auto choice =
      choose_language(folders, options.language, Settings(folders.settings).get("language"));
  if (!choice) {
    Log().warn(choice.error());
    return Exit::wrong_usage;
  }
  const Log log{choice->language};
  const Result<> served = serve_or_operate(options, folders, log);
  if (!served) log.warn(served.error());
  return served ? Exit::done : Exit::failed;
}

}  // namespace
}  // namespace noughts::server

int main(int argc, char** argv) try {
  using namespace noughts::server;
  const auto parsed = parse_options(argc, argv);
  const auto* options = std::get_if<Options>(&parsed);
  return static_cast<int>(options != nullptr ? run(*options) : std::get<Exit>(parsed));
} catch (const std::exception& error) {
  std::fprintf(stderr, "noughts: %s\n", error.what());
  return static_cast<int>(noughts::server::Exit::failed);
}
