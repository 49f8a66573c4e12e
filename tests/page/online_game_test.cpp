#include <gmock/gmock.h>

#include "page/server_states.hpp"
#include "page/tab.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string following_id = "apqWEyn86QrYrhAbso21za";
const std::string members_session(40, 's');

class OnlineGamePage : public testing::Test {
 protected:
  void connect(const Json& state) {
    tab->reply(tab->errand("socket"), {{"event", "opened"}}, false);
    tab->receive(state);
  }
  void open(const std::string& route, const Json& state) {
    tab = std::make_unique<Tab>(browser, route);
    connect(state);
  }
  void sit(const Json& state) {
    browser.kept["seat." + served::id] = {{"id", served::id}, {"token", "secret"}, {"takenAt", 0}};
    open(served::id, state);
  }
  void sign_in() {
    browser.kept["account.http://noughts.test/"] = {{"name", "Bo"}, {"session", members_session}};
  }
  void reload() { tab = std::make_unique<Tab>(browser, tab->route()); }
  void drop() { tab->reply(tab->errand("socket"), {{"event", "dropped"}}, false); }

  Json request() const { return tab->errands().at(tab->errand("request")); }
  Json body() const { return Json::parse(request().at("body").get<std::string>()); }
  void answer(int status, const Json& json = Json::object()) {
    tab->reply(tab->errand("request"), {{"status", status}, {"body", dump(json)}});
  }
  std::string shown() const { return dump(tab->view()); }
  Json near_card() const { return tab->view().at("players").at(1); }

  static Json invited(const char* changes = "{}") {
    Json state = served::state(R"({"players": {"o": null}, "you": null, "can": []})");
    state.merge_patch(Json::parse(changes));
    return state;
  }
  static Json finished(const char* changes = "{}") {
    Json state = served::state(R"({"result": "x", "ending": "resignation", "turn": null,
      "can": ["rematch"]})");
    state.merge_patch(Json::parse(changes));
    return state;
  }
  static Json search() {
    return served::state(R"({"players": {"o": null}, "seeking": true, "can": ["cancel"]})");
  }
  static Json refusal(int status) {
    return {{"type", "error"}, {"status", status}, {"error", "No."}};
  }

  Browser browser;
  std::unique_ptr<Tab> tab;
};

TEST_F(OnlineGamePage, AsksForTheSameGameWithTheSameTokenUntilItIsAnswered) {
  tab = std::make_unique<Tab>(browser, "#online");
  tab->press("Invite a friend");
  const Json first = body();
  EXPECT_EQ(first.at("device").get<std::string>().size(), 32U);
  answer(0);
  tab->settle();
  EXPECT_EQ(body(), first);
  reload();
  tab->press("Invite a friend");
  EXPECT_EQ(body(), first);

  answer(201, served::ticket());
  connect(served::waiting());
  EXPECT_EQ(tab->sent().at(0).at("token"), "secret") << "the server's choice counts";
  tab->go("#online");
  tab->press("Invite a friend");
  EXPECT_NE(body().at("token"), first.at("token"));
  EXPECT_EQ(body().at("device"), first.at("device"));
}

TEST_F(OnlineGamePage, RepeatsAJoinAfterAReloadAndEndsInTheSeat) {
  open(served::id, invited());
  tab->press("Join");
  const Json first = body();
  reload();
  EXPECT_EQ(body(), first);
  connect(served::state(R"({"you": null, "can": []})"));
  EXPECT_EQ(tab->view().at("title"), "Joining...");
  answer(200, served::ticket());
  connect(served::state());
  EXPECT_EQ(tab->sent().back().at("token"), "secret");
}

TEST_F(OnlineGamePage, SendsAWaitingMoveAfterAReloadUnlessItWasPlayed) {
  sit(served::state());
  tab->play("b2");
  open(served::id, served::state());
  EXPECT_EQ(tab->sent().back().value("cell", ""), "b2");
  EXPECT_EQ(tab->view().at("board").at("pending"), "b2");
  open(served::id, served::state(R"({"moves": ["b2", "a1"]})"));
  EXPECT_EQ(tab->sent().back().at("type"), "hello");
  EXPECT_FALSE(browser.kept.contains("waiting." + served::id));
}

TEST_F(OnlineGamePage, DeliversAResignationFromAnotherScreen) {
  sit(served::state());
  drop();
  tab->act("resign");
  tab->act("confirm");
  tab->go("#settings");
  for (const int status : {0, 503, 200}) {
    tab->settle();
    EXPECT_EQ(body().at("action"), "resign");
    EXPECT_EQ(request().at("token"), "secret");
    answer(status);
  }
  EXPECT_TRUE(tab->errands().empty());
}

TEST_F(OnlineGamePage, StopsItsClocksWhileTheServerIsAwayOrHoldsThem) {
  const char* running = R"({"moves": ["b2", "a1"], "time_control": {"initial": 60, "increment": 0},
    "clock": {"x": 1, "o": 60000, "running": "x", "held_ms": 1000000}})";
  sit(served::state(running));
  EXPECT_EQ(near_card().at("clock").at("text"), "0:00.1");
  EXPECT_TRUE(near_card().at("clock").contains("isRunning"));
  tab->receive({{"type", "paused"}});
  EXPECT_FALSE(near_card().at("clock").contains("isRunning"));
  EXPECT_THAT(shown(), HasSubstr("The server has paused"));
  tab->receive(served::state(running));
  EXPECT_TRUE(tab->view().contains("tickIn"));
  drop();
  EXPECT_FALSE(tab->view().contains("tickIn"));
}

TEST_F(OnlineGamePage, SaysWhatIsAwaited) {
  for (
      const auto& [changes, words] : std::initializer_list<std::pair<const char*, const char*>>{
          {R"({"days": 3, "deadline": {"of": "x", "in_ms": 190800000}})",
           "You have 2 days and 5 hours left to move."},
          {R"({"moves": ["b2", "a1", "c3"], "turn": "o", "offer": {"kind": "takeback", "by": "o"}})",
           "asks to take back 2 moves."},
          {R"({"moves": ["b2", "a1"], "offer": {"kind": "takeback", "by": "o"}})",
           "asks to take back 1 move."},
          {R"({"time_control": {"initial": 60, "increment": 0}, "can": ["cancel"], "away": ["o"]})",
           "can only be called off"},
          {R"({"result": "o", "ending": "resignation", "walkover": "x", "series": {"games": 3}})",
           "has left the series"},
          {R"({"players": {"o": null}, "challenge": "Bo"})", "will find your challenge"},
          {R"({"rated": true})", "(rated)"}}) {
    sit(served::state(changes));
    EXPECT_THAT(shown(), HasSubstr(words));
  }
}

TEST_F(OnlineGamePage, TheNextGameCannotBeDeclinedByWhoeverItWaitsFor) {
  Json offered = finished(R"({"offer": {"kind": "rematch", "by": "o"}, "series": {"games": 3},
    "can": ["accept", "decline"]})");
  sit(offered);
  EXPECT_THAT(shown(), HasSubstr("Decline"));
  offered["deadline"] = {{"of", "x"}, {"in_ms", 60'000}};
  sit(offered);
  EXPECT_THAT(shown(), testing::Not(HasSubstr("Decline")));
}

TEST_F(OnlineGamePage, FollowsASeriesUnlessOneGameWasOpened) {
  Json first = finished(R"({"you": null, "can": []})");
  first["next"] = following_id;
  open(served::id, first);
  EXPECT_THAT(tab->errands().at(tab->errand("socket")).value("url", ""), HasSubstr(following_id));

  open("#game/" + served::id, first);
  EXPECT_EQ(tab->route(), "#game/" + served::id);
  tab->act("save");
  EXPECT_THAT(dump(tab->report().at("notices")), HasSubstr("among your saved games"));
  tab->press("Next game");
  Json second = finished();
  second["id"] = following_id;
  second["previous"] = served::id;
  connect(second);
  EXPECT_EQ(tab->route(), "#game/" + following_id);
  tab->press("Previous game");
  EXPECT_EQ(tab->route(), "#game/" + served::id);
}

TEST_F(OnlineGamePage, OffersNoSeatToSomeoneWhoCameToWatch) {
  sign_in();
  open("#watch/" + served::id, invited());
  EXPECT_EQ(tab->sent().at(0).at("token"), "");
  EXPECT_THAT(shown(), HasSubstr("You are watching this game."));
}

TEST_F(OnlineGamePage, SaysOnceThatAGameIsGone) {
  open(served::id, refusal(404));
  EXPECT_THAT(shown(), Not(HasSubstr("No.")));
  EXPECT_EQ(tab->control("New game").at("style"), "primary");
}

TEST_F(OnlineGamePage, HasAGuestSignInForARatedGameAndKeepsNoTokenForAMember) {
  open(served::id, invited(R"({"rated": true})"));
  EXPECT_EQ(tab->control("Sign in").at("style"), "primary");
  sign_in();
  open(served::id, invited(R"({"rated": true})"));
  tab->press("Join");
  EXPECT_EQ(request().at("token"), members_session);
  answer(200, served::ticket());
  connect(served::state());
  EXPECT_EQ(tab->sent().back().at("token"), members_session);
  EXPECT_FALSE(browser.kept.contains("seat." + served::id));
}

TEST_F(OnlineGamePage, SignsOutWhenTheSessionHasEndedAndGoesOnWatching) {
  sign_in();
  open(served::id, refusal(401));
  EXPECT_THAT(dump(tab->report().at("notices")), HasSubstr("You have been signed out."));
  connect(served::state(R"({"you": null})"));
  EXPECT_EQ(tab->sent().back().at("token"), "");
}

TEST_F(OnlineGamePage, ShowsAPhraseOnItsSpeakersCardUnlessMuted) {
  sit(served::state());
  tab->receive(served::state(R"({"said": {"o": {"phrase": "hello", "revision": 2}}})"));
  EXPECT_THAT(dump(tab->report().at("effects")), HasSubstr("says: Hello!"));
  EXPECT_EQ(tab->view().at("players").at(0).value("saying", ""), "Hello!");
  tab->press("Say something");
  tab->press("Show what others say");
  tab->press("Thanks!");
  EXPECT_EQ(tab->sent().back().at("phrase"), "thanks");
  sit(served::state());
  tab->receive(served::state(R"({"said": {"o": {"phrase": "oops", "revision": 3}}})"));
  EXPECT_THAT(dump(tab->report()), Not(HasSubstr("Oops")));
}

TEST_F(OnlineGamePage, GoesOnSearchingDuringAGameWithTheComputer) {
  sit(search());
  tab->settle();
  tab->press("Play the computer meanwhile");
  tab->settle();
  tab->play("b2");
  EXPECT_EQ(tab->view().at("subtitle"), "Still looking for an opponent...");
  EXPECT_FALSE(browser.kept.contains("local"));
  EXPECT_EQ(tab->sent().back().at("type"), "hello");
  tab->receive(served::state());
  EXPECT_EQ(tab->report().at("dialog").at("title"), "Somebody has come to play!");
  tab->press("Play");
  tab->play("a1");
  EXPECT_EQ(tab->sent().back().at("cell"), "a1");
}

}  // namespace
}  // namespace noughts::test
