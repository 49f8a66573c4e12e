#include "app/faces.hpp"

#include <algorithm>

#include "app/blocks.hpp"
#include "text/descriptions.hpp"
#include "text/personas.hpp"

namespace noughts::app {
namespace {

/// A value that is stored, and its name.
struct Pick {
  const char* value;
  Message name;
};

const std::vector<Pick>& picture_picks() {
  static const std::vector<Pick> picks{
      {"cat", message("Cat")},         {"panda", message("Panda")},   {"frog", message("Frog")},
      {"penguin", message("Penguin")}, {"piglet", message("Piglet")}, {"koala", message("Koala")},
      {"lion", message("Lion")},       {"robot", message("Robot")}};
  return picks;
}

const std::vector<Pick>& colour_picks() {
  static const std::vector<Pick> picks{
      {"#e0402a", message("Red")},   {"#f57400", message("Orange")},
      {"#2fa342", message("Green")}, {"#12a0b8", message("Turquoise")},
      {"#3566ee", message("Blue")},  {"#9a4be8", message("Purple")},
      {"#ee3f9a", message("Pink")}};
  return picks;
}

const char* picture_of(const Player& player, const Avatar& avatar) {
  if (player.computer) return persona_of(*player.computer).face;
  const std::vector<Pick>& picks = picture_picks();
  const auto chosen = std::ranges::find(picks, avatar.picture, &Pick::value);
  if (chosen != picks.end()) return chosen->value;
  if (player.name.empty()) return "guest";
  // Until they choose, two people will seldom look the same.
  std::size_t sum = 0;
  for (const char byte : player.name) sum += static_cast<unsigned char>(byte);
  return picks[sum % picks.size()].value;
}

Node face_node(const char* art, std::optional<Colour> tint) {
  return Node::object({{"art", art}, {"tint", tint ? Node(hex(*tint)) : Node()}});
}

Piece piece_in(const Host& host, Colour colour) {
  return pieces_for(theme_of(host), {.wishes = {colour, {}}}).x;
}

}  // namespace

Avatar avatar_of(const Host& host, const std::string& name) {
  if (name.empty()) return {host.setting("guest_picture"), host.setting("guest_colour")};
  return host.library().avatar_of(name).value_or(Avatar{});
}

void set_avatar(Host& host, const std::string& name, const Avatar& avatar) {
  if (!name.empty()) return void(host.succeeded(host.library().set_avatar(name, avatar)));
  host.keep("guest_picture", avatar.picture);
  host.keep("guest_colour", avatar.colour);
}

List avatar_choices(Host& host, const std::string& name) {
  const Avatar avatar = avatar_of(host, name);
  const auto offer_of = [&](const Message& question, const std::vector<Pick>& picks,
                            const std::string& current, std::string Avatar::* part) {
    Choice<std::string> offered{question};
    for (const Pick& pick : picks) offered.add(pick.value, {pick.name});
    return offer(std::move(offered), current, [&host, name, part](const std::string& value) {
      Avatar changed = avatar_of(host, name);
      changed.*part = value;
      set_avatar(host, name, changed);
    });
  };
  List pictures;
  for (const Pick& pick : picture_picks())
    pictures.push_back(Node::object({{"face", face_node(pick.value, {})}, {"isUnlabelled", true}}));
  std::vector<Pick> picks = colour_picks();
  List colours;
  for (const Pick& pick : picks) {
    const Piece piece = piece_in(host, parse_colour(pick.value).value_or(black));
    colours.push_back(Node::object({{"colour", hex(piece.colour)}}));
  }
  picks.push_back({"", message("Any")});
  colours.push_back(Node::object({}));
  return {
      choice("picture",
             offer_of(message("Picture"), picture_picks(), picture_of({.name = name}, avatar),
                      &Avatar::picture),
             pictures),
      choice("colour", offer_of(message("Colour"), picks, avatar.colour, &Avatar::colour), colours),
      text(message("If two players pick colours that look alike, one gets another for that game."),
           "soft")};
}

Node profile_banner(const Host& host, const std::string& name) {
  const Profile profile = host.library().find_profile(name).value_or(Profile{});
  const Stars won(host.library(), name);
  int stars = 0;
  for (const Bot bot : all_bots) stars += std::min(won.unaided_wins(bot), Stars::most);
  const Message earned = name.empty()
                             ? message("With a name, you keep your stars, points and puzzles.")
                             : comma_list({points_label(profile.score.points),
                                           counted("{0} star", "{0} stars", stars)});
  return group(
      "banner",
      {Node::object({{"kind", "face"}, {"face", face_of(host, {.name = name})}}),
       group("words", {text(player_title({.name = name}), "strong"), text(earned, "soft")})});
}

Likenesses::Likenesses(const Host& host, const PerMark<Player>& players, Mark opener)
    : opener_(opener) {
  bool has_guest = host.player().empty();
  for (const Mark mark : both_marks) {
    const Player& player = players[mark];
    // Of two people with no name, only one can be the guest of this screen.
    const bool is_known =
        !player.computer && (!player.name.empty() || std::exchange(has_guest, false));
    const Avatar avatar = is_known ? avatar_of(host, player.name) : Avatar{};
    if (player != players[other(mark)])
      names_[mark] = player.computer ? persona_of(*player.computer).name : verbatim(player.name);
    pictures_[mark] = picture_of(player, avatar);
    colours_[mark] = parse_colour(avatar.colour);
  }
}

Cast Likenesses::cast(const Host& host, const Ruleset& rules, Mark lead) const {
  Cast cast = usual_cast(host, rules, lead, opener_);
  for (const Mark mark : both_marks) {
    if (colours_[mark]) cast.wishes[mark] = colours_[mark];
  }
  return cast;
}

Cast Likenesses::review_cast(const Host& host, const Ruleset& rules, Mark lead) const {
  Cast named = cast(host, rules, lead);
  named.names = names_;
  return named;
}

Node Likenesses::face(Mark mark, const Piece& piece) const {
  return face_node(pictures_[mark], piece.tint);
}

Node face_of(const Host& host, const Player& player) {
  const Avatar avatar = player.computer ? Avatar{} : avatar_of(host, player.name);
  const auto colour = parse_colour(avatar.colour);
  return face_node(picture_of(player, avatar),
                   colour ? std::optional(piece_in(host, *colour).tint) : std::nullopt);
}

Node stars_node(int unaided_wins) {
  const int count = std::min(unaided_wins, Stars::most);
  return Node::object(
      {{"count", count}, {"of", Stars::most}, {"label", counted("{0} star", "{0} stars", count)}});
}

}  // namespace noughts::app
