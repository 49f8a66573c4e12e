#include <gmock/gmock.h>

#include "online/protocol/answers.hpp"
#include "records/names.hpp"
#include "service/refereed_game.hpp"

namespace noughts::service {
namespace {

using enum Action;
using enum Mark;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string stale = "409 The game has moved on meanwhile.";

TEST(Referee, TakesNoMoveBeforeBothAreSeated) {
  RefereedGame game({}, false);
  EXPECT_EQ(game.move(x, {"b2", 0}), "409 The other player has not joined yet.");
  EXPECT_EQ(game.join("o"), "stored");
  EXPECT_EQ(game.join("o"), "repeat");
  EXPECT_EQ(game.join("z"), "409 Both seats are taken.");
  EXPECT_EQ(game.room.seat_of({"o"}), Seat::two);
  EXPECT_EQ(game.room.seat_of({"z"}), std::nullopt);
  EXPECT_EQ(game.room.seat_of({""}), std::nullopt);
}

TEST(Referee, SeatsOnlyAnotherMemberInARatedGameAndAllowsNoTakeback) {
  RefereedGame game({.is_rated = true}, false);
  EXPECT_THAT(game.join("o"), StartsWith("401"));
  EXPECT_EQ(game.join("o", RefereedGame::ann), "409 You already have a seat in this game.");
  EXPECT_EQ(game.join("o", RefereedGame::ola), "stored");
  EXPECT_EQ(game.room.seat_of({.member = RefereedGame::ann}), Seat::one);
  EXPECT_EQ(game.room.seat_of({.member = Member{3, "Ann"}}), std::nullopt);
  EXPECT_EQ(game.view(x).players.x, Player{.name = "Ann"});
  game.play("b2");
  EXPECT_EQ(game.act(x, takeback), "409 A rated game has no takebacks.");
}

TEST(Referee, KeepsAChallengeForItsAccountWhichMayDeclineIt) {
  RefereedGame game(
      open_game({}, {.challenged = RefereedGame::ola}, person_of("", "x", RefereedGame::ann)));
  const Member bo{3, "Bo"};
  const auto decline_as = [&](const Member& member) {
    return game.settle(game.referee().judge(Caller{.member = member}, online::TakeAction{decline}));
  };
  EXPECT_EQ(listing_of(game.room, game.limits).billing.value().challenged, RefereedGame::ola.id);
  EXPECT_THAT(game.join("o"), StartsWith("401"));
  EXPECT_EQ(game.join("o", bo), "403 This seat is kept for Ola.");
  EXPECT_THAT(decline_as(bo), StartsWith("401"));
  EXPECT_EQ(decline_as(RefereedGame::ola), "erased");
  EXPECT_EQ(game.join("o", RefereedGame::ola), "stored");
  EXPECT_EQ(listing_of(game.room, game.limits).billing.value().challenged, std::nullopt);
}

TEST(Referee, TakesAFewPhrasesForEachMoveAndEachOnlyOnce) {
  using online::Phrase;
  RefereedGame game;
  const Revision seen = game.room.revision();
  EXPECT_EQ(game.say(x, Phrase::hello, seen), "stored");
  EXPECT_EQ(game.say(x, Phrase::hello, seen), "repeat");
  EXPECT_EQ(game.view(o).situation.said.x, (online::Saying{Phrase::hello, seen + 1}));
  EXPECT_EQ(game.say(x, Phrase::good_luck, seen), "stored");
  EXPECT_EQ(game.say(x, Phrase::hello, seen), "repeat");
  game.say(x, Phrase::oops);
  EXPECT_EQ(game.say(x, Phrase::thanks), "409 You have said enough for now.");
  EXPECT_EQ(game.move(x, {"b2", 0, seen}), "stored");
  EXPECT_EQ(game.say(x, Phrase::thanks), "stored");
}

/// However late the copy of an action comes, it changes nothing.
TEST(Referee, DoesNoActionTwice) {
  Random random(16);
  for (int round = 0; round < 200; ++round) {
    RefereedGame game({.games = 2});
    std::vector<std::tuple<Mark, Action, Revision>> done;
    for (int step = 0; step < 25; ++step) {
      const Mark by = random.coin() ? x : o;
      const Action action = online::all_actions.at(static_cast<std::size_t>(random.below(8)));
      const Revision seen = game.room.revision();
      if (random.below(3) == 0) {
        game.move(by, {std::to_string(1 + random.below(9)), game.room.ply()});
      } else if ((action != resign || step > 15) && game.act(by, action, seen) == "stored") {
        done.emplace_back(by, action, seen);
      }
      for (const auto& [who, what, revision] : done)
        ASSERT_EQ(game.act(who, what, revision), "repeat") << online::name_of(what);
    }
  }
}

TEST(Referee, TellsARepeatFromAWrongMove) {
  RefereedGame game;
  EXPECT_THAT(game.move(o, {"b2", 0}), StartsWith("409"));
  EXPECT_THAT(game.move(x, {"d1", 0}), StartsWith("400"));
  EXPECT_EQ(game.move(x, {"b2", 1}), stale);
  EXPECT_EQ(game.move(x, {"b2", 0, 99}), stale);
  EXPECT_EQ(game.move(x, {"B2", 0}), "stored");
  EXPECT_EQ(game.move(x, {"5", 0}), "repeat");
  EXPECT_EQ(game.move(x, {"a1", 0}), stale);
  EXPECT_EQ(game.move(o, {"b2", 0}), stale);
  EXPECT_THAT(game.move(o, {"b2", 1}), HasSubstr("taken"));
  game.play("a1 b1 a2 b3");
  EXPECT_EQ(game.verdict(), Verdict{win_for(x)});
  EXPECT_EQ(game.move(x, {"b3", 4}), "repeat");
  EXPECT_EQ(game.move(o, {"c3", 5}), "409 The game is already over.");
}

TEST(Referee, DoesNotReplayAMoveThatWasTakenBack) {
  RefereedGame game;
  const online::PlayCell move{"b2", 0, game.room.revision()};
  EXPECT_EQ(game.move(x, move), "stored");
  game.act(x, takeback);
  game.act(o, accept);
  EXPECT_EQ(game.move(x, move), stale);
}

TEST(Referee, TakesAMoveThatCrossedAnOffer) {
  RefereedGame game;
  const Revision seen = game.room.revision();
  game.act(o, draw);
  EXPECT_EQ(game.move(x, {"b2", 0, seen}), "stored");
  EXPECT_EQ(game.room.offer(), std::nullopt);
}

TEST(Offers, ADrawNeedsBoth) {
  RefereedGame game;
  EXPECT_EQ(game.act(x, draw), "stored");
  EXPECT_EQ(game.act(x, draw), "repeat");
  EXPECT_EQ(game.act(x, accept), "409 There is no offer to answer.");
  game.play("b2");
  EXPECT_EQ(game.act(o, accept), "stored");
  EXPECT_EQ(game.verdict(), (Verdict{Outcome::draw, Ending::agreement}));
}

TEST(Offers, OneThatWasDeclinedWaitsForTheNextMove) {
  RefereedGame game;
  game.act(x, draw);
  game.act(x, decline);
  EXPECT_EQ(game.act(x, draw), "stored");
  game.act(o, decline);
  EXPECT_EQ(game.act(x, draw), "409 That offer has been declined.");
  game.play("b2");
  EXPECT_EQ(game.act(x, draw), "stored");
}

TEST(Offers, AnAnswerCannotLandOnALaterOffer) {
  RefereedGame game;
  game.play("b2");
  game.act(x, takeback);
  const Revision seen = game.room.revision();
  game.act(x, decline);
  game.act(x, draw);
  EXPECT_EQ(game.act(o, accept, seen), stale);
}

TEST(Offers, OneThatWasRefusedDoesNotComeBack) {
  RefereedGame game;
  game.play("b2");
  const Revision seen = game.room.revision();
  game.act(x, takeback);
  EXPECT_THAT(game.act(o, draw, seen), StartsWith("409"));
  game.act(o, decline);
  EXPECT_EQ(game.act(o, draw, seen), stale);
}

TEST(Offers, ATakebackTakesTheReplyToo) {
  RefereedGame game;
  EXPECT_THAT(game.act(x, takeback), StartsWith("409"));
  game.play("b2 a1 c3 a3");
  game.act(x, takeback);
  EXPECT_EQ(game.act(o, takeback), "409 Another offer awaits an answer.");
  game.act(o, accept);
  EXPECT_EQ(game.room.ply(), 2);
  game.act(o, takeback);
  game.act(x, accept);
  EXPECT_EQ(game.room.ply(), 1);
}

TEST(Offers, AComputerGivesOneTakebackForARetry) {
  RefereedGame game({.opponent = Bot::hard});
  game.play("b2 a1 c3 a3");
  EXPECT_THAT(game.act(x, draw), StartsWith("409"));
  const Revision seen = game.room.revision();
  EXPECT_EQ(game.act(x, takeback, seen), "stored");
  EXPECT_EQ(game.act(x, takeback, seen), stale);
  EXPECT_EQ(game.room.ply(), 2);
}

TEST(Offers, ATakebackDoesNotDrawTheBoardAgain) {
  for (int round = 0; round < 10; ++round) {
    RefereedGame game({.rules = test::game("nine-in-one")});
    game.play("i2 i4 i3 i7 i1");
    const auto drawn = game.view(x).moves.back().drawn;
    ASSERT_TRUE(drawn);
    game.act(x, takeback);
    game.act(o, accept);
    game.play("i1");
    EXPECT_EQ(game.view(x).moves.back().drawn, drawn);
  }
}

TEST(Rematch, CarriesASeriesOnAndThenBeginsAnother) {
  RefereedGame first({.games = 2});
  EXPECT_EQ(first.act(x, rematch), "409 The game is not over yet.");
  first.act(o, resign);
  first.act(x, rematch);
  first.act(o, rematch);
  EXPECT_EQ(first.act(o, rematch), "repeat");

  RefereedGame second(first.sequel.value());
  EXPECT_EQ(first.room.next(), second.room.id());
  EXPECT_EQ(second.view(x).first, o);
  EXPECT_EQ(second.view(x).series, (Series{2, 1, {3, 0}}));
  EXPECT_EQ(second.room.seat_of({"o"}), Seat::two);
  EXPECT_NE(second.room.terms().setup.seed, first.room.terms().setup.seed);
  second.act(o, resign);
  second.act(o, rematch);
  second.act(x, accept);
  EXPECT_EQ(RefereedGame(second.sequel.value()).view(x).series, Series{2});
}

TEST(Views, OfferEachViewerOnlyWhatTheyMayDo) {
  RefereedGame game;
  game.play("b2");
  game.act(x, draw);
  EXPECT_THAT(game.view(x).situation.can, ElementsAre(resign, decline));
  EXPECT_THAT(game.view(o).situation.can, ElementsAre(resign, draw, accept, decline));
  EXPECT_THAT(game.view(std::nullopt).situation.can, ElementsAre());
  EXPECT_FALSE(game.view(x).situation.can_move);
  EXPECT_TRUE(game.view(o).situation.can_move);
}

TEST(Views, KeepSecrets) {
  const RefereedGame game({}, false);
  const fact::Opened& terms = game.room.terms();
  EXPECT_THAT(online::write(game.view(x)), HasSubstr(terms.code));
  EXPECT_THAT(online::write(game.view(std::nullopt)), Not(HasSubstr(terms.code)));
  for (const std::string& secret : {std::to_string(terms.setup.seed), hash_token("x")}) {
    EXPECT_THAT(online::write(game.view(x)), Not(HasSubstr(secret)));
    EXPECT_THAT(online::write(game.view(std::nullopt)), Not(HasSubstr(secret)));
  }
}

/// Whatever is tried, what a view says can be done is what the referee allows.
TEST(Views, AgreeWithTheRefereeInRandomGames) {
  Random random(6);
  for (const std::string& name : test::every_kind_of_game()) {
    RefereedGame game({.rules = test::game(name), .clock = TimeControl{std::chrono::seconds(60)}});
    for (int step = 0; step < 200 && !game.room.next(); ++step) {
      const Mark by = random.coin() ? x : o;
      const online::Situation before = game.view(by).situation;
      const Action action = online::all_actions.at(static_cast<std::size_t>(random.below(8)));
      if (before.can_move && random.coin()) {
        std::vector<Cell> cells;
        game.room.game().position().for_each_legal([&](Cell cell) { cells.push_back(cell); });
        game.play(cell_name(cells.begin()[random.below(static_cast<int>(cells.size()))]));
      } else if (action != resign || step > 150) {
        const std::string outcome = game.act(by, action);
        EXPECT_EQ(outcome == "stored" || outcome == "erased",
                  std::ranges::count(before.can, action) > 0)
            << name << ": " << outcome;
      }
    }
  }
}

TEST(Referee, JudgesAComputersMoveLikeAnyOther) {
  RefereedGame game({.opponent = Bot::hard});
  game.play("b2");
  const auto answer = [&](const char* cell) {
    return game.referee().judge_computers_move(test::cell(cell), game.room.position_revision());
  };
  EXPECT_TRUE(game.referee().judge_computers_move(test::cell("a1"), 0).is_empty()) << "stale";
  game.settle(answer("a1"));
  game.play("c3");
  game.settle(answer("c3"));
  EXPECT_EQ(game.room.ply(), 3U);
  EXPECT_EQ(game.verdict(), (Verdict{Outcome::x_wins, Ending::resignation}));
}

}  // namespace
}  // namespace noughts::service
