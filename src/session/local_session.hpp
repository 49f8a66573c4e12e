#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "session/local_clocks.hpp"
#include "session/plan.hpp"
#include "session/session.hpp"

namespace noughts {

/// A series on this machine. Each step is saved before it is reported. When saving fails it says so
/// once, plays on, and catches up if a later save succeeds.
class LocalSession final : public Session {
 public:
  LocalSession(Storage& storage, const Plan& plan, Random random, Timepiece now = steady_time);
  /// Continues an unfinished game, and its series.
  LocalSession(Storage& storage, SavedGame saved, Random random, Timepiece now = steady_time);

  const SavedGame& current() const override { return current_; }
  GameScreen screen() const override;
  /// It also ends a game whose time is up.
  Changes poll() override;
  /// None while moves wait to be saved.
  std::vector<Notice> take_notices() override;

  Result<> place(Cell cell) override;
  /// A hint or a takeback costs the game its ranking points. `cancel` throws the rest of the series
  /// away too, as a loss.
  Result<> act(Action action) override;

  std::optional<SearchRequest> search_request() const override;
  void accept(const SearchReply& reply) override;

  /// The longest that `master` may think, where its clock allows.
  void set_thinking_time(Time time) { thinking_time_ = time; }
  /// Until the running clock reaches zero, when the host must poll.
  std::optional<Time> time_left() const;
  bool is_paused() const { return clocks_ && clocks_->is_paused(); }

  const Plan& plan() const { return plan_; }
  /// A saved game does not know that its level was matched to the player.
  void set_matched(bool is_matched) { plan_.is_matched = is_matched; }
  /// Once a person's series against a computer is over, if the coach would change opponents.
  const std::optional<coach::Suggestion>& next_opponent() const { return suggestion_; }
  /// Whether leaving now would leave something to continue.
  bool is_under_way() const;
  /// Whether all that there is to continue has been saved.
  bool is_stored() const { return is_stored_; }
  /// Before leaving: stores a game that has no move yet, or a clock, or that could not be stored
  /// before.
  void keep();

 private:
  Result<> submit(const Command& command);
  Result<> apply(const Command& command);
  void mind_the_flag();
  Result<> toggle_pause();
  Result<> ask_for_hint();
  void show_hint(const SearchReply& hint);
  /// The next game of the series if there is one; else the plan again, from its start.
  void play_on();
  void open_series();
  void open_game();
  void conclude();
  Message next_level_line() const;
  /// Whatever was asked for before now is stale.
  void note_change();
  void save();
  void note_storage(const Result<>& outcome);
  std::vector<PanelRow> panel() const;
  void add_turn(GameScreen& screen) const;
  void add_clocks(GameScreen& screen) const;

  Storage* storage_;
  Random random_;
  Plan plan_;
  SavedGame current_;
  Timepiece now_;
  std::optional<LocalClocks> clocks_;
  Time thinking_time_ = engine::masters_time;
  std::optional<SavedGame> sequel_;
  std::optional<coach::Suggestion> suggestion_;
  bool wants_hint_ = false;
  std::optional<Cell> hinted_;
  std::uint64_t revision_ = 0;
  std::size_t stored_moves_ = 0;  ///< How many of the game's first moves are stored right.
  int unsaved_steps_ = 0;
  bool is_stored_ = true;
  Changes changes_;
  Notices notices_;
};

}  // namespace noughts
