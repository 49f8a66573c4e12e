#pragma once

#include <map>
#include <optional>
#include <string>

#include "app/blocks.hpp"
#include "online/protocol/view.hpp"

namespace noughts::app {

/// What the menu has of online play: the games under way, an invitation, and a field for a code.
class Lobby {
 public:
  explicit Lobby(Host& host) : host_(&host) {}

  /// Asks after the seats, once it is known that there is a server.
  void poll();
  bool is_at_rest() const { return code_.text.empty(); }

  Node games_in_progress();
  Node invitation_link();
  /// With no server, why there is none of this.
  Node code_form();

 private:
  struct Entry {
    Errand asking;
    std::optional<online::View> view{};
  };

  void ask_after(const std::string& id);
  void open_code();

  Host* host_;
  std::map<std::string, Entry> entries_;
  Field code_;
  Errand looking_up_;
};

/// The id in a link, or in what a chat program has left of one. Empty if there is none.
std::string find_id(std::string_view link);
Message no_server_line();

}  // namespace noughts::app
