#include "store/store.hpp"
#include "support/with_store.hpp"

namespace noughts::test {
namespace {

using std::filesystem::perms;
using testing::ElementsAre;
using testing::Field;

class KeptSeats : public WithStore {
 protected:
  static KeptSeat seat_in(const std::string& id) { return {"http://127.0.0.1:1", id, "token"}; }
};

TEST_F(KeptSeats, ComeBackWhole) {
  KeptSeat seat{"http://127.0.0.1:1/games", "id", "token", Mark::o, true, gomoku, "Żaneta"};
  seat.opponent = Player{.computer = Bot::hard};
  ASSERT_TRUE(store.keep_seat(seat));
  const KeptSeat kept = store.find_seats("id").value().at(0);
  EXPECT_GT(kept.seen_at, 0);
  seat.seen_at = kept.seen_at;
  EXPECT_EQ(kept, seat);
}

TEST_F(KeptSeats, AreInADatabaseThatOnlyItsOwnerCanReadOnLinux) {
  ASSERT_TRUE(store.keep_seat(seat_in("id")));
  EXPECT_EQ(std::filesystem::status(store.database_path()).permissions(),
            perms::owner_read | perms::owner_write);
}

TEST_F(KeptSeats, AreListedByLastUseWhileTheyAreUnderWay) {
  KeptSeat finished = seat_in("finished");
  finished.is_under_way = false;
  for (const KeptSeat& seat : {seat_in("a"), seat_in("b"), seat_in("c"), seat_in("a"), finished}) {
    ASSERT_TRUE(store.keep_seat(seat));
  }
  ASSERT_TRUE(store.forget_seat(seat_in("c")));
  EXPECT_THAT(store.list_seats(9).value(),
              ElementsAre(Field(&KeptSeat::id, "a"), Field(&KeptSeat::id, "b")));
  EXPECT_EQ(store.find_seats("finished")->size(), 1U);
}

TEST_F(KeptSeats, AnOnlineGameIsSavedOnceAndTouchesNoProfile) {
  SavedGame finished{Game({}), {"Ann", "Ola"}, {}, Origin::online};
  play(finished.game, "a1 b1 a2 b2 a3");
  for (int time = 0; time < 2; ++time) ASSERT_TRUE(store.save_online_game("id", finished));
  ASSERT_EQ(store.list_games(9)->size(), 1U);
  EXPECT_EQ(store.load_game(1)->record(), finished.record());
  EXPECT_EQ(scores(), Scores{});

  ASSERT_TRUE(store.delete_game(1));
  ASSERT_TRUE(store.save_online_game("id", finished));
  EXPECT_EQ(store.list_games(9)->size(), 0U) << "a deleted one stays deleted";
}

}  // namespace
}  // namespace noughts::test
