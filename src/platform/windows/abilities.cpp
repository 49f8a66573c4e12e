#include "platform/abilities.hpp"

namespace noughts {

Result<> check_for(Ability ability) {
  switch (ability) {
    case Ability::online_play:
      return failure(
          "Noughts for Windows has no online play. To play online, open a friend's link or a "
          "server's address in a browser.");
    case Ability::desktop_app:
      return failure("Noughts for Windows has no desktop app. Open noughts.html instead.");
    case Ability::printing:
      return failure("Noughts for Windows cannot print. Write the game to a file instead.");
  }
  return {};
}

}  // namespace noughts
