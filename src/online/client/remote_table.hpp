#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "online/client/game_request.hpp"
#include "online/client/home_server.hpp"
#include "online/protocol/view.hpp"
#include "table/table_face.hpp"

namespace noughts::client {

enum class Stage : std::uint8_t {
  connecting,  ///< Nothing is known yet: `current` is an empty game of classic.
  waiting,     ///< A seat is free.
  playing,
  over,    ///< The game has its result; another may follow.
  closed,  ///< For good: cancelled, refused or given up. `status` says why.
};

/// What a `poll` found.
struct Changes {
  bool any = false;
  bool new_game = false;  ///< `current` is the first game, or the one that followed.
  bool moved = false;     ///< Moves were made or taken back.
  bool ended = false;     ///< The game came to its result just now.
};

/// A game on a server, and the games that follow it, for a player or a spectator.
///
/// It never waits for the network. That runs on a thread of its own, which calls `wake` when there
/// is news; the owner then calls `poll` on its own thread, and nothing changes between polls. The
/// table reconnects by itself, keeps the seat in the store, and saves a player's finished games.
class RemoteTable final : public TableFace {
 public:
  /// `language` is a code, for the server's refusals. `wake` must only signal the owner's thread;
  /// it is not called once the destructor has returned. `store` and `home` must outlive the table.
  RemoteTable(Store& store, HomeServer& home, GameRequest game_request, std::string language,
              std::function<void()> wake);
  RemoteTable(const RemoteTable&) = delete;
  RemoteTable& operator=(const RemoteTable&) = delete;
  /// Leaves. The seat stays kept, but a search for any opponent is called off.
  ~RemoteTable() override;

  Changes poll();

  Stage stage() const;
  /// Whether it was closed by something other than this player's `cancel`.
  bool has_failed() const;
  /// False at first, and while it reconnects. Moves and actions are then sent later.
  bool is_connected() const;

  /// The moves that the server has confirmed, checked against the rules.
  const SavedGame& current() const override;
  Message status() const override;
  std::vector<Notice> take_notices() override;
  bool has_next_game() const override;
  bool is_under_way() const override;

  /// None for a spectator.
  std::optional<Mark> you() const;
  /// None for a free seat.
  std::optional<Player> player(Mark mark) const;
  bool is_away(Mark mark) const;
  /// This game's link, to watch it or to come back by. Empty while connecting.
  std::string link() const;
  /// While a friend is awaited.
  std::optional<online::Invitation> invitation() const;
  /// Whether any opponent is awaited.
  bool is_seeking() const;
  std::optional<online::Offer> offer() const;

  std::optional<TimeControl> time_control() const;
  std::optional<Mark> running_clock() const;
  /// These two count down between polls, with no `wake`. None in a game with no clock.
  std::optional<Time> time_left(Mark mark) const;
  /// How long until the win may be claimed. None unless the opponent is away.
  std::optional<Time> claim_in() const;

  bool takes_moves() const override;
  bool can(online::Action action) const;
  /// These send the request, or refuse it at once. Its effect comes with a later `poll`, and a
  /// refusal by the server as a notice.
  Result<> place(Cell cell) override;
  Result<> act(online::Action action);
  Result<> resign() override { return act(online::Action::resign); }
  /// Offers the next game or a rematch, or accepts the opponent's offer of one.
  Result<> play_on();

  /// The move that was sent and is not confirmed yet, to be drawn at once.
  std::optional<Cell> pending_move() const;
  /// Whether a move or an action awaits the server's answer.
  bool is_busy() const;

 private:
  class Session;

  const online::View& view() const;
  /// Whether a request could be made at all.
  Result<> check_ready() const;

  std::unique_ptr<Session> session_;
};

}  // namespace noughts::client
