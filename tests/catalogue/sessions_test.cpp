#include "catalogue/every_game.hpp"
#include "service/refereed_game.hpp"
#include "session/local_session.hpp"
#include "session/online_session.hpp"
#include "store/store.hpp"

namespace noughts::test {
namespace {

/// All that a host must supply for a local game.
class MemoryStorage final : public Storage {
 public:
  Result<> prepare(const PerSeat<std::string>& /*names*/) override { return {}; }
  Result<> save_game(SavedGame& saved, std::size_t /*stored*/, SavedGame* /*sequel*/) override {
    last = saved.record();
    return {};
  }
  Result<std::vector<PastResult>> latest_results(const std::string& /*name*/,
                                                 const Ruleset& /*rules*/,
                                                 std::size_t /*limit*/) override {
    return std::vector<PastResult>();
  }
  Result<std::set<std::string>> solved_exercises(const std::string& /*name*/) override {
    return std::set<std::string>();
  }
  Result<> note_solved(const std::string& /*name*/, const std::string& /*exercise*/) override {
    return {};
  }
  std::vector<Message> take_notices() override { return {}; }

  Record last;
};

/// Hosts X's side of an online game, straight from its referee.
class RefereeHost final : public OnlineHost {
 public:
  explicit RefereeHost(service::RefereedGame& game) : game_(&game) {}

  std::vector<News> take_news() override { return {news::Heard{game_->view(Mark::x), 1}}; }
  void post(std::uint64_t /*socket*/, const online::ClientMessage& request) override {
    EXPECT_EQ(game_->move(Mark::x, std::get<online::PlayCell>(request)), "stored");
  }
  void reject(std::uint64_t /*socket*/, const Message& why) override {
    ADD_FAILURE() << render(why);
  }
  std::string link(const std::string& id) const override { return id; }
  void wake() override {}
  void keep(const Replica& /*now*/) override {}
  void forget_seat() override {}
  std::vector<Message> take_warnings() override { return {}; }

 private:
  service::RefereedGame* game_;
};

Cell any_legal(const Position& position, Random& random) {
  const std::set<Cell> legal = legal_cells(position);
  return *std::next(legal.begin(), random.below(static_cast<int>(legal.size())));
}

/// As a front end does, from the screen alone. `let_rival_move` is the rest of the world.
void play_to_the_end(Session& session, const std::function<void()>& let_rival_move) {
  Random random(2);
  for (session.poll(); !session.screen().has_ended; session.poll()) {
    const GameScreen screen = session.screen();
    ASSERT_NE(render(screen.status), "");
    ASSERT_EQ(screen.takes_moves, screen.cards.x.is_to_move);
    ASSERT_NE(screen.cards.x.is_to_move, screen.cards.o.is_to_move);
    if (screen.takes_moves) {
      ASSERT_EQ(error_of(session.place(any_legal(*screen.board.position, random))), "no error");
    } else {
      let_rival_move();
    }
  }
  const GameScreen screen = session.screen();
  EXPECT_FALSE(screen.takes_moves);
  EXPECT_EQ(screen.cards.x.has_won, session.game().verdict().outcome == Outcome::x_wins);
  EXPECT_EQ(screen.cards.o.has_won, session.game().verdict().outcome == Outcome::o_wins);
  EXPECT_EQ(screen.board.line, session.game().position().winning_line());
  EXPECT_NE(screen.button(Action::review), nullptr);
  EXPECT_TRUE(screen.play_on);
}

void play_locally(LocalSession& session) {
  play_to_the_end(session, [&] { session.accept(think(session.search_request().value())); });
}

TEST_P(EveryEntry, IsPlayedLocallyWithNoDatabaseOrThread) {
  MemoryStorage storage;
  LocalSession session(storage, {.rules = rules(), .opponent = {.computer = Bot::hard}}, Random(1));
  play_locally(session);
  EXPECT_EQ(storage.last, session.current().record());
}

TEST_P(EveryEntry, IsPlayedOnlineWithNoSocket) {
  service::RefereedGame server({.rules = rules()});
  OnlineSession session(std::make_unique<RefereeHost>(server));
  Random random(4);
  play_to_the_end(
      session, [&] { server.play(cell_name(any_legal(server.room.game().position(), random))); });
  EXPECT_EQ(session.game().progress(), server.room.game().progress());
}

TEST_P(EveryEntry, IsStoredAndOpensWhole) {
  const TempFolder folder;
  Store store(folder.path());
  LocalSession session(store, {rules(), {.name = "Ann"}, {.computer = Bot::easy}}, Random(1));
  play_locally(session);
  EXPECT_EQ(store.load_game(session.current().slot.id).value().record(),
            session.current().record());
}

}  // namespace
}  // namespace noughts::test
