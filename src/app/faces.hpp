#pragma once

#include <string>

#include "app/look.hpp"
#include "library/stars.hpp"
#include "records/player.hpp"

/// The players' pictures, colours and stars.
namespace noughts::app {

/// A guest's is in the settings. An empty `name` is the guest.
Avatar avatar_of(const Host& host, const std::string& name);
void set_avatar(Host& host, const std::string& name, const Avatar& avatar);
/// The choices of a picture and a colour.
List avatar_choices(Host& host, const std::string& name);

/// The face, the name and the points.
Node profile_banner(const Host& host, const std::string& name);

/// How the two players of a game look.
class Likenesses {
 public:
  Likenesses() = default;
  Likenesses(const Host& host, const PerMark<Player>& players, Mark opener);

  Cast cast(const Host& host, const Ruleset& rules, Mark lead) const;
  /// A review speaks of the players, and not of their pieces.
  Cast review_cast(const Host& host, const Ruleset& rules, Mark lead) const;
  Node face(Mark mark, const Piece& piece) const;

 private:
  Mark opener_ = Mark::x;
  PerMark<Message> names_{};
  PerMark<const char*> pictures_{};
  PerMark<std::optional<Colour>> colours_{};
};

Node face_of(const Host& host, const Player& player);

Node stars_node(int unaided_wins);

}  // namespace noughts::app
