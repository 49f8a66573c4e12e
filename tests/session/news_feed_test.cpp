#include "session/news_feed.hpp"

#include <gmock/gmock.h>

#include "support/games.hpp"

namespace noughts::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Tells whatever a test puts in it.
struct ScriptedSession final : Session {
  const SavedGame& current() const override { return saved; }
  GameScreen screen() const override { return game_screen(saved); }
  Changes poll() override { return {}; }
  std::vector<Notice> take_notices() override { return std::exchange(notices, {}); }
  Result<> place(Cell /*cell*/) override { return {}; }
  Result<> act(Action /*action*/) override { return {}; }
  std::optional<SearchRequest> search_request() const override {
    if (!is_thinking) return std::nullopt;
    return SearchRequest{game().position(), Bot::easy, Random(0)};
  }

  SavedGame saved{Game({})};
  std::vector<Notice> notices;
  bool is_thinking = false;
};

class NewsFeeds : public testing::Test {
 protected:
  static std::vector<std::string> words(const std::vector<Message>& lines) {
    std::vector<std::string> texts(lines.size());
    std::ranges::transform(lines, texts.begin(), [](const Message& line) { return render(line); });
    return texts;
  }

  void hear_moves(std::string_view moves, const Changes& changes = {.any = true, .moved = true}) {
    for (const std::string& move : split(moves, ' '))
      session.notices.push_back({Notice::Kind::move, verbatim(move)});
    feed.hear(session, changes);
  }

  std::vector<std::string> speech() { return words(feed.take_speech(session, verbatim("status"))); }

  ScriptedSession session;
  NewsFeed feed;
};

TEST_F(NewsFeeds, SortNoticesIntoLinesAndWarnings) {
  using enum Notice::Kind;
  session.notices = {{opening, verbatim("title")},
                     {move, verbatim("b2")},
                     {warning, verbatim("full")},
                     {result, verbatim("won")}};
  EXPECT_THAT(words(feed.hear(session, {.any = true})), ElementsAre("full"));
  EXPECT_THAT(words(feed.lines()), ElementsAre("b2"));
  EXPECT_THAT(speech(), ElementsAre("b2", "status")) << "an opening is a turn";

  session.notices = {{warning, verbatim("full")}};
  feed.hear(session, {.any = true});
  EXPECT_THAT(words(feed.lines()), ElementsAre("b2")) << "a warning adds no line";
}

TEST_F(NewsFeeds, SpeakAMoveAndItsAnswerTogetherAndOnce) {
  session.is_thinking = true;
  hear_moves("b2");
  EXPECT_THAT(speech(), IsEmpty());
  session.is_thinking = false;
  hear_moves("a1");
  EXPECT_THAT(speech(), ElementsAre("b2", "a1", "status"));
  EXPECT_THAT(speech(), IsEmpty());
  feed.hear(session, {.any = true, .moved = true});
  EXPECT_THAT(speech(), ElementsAre("status"));
}

TEST_F(NewsFeeds, StartAfreshWithANewGameOrARefusal) {
  hear_moves("b2");
  hear_moves("a1", {.any = true, .new_game = true});
  EXPECT_THAT(words(feed.lines()), ElementsAre("a1"));
  feed.clear();
  feed.refuse(verbatim("taken"));
  EXPECT_THAT(words(feed.lines()), ElementsAre("taken"));
  EXPECT_THAT(speech(), IsEmpty());
}

TEST_F(NewsFeeds, KeepOnlyTheLastLinesWhereNobodyNeedAct) {
  hear_moves("1 2 3 4 5");
  EXPECT_EQ(feed.lines().size(), 5U);
  session.saved.origin = Origin::online;
  hear_moves("6");
  EXPECT_THAT(words(feed.lines()), ElementsAre("3", "4", "5", "6"));

  session.saved = {Game({.computers = {Bot::easy, Bot::easy}})};
  hear_moves("7");
  EXPECT_THAT(speech(), ElementsAre("4", "5", "6", "7", "status"));
}

TEST_F(NewsFeeds, SayNothingOfADiscardedGame) {
  play(session.saved.game, "b2");
  ASSERT_FALSE(test::apply(session.saved.game, command::Abandon{Seat::one}));
  hear_moves("b2");
  EXPECT_THAT(speech(), IsEmpty());
}

}  // namespace
}  // namespace noughts::test
