#include <gmock/gmock.h>

#include "service/refereed_game.hpp"

namespace noughts::service {
namespace {

using namespace std::chrono_literals;
using enum Action;
using enum Mark;
using testing::StartsWith;

const online::NewGame timed{.clock = TimeControl{300s, 3s}};

online::ClockReading clocks_of(const RefereedGame& game) {
  return game.view(x).situation.clock.value();
}

TEST(Clocks, StartWhenBothHaveMovedAndGainTheIncrement) {
  RefereedGame game(timed);
  game.wait(400s);
  game.play("b2");
  game.wait(400s);
  EXPECT_EQ(game.act(o, cancel), "erased");
  game.play("a1");
  EXPECT_THAT(game.act(o, cancel), StartsWith("409"));
  game.wait(10s);
  game.play("c3");
  game.wait(4s);
  EXPECT_EQ(clocks_of(game), (online::ClockReading{{293s, 296s}, o}));
  game.act(x, takeback);
  game.act(o, accept);
  game.wait(1s);
  EXPECT_EQ(clocks_of(game), (online::ClockReading{{292s, 296s}, x}));
}

TEST(Clocks, AFallenFlagLoses) {
  RefereedGame game(timed);
  game.play("b2 a1");
  EXPECT_EQ(listing_of(game.room, game.limits).due, 300s);
  EXPECT_EQ(game.wait(299'999ms), "repeat");
  EXPECT_EQ(game.wait(1ms), "stored");
  EXPECT_EQ(game.verdict(), (Verdict{win_for(o), Ending::time}));
  game.wait(5s);
  EXPECT_EQ(clocks_of(game), (online::ClockReading{{0s, 300s}}));
}

TEST(Absence, CanBeClaimedAfterAMinuteOfATimedGame) {
  RefereedGame game(timed);
  game.here = {true, true};
  game.wait(1s);
  game.wait(100s);
  EXPECT_EQ(game.view(x).situation.claim_in, std::nullopt);
  game.here.two = false;
  game.wait(1s);
  game.wait(59s);
  EXPECT_EQ(game.view(x).situation.claim_in, 1s);
  EXPECT_THAT(game.act(x, claim), StartsWith("409"));
  game.wait(1s);
  EXPECT_THAT(game.act(o, claim), StartsWith("409"));
  EXPECT_EQ(game.act(x, claim), "stored");
  EXPECT_EQ(game.verdict(), (Verdict{win_for(x), Ending::absence}));
}

TEST(Absence, IsForgivenOnAReturnOrAMove) {
  RefereedGame game(timed);
  game.wait(59s);
  game.play("b2 a1");
  game.wait(59s);
  EXPECT_THAT(game.act(x, claim), StartsWith("409"));
  game.here.two = true;
  game.wait(30s);
  EXPECT_THAT(game.act(x, claim), StartsWith("409"));
}

TEST(Absence, CostsNothingWithoutAClockOrForAComputer) {
  for (const auto& request : {online::NewGame{}, {.clock = timed.clock, .opponent = Bot::easy}}) {
    RefereedGame game(request);
    game.wait(2min);
    EXPECT_THAT(game.act(x, claim), StartsWith("409"));
  }
}

TEST(Absence, IsNoticedWhenAPlayersServerDies) {
  RefereedGame game(timed);
  game.here.two = true;
  game.wait(1s);
  game.here.two = false;
  game.roster = {2, 2, {1, 2}};
  game.wait(1s);
  EXPECT_FALSE(game.view(x).situation.away.o);
  game.roster.alive = {2};
  game.wait(1s);
  EXPECT_TRUE(game.view(x).situation.away.o);
}

TEST(Expiry, TakesAnInvitationInADayAndAGameInAWeek) {
  RefereedGame invitation({}, false);
  EXPECT_EQ(invitation.wait(24h - 1ms), "repeat");
  EXPECT_EQ(invitation.wait(1ms), "erased");
  RefereedGame game;
  game.wait(6 * 24h);
  game.play("b2");
  EXPECT_EQ(game.wait(7 * 24h - 1ms), "repeat");
  EXPECT_EQ(game.wait(1ms), "erased");
}

TEST(Expiry, NobodyIsMatchedWithASeekerWhoHasGone) {
  RefereedGame seek({.opponent = online::Anyone{}}, false);
  seek.here[seek.room.seat_of("x").value()] = true;
  seek.wait(1s);
  EXPECT_EQ(seek.wait(1h), "repeat");
  seek.here = {};
  seek.wait(1s);
  seek.wait(3s);
  EXPECT_EQ(seek.settle(seek.referee().match("Ola", hash_token("o"))), "erased");
  EXPECT_EQ(seek.wait(12s), "erased");
}

TEST(Listings, DropTheCodeOnceUsedAndTheWeightOnceOver) {
  RefereedGame game({.rules = test::game("1000x1000k5")}, false);
  EXPECT_EQ(listing_of(game.room, game.limits), (Listing{24h, 101, game.room.terms().code}));
  game.settle(game.referee().seat("", hash_token("o")));
  EXPECT_EQ(listing_of(game.room, game.limits), (Listing{7 * 24h, 101}));
  game.act(x, resign);
  EXPECT_EQ(listing_of(game.room, game.limits), (Listing{7 * 24h, 0}));
}

TEST(Journals, CannotGrowForEver) {
  RefereedGame game;
  for (int entry = 0; entry < Limits::entries_a_seat; ++entry) {
    game.room.apply({0s, fact::Presence{o, 1, entry % 2 == 0}});
  }
  game.wait(1s);
  EXPECT_EQ(game.verdict(), (Verdict{win_for(x), Ending::absence}));
  game.here.two = true;
  EXPECT_EQ(game.wait(1s), "repeat");
}

}  // namespace
}  // namespace noughts::service
