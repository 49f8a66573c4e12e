#include "client/with_players.hpp"
#include "session/replica.hpp"

namespace noughts::test {
namespace {

using namespace std::chrono_literals;
using testing::IsEmpty;

class RemoteGame : public WithPlayers {
 protected:
  static std::vector<ListedGame> saved_by(DistantPlayer& player) {
    return player.store().list_games(9).value();
  }
};

TEST_F(RemoteGame, IsToldAndSavedByItsPlayersButNotByASpectator) {
  begin();
  EXPECT_THAT(ann().hear("You are X."),
              HasSubstr("Ola has joined.\nClassic: Ann (X) against Ola (O).\n"));
  DistantPlayer eve(ann().session().link(), "Eve");
  EXPECT_EQ(error_of(eve.session().place(cell("b2"))), "You are watching.");

  play_out("a1 b1 a2 b2 a3");
  Record expected = record("classic", "a1 b1 a2 b2 a3");
  expected.players = {{.name = "Ann"}, {.name = "Ola"}};
  for (DistantPlayer* player : {&ann(), &ola()}) {
    player->hear("Ann (X) plays 1 (a3).\nThe game goes to Ann (X)!");
    ASSERT_EQ(saved_by(*player).size(), 1U);
    EXPECT_EQ(saved_by(*player).front().record, expected);
    EXPECT_THAT(player->store().list_seats(9).value(), IsEmpty());
  }
  eve.hear("The game goes to Ann (X)!");
  EXPECT_THAT(saved_by(eve), IsEmpty());
}

TEST_F(RemoteGame, RefusesAtOnceWhatCannotBeDone) {
  begin();
  EXPECT_EQ(error_of(ola().session().place(cell("b2"))), "It is not your turn.");
  EXPECT_EQ(error_of(ann().session().act(Action::takeback)), "There is nothing to undo.");
  EXPECT_EQ(error_of(ann().session().act(Action::accept)), "There is no offer to answer.");
  EXPECT_EQ(error_of(ann().session().act(Action::rematch)), "The game is not over yet.");
  play_out("b2 a1");
  EXPECT_THAT(error_of(ann().session().place(cell("a1"))), HasSubstr("already taken"));
  ASSERT_TRUE(ann().session().place(cell("c3")));
  EXPECT_EQ(ann().session().pending_move(), cell("c3"));
  EXPECT_EQ(error_of(ann().session().place(cell("c2"))), "The server has not answered yet.");
}

TEST_F(RemoteGame, HasOffersThatAreDeclinedWithdrawnAndAccepted) {
  begin();
  play_out("b2 a1");
  ann().act(Action::draw);
  ola().hear("Ann (X) offers a draw.");
  ola().act(Action::decline);
  ann().hear("Ola (O) declines.");

  ola().act(Action::draw);
  ola().act(Action::decline);
  ann().hear("Ola (O) withdraws the offer.");

  ann().act(Action::takeback);
  ola().act(Action::accept);
  ann().hear("2 moves taken back.");
  play_out("c3");
  EXPECT_EQ(moves_of(ola()), "c3");
}

TEST_F(RemoteGame, IsFollowedThroughItsSeriesByOneWhoWasAway) {
  begin({.games = 2});
  const std::string first_link = ann().session().link();
  ann().act(Action::resign);
  ann().act(Action::rematch);
  ann().leave();
  ola().act(Action::accept);
  ola().play("b2");

  ann().enter(client::Join{client::parse_game_address(first_link).value()});
  ann().act(Action::resign);
  ann().hear("Ola (O) wins the series.");
  EXPECT_NE(ann().session().link(), first_link);
  EXPECT_EQ(saved_by(ann()).size(), 2U);
  EXPECT_THAT(ann().store().list_seats(9).value(), IsEmpty());
}

TEST_F(RemoteGame, KeepsTheBoardsThatTheServerDrew) {
  begin({.rules = game("nine-in-one")});
  play_out("e5 d6 b8 e6 e8 f6 h8");
  ola().hear("was drawn at random.");
  EXPECT_TRUE(ola().session().game().last_move().value().drawn);
}

TEST_F(RemoteGame, IsLostOnTime) {
  begin({.clock = TimeControl{1s, 0s}});
  play_out("b2 a1");
  ann().hear("Ann (X) has run out of time");
  EXPECT_EQ(ann().session().screen().cards.x.clock.value().text, "0:00.0");
  EXPECT_EQ(saved_by(ann()).at(0).record.verdict, (Verdict{Outcome::o_wins, Ending::time}));
}

TEST_F(RemoteGame, IsClaimedFromOneWhoStaysAwayAndSavedWhenSheReturns) {
  begin({.clock = TimeControl{600s, 0s}});
  play_out("b2 a1");
  ola().leave();
  ann().hear("Ola (O) is away.");
  ann().hear("you may claim the win.");
  ann().act(Action::claim);
  ola().come_back();
  EXPECT_EQ(saved_by(ola()).at(0).record.verdict, (Verdict{Outcome::x_wins, Ending::absence}));
}

TEST_F(RemoteGame, ThatIsCancelledLeavesNoSeat) {
  DistantPlayer host(creation_on(server.url()));
  DistantPlayer eve(client::Watch{client::parse_game_address(host.session().link()).value()});
  host.act(Action::cancel);
  EXPECT_FALSE(host.session().has_failed());
  EXPECT_THAT(host.store().list_seats(9).value(), IsEmpty());
  eve.wait_for(Stage::closed);
  EXPECT_THAT(status_of(eve), HasSubstr("There is no such game."));
}

TEST_F(RemoteGame, ASearchForAnyoneEndsWhenTheSeekerLeaves) {
  DistantPlayer seeker(creation_on(server.url(), {.opponent = online::Anyone{}}));
  ASSERT_EQ(seeker.session().stage(), Stage::waiting);
  ASSERT_TRUE(seeker.session().view().seeking);
  seeker.leave();
  EXPECT_THAT(seeker.store().list_seats(9).value(), IsEmpty());
}

TEST(Replica, TakesNothingThatBreaksTheRules) {
  const auto moves = [](std::string_view names) { return record("classic", names).moves; };
  const Replica known =
      Replica::of({.moves = moves("b2 a1"), .situation = {.revision = 5}}).value();
  const auto after = [&](online::Update update, online::Revision revision = 6) {
    update.situation.revision = revision;
    const auto state = known.after(update);
    return state ? format_position(Mark::x, state->game().progress().moves) : "refused";
  };
  EXPECT_EQ(after({2, moves("c3")}), "b2 a1 c3");
  EXPECT_EQ(after({1, moves("c3")}), "b2 c3");
  EXPECT_EQ(after({0, {}}, 4), "b2 a1") << "an old update";
  EXPECT_EQ(after({2, moves("b2")}), "refused");
  EXPECT_EQ(after({3, moves("c3")}), "refused");
  EXPECT_EQ(after({2, {{cell("d4")}}}), "refused");
  EXPECT_EQ(after({2, {}, {.verdict = {Outcome::x_wins}}}), "refused");
  EXPECT_FALSE(known.after(online::View{.rules = gomoku}));

  online::View undrawn{.rules = game("nine-in-one")};
  undrawn.moves = record("nine-in-one", "e5 d6 b8 e6 e8 f6 h8").moves;
  EXPECT_FALSE(Replica::of(undrawn)) << "only the server may draw a board";
}

}  // namespace
}  // namespace noughts::test
