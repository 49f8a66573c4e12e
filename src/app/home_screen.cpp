#include "app/blocks.hpp"
#include "app/diagrams.hpp"
#include "app/faces.hpp"
#include "app/game/local_game.hpp"
#include "app/learn/puzzle_links.hpp"
#include "app/online/lobby.hpp"
#include "app/opponents.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {
namespace {

/// The foremost games have a place on the menu. The others are one tap further.
List game_tiles(Host& host, bool are_foremost) {
  const auto games = game_choice(false);
  List tiles;
  for (std::size_t at = 0; at < games.values.size(); ++at) {
    const CatalogueEntry& game = *games.values[at];
    if (game.is_foremost != are_foremost) continue;
    const Option& option = games.options[at];
    tiles.push_back(
        link(host, "#new/" + std::string(game.name), option.label, "tile")
            .with("detail", game.is_custom ? message("Any size") : describe(game.rules).motto)
            .with("picture", picture_of(host, game.rules)));
  }
  return tiles;
}

Node banner_of(const Node& picture, const Message& title, const Message& detail,
               const Node& action) {
  return group("banner",
               {picture, group("words", {text(title, "strong"), text(detail, "soft")}), action});
}

class HomeScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string route() const override { return ""; }
  bool is_at_rest() const override { return true; }
  void poll() override { lobby_.poll(); }

  Node view() override {
    const std::string name = host().player();
    const bool is_alone = host().surroundings().has_server == false;
    const List places{
        link(host(), "#learn", message("Learn")),
        link(host(), "#games", message("My games")),
        link(host(), "#ranking", message("Ranking")),
        is_alone ? Node() : link(host(), "#lobby", message("Club")),
        link(host(), "#settings", message("Settings")),
        link(host(), "#players", name.empty() ? message("Who are you?") : verbatim(name), "avatar")
            .with("face", face_of(host(), {.name = name}))};
    List tiles = game_tiles(host(), true);
    tiles.push_back(link(host(), "#more", message("More games"), "tile")
                        .with("detail", message("New rules, or any size"))
                        .with("picture", picture_of(host(), usual_custom_board)));
    const Node friends =
        link(host(), "#friend", message("Play a friend"), "plate")
            .with("detail", is_alone ? message("Side by side") : message("Side by side, or online"))
            .with("face", Node::object({{"art", "panda"}}));
    const List blocks{
        text(host().surroundings().storage_trouble, "trouble"), banner(), group("tiles", tiles),
        group("split", {opponents(), group("stack", {friends, todays_puzzle(host())})}),
        // Last, since it arrives late and would move whatever came after it.
        lobby_.games_in_progress()};
    return Node::object({{"layout", "sheet"}, {"places", places}, {"blocks", blocks}});
  }

 private:
  /// The one thing to do next.
  Node banner() {
    const std::string name = host().player();
    const auto unfinished =
        host().library().list_unfinished(1, name.empty() ? std::nullopt : std::optional(name));
    if (unfinished && !unfinished->empty()) return continuation(unfinished->front());
    const Plan plan = last_plan(host());
    const Message rival = plan.opponent == Player{}
                              ? message("Two players")
                              : message("{0} is ready to play", player_title(plan.opponent));
    return banner_of(Node::object({{"kind", "face"}, {"face", face_of(host(), plan.opponent)}}),
                     rival, game_title(plan.rules),
                     link(host(), "#play", message("Play now"), "primary"));
  }

  Node continuation(const ListedGame& game) {
    const Record& record = game.record;
    const Mark lead = record.players.x.computer ? Mark::o : Mark::x;
    const Player& rival = record.players[other(lead)];
    Message detail = game_title(record.rules);
    if (game.series.games > 1)
      detail = message("{0}, game {1} of {2}", detail, game.series.played + 1, game.series.games);
    const Cast cast =
        Likenesses(host(), record.players, record.black()).cast(host(), record.rules, lead);
    return banner_of(
        Node::object({{"kind", "picture"}, {"picture", picture_of(host(), record, cast)}}),
        rival.computer
            ? message("{0} is waiting for you", player_title(rival))
            : message("{0} against {1}", player_title(record.players.x), player_title(rival)),
        comma_list({detail, moves_label(record.moves.size())}),
        link(host(), "#play/" + std::to_string(game.id), message("Continue"), "primary"));
  }

  Node opponents() {
    const Plan plan = last_plan(host());
    const auto start = [this](const Plan& chosen) { host().show(start_game(host(), chosen)); };
    return card(message("Who can you beat? ({0})", game_title(plan.rules)),
                {opponent_buttons(host(), plan, start)});
  }

  Lobby lobby_{host()};
};

class MoreGamesScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string route() const override { return "#more"; }
  Node view() override {
    return sheet(host(), message("More games"), {group("tiles", game_tiles(host(), false))});
  }
};

class FriendScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string route() const override { return "#friend"; }
  void poll() override { lobby_.poll(); }

  Node view() override {
    const Node here = link(host(), "#new//two", message("Side by side"), "primary");
    return sheet(
        host(), message("Play a friend"),
        {card(message("On this screen"),
              {text(message("Take turns on this device."), "soft"), group("buttons", {here})}),
         card(message("Far away"),
              {group("buttons", {lobby_.invitation_link()}), lobby_.code_form()}),
         lobby_.club_link(), lobby_.games_in_progress()});
  }

 private:
  Lobby lobby_{host()};
};

}  // namespace

ScreenPointer home_screen(Host& host) { return std::make_unique<HomeScreen>(host); }

ScreenPointer more_games_screen(Host& host, std::string_view /*nothing*/) {
  return std::make_unique<MoreGamesScreen>(host);
}

ScreenPointer friend_screen(Host& host, std::string_view /*nothing*/) {
  return std::make_unique<FriendScreen>(host);
}

}  // namespace noughts::app
