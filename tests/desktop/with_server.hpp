#pragma once

#include "desktop/with_app.hpp"
#include "support/distant_player.hpp"
#include "support/running_server.hpp"

namespace noughts::test {

/// Ann at the menu, a real server for her to play on, and Ola to play against.
class WithServer : public WithApp {
 protected:
  using Picks = std::vector<std::pair<const char*, const char*>>;

  /// Fills in the set-up for a game on the server. Ann is X and begins.
  void set_up(const Picks& picks = {}) const {
    ann->go("#online");
    ann->pick("where", "On a server");
    ann->press("server", server.url());
    for (const auto& [choice, option] : picks) ann->pick(choice, option);
  }

  /// Starts what is set up, and returns the link that is shown.
  std::string invite() const {
    ann->press("start");
    ann->wait_until([&] { return !ann->find("kind", "link").is_null(); });
    return ann->find("kind", "link").at("url");
  }

  void admit_ola() {
    ola.emplace(invite(), "Ola");
    wait_for_turn();
  }

  void begin(const Picks& picks = {}) {
    set_up(picks);
    admit_ola();
  }

  /// Ola asks the server for a game, in which she is X and begins. Returns its link.
  std::string ola_creates(online::NewGame game = {.name = "Ola"}) {
    ola.emplace(client::Create{std::move(game), client::parse_server(server.url()).value()});
    return ola->session().link();
  }

  void join(const std::string& link_or_code, const char* button = "join") const {
    ann->go("#friend");
    ann->press("code", link_or_code);
    ann->press(button);
  }

  /// Ann's cells and Ola's in turn, beginning with the one whose turn it is.
  void play_out(std::string_view cells) {
    bool is_anns = is_anns_turn();
    for (const std::string& name : split(cells, ' ')) {
      const std::size_t before = moves();
      std::exchange(is_anns, !is_anns) ? ann->play(name) : ola->play(name);
      wait_for_moves(before + 1);
    }
  }

  std::size_t moves() const { return ann->find("kind", "moves").value("shown", std::size_t{0}); }
  bool is_anns_turn() const { return ann->view().contains("call"); }
  void wait_for_turn() const {
    ann->wait_until([&] { return is_anns_turn(); });
  }
  void wait_for_moves(std::size_t count) const {
    ann->wait_until([&] { return ann->view().contains("board") && moves() == count; });
  }
  /// Returns its headline.
  std::string wait_for_ending() const {
    ann->wait_until([&] { return ann->view().contains("ending"); });
    return ann->view().at("ending").at("headline");
  }
  void press_once_offered(const char* name) const {
    ann->wait_until([&] { return ann->offers(name); });
    ann->press(name);
  }
  /// The first of the online games that the menu lists. Null if there is none.
  Json listed_game() const {
    const Json card = ann->find("title", "Your online games");
    return card.is_null() ? card : card.at("items").at(0).at("items").at(0);
  }
  void return_to_game() const {
    ann->go("");
    ann->press(listed_game().at("key").get<std::string>());
  }

  RunningServer server{{"--claim-after", "2"}};
  std::optional<DistantPlayer> ola;
};

}  // namespace noughts::test
