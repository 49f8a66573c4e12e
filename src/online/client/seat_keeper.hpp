#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "online/client/game_request.hpp"
#include "platform/file_lock.hpp"
#include "session/replica.hpp"

namespace noughts::client {

/// A session's dealings with the store: its seat, and its finished games. While it has a seat it
/// holds a lock for it, which is how two programs with one data folder can play each other.
class SeatKeeper {
 public:
  explicit SeatKeeper(Store& store) : store_(&store) {}

  /// Turns a `Join` into a `Return` where a kept seat is meant. Returns the kept seat that a `Join`
  /// under another name falls back on.
  std::optional<KeptSeat> recognise(GameRequest& request);

  void sit(const KeptSeat& seat);
  /// Stores whatever is new in `now`, which may be the following game. After a failure, the next
  /// call tries again.
  void keep(const Replica& now);
  /// Where others reach the home server, so that the link is still theirs after coming back.
  void note_address(const Server& outside);
  void forget();

  bool is_home() const { return seat_ && seat_->is_home; }
  std::vector<Message> take_warnings() { return std::exchange(warnings_, {}); }

 private:
  /// False if another session has the seat.
  bool hold(const KeptSeat& seat);
  bool succeeded(const Result<>& outcome);

  Store* store_;
  std::optional<FileLock> lock_;
  std::optional<KeptSeat> seat_;
  bool is_seat_stored_ = false;
  bool is_game_stored_ = false;
  bool is_failing_ = false;
  std::vector<Message> warnings_;
};

}  // namespace noughts::client
