#include "app/blocks.hpp"
#include "app/faces.hpp"
#include "app/routes.hpp"
#include "text/descriptions.hpp"

namespace noughts::app {
namespace {

class PlayersScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string route() const override { return "#players"; }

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

  void become(const std::string& name) {
    host().keep("name", name);
    host().replace("");
  }

  Field name_;
};

}  // namespace

ScreenPointer players_screen(Host& host, std::string_view /*nothing*/) {
  return std::make_unique<PlayersScreen>(host);
}

}  // namespace noughts::app
