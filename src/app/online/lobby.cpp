#include "app/online/lobby.hpp"

namespace noughts::app {

Message no_server_line() {
  return message(
      "Playing online needs a Noughts server, and this page has none. "
      "Everything else works without one.");
}

Node Lobby::invitation_link() {
  if (host_->surroundings().has_server != true) return {};
  return link(*host_, "#online", message("Online game"));
}

Node Lobby::club_link() {
  if (host_->surroundings().has_server != true) return {};
  return link(*host_, "#lobby", message("Club"), "plate")
      .with("detail", message("Find a player, watch games, and get a rating"))
      .with("face", Node::object({{"art", "penguin"}}));
}

Node Lobby::code_form() {
  const std::optional<bool> has_server = host_->surroundings().has_server;
  if (has_server != true) return has_server ? text(no_server_line(), "soft") : Node();
  return doorway_->code_form();
}

}  // namespace noughts::app
