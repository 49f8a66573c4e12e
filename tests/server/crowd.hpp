#pragma once

#include <atomic>
#include <list>

#include "records/names.hpp"
#include "server/api.hpp"

namespace noughts::test {

/// Pairs of players, each on a thread, who move as fast as they can. After any failure they try
/// the same move on the next server.
class Crowd {
 public:
  explicit Crowd(const std::vector<const RunningServer*>& servers) {
    for (std::size_t number = 0; number < 12; ++number) {
      Pair& pair = pairs_.emplace_back();
      for (const RunningServer* server : servers) pair.apis.emplace_back(*server);
      pair.seats = pair.apis.front().begin_game(R"({"game": "1000x20k64"})");
      threads_.emplace_back([this, &pair](const std::stop_token& stop) { play(pair, stop); });
    }
  }

  /// Until every pair has had this many more moves acknowledged.
  void await_moves(std::size_t more) const {
    for (const Pair& pair : pairs_) {
      eventually([&, goal = pair.acknowledged + more] { return pair.acknowledged >= goal; });
    }
  }
  void await_failure() const {
    eventually([this, before = failures_.load()] { return failures_ > before; });
  }
  void stop() { threads_.clear(); }

  /// A move that met a failure may be there too, but no other.
  void expect_every_move_on(const RunningServer& server) const {
    Api api(server);
    for (const Pair& pair : pairs_) {
      const std::vector<std::string> moves = api.view(pair.seats[0]).at("moves");
      EXPECT_THAT(moves.size(), testing::AnyOf(+pair.acknowledged, pair.acknowledged + 1));
      for (std::size_t ply = 0; ply < moves.size(); ++ply) ASSERT_EQ(moves[ply], cell_at(ply));
    }
  }

 private:
  struct Pair {
    std::vector<Api> apis;
    std::array<Seat, 2> seats;
    std::atomic<std::size_t> acknowledged = 0;
  };

  static std::string cell_at(std::size_t ply) {
    return cell_name({static_cast<int>(ply % 1000), static_cast<int>(ply / 1000)});
  }

  void play(Pair& pair, const std::stop_token& stop) {
    for (std::size_t request = 0; !stop.stop_requested(); ++request) {
      const std::size_t ply = pair.acknowledged;
      // Three, so that each player meets each server.
      Api& api = pair.apis[request / 3 % pair.apis.size()];
      const Reply reply = api.move(pair.seats.at(ply % 2), cell_at(ply), ply);
      if (reply.status == 200) {
        ++pair.acknowledged;
        continue;
      }
      // A lost move would make the next one stale.
      ASSERT_THAT(reply.status, testing::AnyOf(0, 503)) << reply;
      ++failures_;
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }

  std::list<Pair> pairs_;
  std::atomic<int> failures_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace noughts::test
