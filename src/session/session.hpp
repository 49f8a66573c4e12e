#pragma once

#include <optional>
#include <vector>

#include "screens/game_screen.hpp"
#include "screens/narration.hpp"
#include "session/thinking.hpp"

namespace noughts {

/// What a `poll` found.
struct Changes {
  bool any = false;
  bool new_game = false;  ///< `current` is the first game, or the one that followed.
  bool moved = false;     ///< Moves were made or taken back.
  bool ended = false;     ///< The game came to its result just now.
};

/// A game in progress and those that follow it, whether this machine hosts them or a server does.
/// It has no database, thread or socket: its host saves and thinks for it.
class Session {
 public:
  Session() = default;
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  virtual ~Session() = default;

  virtual const SavedGame& current() const = 0;
  const Game& game() const { return current().game; }
  /// It holds until the session changes.
  virtual GameScreen screen() const = 0;

  /// These two tell what has happened since they were last called.
  virtual Changes poll() = 0;
  virtual std::vector<Notice> take_notices() = 0;

  /// What the person does. A refusal changes nothing.
  virtual Result<> place(Cell cell) = 0;
  virtual Result<> act(Action action) = 0;

  /// What the host must pass to `think`, if anything. The reply goes to `accept`, which drops a
  /// stale one.
  virtual std::optional<SearchRequest> search_request() const { return std::nullopt; }
  virtual void accept(const SearchReply& /*reply*/) {}
};

}  // namespace noughts
