#pragma once

#include <gmock/gmock.h>

#include "records/notation.hpp"
#include "store/store.hpp"
#include "support/distant_player.hpp"
#include "support/running_server.hpp"

namespace noughts::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

inline client::Create creation_on(const std::string& url, online::NewGame game = {}) {
  game.name = "Ann";
  return {std::move(game), client::parse_server(url).value()};
}

inline std::string moves_of(DistantPlayer& player) {
  return format_position(Mark::x, player.session().game().progress().moves);
}

inline std::string status_of(DistantPlayer& player) { return render(player.session().status()); }

/// A real server, on which Ann (X) begins against Ola.
class WithPlayers : public testing::Test {
 protected:
  void begin(const online::NewGame& game = {}) {
    ann_.emplace(creation_on(server.url(), game));
    ola_.emplace(ann().session().link(), "Ola");
    ann().wait_for(Stage::playing);
  }

  /// From Ann's turn on. Afterwards both know all the moves.
  void play_out(std::string_view cells) {
    DistantPlayer* mover = &ann();
    DistantPlayer* waiter = &ola();
    for (const std::string& name : split(cells, ' ')) {
      mover->play(name);
      waiter->wait_until([&] { return moves_of(*waiter) == moves_of(*mover); });
      std::swap(mover, waiter);
    }
  }

  DistantPlayer& ann() { return ann_.value(); }
  DistantPlayer& ola() { return ola_.value(); }

  RunningServer server{{"--claim-after", "1"}};

 private:
  std::optional<DistantPlayer> ann_;
  std::optional<DistantPlayer> ola_;
};

}  // namespace noughts::test
