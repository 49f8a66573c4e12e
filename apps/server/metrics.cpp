#include "server/metrics.hpp"

#include <ctime>

#include <fmt/core.h>

namespace noughts::server {

std::string write_metrics(const Site& site) {
  std::string text;
  const auto add = [&](std::string_view name, auto value, std::string_view help) {
    text += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n{0} {3}\n", name, help,
                        name.ends_with("_total") ? "counter" : "gauge", value);
  };
  const service::ServerContext& context = site.service.context();
  const service::Counts& counts = context.counts();
  add("noughts_up", context.trouble() ? 0 : 1, "Whether this server can take moves.");
  add("noughts_open_games", context.heartbeat().open_weight,
      "Unfinished games on all servers, as --max-games counts them.");
  add("noughts_servers", context.heartbeat().roster.alive.size(),
      "Servers that share the database.");
  add("noughts_games_total", counts.games_opened, "Games opened here.");
  add("noughts_moves_total", counts.moves, "Moves stored here.");
  add("noughts_commits_total", counts.commits, "Synced transactions, each a group of writes.");
  add("noughts_conflicts_total", counts.conflicts, "Writes that lost a race.");
  add("noughts_computers_thinking", counts.computers_thinking, "Computer moves due here.");
  add("noughts_connections", site.traffic.connections, "Open connections, sockets included.");
  add("noughts_sockets", site.traffic.sockets, "Open WebSockets.");
  add("noughts_requests_total", site.traffic.requests, "Requests and socket messages.");
  add("noughts_rate_limited_total", site.traffic.rate_limited, "Those over a rate limit.");
  add("noughts_slow_readers_total", site.traffic.slow_readers, "Sockets closed for not reading.");
  add("process_cpu_seconds_total", static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
      "User and system time.");
  return text;
}

}  // namespace noughts::server
