#pragma once

#include <gmock/gmock.h>

#include "store/store.hpp"
#include "support/games.hpp"

namespace noughts::test {

using Scores = std::vector<Score>;

/// Ann as X against `hard`, after `moves`, not yet saved.
inline SavedGame anns_game(std::string_view moves, std::string_view name = "classic") {
  SavedGame saved{Game({.rules = game(name), .computers = {.two = Bot::hard}, .seed = ~0ULL}),
                  {.one = "Ann"}};
  play(saved.game, moves);
  return saved;
}

class WithStore : public testing::Test {
 protected:
  SavedGame save(SavedGame saved) {
    EXPECT_EQ(error_of(store.save_game(saved, 0, nullptr)), "no error");
    return saved;
  }

  Scores scores() { return store.ranking().value(); }
  std::vector<Tally> tallies(const std::string& name) {
    return store.find_profile(name).value().tallies;
  }

  TempFolder folder;
  Store store{folder.path()};
};

}  // namespace noughts::test
