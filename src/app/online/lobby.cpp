#include "app/online/lobby.hpp"

#include "app/diagrams.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {

Message no_server_line() {
  return message(
      "Playing online needs a Noughts server, and none answers at this address. "
      "Everything else works without one.");
}

Node Lobby::games_in_progress() {
  List rows;
  for (const SeatedGame& game : doorway_->games()) {
    const Message title = game_title(game.rules);
    rows.push_back(
        link(*host_, game.route,
             game.opponent ? message("{0}, {1}", title, player_title(*game.opponent)) : title,
             "entry")
            .with("picture", picture_of(*host_, game.rules))
            .with("detail", game.detail)
            .with("isCurrent", game.waits_for_you));
  }
  return rows.empty() ? Node() : card(message("Your online games"), {group("list", rows)});
}

Node Lobby::invitation_link() {
  if (host_->surroundings().has_server != true) return {};
  return link(*host_, "#online", message("Online game"));
}

Node Lobby::code_form() {
  const std::optional<bool> has_server = host_->surroundings().has_server;
  if (has_server != true) return has_server ? text(no_server_line(), "soft") : Node();
  return doorway_->code_form();
}

}  // namespace noughts::app
