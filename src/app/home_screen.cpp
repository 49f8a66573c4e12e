#include "app/blocks.hpp"
#include "app/game/local_game.hpp"
#include "app/online/lobby.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {
namespace {

class HomeScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string route() const override { return ""; }
  bool is_at_rest() const override { return lobby_.is_at_rest(); }
  void poll() override { lobby_.poll(); }

  Node view() override {
    const std::string name = host().player();
    const List places{link(host(), "#learn", message("Learn")),
                      link(host(), "#games", message("Saved games")),
                      link(host(), "#ranking", message("Ranking")),
                      link(host(), "#settings", message("Settings")),
                      link(host(), "#players", name.empty() ? message("Sign in") : verbatim(name),
                           "player-name")};
    const List blocks{text(host().surroundings().storage_trouble, "trouble"), banner(),
                      lobby_.games_in_progress(), tiles(),
                      group("columns", {opponents(), friends()})};
    return Node::object({{"layout", "sheet"}, {"places", places}, {"blocks", blocks}});
  }

 private:
  /// The one thing to do next.
  Node banner() {
    const std::string name = host().player();
    const auto unfinished =
        host().library().list_unfinished(1, name.empty() ? std::nullopt : std::optional(name));
    if (unfinished && !unfinished->empty()) {
      const ListedGame& game = unfinished->front();
      const Record& record = game.record;
      return banner(
          record.rules,
          message("{0}: {1} against {2}", game_title(record.rules), player_title(record.players.x),
                  player_title(record.players.o)),
          moves_label(record.moves.size()),
          link(host(), "#play/" + std::to_string(game.id), message("Continue"), "primary"));
    }
    const Plan plan = last_plan(host());
    const Message opponent =
        plan.opponent.computer ? player_title(plan.opponent) : message("Two players");
    return banner(plan.rules, message("{0}, {1}", game_title(plan.rules), opponent),
                  describe(plan.rules).summary,
                  link(host(), "#play", message("Play now"), "primary"));
  }

  static Node banner(const Ruleset& rules, const Message& title, const Message& detail,
                     const Node& action) {
    return group("card banner",
                 {Node::object({{"kind", "picture"}, {"picture", describe(rules).picture}}),
                  group("words", {text(title, "strong"), text(detail, "soft")}), action});
  }

  Node tiles() {
    const auto games = game_choice(false);
    List tiles;
    for (const CatalogueEntry* game : games.values) {
      const Option& option = games.options[tiles.size()];
      tiles.push_back(link(host(), "#new/" + std::string(game->name), option.label, "tile")
                          .with("detail", option.detail)
                          .with("picture", describe(game->rules).picture));
    }
    return group("tiles", tiles);
  }

  Node opponents() {
    const Plan plan = last_plan(host());
    const auto profile = host().library().find_profile(plan.player.name).value_or(Profile{});
    List buttons;
    for (const Bot bot : all_bots) {
      const auto tally = std::ranges::find(profile.tallies, Player{bot}, &Tally::opponent);
      const int wins = tally != profile.tallies.end() ? tally->wins : 0;
      const Act start = [this, plan, bot] {
        host().show(start_game(host(), against(plan, {bot})));
      };
      buttons.push_back(
          button("bot:" + std::string(bot_name(bot)), bot_title(bot), start)
              .with("detail", wins > 0 ? counted("{0} win", "{0} wins", wins) : Message()));
    }
    return card(message("Who can you beat?"),
                {text(game_title(plan.rules), "soft"), group("opponents", buttons)});
  }

  Node friends() {
    const std::string side_by_side = "#new/" + familiar_name(last_plan(host()).rules) + "/two";
    return card(message("Play a friend"),
                {group("buttons", {link(host(), side_by_side, message("Side by side")),
                                   lobby_.invitation_link()}),
                 lobby_.code_form()});
  }

  Lobby lobby_{host()};
};

}  // namespace

ScreenPointer home_screen(Host& host) { return std::make_unique<HomeScreen>(host); }

}  // namespace noughts::app
