#include "app/blocks.hpp"
#include "app/faces.hpp"
#include "app/routes.hpp"
#include "base/scan.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {
namespace {

class PlayersScreen final : public Screen {
 public:
  /// `won` is a guest's game, which goes to whoever signs in.
  PlayersScreen(Host& host, GameId won) : Screen(host), won_(won) {}

  std::string route() const override {
    return won_ == 0 ? "#players" : "#players/" + std::to_string(won_);
  }

  Node view() override {
    constexpr int most_listed = 50;
    List known;
    for (const Score& score :
         host().library().ranking(most_listed, 0).value_or(std::vector<Score>()))
      known.push_back(
          entry("player:" + score.name, score.name).with("value", points_label(score.points)));
    if (!known.empty()) known.push_back(entry("guest", ""));
    const Node sign_in = button("sign-in", message("That's me"), [this] { enrol(); }, "primary");
    const Message label =
        host().player().empty() ? message("Your name") : message("A new player's name");
    return sheet(
        host(), message("Who is playing?"),
        {profile_banner(host(), host().player()),
         group("columns",
               {card({}, {group("inline", {field("nickname", label, name_, "sign-in"), sign_in}),
                          known.empty() ? Node() : group("list", known)}),
                card({}, avatar_choices(host(), host().player()))})});
  }

 private:
  Node entry(const std::string& key, const std::string& name) {
    return button(
               key, player_title({.name = name}), [this, name] { become(name); }, "entry")
        .with("face", face_of(host(), {.name = name}))
        .with("isCurrent", name == host().player());
  }

  void enrol() {
    const auto name = parse_nickname(name_.text);
    if (!name_.accepts(name)) return;
    host().succeeded(host().library().enrol(*name));
    // What a guest has picked goes with them.
    if (host().player().empty() && avatar_of(host(), *name) == Avatar{}) {
      const Avatar picked = avatar_of(host(), "");
      if (picked != Avatar{} && check_avatar(picked)) {
        set_avatar(host(), *name, picked);
        set_avatar(host(), "", {});
      }
    }
    become(*name);
  }

  void hand_over(const std::string& name) {
    auto saved = host().library().load_game(won_);
    if (!saved || !saved->game.is_over() || saved->origin != Origin::played ||
        saved->game.setup().people() != 1)
      return;
    std::string& owner = saved->names[saved->game.acting_person()];
    if (!owner.empty()) return;
    owner = name;
    saved->slot = {};
    if (host().succeeded(host().library().save_game(*saved, 0, nullptr)))
      host().succeeded(host().library().delete_game(won_));
  }

  void become(const std::string& name) {
    if (won_ != 0 && !name.empty()) hand_over(name);
    host().keep("name", name);
    host().replace("");
  }

  GameId won_;
  Field name_;
};

}  // namespace

ScreenPointer players_screen(Host& host, std::string_view game) {
  return std::make_unique<PlayersScreen>(host, parse_number<GameId>(game).value_or(0));
}

}  // namespace noughts::app
